// Runs once, in the process that outlives all the tests, so that the scratch folders are its to remove.
import { compile } from './compiled.js';
import { scratch } from '../files.js';

export async function setup(project) {
  // What a browser leaves behind then lies among them too.
  process.env.TMPDIR = scratch();
  project.onTestsRerun(compile);
  await compile();
}
