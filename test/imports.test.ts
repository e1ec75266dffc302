// No test runs the benchmarks or redraws the pictures, and nothing checks their types.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, it } from 'vitest';
import { ROOT, scratch } from './support/files.js';

it.each(['bench', 'pictures'])('finds all that the scripts in test/%s import', async (name) => {
  const folder = join(ROOT, 'test', name);
  const scripts = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith('.ts'));
  const { outputFiles } = await build({
    entryPoints: scripts.map((path) => join(folder, path)),
    ...{ bundle: true, splitting: true, packages: 'external', platform: 'node', format: 'esm' },
    ...{ outdir: scratch(), write: false, logLevel: 'silent' },
  });
  expect(outputFiles.length).toBeGreaterThanOrEqual(scripts.length);
});
