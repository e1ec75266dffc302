// What a snapshot from a file must look like before a game may be restored from it.
import * as v from 'valibot';
import { isInside, type Position } from '../core/geometry.js';
import type { MazeDefinition } from './MazeDefinition.js';
import { MAX_COUNT } from './rules.js';
import { Terrain } from './search/Terrain.js';

/** Alea's carry stays below its multiplier. */
const MOST_CARRY = 2_091_638;

/** A whole number in a range. */
export function whole(least = 0, most = 2 ** 40): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

/** A list of at most so many items. */
export function listOf<Item>(item: v.GenericSchema<Item>, most: number): v.GenericSchema<Item[]> {
  return v.pipe(v.array(item), v.maxLength(most));
}

/** The state of a random stream. With three equal parts it could draw one number for ever. */
export function streamShape(): v.GenericSchema {
  const part = v.pipe(
    v.number(),
    v.check((share) => share >= 0 && share < 1 && Number.isInteger(share * 2 ** 32)),
  );
  return v.pipe(
    v.object({ c: whole(0, MOST_CARRY), s0: part, s1: part, s2: part }),
    v.check(({ s0, s1, s2 }) => s0 !== s1 || s1 !== s2),
  );
}

/** A snapshot whose `level` is one of a maze's, and which fits `shapeOn` that level. */
export function onLevelOf(
  { levels }: MazeDefinition,
  shapeOn: (cell: v.GenericSchema<Position>, terrain: Terrain) => v.GenericSchema,
): v.GenericSchema {
  const levelled = v.object({ level: whole(0, levels.length - 1) });
  return v.lazy((snapshot) => {
    if (!v.is(levelled, snapshot)) return levelled;
    const terrain = Terrain.of(levels[snapshot.level]);
    const cell = v.custom<Position>(
      (at) =>
        v.is(v.strictTuple([whole(), whole()]), at) &&
        isInside(terrain, ...at) &&
        terrain.walk[terrain.cellAt(...at)] >= 0,
    );
    return shapeOn(cell, terrain);
  });
}

/** A classic game on this maze. Everyone stands where the student can walk, so no TA is walled in. */
export function mazeSnapshotShape(maze: MazeDefinition): v.GenericSchema {
  return onLevelOf(maze, (cell) =>
    v.object({
      outcome: v.picklist(['playing', 'escaped']),
      turn: whole(),
      student: cell,
      held: whole(),
      appeased: whole(),
      tas: listOf(cell, MAX_COUNT),
      skills: listOf(cell, MAX_COUNT),
      catches: whole(),
      failures: whole(),
      setUps: v.pipe(v.array(whole()), v.length(maze.levels.length)),
      random: streamShape(),
    }),
  );
}
