// The expedition as a mode.
import { ExpeditionBot } from '../analysis/ExpeditionBot.js';
import { BALANCE, checkedBalance } from '../expedition/balance.js';
import { Expedition } from '../expedition/Expedition.js';
import { expeditionSnapshotShape } from '../expedition/snapshotShape.js';
import { WEAPONS } from '../expedition/weapons.js';
import { describeExpeditionEvent } from '../expedition/wording.js';
import { checkMaze, MazeFileError } from '../format/parseMaze.js';
import { generate } from '../generate/generate.js';
import { InputError } from '../text/InputError.js';
import type { Mode } from './Mode.js';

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
