// Flash cards, as Anki and Quizlet export them: a front and a back on each line.
import { RandomStream } from '../../core/RandomStream.js';
import { NEEDS_MEDIA, Unusable, type QuestionCollector } from '../QuestionCollector.js';
import { looksLikeHtml, plainOf, stemOf } from '../html.js';
import { folded } from '../marking/spelling.js';
import type { Question } from '../Question.js';
import type { Row } from '../rows.js';
import { takeRow } from '../takeRow.js';
import { areHeadings } from './cardHeadings.js';
import { muted, Sounds } from './cardSounds.js';
import type { Deck } from './deck.js';

/** A line that heads some cards, as `Unit 2`, `VERBS` and `Animals:` do. */
const SECTION = /^\s*(#|\/\/|\p{Lu}\p{L}+ \d+\b|[\p{Lu} ]{4,}$)|:\s*$/u;
/** An answer is typed only if it is this short, and has no list or aside in it. */
const TYPED = /^(?!(\S+ ){3})[^/,;([\n]{1,24}$/;
const BORROWED = 3;
const MOST_BACKS = 20;

/** Whether the first of some rows that has two cells names the sides. */
export function hasHeadings(rows: readonly Row[]): boolean {
  const [front = '', back = ''] = rows.find(({ cells }) => cells[1]?.trim())?.cells ?? [];
  return areHeadings(front, back);
}

/** Makes a question of each card. A long answer borrows its wrong choices from other cards. */
export function readDeck({ rows, settings }: Deck, collector: QuestionCollector): void {
  const columnOf = (name: string): number => Number(settings.get(`${name} column`)) - 1;
  const reserved = ['guid', 'notetype', 'deck', 'tags'].map(columnOf);
  const isHtml = settings.has('html')
    ? settings.get('html')?.toLowerCase() === 'true'
    : rows.some(({ cells }) => cells.some(looksLikeHtml));
  const before = collector.questions.length;
  const headings = hasHeadings(rows) && rows.find(({ cells }) => cells[1]?.trim());
  const cards = rows.filter((row) => row !== headings);
  const sidesOf = ({ cells }: Row): string[] =>
    cells.filter((_, column) => !reserved.includes(column));
  const sounds = new Sounds(cards.map((row) => sidesOf(row)[0] ?? ''));
  let isToldOfSound = false;
  for (const row of settings.size > 0 ? cards : withBacksJoined(cards, collector)) {
    const sides = sidesOf(row);
    const card = takeRow(collector, row, [0, 1], () => {
      if (row.remarks?.some(({ picture }) => picture)) throw new Unusable(NEEDS_MEDIA);
      if (settings.size === 0 && sides.slice(2).some((cell) => cell.trim()))
        throw new Unusable('it has more than a front and a back');
      const topic = row.cells[columnOf('deck')] ?? row.cells[columnOf('tags')];
      return { ...cardOf(sides, isHtml, sounds), topic };
    });
    if (!card || isToldOfSound || muted(sides[0]) === sides[0]) continue;
    collector.warn(row.line, 'this card is asked without its sound, and so are any others like it');
    isToldOfSound = true;
  }
  for (const card of withChoicesLent(collector.questions.splice(before)))
    collector.questions.push(card);
}

/** One card's question. */
function cardOf(
  [front, back]: readonly (string | undefined)[],
  isHtml: boolean,
  sounds: Sounds,
): Partial<Question> {
  if (/\{\{c\d+::/.test(front ?? '')) throw new Unusable('it is a cloze card');
  if (front === undefined || back === undefined) throw new Unusable('it has no back');
  const { pictures, ...asked } = isHtml
    ? stemOf(muted(front))
    : { text: muted(front), pictures: [] };
  if (pictures.length > 0) throw new Unusable(NEEDS_MEDIA);
  const answer = isHtml ? plainOf(muted(back)) : muted(back);
  if ((muted(back) !== back && !answer.trim()) || sounds.isNeeded(front, asked.text, answer))
    throw new Unusable(NEEDS_MEDIA);
  return { ...asked, answers: [answer] };
}

/** The cards, where a line with no separator, right under one, is more of its back. Quizlet quotes nothing. */
function withBacksJoined(rows: readonly Row[], collector: QuestionCollector): Row[] {
  const cards: Row[] = [];
  rows.forEach((row, index) => {
    const [card, { line, cells }] = [cards.at(-1), row];
    const isMore =
      cells.length === 1 &&
      !SECTION.test(cells[0]) &&
      card?.cells.length === 2 &&
      rows[index - 1].line === line - 1;
    if (!isMore) return void cards.push(row);
    cards[cards.length - 1] = { ...card, cells: [card.cells[0], `${card.cells[1]}\n${cells[0]}`] };
    collector.warn(line, 'this line has no separator, and is read as more of the back above it');
  });
  return cards;
}

/** The cards, with some wrong choices for each long answer. The back of a card with the same front is never one: it is right too. */
function withChoicesLent(cards: readonly Question[]): Question[] {
  const random = RandomStream.named('cards');
  const backs = [...new Set(cards.map(({ answers }) => answers[0]))];
  const long = backs.filter((back) => !TYPED.test(back));
  const byFront = new Map<string, string[]>();
  for (const { text, code, answers } of cards) {
    const known = byFront.get(text + code) ?? [];
    byFront.set(text + code, known);
    if (known.length < MOST_BACKS) known.push(answers[0]);
  }
  return cards.map((card) => {
    const [back] = card.answers;
    const right = byFront.get(card.text + card.code) ?? [];
    const isWrong = (other: string): boolean =>
      !right.some((each) => folded(each) === folded(other));
    return TYPED.test(back)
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
