// Doing long work without holding up the keyboard. A host supplies the threads.
import { InputError, messageOf } from './text/InputError.js';

/** Told what share of a task, from 0 to 1, is done. */
export type Progress = (share: number) => void;

/** As Progress, but the task waits for it, so it can draw or give way. */
export type Pace = (share: number) => void | Promise<void>;

/** How to watch a job, and how to call it off. */
export interface JobControls {
  readonly onProgress?: Progress;
  readonly signal?: AbortSignal;
}

/** Runs the jobs of modes/jobs.ts. Their input and output are plain data. */
export interface Workers {
  /** How many jobs are worth running at once. */
  readonly cores: number;
  /** Resolves to the job's output; rejects if it fails or is called off. */
  run(name: string, input: unknown, controls?: JobControls): Promise<unknown>;
}

/** Passes a job's progress on to a pace. The job does not wait, and has its own signal to stop by. */
export function progressOf(pace: Pace | undefined): Progress {
  return (share) => void Promise.resolve(pace?.(share)).catch(() => undefined);
}

/** What a worker posts: progress any number of times, then one of the others. */
export type JobMessage =
  { share: number } | { output: unknown } | { refusal: string } | { fault: string };

const REPORTS = 200;

/** A worker's side: does one of some jobs, and posts what comes of it. */
export function doJob(
  jobs: object,
  { name, input }: { name: string; input: unknown },
  post: (message: JobMessage) => void,
): void {
  const job = Reflect.get(jobs, name) as (input: unknown, report: Progress) => Promise<unknown>;
  let reported = 0;
  job(
    input,
    (share) => share - reported >= 1 / REPORTS && post({ share: (reported = share) }),
  ).then(
    (output) => post({ output }),
    (error: unknown) =>
      post(error instanceof InputError ? { refusal: error.message } : { fault: messageOf(error) }),
  );
}

/** The caller's side. `start` starts a worker whose messages go to `post`, and returns what stops it. */
export function awaitJob(
  { onProgress, signal }: JobControls,
  start: (post: (message: JobMessage) => void) => () => void,
): Promise<unknown> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const end = (): void => {
      stop();
      signal?.removeEventListener('abort', end);
      reject(signal?.reason);
    };
    const stop = start((message) => {
      if ('share' in message) return onProgress?.(message.share);
      if ('output' in message) resolve(message.output);
      else
        reject('refusal' in message ? new InputError(message.refusal) : new Error(message.fault));
      end();
    });
    signal?.addEventListener('abort', end);
  });
}
