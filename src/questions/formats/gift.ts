// Moodle's GIFT format: a text, and its answers in braces.
import { Unusable, type Harvest } from '../Harvest.js';
import { plainOf, textAndCodeOf } from '../html.js';
import { numberIn } from '../marking/amounts.js';
import type { Question } from '../Question.js';

const ESCAPED = '~=#{}:\\n';
/** While an entry is taken apart, each escaped character stands as a noncharacter, from this one on. */
const FIRST_MASK = 0xfdd0;
const MARKUP = /^\s*\[(html|moodle|plain|markdown)\]/;
/** Before a mark, which no part of an operator such as `!=` is. Where the first mark has no space after it, none has. */
const MARK = /(?=~)|(?<![~=!<>])(?==(?!=))/;
const TIGHT_MARK = /(?=~)|(?<![~=!<>])(?==[^=\s])/;
const GAP = '_____';

/** One entry, with its escapes masked. */
interface Entry {
  readonly line: number;
  readonly topic: string;
  text: string;
}

/** One of the answers between the braces. */
interface Option {
  readonly mark: string;
  /** In percent. */
  readonly weight: number;
  readonly text: string;
  readonly feedback: string;
}

/** Whether a text has answers in braces. */
export function isGift(text: string): boolean {
  return /^\s{0,20}(::.*::|\$CATEGORY:)|\{\s*([=~#]|(T|F|TRUE|FALSE)\s*[#}])/im.test(text);
}

/** Reads every entry. */
export function readGift(text: string, harvest: Harvest): void {
  for (const entry of entriesOf(text))
    harvest.take(entry.line, () => ({ ...questionIn(entry.text), topic: entry.topic }));
}

/** An entry ends at an empty line, or once its braces have closed and the next line plainly begins another. */
function* entriesOf(text: string): Generator<Entry> {
  const lines = text
    .replace(/\\([~=#{}:\\n])/g, (_, mark: string) =>
      String.fromCharCode(FIRST_MASK + ESCAPED.indexOf(mark)),
    )
    .split('\n');
  const isBlank = (index: number): boolean => !lines[index]?.trim();
  const opensSoon = (index: number): boolean => {
    let next = index;
    while (!isBlank(next) && !/\{|^\s*(::|\/\/)/.test(lines[next]) && next < index + 20) next++;
    return /^\s*(::|\/\/)/.test(lines[next] ?? '')
      ? next === index
      : Boolean(lines[next]?.includes('{'));
  };
  let entry: Entry | undefined;
  let [topic, isOpen, isClosed] = ['', false, false];
  for (const [index, line] of lines.entries()) {
    if (/^\s*\/\//.test(line)) continue;
    const category = /^\s*\$CATEGORY:(.*)/.exec(line)?.[1];
    const isGapInAnswers = isOpen && isBlank(index) && /^\s*[=~#}]/.test(lines[index + 1] ?? '');
    if (isGapInAnswers) continue;
    const isBreak = category !== undefined || isBlank(index);
    if (entry && (isBreak || /^\s*::/.test(line) || (isClosed && opensSoon(index)))) {
      yield entry;
      [entry, isOpen, isClosed] = [undefined, false, false];
    }
    if (category !== undefined)
      topic = unmasked(category.split(/(?<!\/)\/(?!\/)/).at(-1) ?? '').replaceAll('//', '/');
    if (isBreak) continue;
    entry ??= { line: index + 1, topic, text: '' };
    entry.text += `${line}\n`;
    if (/[{}]/.test(line)) isClosed = !(isOpen = line.lastIndexOf('{') > line.lastIndexOf('}'));
  }
  if (entry) yield entry;
}

/** Takes one entry apart. */
function questionIn(entry: string): Partial<Question> {
  const [titled = '', title = ''] = /^\s*::(.*?)::/s.exec(entry) ?? [];
  const body = entry.slice(titled.length);
  const parts = body.replace(MARKUP, '').split(/[{}]/);
  if (parts.length === 1) throw new Unusable('it has no answers in braces');
  if (parts.length !== 3 || body.indexOf('{') < 0 || body.indexOf('{') > body.indexOf('}'))
    throw new Unusable('it must have one pair of braces; write any others as \\{ and \\}');
  const [before, inside, after] = parts;
  const isHtml = MARKUP.exec(body)?.[1] === 'html';
  const plain = (text: string): string => {
    const bare = unmasked(text.replace(MARKUP, ''));
    return (MARKUP.exec(text)?.[1] ?? (isHtml && 'html')) === 'html' ? plainOf(bare) : bare;
  };
  const hasGap = /[\p{L}\p{N}]|^\s*[.!?]/u.test(after.replace(/<\/?\w+>/g, ''));
  const asked = unmasked(hasGap ? `${before}${GAP}${after}` : before.trim() || title);
  if (!isHtml && /!\[.*\]\(|<img\s[^<>]*src=/.test(asked)) throw new Unusable('it needs a picture');
  const [answers, general = ''] = inside.split('####');
  const fields = answersIn(answers.trim(), plain);
  return {
    ...(isHtml ? textAndCodeOf(asked) : { text: asked }),
    ...fields,
    why: plain(general).trim() || fields.why,
  };
}

/** What is between the braces. `plain` turns a part of it into text. */
function answersIn(inside: string, plain: (text: string) => string): Partial<Question> {
  if (inside === '') throw new Unusable('it is an essay');
  const [truth, afterMiss = ''] = inside.split('#');
  if (/^(T|F|TRUE|FALSE)$/i.test(truth.trim())) {
    const [right, wrong] = /^t/i.test(truth) ? ['True', 'False'] : ['False', 'True'];
    return { answers: [right], wrong: [wrong], why: plain(afterMiss) };
  }
  const isNumeric = inside.startsWith('#');
  const options = optionsIn(isNumeric ? inside.slice(1).trim() : inside);
  const hasChoices = !isNumeric && options.some(({ mark }) => mark !== '=');
  if (!hasChoices && options.length > 1 && options.every(({ text }) => text.includes('->')))
    throw new Unusable('it is a matching question');
  // Where no one answer earns full marks, each of those that share them is right.
  const isShared = hasChoices && options.every(({ weight }) => weight < 100);
  const right = options.filter(({ weight }) => (isShared ? weight > 0 : weight >= 100));
  if (isShared && right.reduce((sum, { weight }) => sum + weight, 0) < 99)
    throw new Unusable('no answer of it earns full marks');
  const why = plain(right[0]?.feedback ?? '');
  if (isNumeric) return { ...numbersIn(right), why };
  const wrong = hasChoices ? options.filter(({ weight }) => weight <= 0) : [];
  return {
    answers: right.map(({ text }) => plain(text)),
    wrong: wrong.map(({ text }) => plain(text)),
    why,
  };
}

/** The answers, each from its mark to the next. Where each has a line of its own, a mark within a line is text. */
function optionsIn(inside: string): Option[] {
  const marked = /^[=~]/.test(inside) ? inside : `=${inside}`;
  const isLined = /\n\s*[=~]/.test(marked) && !/[^\s][ \t]+~/.test(marked);
  const pieces = marked.split(
    isLined ? /\n\s*(?=[=~])/ : /^[=~]\s/.test(marked) ? MARK : TIGHT_MARK,
  );
  return pieces.map((piece) => {
    const [start, mark, weight] = /^(~=|[=~])\s*(?:%(-?\d+(?:[.,]\d+)?)%)?/.exec(
      piece,
    ) as RegExpExecArray;
    const [text, ...feedback] = piece.slice(start.length).split(/(?<!\b[CF])#|#(?!\s*$|\s*#)/);
    const usual = mark === '~' ? 0 : 100;
    return { mark, weight: weight ? numberIn(weight) : usual, text, feedback: feedback.join('#') };
  });
}

/** The answers of a number question, each written as `3`, `3:2` or `1..5`. */
function numbersIn(options: readonly Option[]): Partial<Question> {
  const rounded = (number: number): number => Number(number.toPrecision(12));
  const spans = options.map(({ text }) => {
    const [[low, high], [value, tolerance = '0']] = [
      text.split('..').map(numberIn),
      text.split(':'),
    ];
    return high === undefined
      ? { value, tolerance: numberIn(tolerance) }
      : { value: String(rounded((low + high) / 2)), tolerance: rounded((high - low) / 2) };
  });
  if (spans.some(({ tolerance }) => !Object.is(tolerance, spans[0].tolerance)))
    throw new Unusable('its answers have different tolerances');
  return { answers: spans.map(({ value }) => value), tolerance: spans[0]?.tolerance };
}

/** A text with its escaped characters back. */
function unmasked(text: string): string {
  return text.replace(/[\ufdd0-\ufdd7]/g, (mask) =>
    ESCAPED[mask.charCodeAt(0) - FIRST_MASK].replace('n', '\n'),
  );
}
