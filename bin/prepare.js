// Makes a checkout runnable: installs the locked dependencies if they are missing, then builds
// if the sources are newer than dist/. npm and npx run it as the `prepare` script.
import { execSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (!modified('node_modules/esbuild') || !modified('node_modules/typescript')) {
  execSync('npm ci --include=dev --ignore-scripts --global=false --dry-run=false --prefix .', {
    stdio: ['ignore', 2, 2],
  });
}

const built = modified('dist/escape.cjs');
const sources = ['src', 'bin'].flatMap((folder) =>
  readdirSync(folder, { recursive: true }).map((path) => `${folder}/${path}`),
);
if ([...sources, 'package.json'].some((path) => modified(path) > built)) {
  await import('./build.js');
}
