// What makes a floor a puzzle, in numbers. The generator and the editor use them.
import { directionOf, turned, type Position } from '../../../core/geometry.js';
import { BOX, cellsOf, FLOOR, POINTERS, TAS, withSymbol, type Rows } from '../../rooms/pieces.js';
import { Room, WAIT_KEY } from '../../rooms/Room.js';
import { solveFloor, type Answer } from './solveFloor.js';
import type { Escape } from '../../rooms/Survey.js';

/** The best escape of a map. */
export function bestOf(rows: Rows, budget?: number): Answer {
  return solveFloor(new Room(rows), budget);
}

/** A map with plain floor in place of some symbols. */
export function without(rows: Rows, symbols: string): Rows {
  return rows.map((text) =>
    text.replace(/./g, (symbol) => (symbols.includes(symbol) ? FLOOR : symbol)),
  );
}

/** Whether a changed map has another best escape. One that lets a proctor see the start has none. */
export function changesBest(changed: Rows, best: Escape, budget?: number): boolean {
  const other = new Room(changed).captor ? 'none' : bestOf(changed, budget);
  return typeof other === 'string' || other.kept !== best.kept || other.turns !== best.turns;
}

/** The TAs and other pieces that could each be plain floor with no change to the best escape. */
export function idlePieces(rows: Rows, best: Escape, budget?: number): Position[] {
  return cellsOf(rows, `${TAS}${POINTERS}${BOX}_=~`).filter((at) => {
    const symbol = rows[at[0]][at[1]];
    const changed = POINTERS.includes(symbol) ? without(rows, symbol) : withSymbol(rows, at, FLOOR);
    return !changesBest(changed, best, budget);
  });
}

/** The keys of an escape that only pass time: its waits, and steps that undo the last for no skill or push. */
export function pacingOf(rows: Rows, { keys }: Escape): number {
  const room = new Room(rows);
  let [pacing, pointless] = [0, ''];
  for (const key of keys.slice(0, -1)) {
    const gains = (): string => `${room.skills}/${room.boxes}`;
    const before = gains();
    room.play(key);
    if (key === WAIT_KEY || key === pointless) pacing++;
    const direction = directionOf(key);
    if (direction) pointless = gains() === before ? turned(direction, 2).key : '';
  }
  return pacing;
}
