// The family of elements, and where they go on a screen.
import type { Box } from '../../core/view.js';
import type { Element, Word } from './LetterGame.js';

/** One kind of placeholder. */
export interface ElementType {
  readonly name: string;
  /** Whether it can show a letter by this word of it. Without this test it needs no word. */
  readonly suits?: (word: Word) => boolean;
  /** What the letters need for it, for messages. */
  readonly needs: string;
}

export const ELEMENTS: readonly ElementType[] = [
  { name: 'letter', needs: 'are in play' },
  { name: 'word', suits: () => true, needs: 'in play have a word' },
  {
    name: 'picture',
    suits: (word) => Boolean(word.picture?.trim() || word.drawing || word.image),
    needs: 'in play have a word with a picture',
  },
];

const MOST_ACROSS = 5;

/** The definition of an element, unless it is unknown. */
export function elementTypeOf({ show }: Element): ElementType | undefined {
  return ELEMENTS.find(({ name }) => name === show);
}

/** For each element, whether it is the question: it says so, or is the only one of its kind beside several of another. */
export function questionsAmong(elements: readonly Element[]): boolean[] {
  const answers = elements.filter(({ question }) => !question);
  const countOf = ({ show }: Element): number =>
    answers.filter((each) => each.show === show).length;
  const hasChoice = answers.some((element) => countOf(element) > 1);
  return elements.map(
    (element) => element.question === true || (hasChoice && countOf(element) === 1),
  );
}

/** Each element's box. What is left out comes from an even layout, with a row for each kind. */
export function boxesOf(elements: readonly Element[]): Box[] {
  const rows = [...new Set(elements.map(({ show }) => show))].flatMap((kind) => {
    const indexes = elements.flatMap(({ show }, index) => (show === kind ? [index] : []));
    const half = Math.ceil(indexes.length / 2);
    return indexes.length > MOST_ACROSS ? [indexes.slice(0, half), indexes.slice(half)] : [indexes];
  });
  return elements.map((element, index) => {
    const row = rows.findIndex((indexes) => indexes.includes(index));
    const [across, down] = [100 / rows[row].length, 100 / rows.length];
    const { x = Math.round(across * rows[row].indexOf(index) + 1), y = Math.round(down * row) } =
      element;
    const { width = Math.floor(across - 2), height = Math.floor(down) } = element;
    return { x, y, width: Math.min(width, 100 - x), height: Math.min(height, 100 - y) };
  });
}
