// What makes a floor a puzzle, in numbers. The generator, the editor and the campaign's tests use them.
import { directionOf, turned, type Position } from '../../../core/geometry.js';
import { BOX, cellsOf, FLOOR, POINTERS, SKILL, TAS, withSymbol, type Rows } from '../pieces.js';
import { Room, WAIT_KEY } from '../Room.js';
import { BUDGET, solveFloor, type Answer } from './solveFloor.js';
import { MOVES, NOWHERE, Survey, type Escape } from './Survey.js';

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

/** The fewest steps, with waits for free, of an escape that keeps `kept` skills and spends none. */
export function fewestSteps(rows: Rows, kept: number, budget = BUDGET): number {
  const { links, keeps } = new Survey(new Room(rows), { budget, spends: false });
  const seen = new Set([0]);
  let reached = [0];
  for (let steps = 0; reached.length > 0; steps++) {
    const linked = (from: number, moves: readonly string[]): number[] =>
      moves
        .map((key) => links[from * MOVES.length + MOVES.indexOf(key)] ?? NOWHERE)
        .filter((to) => to !== NOWHERE && !seen.has(to) && seen.add(to));
    for (const position of reached) reached.push(...linked(position, [WAIT_KEY]));
    if (reached.some((position) => keeps[position] >= kept)) return steps;
    reached = reached.flatMap((position) => linked(position, [...'WASD']));
  }
  return Infinity;
}

/** Whether a shortest way round the skills to the ladder, with waits, collects them all. */
export function isObvious(rows: Rows): boolean {
  const all = cellsOf(rows, SKILL).length;
  const steps = fewestSteps(rows, all);
  return steps < Infinity && steps <= fewestSteps(without(rows, TAS), all);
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
