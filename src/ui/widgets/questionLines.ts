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

/** How choices are set: as large buttons for a finger, apart, or close together. */
export const SPACINGS = ['buttons', 'apart', 'close'] as const;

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
    const padding: CardLine = {
      spans: [],
      ground: style.reverse ? style : { bg: 'bar' },
      choice: index,
    };
    const button =
      spacing === 'buttons'
        ? [padding, ...lines.map((line) => ({ ...line, ground: padding.ground })), padding]
        : lines;
    return spacing !== 'close' && index > 0 ? [EMPTY, ...button] : button;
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
export function markingLines(
  { asked, given, isRight, remark, told, why, consequence }: Marking,
  width: number,
): CardLine[] {
  const typed = asked.choices.length > 0 ? '' : `You typed: ${given[0].trim()}`;
  return [
    ...paragraph(typed, width, {}),
    ...(isRight
      ? paragraph('Right!', width, RIGHT)
      : [
          ...paragraph(`Not right. ${remark}`.trim(), width, WRONG),
          ...paragraph(`The answer is: ${told}`, width, RIGHT),
        ]),
    ...paragraph(why, width, {}),
    ...paragraph(consequence, width, { fg: 'accent' }),
  ];
}

/** Some text in one style; no line at all for an empty one. */
function paragraph(text: string, width: number, style: Style): CardLine[] {
  return text ? linesOf(text, width).map((line) => ({ spans: [{ text: line, style }] })) : [];
}

/** Wraps each of a text's own lines. */
function linesOf(text: string, width: number): string[] {
  return text.split('\n').flatMap((line) => wrapped(clean(withoutTabs(line)), Math.max(2, width)));
}
