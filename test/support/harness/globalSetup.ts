// Runs once, in the process that outlives all the tests, so that the scratch folders are its to remove.
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { compile, COMPILED } from './compiled.js';
import { ROOT, scratch } from '../files.js';

/** Brings up to date all that the tests run: the command and the pages in dist/, and the copy of src/. */
async function rebuild() {
  execFileSync(process.execPath, ['bin/prepare.js'], { cwd: ROOT, stdio: 'inherit' });
  await compile();
}

export async function setup(project) {
  // What a browser leaves behind then lies among them too.
  process.env.TMPDIR = scratch();
  // The build has said what is wrong. The watching goes on, and no test passes on the old code.
  project.onTestsRerun(() =>
    rebuild().catch(() => rmSync(COMPILED, { recursive: true, force: true })),
  );
  await rebuild();
}
