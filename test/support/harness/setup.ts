// Runs before every test file: seeds the property tests, and keeps the user's own saves out of reach.
import fc from 'fast-check';
import { afterAll, beforeEach, vi } from 'vitest';
import { scratch } from '../files.js';
import { runs } from '../runs.js';
import './sourceLines.js';

fc.configureGlobal({ seed: 162, numRuns: runs(100) });
beforeEach(() => {
  process.env.ESCAPE_HOME = scratch();
});
// The next file may run in this very process.
const environment = { ...process.env };
afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, environment);
});
