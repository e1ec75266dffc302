// Runs before every test file: seeds the property tests, and keeps the user's own saves out of reach.
import fc from 'fast-check';
import { afterAll, beforeEach } from 'vitest';
import { removeScratch, scratch } from './files.js';

fc.configureGlobal({ seed: 162 });
beforeEach(() => {
  process.env.ESCAPE_HOME = scratch();
});
afterAll(removeScratch);
