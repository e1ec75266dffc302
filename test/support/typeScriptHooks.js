// Module hooks by which Node itself loads src/ for the tests. Under Vite every use of an import goes
// through a getter, and tsx names each closure as it is made: either slows the searches by a quarter.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { transform } from 'esbuild';

const SOURCES = new URL('../../src/', import.meta.url).href;

/** The sources import each other by the names of their built files. */
export function resolve(specifier, context, next) {
  const isOwn = specifier.startsWith('.') && context.parentURL?.startsWith(SOURCES);
  return next(isOwn ? specifier.replace(/\.js$/, '.ts') : specifier, context);
}

/** Takes the types out of a source. */
export async function load(url, context, next) {
  if (!url.startsWith(SOURCES)) return next(url, context);
  const { code } = await transform(readFileSync(fileURLToPath(url), 'utf8'), {
    loader: 'ts',
    target: 'es2023',
    sourcefile: url,
    sourcemap: 'inline',
    sourcesContent: false,
  });
  return { format: 'module', source: code, shortCircuit: true };
}
