import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** These replace a module of Node's, and so need the program loaded afresh. For the rest that would take a fifth of the time. */
const MOCKING = ['test/hosts/node/disk/writing.test.ts'];

// With it Node takes three times as long to start, and no test uses the network.
delete process.env.NODE_EXTRA_CA_CERTS;

export default defineConfig({
  test: {
    globalSetup: ['test/support/globalSetup.ts'],
    setupFiles: ['test/support/setup.ts'],
    // Many of the tests only wait for a terminal or a browser.
    maxWorkers: availableParallelism() + 1,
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
