// The piece that each symbol of a floor stands for, with its picture.
import { DIRECTIONS } from '../../../core/geometry.js';
import type { Role } from '../../../core/view.js';
import type { Look } from '../../../ui/art/Art.js';
import * as cast from '../../../ui/art/cast.js';
import * as art from '../../../ui/art/puzzlePieces.js';
import type { Sprite } from '../../../ui/art/Sprite.js';
import type { Ink } from '../../../ui/draw/palette.js';
import type { Piece } from '../../../ui/grid/Viewport.js';
import {
  BOX,
  DECOY,
  INSTRUCTOR,
  LADDER,
  PATROLLERS,
  POINTERS,
  PROCTORS,
  SKILL,
  START,
  STUDENT,
  type Rows,
} from '../pieces.js';

/** Stands in a look, in place of SKILL, for a skill that is a card with a name. */
export const CARD = '+';

/** In characters, these fill their cells. */
const PATTERNED = `${BOX}_=~x`;
/** Neighbouring digits of pointers get different colours. */
const POINTER_INKS: readonly Ink[] = ['accent', 'instructor', 'prize', 'calm', 'warning'];

/** Some symbols, and their name, role and picture. The last part tells one of them from the others, by its index. */
type Kind = readonly [string, string, Role, Sprite?, ((index: number) => Partial<Look>)?];

const faced = (index: number): Partial<Look> => ({ facing: DIRECTIONS[index] });
const numbered = (index: number): Partial<Look> => ({
  caption: POINTERS[index],
  ink: POINTER_INKS[index % POINTER_INKS.length],
});

const KINDS: readonly Kind[] = [
  [START + STUDENT, 'you', 'student', cast.STUDENT],
  [PATROLLERS, 'patroller', 'enemy', art.PATROLLER, faced],
  ['C', 'chaser', 'enemy', art.CHASER],
  [PROCTORS, 'proctor', 'enemy', art.PROCTOR, faced],
  ['M', 'mirror', 'enemy', art.MIRROR],
  [INSTRUCTOR, 'Instructor', 'instructor', cast.INSTRUCTOR],
  [DECOY, 'decoy', 'item', art.DECOY],
  [CARD, 'card', 'prize', art.CARD, () => ({ glows: true })],
  [SKILL, 'skill', 'prize', cast.SKILL, () => ({ glows: true })],
  [LADDER, 'ladder', 'exit', cast.LADDER],
  [BOX, 'box', 'item', art.BOX, () => ({ slides: true })],
  [POINTERS, 'pointer', 'item', art.POINTER, numbered],
  ['_', 'plate', 'item', art.PLATE],
  ['=', 'gate', 'item', art.GATE],
  ['-', 'open gate', 'item', art.OPEN_GATE],
  ['~', 'leak', 'item', art.LEAK],
  ['x', 'hole', 'item', art.HOLE],
  ['#', 'wall', 'wall'],
];

const PIECES = new Map(
  KINDS.flatMap(([symbols, name, role, sprite, more]) =>
    [...symbols].map((symbol, index): [string, Piece] => [
      symbol,
      {
        symbol: symbol === CARD ? SKILL : symbol,
        badge: PATTERNED.includes(symbol) ? symbol : undefined,
        name,
        role,
        sprite,
        ink: sprite?.ink ?? 'wall',
        ...more?.(index),
      },
    ]),
  ),
);

/** The piece of a symbol of a map or a frame. Plain floor has none. */
export function spriteOf(symbol: string): Piece | undefined {
  return PIECES.get(symbol);
}

/** One symbol of each kind of piece that a map has, but for its walls. */
export function kindsOn(rows: Rows): string[] {
  const all = rows.join('').replace(START, STUDENT);
  return KINDS.slice(0, -1).flatMap(
    ([symbols]) => [...symbols].find((symbol) => all.includes(symbol)) ?? [],
  );
}
