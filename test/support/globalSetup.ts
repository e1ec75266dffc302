// Runs once, in the process that outlives all the tests, so that the scratch folders are its to remove.
import { scratch } from './files.js';

/** What a browser leaves behind then lies among them too. */
export const setup = () => void (process.env.TMPDIR = scratch());
