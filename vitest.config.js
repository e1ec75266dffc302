import { availableParallelism } from 'node:os';
import { configDefaults, defineConfig } from 'vitest/config';
import { COMPILED } from './test/support/harness/compiled.ts';
import { THRIFTY } from './test/support/harness/thrifty.ts';

// With it Node takes three times as long to start, and no test uses the network.
delete process.env.NODE_EXTRA_CA_CERTS;

export default defineConfig({
  resolve: { alias: [{ find: /^(\.\.\/)+src\//, replacement: `${COMPILED}/` }] },
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['test/support/harness/globalSetup.ts'],
    setupFiles: ['test/support/harness/setup.ts'],
    // Many of the tests only wait for a terminal or a browser.
    maxWorkers: availableParallelism() + 1,
    // Each one more needs a browser's process of its own.
    maxConcurrency: 3,
    // Loading the program afresh for each file would take a fifth of the time.
    isolate: false,
    server: { deps: { external: [/\/compiled\//] } },
    // Vitest does not know which tests import what Node has loaded.
    forceRerunTriggers: [...configDefaults.forceRerunTriggers, '**/src/**'],
    // Or else each use of a package goes through a proxy.
    deps: { interopDefault: false },
    execArgv: THRIFTY,
    // It only ends a test that hangs. A busy machine may take many times as long as an idle one.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
