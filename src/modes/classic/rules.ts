// The classic game as a mode.
import { describeMazeEvent } from '../../core/text/events.js';
import { checkMaze, MazeFileError } from '../../maze/format/parseMaze.js';
import { Maze } from '../../maze/Maze.js';
import { resolveCounts } from '../../maze/rules.js';
import { mazeSnapshotShape } from '../../maze/snapshotShapes.js';
import type { Mode, PreparedGame } from '../Mode.js';
import { Atlas } from './bot/Atlas.js';
import { FairBot } from './bot/FairBot.js';
import { solve } from './solver/solve.js';

export const classic: Mode = {
  rulesVersion: 1,
  hashedFields: ['outcome', 'turn', 'level', 'student', 'held', 'appeased', 'tas', 'skills'],
  describe: describeMazeEvent,

  prepare(spec) {
    const counts = resolveCounts(spec.options);
    const { maze, diagnostics } = checkMaze(spec.sources.maze ?? '', counts);
    if (!maze) throw new MazeFileError(diagnostics);
    const atlases: Atlas[] = [];
    const atlasOf = (level: number): Atlas => (atlases[level] ??= new Atlas(maze.levels[level]));
    const reseeded = (seed: string): PreparedGame => ({
      mode: classic,
      spec: { ...spec, seed, options: { ...counts } },
      levels: maze.levels,
      warnings: diagnostics,
      start: () => new Maze(maze, { ...counts, seed }),
      snapshotShape: () => mazeSnapshotShape(maze),
      reseeded,
      botFor: (game: Maze) => new FairBot(atlasOf, maze.levels.length, game),
      solve: (onProgress) => solve(maze, { ...counts, seed, onProgress }),
    });
    return reseeded(spec.seed);
  },
};
