// Flash cards, as Anki and Quizlet export them: a front and a back on each line.
import { RandomStream } from '../../core/RandomStream.js';
import { Unusable, type Harvest } from '../Harvest.js';
import { looksLikeHtml, plainOf, textAndCodeOf } from '../html.js';
import { folded } from '../marking/spelling.js';
import type { Question } from '../Question.js';
import { DELIMITERS, rowsOf, type Row } from '../rows.js';

const SETTING =
  /^#(separator|html|tags|columns|notetype|deck|(?:guid|notetype|deck|tags) column|if matches):(.*)$/i;
const NAMED: Readonly<Record<string, string | undefined>> = {
  tab: '\t',
  comma: ',',
  semicolon: ';',
  pipe: '|',
  colon: ':',
  space: ' ',
};
/** A Quizlet user may choose any, and nothing is quoted then. */
const LOOSE_SEPARATORS = [' - ', ' – ', ' — ', ' = ', '::', ': '];
const HEADINGS = /^(front\nback|term\ndefinition|word\n(meaning|definition|translation))$/i;
/** The share of the lines that a separator must part in two. */
const EVIDENT = 0.8;
const SAMPLE_LENGTH = 1 << 16;
/** An answer is typed only if it is this short, and has no list or aside in it. */
const TYPED = /^(?!(\S+ ){3})[^/,;([\n]{1,24}$/;
const BORROWED = 3;
const MOST_BACKS = 20;

/** The cards of a text, and what Anki's header says of them. */
export interface Deck {
  readonly rows: readonly Row[];
  readonly settings: ReadonlyMap<string, string>;
}

/** Whether a text begins with a line of Anki's header. */
export function hasAnkiHeader(text: string): boolean {
  return SETTING.test(text.trimStart().split('\n', 1)[0]);
}

/** The cards of a text, if a separator is declared or evident. */
export function deckIn(text: string): Deck | undefined {
  // Quizlet can put a semicolon, and no line end, between cards.
  const lines = text.split(/^[^\n;]*[,\t][^\n;]*;[^\n]*[,\t][^\n]*\s*$/.test(text) ? ';' : '\n');
  const settings = new Map<string, string>();
  for (let index = 0; index < lines.length; index++) {
    const [, name, value] = SETTING.exec(lines[index]) ?? [];
    if (!name && lines[index].trim()) break;
    if (name) settings.set(name.toLowerCase(), value.trim());
    lines[index] = '';
  }
  const body = lines.join('\n');
  const declared = settings.get('separator');
  const separator =
    (declared && (NAMED[declared.toLowerCase()] ?? declared)) ||
    [...DELIMITERS, ...LOOSE_SEPARATORS].find((each) =>
      arePairs(cardsOf(body.slice(0, SAMPLE_LENGTH), each, false)),
    ) ||
    (settings.size > 0 && '\t');
  return separator ? { rows: cardsOf(body, separator, settings.size > 0), settings } : undefined;
}

/** Whether nearly all of some rows have two cells. */
export function arePairs(rows: readonly Row[]): boolean {
  const pairs = rows.filter(({ cells }) => cells.findLastIndex((cell) => cell.trim()) === 1);
  return (
    pairs.length > 0 &&
    (pairs.length >= EVIDENT * rows.length ||
      (pairs.length > 1 && pairs.length === rows.length - 1))
  );
}

/** Makes a question of each card. A long answer borrows its wrong choices from other cards. */
export function readDeck({ rows, settings }: Deck, harvest: Harvest): void {
  const columnOf = (name: string): number => Number(settings.get(`${name} column`)) - 1;
  const reserved = ['guid', 'notetype', 'deck', 'tags'].map(columnOf);
  const isHtml = settings.has('html')
    ? settings.get('html')?.toLowerCase() === 'true'
    : rows.some(({ cells }) => cells.some(looksLikeHtml));
  for (const [index, { line, cells }] of rows.entries()) {
    const [front = '', back = '', ...more] = cells
      .filter((_, column) => !reserved.includes(column))
      .map((cell) => cell.replace(/\[sound:[^[\]]*\]/g, ''));
    if (index === 0 && HEADINGS.test(`${front.trim()}\n${back.trim()}`)) continue;
    harvest.take(line, () => {
      if (/\{\{c\d+::/.test(front)) throw new Unusable('it is a cloze card');
      if (settings.size === 0 && more.some((cell) => cell.trim()))
        throw new Unusable('it has more than a front and a back');
      if (cells.length < 2) throw new Unusable('it has no back');
      return {
        ...(isHtml ? textAndCodeOf(front) : { text: front }),
        answers: [isHtml ? plainOf(back) : back],
        topic: cells[columnOf('deck')] ?? cells[columnOf('tags')],
      };
    });
  }
  lendChoices(harvest.questions);
}

/** The rows of a text. Quotes count only where Anki's header is there, or if all of them pair up as a spreadsheet's do. */
function cardsOf(text: string, separator: string, isDeclared: boolean): Row[] {
  const stray = new RegExp(`(^|[${separator}])"[^"\n]*"[^"${separator}\n]`, 'm');
  if (isDeclared || (separator.length === 1 && text.includes('"') && !stray.test(text))) {
    const rows = rowsOf(text, separator);
    if (isDeclared || !rows.some(({ isBroken }) => isBroken)) return rows;
  }
  return text
    .split('\n')
    .flatMap((line, index) =>
      line.replaceAll(separator, '').trim()
        ? [{ line: index + 1, cells: line.split(separator) }]
        : [],
    );
}

/** Gives each long answer some wrong choices. The back of a card with the same front is never one: it is right too. */
function lendChoices(cards: Question[]): void {
  const random = RandomStream.named('cards');
  const backs = [...new Set(cards.map(({ answers }) => answers[0]))];
  const long = backs.filter((back) => !TYPED.test(back));
  const byFront = new Map<string, string[]>();
  for (const { text, code, answers } of cards) {
    const known = byFront.get(text + code) ?? [];
    byFront.set(text + code, known);
    if (known.length < MOST_BACKS) known.push(answers[0]);
  }
  cards.forEach((card, index) => {
    const [back] = card.answers;
    const right = byFront.get(card.text + card.code) ?? [];
    const isWrong = (other: string): boolean =>
      !right.some((each) => folded(each) === folded(other));
    cards[index] = TYPED.test(back)
      ? { ...card, answers: [...new Set([back, ...right])] }
      : {
          ...card,
          wrong: random
            .sample(long.length > 2 * BORROWED ? long : backs, 2 * BORROWED)
            .filter(isWrong)
            .slice(0, BORROWED),
        };
  });
}
