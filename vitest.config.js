import { availableParallelism } from 'node:os';
import { configDefaults, defineConfig } from 'vitest/config';

// With it Node takes three times as long to start, and no test uses the network.
delete process.env.NODE_EXTRA_CA_CERTS;

/** Node loads these itself, by the hooks. The lookahead leaves out the tests of a checkout that lies in some `src`. */
const SOURCES = /\/src\/(?!(.*\/)?test\/).*\.ts$/;
const HOOKS = new URL('test/support/typeScriptHooks.js', import.meta.url).href;
const REGISTERING = `import { register } from 'node:module'; register(${JSON.stringify(HOOKS)});`;

/** Most code runs too briefly to repay the compiler, and no core is idle to help the collector. It saves a tenth or more. */
const THRIFTY = ['--interrupt-budget=600000', '--single-threaded-gc', '--min-semi-space-size=32'];

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['test/support/globalSetup.ts'],
    setupFiles: ['test/support/setup.ts'],
    // Many of the tests only wait for a terminal or a browser.
    maxWorkers: availableParallelism() + 1,
    // Each one more needs a browser's process of its own.
    maxConcurrency: 3,
    // Loading the program afresh for each file would take a fifth of the time.
    isolate: false,
    server: { deps: { external: [SOURCES] } },
    // Vitest does not know which tests import what Node has loaded.
    forceRerunTriggers: [...configDefaults.forceRerunTriggers, '**/src/**'],
    // Or else each use of a package goes through a proxy.
    deps: { interopDefault: false },
    execArgv: [
      '--enable-source-maps',
      ...THRIFTY,
      '--import',
      `data:text/javascript,${encodeURIComponent(REGISTERING)}`,
    ],
    // It only ends a test that hangs. A busy machine may take many times as long as an idle one.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
