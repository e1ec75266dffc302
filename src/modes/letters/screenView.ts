// A screen's elements as the drivers show them.
import type { Pictured, ShownElement } from '../../core/view.js';
import type { Fill } from './LetterDealer.js';
import { BUNDLED_WORDS } from './bundledWords.js';
import { boxesOf } from './elements.js';
import type { Screen, Word } from './LetterGame.js';
import type { Vocabulary } from './Vocabulary.js';

/** With no fill, or hidden, an element is empty. A target with no word or picture shows what it has. */
export function shownElements(
  { elements }: Screen,
  fills: readonly Fill[],
  vocabulary: Vocabulary,
): ShownElement[] {
  const boxes = boxesOf(elements);
  return elements.map(({ show }, index) => {
    const {
      letter = '',
      word,
      isMarked = false,
      isHidden = false,
      isQuestion,
      isPicked,
      isMatched,
    } = fills[index] ?? {};
    const text = isHidden ? '' : show === 'letter' || !word ? letter : vocabulary.cased(word.word);
    const pictures = show === 'picture' && !isHidden && word && picturesOf(word);
    return {
      show,
      text,
      ...pictures,
      isMarked,
      isHidden,
      isQuestion,
      isPicked,
      isMatched,
      ...boxes[index],
    };
  });
}

/** A word's pictures. A bundled one exists both in colour and in ASCII, whichever of the two the word has. */
export function picturesOf({ image, drawing, picture }: Word): Pictured {
  const bundled = BUNDLED_WORDS.find((each) =>
    picture ? each.picture === picture : each.word === drawing,
  );
  return { image, drawing: drawing ?? bundled?.word, picture: picture ?? bundled?.picture };
}
