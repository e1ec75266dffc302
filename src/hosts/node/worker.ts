// The entry of a worker thread: it does one job and ends.
import { parentPort, workerData } from 'node:worker_threads';
import { InputError } from '../../core/text/InputError.js';
import { JOBS } from '../../modes/jobs.js';
import type { Jobs } from '../../modes/work.js';
import type { JobMessage } from './threads.js';
import { thumbnail } from './thumbnail.js';

const REPORTS = 200;

const { name, input } = workerData as { name: keyof Jobs | 'thumbnail'; input: never };
const post = (message: JobMessage): void => parentPort?.postMessage(message);
let reported = 0;

// Decoding an image is this host's own job, as a browser has its own way.
({ ...JOBS, thumbnail })
  [name](input, (share: number) => {
    if (share - reported >= 1 / REPORTS) post({ share: (reported = share) });
  })
  .then(
    (output) => post({ output }),
    (error: unknown) => {
      if (!(error instanceof InputError)) throw error;
      post({ refusal: error.message });
    },
  );
