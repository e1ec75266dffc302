// Running a job on a thread of its own, so that the caller stays free.
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { InputError } from '../../core/text/InputError.js';
import type { JobControls, Workers } from '../../core/Workers.js';

// A worker cannot load TypeScript, so even when run from source it is the built one.
const WORKER = new URL(
  import.meta.url.endsWith('.ts') ? '../../../dist/worker.cjs' : './worker.cjs',
  import.meta.url,
);

/** What a worker posts: progress any number of times, then one of the other two. */
export type JobMessage = { share: number } | { output: unknown } | { refusal: string };

export const threads: Workers = { cores: availableParallelism(), run };

/** Gives a job a thread that ends with it. */
function run(
  name: string,
  input: unknown,
  { onProgress, signal }: JobControls = {},
): Promise<unknown> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const worker = new Worker(WORKER, { workerData: { name, input }, execArgv: [] });
    const stop = (): void => void worker.terminate();
    signal?.addEventListener('abort', stop);
    worker.on('error', reject);
    worker.on('exit', () => {
      signal?.removeEventListener('abort', stop);
      reject(signal?.reason ?? new Error('a worker thread stopped early'));
    });
    worker.on('message', (message: JobMessage) => {
      if ('share' in message) onProgress?.(message.share);
      else if ('refusal' in message) reject(new InputError(message.refusal));
      else resolve(message.output);
    });
  });
}
