import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/support/setup.ts'],
    // Vitest would leave a core idle, and many of the tests only wait for a terminal or a browser.
    maxWorkers: availableParallelism(),
    testTimeout: 120_000,
  },
});
