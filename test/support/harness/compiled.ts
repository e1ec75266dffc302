// The tests import src/ from a copy without types, which Node loads itself. Under Vite every use of an
// import goes through a getter, and tsx names each closure as it is made: either slows the searches by a quarter.
import { mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from '../files.js';

if (!process.env.ESCAPE_COMPILED) {
  // There it finds the packages, and no tool takes it for source.
  const folder = mkdtempSync(join(realpathSync(join(ROOT, 'node_modules')), '.escape-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  process.env.ESCAPE_COMPILED = join(folder, 'compiled');
}

/** The folder of the copy. The first process of a run makes it. */
export const COMPILED = process.env.ESCAPE_COMPILED;

/** Brings the copy up to date. */
export async function compile() {
  const sources = join(ROOT, 'src');
  await build({
    entryPoints: readdirSync(sources, { recursive: true })
      .filter((path) => /(?<!\.d)\.ts$/.test(path))
      .map((path) => join(sources, path)),
    outdir: COMPILED,
    target: 'es2023',
    sourcemap: 'external',
    sourcesContent: false,
    // The program finds dist/ and mazes/ from there.
    define: { 'import.meta.filename': JSON.stringify(join(sources, 'hosts/node/threads.ts')) },
  });
}
