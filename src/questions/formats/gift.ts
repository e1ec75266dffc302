// Moodle's GIFT format: a text, and its answers in braces.
import { NEEDS_MEDIA, Unusable, type QuestionCollector } from '../QuestionCollector.js';
import { plainOf, textAndCodeOf } from '../html.js';
import { numberIn } from '../marking/amounts.js';
import { isRight } from '../marking/mark.js';
import { questionOf, toleranceIn, type Question } from '../Question.js';

const ESCAPED = '~=#{}:\\n';
/** While an entry is taken apart, each escaped character stands as a noncharacter, from this one on. */
const FIRST_MASK = 0xfdd0;
const MARKUP = /^\s*\[(html|moodle|plain|markdown)\]/;
/** Before a mark, which no part of an operator such as `!=` is. Where the first mark has no space after it, none has. */
const MARK = /(?=~)|(?<![~=!<>])(?==(?!=))/;
const TIGHT_MARK = /(?=~)|(?<![~=!<>])(?==[^=\s])/;
const GAP = '_____';
/** Before a feedback, which the `#` of `&#39;` is not. */
const FEEDBACK = /(?<!&)#|#(?!x?[\da-f]+;)/i;
const WILDCARD = /(?<!\\)\*/;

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
  /** Whether the weight is written out, as Moodle's export does for every typed answer. */
  readonly isWeighed: boolean;
  readonly text: string;
  readonly feedback: string;
}

/** Whether a text has answers in braces. */
export function isGift(text: string): boolean {
  return /^\s{0,20}(::.*::|\$CATEGORY:)|\{\s*([=~#]|(T|F|TRUE|FALSE)\s*[#}])/im.test(text);
}

/** Reads every entry. */
export function readGift(text: string, collector: QuestionCollector): void {
  for (const entry of entriesOf(text))
    collector.take(entry.line, () => ({ ...questionIn(entry.text), topic: entry.topic }));
}

/** An entry ends at an empty line, or once its braces have closed and the next line plainly begins another. */
function* entriesOf(text: string): Generator<Entry> {
  const lines = text.replace(/\\([~=#{}:\\n])/g, (_, mark: string) => maskOf(mark)).split('\n');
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
  if (/^\d*:[A-Z_]+:/.test(inside)) throw new Unusable('it is a cloze question');
  const markup = new Markup(MARKUP.exec(body)?.[1]);
  const rest = after.replace(markup.isHtml ? /<[^<>]*>|&nbsp;/g : /<\/?\w+>/g, '');
  const hasGap = /[\p{L}\p{N}]|^\s*[.!?]/u.test(rest);
  const asked = hasGap ? `${before}${GAP}${after}` : before.trim() || title;
  const [, answers = inside, general = ''] = /^(.*)####(.*)$/s.exec(inside) ?? [];
  const fields = answersIn(answers.trim(), markup);
  return { ...markup.question(asked), ...fields, why: markup.plain(general).trim() || fields.why };
}

/** Turns the parts of one entry into text. Each is in the question's format, unless it names its own. */
class Markup {
  readonly isHtml: boolean;
  /** The choices that are HTML, whose look the question may speak of. */
  private readonly choices: string[] = [];

  constructor(format: string | undefined) {
    this.isHtml = format === 'html';
  }

  /** Any part. */
  plain(part: string, isHtml = this.isHtml): string {
    const bare = unmasked(part.replace(MARKUP, ''));
    return (MARKUP.exec(part)?.[1] ?? (isHtml && 'html')) === 'html' ? plainOf(bare) : bare;
  }

  /** A choice, which is noted for `question`. */
  choice(part: string): string {
    if (this.isHtml) this.choices.push(unmasked(part));
    return this.isHtml ? this.plain(part) : withoutPicture(this.plain(part));
  }

  /** A typed answer. To Moodle it is never HTML, but one that was written by hand may be meant so. */
  typed({ text, isWeighed }: Option): string {
    return (!isWeighed && this.plain(text).trim()) || this.plain(text, false).trim();
  }

  /** The question itself, once its choices are read. */
  question(part: string): Partial<Question> {
    const text = unmasked(part);
    return this.isHtml ? textAndCodeOf(text, this.choices) : { text: withoutPicture(text) };
  }
}

/** A text that is not HTML. Throws an Unusable if Moodle would show a picture in it all the same. */
function withoutPicture(text: string): string {
  if (/!\[.*\]\(|<img\s[^<>]*src=|@@PLUGINFILE@@/.test(text)) throw new Unusable(NEEDS_MEDIA);
  return text;
}

/** What is between the braces. */
function answersIn(inside: string, markup: Markup): Partial<Question> {
  if (inside === '') throw new Unusable('it is an essay');
  // The first feedback is for those who miss it.
  const [truth, , ...praise] = inside.split(FEEDBACK);
  if (/^(T|F|TRUE|FALSE)$/i.test(truth.trim())) {
    const [right, wrong] = /^t/i.test(truth) ? ['True', 'False'] : ['False', 'True'];
    return { answers: [right], wrong: [wrong], why: markup.plain(praise.join('#')) };
  }
  const isNumeric = inside.startsWith('#');
  const options = optionsIn(isNumeric ? inside.slice(1).trim() : inside);
  const hasChoices = !isNumeric && options.some(({ mark }) => mark !== '=');
  if (!hasChoices && options.length > 1 && options.every(({ text }) => text.includes('->')))
    throw new Unusable('it is a matching question');
  // Where no one choice earns full marks, all of those that share them must be ticked.
  const isShared = hasChoices && options.every(({ weight }) => weight < 100);
  const right = options.filter(({ weight }) => (isShared ? weight > 0 : weight >= 100));
  if (isShared && right.reduce((sum, { weight }) => sum + weight, 0) < 99)
    throw new Unusable('no answer of it earns full marks');
  const why = markup.plain(right[0]?.feedback ?? '');
  if (isNumeric) return { ...numbersIn(right), why };
  if (!hasChoices) return { ...shortAnswersIn(options, markup), why };
  const choices = options.filter((option) => right.includes(option) || option.weight <= 0);
  const order = choices.map(({ text }) => markup.choice(text));
  return {
    answers: order.filter((_, place) => choices[place].weight > 0),
    wrong: order.filter((_, place) => choices[place].weight <= 0),
    order,
    kind: isShared && right.length > 1 ? 'all' : undefined,
    why,
  };
}

/** The typed answers that earn full marks. As in Moodle, `*` stands for any text, and `\*` for a star. */
function shortAnswersIn(options: readonly Option[], markup: Markup): Partial<Question> {
  const typed = (some: readonly Option[], isFull: boolean): string[] =>
    some.filter(({ weight }) => weight >= 100 === isFull).map((each) => markup.typed(each));
  const answers = typed(options, true);
  if (!answers.some((answer) => WILDCARD.test(answer)))
    return { answers: answers.map((answer) => answer.replaceAll('\\*', '*')) };
  // Moodle takes the first answer that fits, and a question here has no exceptions.
  const last = options.findLastIndex(({ weight }) => weight >= 100);
  const question = questionOf({ answers, wildcards: true });
  const exception = typed(options.slice(0, last), false).find((given) =>
    isRight(question, { given }),
  );
  if (exception) throw new Unusable(`its wildcard would give full marks to "${exception}"`);
  return { answers, wildcards: true };
}

/** The answers, each from its mark to the next. Where each has a line of its own, a mark within a line is text. */
function optionsIn(inside: string): Option[] {
  const marked = /^[=~]/.test(inside) ? inside : `=${inside}`;
  const isLined = /\n\s*[=~]/.test(marked) && !/[^\s][ \t]+~/.test(marked);
  const pieces = marked.split(
    isLined ? /\n\s*(?=[=~])/ : /^[=~]\s/.test(marked) ? MARK : TIGHT_MARK,
  );
  // An author may forget to escape the `#` of C#, but Moodle's export ends every typed answer with one.
  const isByHand = !pieces.some((piece) => /^=\s*%[-\d]|(?<!\b[CF]|#)#\s*$/.test(piece));
  const sharp = pieces.some((piece) => piece.startsWith('~'))
    ? /\b[CF]#(?=\s*(#|$))/
    : /^[CF]#(?=\s*(#|$))/;
  return pieces.map((piece) => {
    const [start, mark, weight] = /^(~=|[=~])\s*(?:%(-?\d+(?:[.,]\d+)?)%)?/.exec(
      piece,
    ) as RegExpExecArray;
    const rest = piece.slice(start.length);
    const [text, ...feedback] = (
      isByHand ? rest.replace(sharp, (name) => name[0] + maskOf('#')) : rest
    ).split(FEEDBACK);
    const usual = mark === '~' ? 0 : 100;
    return {
      mark,
      weight: weight ? Number(weight.replace(',', '.')) : usual,
      isWeighed: weight !== undefined,
      text,
      feedback: feedback.join('#'),
    };
  });
}

/** The answers of a number question, each written as `3`, `3:2` or `1..5`. */
function numbersIn(options: readonly Option[]): Partial<Question> {
  const rounded = (number: number): number => Number(number.toPrecision(12));
  const spans = options.map(({ text }): Partial<Question> & { value: string } => {
    const [[low, high], [value, tolerance = '0']] = [
      text.split('..').map(numberIn),
      text.split(':'),
    ];
    return high === undefined
      ? { value, ...toleranceIn(tolerance, []) }
      : { value: String(rounded((low + high) / 2)), tolerance: rounded((high - low) / 2) };
  });
  if (spans.some(({ tolerance }) => !Object.is(tolerance, spans[0].tolerance)))
    throw new Unusable('its answers have different tolerances');
  return {
    answers: spans.map(({ value }) => value),
    tolerance: spans[0]?.tolerance,
    decimalComma: spans[0]?.decimalComma,
  };
}

/** What stands for an escaped character. */
function maskOf(character: string): string {
  return String.fromCharCode(FIRST_MASK + ESCAPED.indexOf(character));
}

/** A text with its escaped characters back. */
function unmasked(text: string): string {
  return text.replace(/[\ufdd0-\ufdd7]/g, (mask) =>
    ESCAPED[mask.charCodeAt(0) - FIRST_MASK].replace('n', '\n'),
  );
}
