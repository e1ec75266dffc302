// The expedition as a mode.
import { InputError } from '../../core/text/InputError.js';
import { checkMaze, MazeFileError } from '../../maze/format/parseMaze.js';
import { generate } from '../../maze/generate/generate.js';
import type { Mode } from '../Mode.js';
import { BALANCE, checkedBalance } from './balance.js';
import { ExpeditionBot } from './bot/ExpeditionBot.js';
import { Expedition } from './Expedition.js';
import { expeditionSnapshotShape } from './snapshotShape.js';
import { WEAPONS } from './weapons.js';
import { describeExpeditionEvent } from './wording.js';

export const expedition: Mode = {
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
  hidesMap: true,
  describe: describeExpeditionEvent,

  /** With no maze, the seed generates the caves, and the prepared spec carries them. */
  prepare(spec) {
    const { seed } = spec;
    const weapon = WEAPONS.find((name) => name === (spec.options.weapon ?? WEAPONS[0]));
    if (!weapon) throw new InputError(`the weapon must be one of ${WEAPONS.join(', ')}`);
    const balance = checkedBalance(spec.options.balance ?? BALANCE);
    const text = spec.sources.maze ?? generate({ ...balance.cave, seed, style: 'cave' });
    const { maze, diagnostics } = checkMaze(text);
    if (!maze) throw new MazeFileError(diagnostics);
    return {
      mode: expedition,
      spec: {
        ...spec,
        options: { weapon, balance },
        sources: { maze: text },
        ...(spec.sources.maze === undefined && { generated: { style: 'cave' } }),
      },
      levels: maze.levels,
      warnings: diagnostics,
      start: () => new Expedition(maze, { seed, weapon, balance }),
      snapshotShape: () => expeditionSnapshotShape(maze, balance),
      botFor: (game: Expedition) => new ExpeditionBot(game, balance),
    };
  },
};
