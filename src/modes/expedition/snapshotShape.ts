// What an expedition's snapshot from a file must look like.
import * as v from 'valibot';
import { OUTCOMES } from '../../core/Game.js';
import { DIRECTIONS } from '../../core/geometry.js';
import type { MazeDefinition } from '../../maze/MazeDefinition.js';
import { listOf, onLevelOf, streamShape, whole } from '../../maze/snapshotShapes.js';
import type { Balance } from './balance.js';
import { MOODS } from './types.js';
import { WEAPONS } from './weapons.js';

/** An expedition in these caves, under this table. */
export function expeditionSnapshotShape(maze: MazeDefinition, balance: Balance): v.GenericSchema {
  const weapon = v.picklist(WEAPONS);
  const mostHealth = Math.max(...Object.values(balance.monsters).map(({ health }) => health));
  return onLevelOf(maze, (at) =>
    v.object({
      outcome: v.picklist(OUTCOMES),
      turn: whole(),
      student: at,
      health: whole(0, balance.student.health),
      energy: whole(0, balance.student.energy),
      kills: whole(),
      weapon,
      runes: listOf(v.object({ at, lit: v.boolean() }), balance.runes.most),
      stirredRubble: v.array(at),
      drops: v.array(v.object({ at, weapon })),
      monsters: listOf(
        v.object({
          id: whole(),
          kind: v.picklist(Object.keys(balance.monsters)),
          name: v.string(),
          at,
          health: whole(1, mostHealth),
          state: v.picklist(MOODS),
          trail: whole(),
          heading: whole(0, DIRECTIONS.length - 1),
        }),
        balance.spawner.most,
      ),
      nextId: whole(),
      seen: v.array(whole()),
      random: streamShape(),
    }),
  );
}
