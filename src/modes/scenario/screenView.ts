// A screen's elements as the drivers show them.
import type { ShownElement } from '../../core/view.js';
import type { Fill } from './Board.js';
import { boxesOf } from './elements.js';
import type { Screen } from './Scenario.js';

/** With no fill, or hidden, an element is empty. A target with no word or picture shows what it has. */
export function shownElements({ elements }: Screen, fills: readonly Fill[]): ShownElement[] {
  const boxes = boxesOf(elements);
  return elements.map(({ show }, index) => {
    const { letter = '', word, isMarked = false, isHidden = false } = fills[index] ?? {};
    const text = isHidden ? '' : show === 'letter' ? letter : (word?.word ?? letter);
    return {
      show,
      text,
      picture: show === 'picture' && !isHidden ? word?.picture : undefined,
      isMarked,
      isHidden,
      ...boxes[index],
    };
  });
}
