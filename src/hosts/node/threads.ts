// Running a job on a thread of its own, so that the caller stays free.
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { messageOf } from '../../core/text/InputError.js';
import { awaitJob, type Workers } from '../../core/Workers.js';

// A worker cannot load TypeScript, so even when run from source it is the built one.
const WORKER = join(
  dirname(import.meta.filename),
  import.meta.filename.endsWith('.ts') ? '../../../dist/worker.cjs' : 'worker.cjs',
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
