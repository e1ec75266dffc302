// Whether a floor can be walked without thought.
import { cellsOf, SKILL, TAS } from '../../../src/modes/rooms/pieces.js';
import { Room, WAIT_KEY } from '../../../src/modes/rooms/Room.js';
import { without } from '../../../src/modes/semester/solver/measures.js';
import { BUDGET } from '../../../src/modes/semester/solver/solveFloor.js';
import { FREE_MOVES, NOWHERE, Survey } from '../../../src/modes/rooms/Survey.js';

/** The fewest steps, with waits for free, of an escape that keeps `kept` skills and spends none. */
export function fewestSteps(rows, kept) {
  const { links, exits } = new Survey(new Room(rows), { budget: BUDGET, moves: FREE_MOVES });
  const seen = new Set([0]);
  let reached = [0];
  for (let steps = 0; reached.length > 0; steps++) {
    const linked = (from, moves) =>
      moves
        .map((key) => links[from * FREE_MOVES.length + FREE_MOVES.indexOf(key)] ?? NOWHERE)
        .filter((to) => to !== NOWHERE && !seen.has(to) && seen.add(to));
    for (const position of reached) reached.push(...linked(position, [WAIT_KEY]));
    if (reached.some((position) => exits[position]?.kept >= kept)) return steps;
    reached = reached.flatMap((position) => linked(position, [...'WASD']));
  }
  return Infinity;
}

/** Whether a shortest way round the skills to the ladder, with waits, collects them all. */
export function isObvious(rows) {
  const all = cellsOf(rows, SKILL).length;
  const steps = fewestSteps(rows, all);
  return steps < Infinity && steps <= fewestSteps(without(rows, TAS), all);
}
