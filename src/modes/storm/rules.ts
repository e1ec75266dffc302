// The storm's rules: from a spec to a Storm and its bot.
import { InputError } from '../../core/text/InputError.js';
import type { BotPlayable, Rules } from '../Rules.js';
import { Cave } from './Cave.js';
import { makeCave } from './makeCave.js';
import { SIZES, USUAL_SIZE, type Size } from './sizes.js';
import { stormSnapshotShape } from './snapshots.js';
import { Storm } from './Storm.js';
import { StormBot } from './StormBot.js';
import { describeStormEvent } from './wording.js';

export const stormRules: Rules<BotPlayable> = {
  rulesVersion: 1,
  hashedFields: [
    'outcome',
    'turn',
    'position',
    'health',
    'energy',
    'kills',
    'runes',
    'monsters',
    'bolts',
    'offers',
  ],
  describe: describeStormEvent,
  setbackOf: () => undefined,

  /** The seed makes the cave, and the prepared spec carries it, so that a recording outlives the generator. */
  prepare(spec) {
    const { seed, sources, options } = spec;
    const sizes = Object.keys(SIZES) as Size[];
    const size = sizes.find((name) => name === (options.size ?? USUAL_SIZE));
    if (!size) throw new InputError(`the size must be one of ${sizes.join(', ')}`);
    const rows = sources.cave?.split('\n') ?? makeCave(seed, size);
    const cave = new Cave(rows);
    return {
      rules: stormRules,
      spec: {
        ...spec,
        options: { size },
        sources: { cave: rows.join('\n') },
        ...(sources.cave === undefined && { generated: { style: 'storm' } }),
      },
      levels: [cave.rows],
      facts: { deadWalls: cave.deadWalls },
      warnings: [],
      takesBraces: true,
      start: () => new Storm(cave, seed),
      snapshotShape: () => stormSnapshotShape(cave),
      reseeded: (other) => stormRules.prepare({ ...spec, seed: other }),
      botFor: (game: Storm) => new StormBot(game),
    };
  },
};
