// Running a job on a thread of its own, so that the caller stays free.
import { Worker } from 'node:worker_threads';
import { InputError } from '../../core/text/InputError.js';
import type { JobInput, JobMessage, JobName, JobOutput, Progress } from '../../modes/jobs.js';

// A worker cannot load TypeScript, so even when run from source it is the built one.
const WORKER = new URL(
  import.meta.url.endsWith('.ts') ? '../../../dist/worker.cjs' : './worker.cjs',
  import.meta.url,
);

/** How to watch a job, and how to call it off. */
export interface JobControls {
  readonly onProgress?: Progress;
  readonly signal?: AbortSignal;
}

/** Resolves to the job's output; rejects if it fails or is called off. */
export function runJob<Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  { onProgress, signal }: JobControls = {},
): Promise<JobOutput<Name>> {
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
      else resolve(message.output as JobOutput<Name>);
    });
  });
}
