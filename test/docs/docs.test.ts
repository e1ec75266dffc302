import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { escape, fileWith, read, ROOT } from '../support/files.js';

const PAGES = [
  'README.md',
  'REFLECTION.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

it.each(PAGES)('has no dead link in %s', (page) => {
  const isLive = ([, file, anchor]) => {
    const path = join(dirname(page), file);
    const heading = new RegExp(`^#+ ${anchor?.replaceAll('-', '[.:,]?[ -]')}$`, 'im');
    return existsSync(join(ROOT, path)) && (!anchor || heading.test(read(file ? path : page)));
  };
  expect(
    [...read(page).matchAll(/\]\(([^)#]*)(?:#([^)]+))?\)/g)]
      .filter((link) => !isLive(link))
      .map(String),
  ).toEqual([]);
});

it.each([
  ['docs/mazes.md', 'my.txt'],
  ['docs/scenarios.md', 'my.yaml'],
  ['docs/semester.md', 'my.yaml'],
])('opens %s with an example that passes check', (page, name) => {
  const [, example] = /^```\w*\n([^]*?)^```/m.exec(read(page));
  expect(
    JSON.parse(escape(['check', fileWith(example, name), '--json']).stdout).diagnostics,
  ).toEqual([]);
});
