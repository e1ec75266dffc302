// Builds the library, with its type declarations.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { common, lazyDetector } from './bundling.js';

await build({
  ...common,
  format: 'esm',
  packages: 'external',
  splitting: true,
  plugins: [lazyDetector],
  entryPoints: ['src/index.ts', 'src/terminal.ts'],
  outdir: 'dist',
});
await promisify(execFile)(process.execPath, [
  'node_modules/typescript/bin/tsc',
  ...[
    'src/index.ts',
    'src/terminal.ts',
    '--ignoreConfig',
    '--noCheck',
    '--module',
    'nodenext',
    '--target',
    'es2023',
  ],
  ...['--declaration', '--emitDeclarationOnly', '--stripInternal', '--outDir', 'dist/types'],
]);
