// A scenario's screen, or a question, as lines of text.
import { clean } from '../../../core/text/clean.js';
import { describeFigure } from '../../../core/text/wording.js';
import {
  letteredChoices,
  pictureInWords,
  SELECT_ALL,
  type HudField,
  type QuestionView,
  type ScreenView,
} from '../../../core/view.js';

/** A line for each element that is showing, with its number; a picture is drawn, or with `inWords` named. */
export function screenLines({ elements }: ScreenView, inWords = false): string[] {
  return elements.flatMap(
    ({ show, text, picture, isMarked, isHidden, isQuestion, isPicked, isMatched }, index) => {
      if (isHidden) return [];
      const notes = [
        isMarked && 'this one',
        isQuestion && 'the question',
        isPicked && 'picked',
        isMatched && 'matched',
      ].filter(Boolean);
      const rows = picture && !inWords ? picture.trimEnd().split('\n') : [];
      const label = `${index + 1}. ${show}${rows.length > 0 ? '' : ` ${text}`}${notes.map((note) => ` (${note})`).join('')}`;
      // An empty line would end the frame.
      return [label, ...rows.map((row) => `   ${row}`)].map(clean);
    },
  );
}

/** A question's text, picture, code and numbered choices. No line is empty, as that would end a frame. */
export function questionLines(view: QuestionView): string[] {
  const { text, code, image, alt, many } = view;
  const lines = (prefix: string, part: string): string[] =>
    part
      .split('\n')
      .map(
        (line, row) =>
          (row > 0 ? ' '.repeat(prefix.length) : prefix) + line.replaceAll('\t', '    '),
      );
  return [
    ...lines('', text).filter((line) => line.trim()),
    ...(image ? [pictureInWords(alt)] : []),
    ...(code ? code.split('\n').flatMap((line) => lines('  | ', line)) : []),
    ...(many ? [SELECT_ALL] : []),
    ...letteredChoices(view).flatMap((choice, index) => lines(`${index + 1}. `, choice)),
  ].map(clean);
}

/** The fields of a HUD, two spaces apart. */
export function statusLine(hud: readonly HudField[]): string {
  return hud.map((field) => `${field.label} ${describeFigure(field)}`).join('  ');
}
