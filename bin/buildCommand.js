// Builds the command and its worker, and keeps the code that V8 compiles of them.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { common, lazyDetector, lazyWords, withoutScreens } from './bundling.js';

// Two packages load much of Node for what we never ask of them: commander to run other programs,
// and chalk to guess how many colours there are.
const STAND_INS = {
  'node:child_process': `module.exports = new Proxy({}, { get: (_, name) => require('child_process')[name] })`,
  '#supports-color': 'export default {}',
};
const quickPackages = {
  name: 'quick packages',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^(node:child_process|#supports-color)$/ }, ({ path, importer }) =>
      /node_modules[/\\](commander|chalk)[/\\]/.test(importer)
        ? { path, namespace: 'stand-in' }
        : undefined,
    );
    onLoad({ filter: /./, namespace: 'stand-in' }, ({ path }) => ({ contents: STAND_INS[path] }));
  },
};

// CommonJS starts sooner than an ES module. Packages that a scripted game never needs stay
// outside the bundle, so that it does not pay for parsing them.
const command = {
  ...common,
  format: 'cjs',
  external: [
    '@scure/base',
    'blessed',
    'csv-parse',
    'entities',
    'fflate',
    'htmlparser2',
    'image-meta',
    'jpeg-js',
    'numfmt',
    'pngjs',
    'yaml',
  ],
  plugins: [quickPackages, lazyDetector, lazyWords],
  supported: { 'dynamic-import': false },
  minifyWhitespace: true,
  minifySyntax: true,
  define: { 'import.meta.filename': '__filename' },
  banner: { js: '"use strict";' },
};

const main = ['src/hosts/node/cli/main.ts'];
const lean = { ...command, plugins: [...command.plugins, withoutScreens] };
await build({ ...lean, entryPoints: ['src/hosts/node/worker.ts'], outfile: 'dist/worker.cjs' });
await build({ ...command, entryPoints: main, outfile: 'dist/screens.cjs' });
// Short names make it a third smaller.
await build({ ...lean, minifyIdentifiers: true, entryPoints: main, outfile: 'dist/escape.cjs' });

// Plays a few keys with each bundle, so that the code which a game starts with is compiled, and keeps that code.
for (const isTerminal of [false, true]) {
  // esbuild leaves letters in regular expressions as they are. One of them would double the size of the text in memory.
  const bundle = `dist/${isTerminal ? 'screens' : 'escape'}.cjs`;
  const spelt = (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  writeFileSync(bundle, readFileSync(bundle, 'utf8').replace(/[^\0-\x7f]/g, spelt));
  const warmUp = `const fs = require('node:fs');
    const { fstatSync } = fs;
    if (${isTerminal}) {
      fs.fstatSync = (descriptor) => descriptor < 2 ? { isCharacterDevice: () => true } : fstatSync(descriptor);
      require('node:tty').isatty = () => true;
    }
    process.on('exit', require('./bin/escape.cjs').keepCode);`;
  execFileSync(
    process.execPath,
    ['-e', warmUp, 'mazes/maze.txt', '--seed', '7', ...(isTerminal ? ['--quiet'] : [])],
    {
      input: 'wsssss',
    },
  );
}
