// Many bot games, shared among worker threads.
import type { JobControls, Workers } from '../../core/Workers.js';
import type { GameSpec } from '../Rules.js';
import { runJob } from '../runJob.js';
import { summarize, type Summary } from './summary.js';

/** How many games, on how many threads. The threads never change the result. */
export interface SimulateOptions extends JobControls {
  readonly games: number;
  readonly jobs?: number;
  /** The seeds are this followed by 1, 2, 3 and so on. */
  readonly seedPrefix?: string;
}

/** Has the fair bot play a spec with many seeds in place of its own. */
export async function simulate(
  workers: Workers,
  spec: GameSpec,
  options: SimulateOptions,
): Promise<Summary> {
  const { games, seedPrefix = '', signal, onProgress } = options;
  const seeds = Array.from({ length: games }, (_, index) => `${seedPrefix}${index + 1}`);
  const jobs = Math.min(games, options.jobs ?? workers.cores);
  const shares = new Array<number>(jobs).fill(0);
  const parts = shares.map((_, job) =>
    runJob(
      workers,
      'play',
      {
        spec,
        seeds: seeds.slice(
          Math.floor((job * games) / jobs),
          Math.floor(((job + 1) * games) / jobs),
        ),
      },
      {
        signal,
        onProgress(share) {
          shares[job] = share;
          onProgress?.(shares.reduce((sum, each) => sum + each) / jobs);
        },
      },
    ),
  );
  return summarize((await Promise.all(parts)).flat());
}
