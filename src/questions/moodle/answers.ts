// Moodle's weighed answers, of any file format, as those of a question that is right or wrong.
import { numberIn } from '../marking/amounts.js';
import { isRight } from '../marking/mark.js';
import { NEEDS_MEDIA, PICTURED_CHOICE, Unusable, type Found } from '../QuestionCollector.js';
import { questionOf, toleranceIn } from '../Question.js';
import type { Markup } from './Markup.js';

/** In percent. */
export const FULL = 100;

/** One of a question's answers. */
export interface Option {
  /** In percent. */
  readonly weight: number;
  readonly text: Markup;
  readonly feedback?: Markup;
}

/** The choices, less those for a part of the marks. With `isMany`, all that earn any must be ticked. Throws an Unusable. */
export function choicesOf(options: readonly Option[], isMany: boolean): Found {
  const right = isMany ? options.filter(({ weight }) => weight > 0) : fullOf(options);
  const kept = options.filter(({ weight }) => isMany || weight <= 0 || weight >= FULL);
  const order = kept.map(({ text }) => wordsOfChoice(text));
  const partly = options.filter((option) => !kept.includes(option));
  return {
    answers: order.filter((_, place) => kept[place].weight > 0),
    wrong: order.filter((_, place) => kept[place].weight <= 0),
    order,
    kind: isMany ? 'all' : undefined,
    why: right[0]?.feedback?.why,
    ...(partly.length > 0 && { weighed: { partly: wordsIn(partly), order: wordsIn(options) } }),
  };
}

/** True and False. */
export function truthOf(isTrue: boolean, feedback?: Markup): Found {
  const [right, wrong] = isTrue ? ['True', 'False'] : ['False', 'True'];
  return { answers: [right], wrong: [wrong], why: feedback?.why };
}

/** The typed answers that earn full marks. As in Moodle, `*` stands for any text, and `\*` for a star. Throws an Unusable. */
export function typedOf(options: readonly Option[], isExact = false): Found {
  const right = fullOf(options);
  const answers = right.map(({ text }) => text.plain);
  const common = { kind: isExact ? 'exact' : undefined, why: right[0]?.feedback?.why } as const;
  if (!answers.some((answer) => answer.replaceAll('\\*', '').includes('*')))
    return { ...common, answers: answers.map((answer) => answer.replaceAll('\\*', '*')) };
  // Moodle takes the first answer that fits, and a question here has no exceptions.
  const question = questionOf({ ...common, answers, wildcards: true });
  const exception = options
    .slice(0, options.indexOf(right[right.length - 1]))
    .flatMap(({ weight, text }) => (weight < FULL ? text.plain : []))
    .find((given) => isRight(question, { given }));
  if (exception) throw new Unusable(`its wildcard would give full marks to "${exception}"`);
  return { ...common, answers, wildcards: true };
}

/** The numbers that earn full marks, each written as `3`, `3:2` or `1..5`. Throws an Unusable. */
export function numbersOf(options: readonly Option[]): Found {
  const right = fullOf(options);
  const spans = right.map(({ text: { plain } }): Found & { value: string } => {
    const [[low, high], [value, tolerance]] = [plain.split('..').map(numberIn), plain.split(':')];
    return high === undefined
      ? { value, ...toleranceIn(tolerance?.trim() || '0', []) }
      : { value: String(rounded((low + high) / 2)), tolerance: rounded((high - low) / 2) };
  });
  if (spans.some(({ tolerance }) => !Object.is(tolerance, spans[0].tolerance)))
    throw new Unusable('its answers have different tolerances');
  return {
    answers: spans.map(({ value }) => value),
    tolerance: spans[0]?.tolerance,
    decimalComma: spans[0]?.decimalComma,
    why: right[0]?.feedback?.why,
  };
}

/** A number without the noise of binary fractions. */
export function rounded(number: number): number {
  return Number(number.toPrecision(12));
}

/** Those that earn full marks. Throws an Unusable if the best earns only a part. */
function fullOf(options: readonly Option[]): Option[] {
  const full = options.filter(({ weight }) => weight >= FULL);
  if (full.length === 0 && options.length > 0)
    throw new Unusable('no answer of it earns full marks');
  return full;
}

/** Those of some choices that words can carry. */
function wordsIn(options: readonly Option[]): string[] {
  return options.flatMap(({ text }) => {
    try {
      return text.plain.trim();
    } catch (error) {
      if (error instanceof Unusable) return [];
      throw error;
    }
  });
}

/** Throws an Unusable unless words can carry it. */
function wordsOfChoice(choice: Markup): string {
  try {
    return choice.plain;
  } catch (error) {
    const isPicture = error instanceof Unusable && error.message === NEEDS_MEDIA;
    throw isPicture ? new Unusable(`${PICTURED_CHOICE} or a sound`) : error;
  }
}
