// Doing long work without holding up the keyboard. A host supplies the threads.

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
