// Running a job on a thread of its own, so that the caller stays free.
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { messageOf } from '../../core/text/InputError.js';
import { awaitJob, type Workers } from '../../core/Workers.js';

// A worker cannot load TypeScript, so even when run from source it is the built one.
const WORKER = new URL(
  import.meta.url.endsWith('.ts') ? '../../../dist/worker.cjs' : './worker.cjs',
  import.meta.url,
);

export const threads: Workers = {
  cores: availableParallelism(),
  run: (name, input, controls = {}) =>
    awaitJob(controls, (post) => {
      const worker = new Worker(WORKER, { workerData: { name, input }, execArgv: [] });
      worker.on('message', post);
      worker.on('error', (error) => post({ fault: messageOf(error) }));
      worker.on('exit', () => post({ fault: 'a worker thread stopped early' }));
      return () => void worker.terminate();
    }),
};
