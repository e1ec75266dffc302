// The classic game's rules: from a spec to a Maze, its bot and its par.
import { MazeFileError } from '../../core/files/MazeFileError.js';
import { checkMaze } from '../../maze/format/parseMaze.js';
import { Maze } from '../../maze/Maze.js';
import { MazeGame } from '../../maze/view/MazeGame.js';
import { resolveCounts } from '../../maze/rules.js';
import { mazeSnapshotShape } from '../../maze/snapshotShapes.js';
import { describeMazeEvent, mazeSetbackOf } from '../../maze/view/wording.js';
import type { BotPlayable, Rules, Solvable } from '../../engine/Rules.js';
import { LevelDistances } from './bot/LevelDistances.js';
import { FairBot } from './bot/FairBot.js';
import { solve } from './solver/solve.js';

export const classicRules: Rules<BotPlayable & Solvable> = {
  rulesVersion: 1,
  hashedFields: ['outcome', 'turn', 'level', 'student', 'held', 'appeased', 'tas', 'skills'],
  describe: describeMazeEvent,
  setbackOf: mazeSetbackOf,

  prepare(spec) {
    const counts = resolveCounts(spec.options);
    const { maze, diagnostics } = checkMaze(spec.sources.maze ?? '', counts);
    if (!maze) throw new MazeFileError(diagnostics);
    const atlases: LevelDistances[] = [];
    const distancesOf = (level: number): LevelDistances =>
      (atlases[level] ??= new LevelDistances(maze.levels[level]));
    const reseeded = (seed: string): BotPlayable & Solvable => ({
      rules: classicRules,
      spec: { ...spec, seed, options: { ...counts } },
      levels: maze.levels,
      facts: {},
      warnings: diagnostics,
      start: () => new MazeGame(new Maze(maze, { seed, ...counts })),
      snapshotShape: () => mazeSnapshotShape(maze),
      reseeded,
      botFor: (game: MazeGame) => new FairBot(distancesOf, maze.levels.length, game),
      solve: (onProgress) => solve(maze, { ...counts, seed, onProgress }),
    });
    return reseeded(spec.seed);
  },
};
