// The expedition's rules: from a spec to an Expedition and its bot.
import { MazeFileError } from '../../core/files/MazeFileError.js';
import { oneOf } from '../../core/text/InputError.js';
import { checkMaze } from '../../maze/format/parseMaze.js';
import { generate } from '../../maze/generate/generate.js';
import type { BotPlayable, Rules } from '../../engine/Rules.js';
import { BALANCE, checkedBalance } from './balance.js';
import { ExpeditionBot } from './bot/ExpeditionBot.js';
import { ExploredView } from './cave/ExploredView.js';
import { Expedition } from './Expedition.js';
import { expeditionSnapshotShape } from './snapshotShape.js';
import { WEAPONS } from './weapons.js';
import { describeExpeditionEvent } from './wording.js';

export const expeditionRules: Rules<BotPlayable> = {
  rulesVersion: 1,
  hashedFields: [
    'outcome',
    'turn',
    'level',
    'student',
    'health',
    'energy',
    'kills',
    'weapon',
    'runes',
    'monsters',
    'drops',
  ],
  describe: describeExpeditionEvent,
  setbackOf: () => undefined,

  /** With no maze, the seed generates the caves, and the prepared spec carries them. */
  prepare(spec) {
    const { seed } = spec;
    const weapon = oneOf('weapon', spec.options.weapon ?? WEAPONS[0], WEAPONS);
    const balance = checkedBalance(spec.options.balance ?? BALANCE);
    const text = spec.sources.maze ?? generate({ ...balance.cave, seed, style: 'cave' });
    const { maze, diagnostics } = checkMaze(text);
    if (!maze) throw new MazeFileError(diagnostics);
    const reach = 1 + Math.max(balance.student.sight, balance.deadWalls.wake);
    return {
      rules: expeditionRules,
      spec: {
        ...spec,
        options: { weapon, balance },
        sources: { maze: text },
        ...(spec.sources.maze === undefined && { generated: { style: 'cave' } }),
      },
      levels: maze.levels,
      facts: {},
      warnings: diagnostics,
      playerViewFor: (game, isFoggy) => new ExploredView(game, maze.levels, reach, isFoggy),
      start: () => new Expedition(maze, { seed, weapon, balance }),
      snapshotShape: () => expeditionSnapshotShape(maze, balance),
      reseeded: (other) => expeditionRules.prepare({ ...spec, seed: other }),
      botFor: (game: Expedition) => new ExpeditionBot(game, balance),
    };
  },
};
