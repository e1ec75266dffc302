// The habits, which last for a run. None moves a TA or bars a step, so a floor's proof holds under any of them.
import { isInside, moved, stepsApart, type Direction, type Position } from '../../core/geometry.js';
import { positionOf } from '../../maze/movement.js';
import type { Assistant } from '../rooms/people/Assistant.js';
import type { CardTarget } from './cards.js';

/** A habit has the members that it needs, and the floor's usual rule holds for the rest. */
export interface Habit {
  readonly name: string;
  /** What it does, in a line. */
  readonly rule: string;
  /** How much later the bell rings, given the turns that the last floor left over. */
  turnsFor?(leftOver: number): number;
  /** How much later it rings for each card that is picked up. */
  readonly turnsForCard?: number;
  /** How many steps away a card is picked up. */
  readonly reach?: number;
  /** How many cells away a proctor sees the student at most. */
  readonly seenFrom?: number;
  /** Whether the TAs stand still in a turn that plays a card. */
  readonly hidesCards?: boolean;
  /** A card for a student who arrives with so many. */
  giftFor?(held: number): string | undefined;
  /** Whether a TA misses a student whom it would catch. */
  spares?(ta: Assistant, student: Position): boolean;
  /** Where a step that is barred leads instead. */
  landing?(floor: CardTarget, direction: Direction): Position | undefined;
}

export const HABITS: readonly Habit[] = [
  { name: 'punctual', rule: 'The bell rings 4 turns later.', turnsFor: () => 4 },
  {
    name: 'thrifty',
    rule: 'Up to 10 turns that you do not use go on to the next floor.',
    turnsFor: (leftOver) => Math.min(10, leftOver),
  },
  {
    name: 'bookworm',
    rule: 'Each card that you pick up delays the bell by 4 turns.',
    turnsForCard: 4,
  },
  { name: 'long-arm', rule: 'You pick up a card from the cell beside it.', reach: 1 },
  { name: 'threads', rule: 'Nobody moves in the turn in which you play a card.', hidesCards: true },
  {
    name: 'scavenger',
    rule: 'If you arrive with fewer than two cards, you are dealt a goto.',
    giftFor: (held) => (held < 2 ? 'goto' : undefined),
  },
  {
    name: 'tiptoe',
    rule: 'A patroller catches you only from in front, or on its own cell.',
    spares: (ta, student) =>
      ta.kind === 'patroller' &&
      [0, 1].every(
        (steps) => stepsApart(moved(positionOf(ta), ta.facing as Direction, steps), student) > 0,
      ),
  },
  {
    name: 'hoodie',
    rule: 'A proctor sees you from two cells away at most.',
    seenFrom: 2,
  },
  {
    name: 'overflow',
    rule: 'Step off the edge, and you come in on the other side.',
    landing(floor, direction) {
      const [row, col] = moved(floor.here, direction);
      if (isInside(floor, row, col)) return undefined;
      return [(row + floor.height) % floor.height, (col + floor.width) % floor.width];
    },
  },
];

/** The habit of a name that is known to be one. */
export function habitNamed(name: string): Habit {
  return HABITS.find((habit) => habit.name === name) as Habit;
}
