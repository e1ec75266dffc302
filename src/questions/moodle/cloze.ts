// A text with gaps as one question for each gap.
import { Unusable, type Found, type Part } from '../QuestionCollector.js';
import { choicesOf, FULL, numbersOf, typedOf, type Option } from './answers.js';
import { masked, type Markup } from './Markup.js';

/** The gap that is asked, and any other. To fill those in would give their answers away. */
export const [GAP, OTHER_GAP] = ['_____', '[…]'];
/** How a gap of Moodle's cloze opens: its points, and its type. */
export const CLOZE = /\{(\d*):([A-Z_]+):/;
/** Before a feedback, which the `#` of `&#39;` is not. */
const FEEDBACK = /&#x?[\da-f]+;|#/gi;
/** While a text is made plain, its gaps are their numbers between these. */
const [OPEN, CLOSE] = ['\ufde0', '\ufde1'];
const MOST_GAPS = 500;
const MANY_GAPS = `it has more than ${MOST_GAPS} gaps`;

/** What reads the answers of each type of gap. */
const TYPES: readonly [RegExp, (options: readonly Option[]) => Found][] = [
  [/^(SHORTANSWER|SA|MW)$/, typedOf],
  [/^(SHORTANSWER_C|SAC|MWC)$/, (options) => typedOf(options, true)],
  [/^(NUMERICAL|NM)$/, numbersOf],
  [/^(MULTICHOICE_?|MC)[VH]?S?$/, (options) => choicesOf(options, false)],
  [/^(MULTIRESPONSE_?|MR)H?S?$/, (options) => choicesOf(options, true)],
];

/** A part for each gap of a cloze text. Throws an Unusable. */
export function clozeOf(text: Markup): Part[] {
  if (text.source.split(/\{\d*:[A-Z]/).length > MOST_GAPS + 1) throw new Unusable(MANY_GAPS);
  const gaps = new RegExp(`${CLOZE.source}((?:\\\\[^]|[^\\\\}]){0,9999})\\}`, 'g');
  return gapsOf(text, gaps, ([, points, type, inside]) => {
    const [, read] = TYPES.find(([names]) => names.test(type)) ?? [];
    if (!read) throw new Unusable(`its type "${type}" is not known`);
    const pieces = masked(inside, '~#}/"\\').split('~');
    const options = pieces.filter((each) => each.trim()).map((each) => optionIn(text.with(each)));
    return { ...read(options), points: Number(points) || 1 };
  });
}

/** A part for each match of `gaps` in a text, whose answers `answersIn` gives. Throws an Unusable. */
export function gapsOf(text: Markup, gaps: RegExp, answersIn: (gap: string[]) => Found): Part[] {
  const found: string[][] = [];
  const numbered = text.source.replace(gaps, (...gap) => OPEN + (found.push(gap) - 1) + CLOSE);
  if (found.length > MOST_GAPS) throw new Unusable(MANY_GAPS);
  // What is left of a broken gap would show its answer.
  if (CLOZE.test(numbered)) throw new Unusable('a gap of it never closes');
  const stem = text.with(numbered).asked();
  const asking = (part = '', asked: number): string =>
    part.replace(new RegExp(`${OPEN}(\\d+)${CLOSE}`, 'g'), (_, place) =>
      Number(place) === asked ? GAP : OTHER_GAP,
    );
  const parts = found.flatMap((gap, place) => {
    if (!`${stem.text}${stem.code}`.includes(OPEN + place + CLOSE)) return [];
    const read = (): Found => ({
      ...stem,
      text: asking(stem.text, place).trim() || 'Fill the gap.',
      code: asking(stem.code, place),
      ...answersIn(gap),
    });
    return { name: `gap ${place + 1}`, read };
  });
  if (parts.length === 0) throw new Unusable('it has no gap');
  return parts;
}

/** An answer's text, and each feedback after it. */
export function splitAtFeedback(answer: string): string[] {
  return answer.replace(FEEDBACK, (mark) => (mark === '#' ? '\0' : mark)).split('\0');
}

/** One answer of a gap, as in `%50%Marseille#Not quite`. */
function optionIn(piece: Markup): Option {
  const [start, mark, percent] = /^\s*(=|%(-?\d+(?:[.,]\d*)?)%)?/.exec(piece.source) as string[];
  const [text, ...feedback] = splitAtFeedback(piece.source.slice(start.length));
  return {
    weight: mark === '=' ? FULL : Number(percent?.replace(',', '.') ?? 0),
    text: piece.with(text),
    feedback: piece.with(feedback.join('#')),
  };
}
