// The title of a quiz that is played in a maze of the teacher's own.
import { readFileSync } from 'node:fs';
import { expect, it, onTestFinished, vi } from 'vitest';
import { parseShared } from '../../../src/app/share/Shared.js';
import { sha256 } from '../../../src/core/sha256.js';
import { BrowserFiles } from '../../../src/hosts/web/BrowserFiles.js';
import { fileWith } from '../../support/files.js';
import { share } from '../../support/browser/pages.js';
import { SHEET } from '../../support/quizzes.js';

it("is the questions', while its page still finds what was stored under the maze's", () => {
  const page = share('maze.txt', '--questions', fileWith(SHEET, 'week_3.csv'), '--seed', '7');
  const shared = parseShared(/application\/json">([^<]*)/.exec(readFileSync(page, 'utf8'))[1]);
  expect([shared.title, shared.spec.title]).toEqual(['Week 3', 'week_3.csv']);

  const game = JSON.stringify([{ ...shared.spec, title: 'maze.txt' }, '7']);
  const stored = { [`escape ${sha256(game).slice(0, 16)} /home/wins.json`]: '1 {}' };
  vi.stubGlobal('localStorage', { getItem: (key) => stored[key] ?? null });
  onTestFinished(() => void vi.unstubAllGlobals());
  const files = new BrowserFiles(shared);
  expect(files.modified(files.home('wins.json'))).toBe(1);
});
