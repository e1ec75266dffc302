// The entry of a worker thread: it does one job and ends.
import { parentPort, workerData } from 'node:worker_threads';
import { doJob } from '../../core/Workers.js';
import { JOBS } from '../../catalog/jobs.js';
import { thumbnail } from './pictures.js';

// Decoding an image is this host's own job, as a browser has its own way.
doJob({ ...JOBS, thumbnail }, workerData, (message) => parentPort?.postMessage(message));
