// The storm's rules: from a spec to a Storm and its bot.
import { oneOf } from '../../core/text/InputError.js';
import type { BotPlayable, GameSpec, Generative, Rules } from '../../engine/Rules.js';
import { StormCave } from './cave/StormCave.js';
import { FoggyView } from './cave/FoggyView.js';
import { makeCave } from './cave/makeCave.js';
import { SIZES, USUAL_SIZE, type Size } from './cave/sizes.js';
import { stormSnapshotShape } from './world/snapshots.js';
import { Storm } from './Storm.js';
import { StormBot } from './StormBot.js';
import { describeStormEvent } from './wording.js';

export const stormRules: Rules<BotPlayable> & Generative = {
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

  /** The spec carries its cave, so that a recording outlives the generator. */
  prepare(given) {
    const spec =
      given.sources.cave === undefined ? withCave(given, finished(caveFor(given))) : given;
    const cave = new StormCave((spec.sources.cave ?? '').split('\n'));
    return {
      rules: stormRules,
      spec: { ...spec, options: { size: sizeOf(spec) } },
      levels: [cave.rows],
      facts: { deadWalls: cave.deadWalls },
      warnings: [],
      takesBraces: true,
      playerViewFor: (game, isFoggy) => (isFoggy ? new FoggyView(game, cave) : undefined),
      start: () => new Storm(cave, spec.seed),
      snapshotShape: () => stormSnapshotShape(cave),
      reseeded: (other) => stormRules.prepare({ ...given, seed: other }),
      botFor: (game: Storm) => new StormBot(game),
    };
  },

  async generate(spec, pace) {
    if (spec.sources.cave !== undefined) return spec;
    for (const steps = caveFor(spec); ;) {
      const step = steps.next();
      if (step.done) return withCave(spec, step.value);
      await pace(step.value);
    }
  },
};

/** Throws an InputError if there is no such size. */
function sizeOf({ options }: GameSpec): Size {
  return oneOf('size', options.size ?? USUAL_SIZE, Object.keys(SIZES) as Size[]);
}

/** The making of a spec's cave, not yet begun. */
function caveFor(spec: GameSpec): Generator<number, string[]> {
  return makeCave(spec.seed, sizeOf(spec));
}

/** The result of some steps, all taken at once. */
function finished<Result>(steps: Generator<number, Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** A spec with a cave that its seed has made. */
function withCave(spec: GameSpec, rows: readonly string[]): GameSpec {
  return { ...spec, sources: { cave: rows.join('\n') }, generated: { style: 'storm' } };
}
