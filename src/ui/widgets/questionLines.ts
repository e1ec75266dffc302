// A question, and its marking, as lines of a given width.
import { clean } from '../../core/text/clean.js';
import { wrapped } from '../../core/text/width.js';
import { letteredChoices, SELECT_ALL, type Marking, type QuestionView } from '../../core/view.js';
import type { Style } from '../draw/Canvas.js';
import { codeLines, withoutTabs, type Span } from '../draw/code.js';

/** One row of a question's card. */
export interface CardLine {
  readonly spans: readonly Span[];
  /** The style of the whole row's ground. */
  readonly ground?: Style;
  /** The index of the choice that it is a part of. */
  readonly choice?: number;
}

/** How choices are set: apart, or close together. */
export const SPACINGS = ['apart', 'close'] as const;

const EMPTY: CardLine = { spans: [] };
const RIGHT: Style = { fg: 'calm', bold: true };
const WRONG: Style = { fg: 'enemy', bold: true };

/** Where a student has got to among the choices, by their indexes. */
export interface Selection {
  readonly selected: number;
  readonly ticked: ReadonlySet<number>;
}

/** The text, the code and the choices. */
export function questionLines(
  view: QuestionView,
  width: number,
  { selected, ticked }: Selection,
  marking: Marking | undefined,
  spacing: (typeof SPACINGS)[number],
): CardLine[] {
  const { text, code, choices, many } = view;
  const ofChoice = (choice: string, index: number): CardLine[] => {
    const isRight = marking?.answers.includes(choices[index]);
    const isTaken = marking ? marking.given.includes(choices[index]) : ticked.has(index);
    const [mark, style]: [string, Style] = !marking
      ? index === selected
        ? ['>', { fg: 'accent', reverse: true, bold: true }]
        : [' ', { fg: 'text' }]
      : isRight
        ? ['+', RIGHT]
        : isTaken
          ? ['x', WRONG]
          : [' ', { fg: 'faint' }];
    const number: Style = marking || style.reverse ? style : { fg: 'prize', bold: true };
    const label = `${mark} ${index + 1}. ${many ? `[${isTaken ? '*' : ' '}] ` : ''}`;
    const lines = linesOf(choice, width - label.length - 1).map((line, row) => ({
      spans: [
        { text: row > 0 ? ' '.repeat(label.length) : label, style: number },
        { text: line, style },
      ],
      ground: style.reverse ? style : undefined,
      choice: index,
    }));
    return spacing === 'apart' && index > 0 ? [EMPTY, ...lines] : lines;
  };
  const ofCode = codeLines(code, width - 3).map((spans): CardLine => ({
    spans: [{ text: '  ', style: {} }, ...spans],
    ground: { bg: 'ground' },
  }));
  return [
    ...paragraph(text, width, { fg: 'bright', bold: true }),
    ...(code ? [EMPTY, ...ofCode] : []),
    ...(many ? paragraph(SELECT_ALL, width, { fg: 'accent' }) : []),
    ...(choices.length > 0 ? [EMPTY, ...letteredChoices(view).flatMap(ofChoice)] : []),
    ...(marking ? [EMPTY, ...markingLines(marking, width)] : []),
  ];
}

/** Whether it was right, the right answer, the why, and what follows. */
export function verdictOf(marking: Marking): Span[] {
  const { asked, given, isRight, remark, told, why, consequence } = marking;
  const spans: Span[] = [
    { text: asked.choices.length > 0 ? '' : `You typed: ${given[0].trim()}`, style: {} },
    ...(isRight
      ? [{ text: 'Right!', style: RIGHT }]
      : [
          { text: `Not right. ${remark}`.trim(), style: WRONG },
          { text: `The answer is: ${told}`, style: RIGHT },
        ]),
    { text: why, style: {} },
    { text: consequence, style: { fg: 'accent' } },
  ];
  return spans.filter(({ text }) => text);
}

/** The verdict, wrapped. */
export function markingLines(marking: Marking, width: number): CardLine[] {
  return verdictOf(marking).flatMap(({ text, style }) => paragraph(text, width, style));
}

/** Some text in one style; no line at all for an empty one. */
function paragraph(text: string, width: number, style: Style): CardLine[] {
  return text ? linesOf(text, width).map((line) => ({ spans: [{ text: line, style }] })) : [];
}

/** Wraps each of a text's own lines. */
function linesOf(text: string, width: number): string[] {
  return text.split('\n').flatMap((line) => wrapped(clean(withoutTabs(line)), Math.max(2, width)));
}
