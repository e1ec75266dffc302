// Moodle's GIFT format: a text, and its answers in braces.
import { Unusable, type Found, type Part, type QuestionCollector } from '../QuestionCollector.js';
import { choicesOf, FULL, numbersOf, truthOf, typedOf, type Option } from './answers.js';
import { CLOZE, clozeOf, GAP, gapsOf, splitAtFeedback } from './cloze.js';
import { Markup, masked, topicOf, unmasked } from './Markup.js';
import { pairsOf } from './matching.js';

const FORMAT = /^\s*\[(html|moodle|plain|markdown)\]/;
/** A mark, or else an operator such as `!=`, which is none. Where the first mark has no space after it, none has. */
const MARK = /~=?|[=!<>]=+|=/g;
const TIGHT_MARK = /~=?|[=!<>]=+|=(?=\S)/g;
/** Braces with answers in them, which those of a program are not. */
const ANSWERS = /\{(\s*(?:[=~#][^{}]*|(?:T|F|TRUE|FALSE)\s*(?:#[^{}]*)?))\}/gi;

/** One entry, with its escapes masked. */
interface Entry {
  readonly line: number;
  readonly topic: string;
  text: string;
}

/** One of the answers between the braces. */
interface Marked extends Option {
  readonly mark: string;
  /** Whether the weight is written out, as Moodle's export does for every typed answer. */
  readonly isWeighed: boolean;
  /** Its text as it is written. */
  readonly source: string;
}

/** Whether a text has answers in braces. */
export function isGift(text: string): boolean {
  return (
    /^\s{0,20}(::.*::|\$CATEGORY:)|\{\s*([=~#]|(T|F|TRUE|FALSE)\s*[#}])/im.test(text) ||
    CLOZE.test(text)
  );
}

/** Reads every entry. */
export function readGift(text: string, collector: QuestionCollector): void {
  for (const { line, topic, text: source } of entriesOf(text))
    collector.takeParts(line, () =>
      partsOf(source).map(({ name, read }) => ({ name, read: () => ({ ...read(), topic }) })),
    );
}

/** An entry ends at an empty line, or once its braces have closed and the next line plainly begins another. A cloze text runs on. */
function* entriesOf(text: string): Generator<Entry> {
  const lines = masked(text, '~=#{}:\\n').split('\n');
  const isBlank = (index: number): boolean => !lines[index]?.trim();
  const opensSoon = (index: number): boolean => {
    let next = index;
    while (!isBlank(next) && !/\{|^\s*(::|\/\/)/.test(lines[next]) && next < index + 20) next++;
    return /^\s*(::|\/\/)/.test(lines[next] ?? '')
      ? next === index
      : Boolean(lines[next]?.includes('{'));
  };
  let entry: Entry | undefined;
  let [topic, isOpen, isClosed, isCloze] = ['', false, false, false];
  for (const [index, line] of lines.entries()) {
    if (/^\s*\/\//.test(line)) continue;
    const category = /^\s*\$CATEGORY:(.*)/.exec(line)?.[1];
    const isGapInAnswers = isOpen && isBlank(index) && /^\s*[=~#}]/.test(lines[index + 1] ?? '');
    if (isGapInAnswers) continue;
    const isBreak = category !== undefined || isBlank(index);
    if (entry && (isBreak || /^\s*::/.test(line) || (isClosed && !isCloze && opensSoon(index)))) {
      yield entry;
      [entry, isOpen, isClosed, isCloze] = [undefined, false, false, false];
    }
    if (category !== undefined) topic = unmasked(topicOf(category));
    if (isBreak) continue;
    entry ??= { line: index + 1, topic, text: '' };
    entry.text += `${line}\n`;
    isCloze ||= CLOZE.test(line);
    if (/[{}]/.test(line)) isClosed = !(isOpen = line.lastIndexOf('{') > line.lastIndexOf('}'));
  }
  if (entry) yield entry;
}

/** Takes one entry apart. Throws an Unusable. */
function partsOf(entry: string): Part[] {
  const [titled = '', title = ''] = /^\s*::(.*?)::/s.exec(entry) ?? [];
  const body = markupOf(entry.slice(titled.length));
  if (CLOZE.test(body.source)) return clozeOf(body);
  const pieces = body.source.split(/[{}]/);
  if (pieces.length === 1) throw new Unusable('it has no answers in braces');
  if (pieces.length > 3 && !/[{}]/.test(body.source.replace(ANSWERS, '')))
    return gapsOf(body, ANSWERS, ([, inside]) => new Braces(body.with(inside)).answers);
  if (!/^[^{}]*\{[^{}]*\}[^{}]*$/.test(body.source))
    throw new Unusable('it must have one pair of braces; write any others as \\{ and \\}');
  const [before, inside, after] = pieces;
  const rest = after.replace(body.isHtml ? /<(?!img)[^<>]*>|&nbsp;/g : /<\/?\w+>/g, '');
  const hasGap = /[\p{L}\p{N}]|^\s*[.!?]/u.test(rest);
  const stem = body.with(hasGap ? `${before}${GAP}${after}` : before.trim() || title);
  return new Braces(body.with(inside)).partsUnder(stem);
}

/** A part of an entry, which is in the entry's format unless it names its own. */
function markupOf(part: string, isHtml = false): Markup {
  const format = FORMAT.exec(part)?.[1];
  return new Markup(part.replace(FORMAT, ''), format ? format === 'html' : isHtml);
}

/** What is between a pair of braces. */
class Braces {
  private readonly inside: string;
  private readonly isHtml: boolean;
  /** The general feedback. */
  private readonly why: string;
  private readonly options: Marked[];

  /** Throws an Unusable if that is nothing. */
  constructor({ source, isHtml }: Markup) {
    const [, answers = source, general = ''] = /^(.*)####(.*)$/s.exec(source) ?? [];
    [this.inside, this.isHtml, this.why] = [answers.trim(), isHtml, markupOf(general, isHtml).why];
    if (this.inside === '') throw new Unusable('it is an essay');
    this.options = optionsIn(this.inside.replace(/^#\s*/, ''), isHtml);
  }

  /** The question with these answers, or one for each pair of a matching question. Throws an Unusable. */
  partsUnder(stem: Markup): Part[] {
    const { options, isHtml, why, hasChoices } = this;
    if (hasChoices || options.length < 2 || !options.every(({ source }) => source.includes('->'))) {
      const choices = hasChoices ? options.map(({ text }) => text) : [];
      const { answers } = this;
      return [{ read: () => ({ ...stem.asked(choices), ...answers }) }];
    }
    const pairs = options.map(({ source, feedback }) => {
      // A pair has no feedback, so a `#` in it is text.
      const whole = feedback?.source ? `${source}#${feedback.source}` : source;
      const arrow = whole.includes(' -> ') ? whole.indexOf(' -> ') + 1 : whole.indexOf('->');
      const answer = unmasked(whole.slice(arrow + 2));
      return { prompt: markupOf(whole.slice(0, arrow), isHtml), answer };
    });
    return pairsOf(stem, pairs).map(({ name, read }) => ({
      name,
      read: () => ({ ...read(), why }),
    }));
  }

  /** With the why. Throws an Unusable. */
  get answers(): Found {
    const found = this.ownAnswers();
    return { ...found, why: this.why || found.why };
  }

  /** Whether some answer is marked as a wrong choice. */
  private get hasChoices(): boolean {
    return !this.inside.startsWith('#') && this.options.some(({ mark }) => mark !== '=');
  }

  /** With the feedback for the right answer as the why. */
  private ownAnswers(): Found {
    const { inside, options, isHtml } = this;
    // The first feedback is for those who miss it.
    const [truth, , ...praise] = splitAtFeedback(inside);
    if (/^(T|F|TRUE|FALSE)$/i.test(truth.trim()))
      return truthOf(/^t/i.test(truth), markupOf(praise.join('#'), isHtml));
    if (inside.startsWith('#')) return numbersOf(options);
    if (!this.hasChoices) return typedOf(options.map(asTyped));
    // Where no one choice earns full marks, all of those that share them must be ticked.
    const shares = options.map(({ weight }) => Math.max(0, weight));
    const isShared = shares.reduce((sum, share) => sum + share) >= FULL - 1;
    const found = choicesOf(options, isShared && shares.every((share) => share < FULL));
    return { ...found, weighed: { ...found.weighed, mayBeMany: true } };
  }
}

/** To Moodle a typed answer is never HTML, but one that was written by hand may be meant so. */
function asTyped(option: Marked): Option {
  const isMeant = !option.isWeighed && option.text.plain !== '';
  return isMeant ? option : { ...option, text: markupOf(option.source) };
}

/** The answers, each from its mark to the next. Where each has a line of its own, a mark within a line is text. */
function optionsIn(inside: string, isHtml: boolean): Marked[] {
  const marked = /^[=~]/.test(inside) ? inside : `=${inside}`;
  const isLined = /\n\s*[=~]/.test(marked) && !/[^\s][ \t]+~/.test(marked);
  const pieces = isLined
    ? marked.split(/\n\s*(?=[=~])/)
    : marked
        .replace(/^[=~]\s/.test(marked) ? MARK : TIGHT_MARK, (mark, at) =>
          at > 0 && /^(~|=$)/.test(mark) ? `\0${mark}` : mark,
        )
        .split('\0');
  // An author may forget to escape the `#` of C#, but Moodle's export ends every typed answer with one.
  const isByHand = !pieces.some(
    (piece) => /^=\s*%[-\d]/.test(piece) || (/#\s*$/.test(piece) && !/(\b[CF]|#)#\s*$/.test(piece)),
  );
  const sharp = pieces.some((piece) => piece.startsWith('~'))
    ? /\b[CF]#(?=\s*(#|$))/
    : /^[CF]#(?=\s*(#|$))/;
  return pieces.map((piece) => {
    const [start, mark, weight] = /^(~=|[=~])\s*(?:%(-?\d+(?:[.,]\d+)?)%)?/.exec(
      piece,
    ) as RegExpExecArray;
    const rest = piece.slice(start.length);
    const [source, ...feedback] = splitAtFeedback(
      isByHand ? rest.replace(sharp, (name) => masked(`${name[0]}\\#`, '#')) : rest,
    );
    const usual = mark === '~' ? 0 : FULL;
    return {
      mark,
      weight: weight ? Number(weight.replace(',', '.')) : usual,
      isWeighed: weight !== undefined,
      source,
      text: markupOf(source, isHtml),
      feedback: markupOf(feedback.join('#'), isHtml),
    };
  });
}
