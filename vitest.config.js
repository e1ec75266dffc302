import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** These replace a module of Node's, and so need the program loaded afresh. For the rest that would take a fifth of the time. */
const MOCKING = ['test/hosts/node/writing.test.ts'];

export default defineConfig({
  test: {
    setupFiles: ['test/support/setup.ts'],
    // Vitest would leave a core idle, and many of the tests only wait for a terminal or a browser.
    maxWorkers: availableParallelism(),
    testTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: { name: 'shared', include: ['test/**/*.test.ts'], exclude: MOCKING, isolate: false },
      },
      { extends: true, test: { name: 'isolated', include: MOCKING } },
    ],
  },
});
