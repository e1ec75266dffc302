// The symbols of a floor's map, and the tiles and TAs that they stand for.
import { DIRECTIONS, stepsApart, type Position } from '../../core/geometry.js';
import type { Assistant, Surroundings } from './people/Assistant.js';
import { Chaser } from './people/Chaser.js';
import { Mirror } from './people/Mirror.js';
import { Patroller } from './people/Patroller.js';
import { Proctor } from './people/Proctor.js';
import { Block } from './spots/Block.js';
import { Gate } from './spots/Gate.js';
import { Ladder } from './spots/Ladder.js';
import { Leak } from './spots/Leak.js';
import { Plate } from './spots/Plate.js';
import { Pointer } from './spots/Pointer.js';
import { Spot } from './spots/Spot.js';

export const START = '@';
/** These three are in frames, and in no map. */
export const STUDENT = '*';
export const INSTRUCTOR = '%';
export const DECOY = '&';
export const LADDER = '^';
export const SKILL = '$';
export const BOX = 'O';
export const FLOOR = '.';
/** Each in the order of DIRECTIONS. */
export const PATROLLERS = 'A<V>';
export const PROCTORS = 'NWSE';
export const POINTERS = '123456789';
export const TAS = `${PATROLLERS}C${PROCTORS}M`;
/** Everything that a map may hold. */
export const SYMBOLS = `#. ${START}${LADDER}${SKILL}${TAS}${POINTERS}${BOX}_=~`;

/** A floor's map, row by row. */
export type Rows = readonly string[];

/** What the tiles that act need to know of their room. */
interface Loads {
  isAnyPlatePressed(): boolean;
  hasPerson(row: number, col: number): boolean;
}

export const WALL = new Block();
export const PLAIN = new Spot();

/** Every cell of a map that holds one of some symbols, in reading order. */
export function cellsOf(rows: Rows, symbols: string): Position[] {
  const cells: Position[] = [];
  rows.forEach((text, row) => {
    for (let col = 0; col < text.length; col++)
      if (symbols.includes(text[col])) cells.push([row, col]);
  });
  return cells;
}

/** A map with one cell changed. */
export function withSymbol(rows: Rows, [row, col]: Position, symbol: string): string[] {
  return rows.with(row, rows[row].slice(0, col) + symbol + rows[row].slice(col + 1));
}

/** The tile of one cell of a sound map. The start, skills, boxes and TAs stand on plain floor. */
export function spotAt(rows: Rows, at: Position, room: Loads): Spot {
  const symbol = rows[at[0]][at[1]];
  if (symbol === '#') return WALL;
  if (symbol === LADDER) return new Ladder();
  if (symbol === '_') return new Plate();
  if (symbol === '=') return new Gate(() => room.isAnyPlatePressed());
  if (symbol === '~') return new Leak();
  if (!POINTERS.includes(symbol)) return PLAIN;
  const twin = cellsOf(rows, symbol).find((other) => stepsApart(other, at) > 0) ?? at;
  return new Pointer(symbol, twin, (row, col) => room.hasPerson(row, col));
}

/** The TA that one of TAS stands for. */
export function assistantFor(symbol: string, room: Surroundings): Assistant {
  if (symbol === 'C') return new Chaser(room);
  if (symbol === 'M') return new Mirror(room);
  return PATROLLERS.includes(symbol)
    ? new Patroller(room, DIRECTIONS[PATROLLERS.indexOf(symbol)])
    : new Proctor(room, DIRECTIONS[PROCTORS.indexOf(symbol)]);
}

/** The symbol of a TA as it faces now: the inverse of `assistantFor`. */
export function symbolOf({ kind, facing }: Assistant): string {
  if (kind === 'instructor') return INSTRUCTOR;
  if (!facing) return kind === 'chaser' ? 'C' : 'M';
  return (kind === 'patroller' ? PATROLLERS : PROCTORS)[DIRECTIONS.indexOf(facing)];
}
