// The classic game as a mode.
import { Atlas } from '../analysis/Atlas.js';
import { FairBot } from '../analysis/FairBot.js';
import { solve } from '../analysis/solver/solve.js';
import { Maze } from '../engine/Maze.js';
import { resolveCounts } from '../engine/rules.js';
import { mazeSnapshotShape } from '../engine/snapshotShapes.js';
import { checkMaze, MazeFileError } from '../format/parseMaze.js';
import { describeMazeEvent } from '../text/events.js';
import type { Mode, PreparedGame } from './Mode.js';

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
