import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** These replace a module of Node's, and so need the program loaded afresh. For the rest that would take a fifth of the time. */
const MOCKING = ['test/hosts/node/disk/writing.test.ts'];

// With it Node takes three times as long to start, and no test uses the network.
delete process.env.NODE_EXTRA_CA_CERTS;

/** Node loads these itself, by the hooks. The lookahead leaves out the tests of a checkout that lies in some `src`. */
const SOURCES = /\/src\/(?!(.*\/)?test\/).*\.ts$/;
const HOOKS = new URL('test/support/typeScriptHooks.js', import.meta.url).href;
const REGISTERING = `import { register } from 'node:module'; register(${JSON.stringify(HOOKS)});`;

const common = {
  setupFiles: ['test/support/setup.ts'],
  // Or else each use of a package goes through a proxy.
  deps: { interopDefault: false },
  // It only ends a test that hangs. A busy machine may take many times as long as an idle one.
  testTimeout: 600_000,
  hookTimeout: 600_000,
};

export default defineConfig({
  test: {
    globalSetup: ['test/support/globalSetup.ts'],
    // Many of the tests only wait for a terminal or a browser.
    maxWorkers: availableParallelism() + 1,
    projects: [
      {
        test: {
          ...common,
          name: 'shared',
          include: ['test/**/*.test.ts'],
          exclude: MOCKING,
          isolate: false,
          server: { deps: { external: [SOURCES] } },
          execArgv: [
            '--enable-source-maps',
            '--import',
            `data:text/javascript,${encodeURIComponent(REGISTERING)}`,
          ],
        },
      },
      { test: { ...common, name: 'isolated', include: MOCKING } },
    ],
  },
});
