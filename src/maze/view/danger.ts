// The chance of being caught on the coming turn, from what a player can see.
import type { Terrain } from '../search/Terrain.js';

/**
 * For each cell near hostile TAs, the chance that a step which ends there gets the student
 * caught. Cells beside the Instructor are left out, since grading comes first.
 */
export function catchChances(terrain: Terrain, tas: readonly number[]): Map<number, number> {
  const chances = new Map<number, number>();
  for (const ta of tas) {
    const moves = terrain.openBeside(ta);
    for (const cell of new Set([...moves, ...moves.flatMap((to) => terrain.openBeside(to))])) {
      if (!terrain.free[cell]) continue;
      const chance = terrain.touches(ta, cell)
        ? 1
        : moves.filter((to) => terrain.touches(to, cell)).length / moves.length;
      chances.set(cell, 1 - (1 - chance) * (1 - (chances.get(cell) ?? 0)));
    }
  }
  return chances;
}
