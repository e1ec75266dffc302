// Runs once, in the process that outlives all the tests, so that the scratch folders are its to remove.
import { scratch } from './files.js';

export const setup = () => void scratch();
