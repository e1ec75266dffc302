// The lint rules that hold the architecture must be able to fail.
import { readdirSync } from 'node:fs';
import { ESLint } from 'eslint';
import { expect, it } from 'vitest';
import { read, ROOT } from './support/files.js';

const eslint = new ESLint({
  cwd: ROOT,
  overrideConfig: { languageOptions: { parserOptions: { projectService: false } } },
  ruleFilter: ({ ruleId }) => /layers|circles|no-restricted/.test(ruleId),
});

it.each([
  ['maze/Maze.ts', "import 'fs';", 1],
  ['maze/Maze.ts', "await import('../store/HomeFile.js');", 1],
  ['maze/Maze.ts', 'await import(name);', 1],
  ['maze/Maze.ts', 'setInterval(f); Math.random(); globalThis.process;', 3],
  ['core/Game.ts', "export * from '../maze/Maze.js'; type A = import('../ui/App.js').App;", 3],
  ['core/Game.ts', "import '../index.js';", 2],
  ['ui/App.ts', "import 'blessed'; import 'node:path'; process.exit();", 3],
  ['app/GameApp.ts', "import '../hosts/node/threads.js'; import '../modes/classic/rules.js';", 2],
  ['maze/rules.ts', "import type { Maze } from './Maze.js';", 1],
  ['maze/rules.ts', "await import('./Maze.js');", 1],
  ['modes/storm/rules.ts', "import '../semester/Room.js';", 1],
  ['modes/classic/rules.ts', "import '../../ui/App.js'; import './ui/MazeUi.js';", 2],
  ['modes/classic/ui/MazeUi.ts', "import '../../../ui/App.js'; setTimeout(f);", 0],
  ['hosts/node/threads.ts', "import 'fs'; import '../../app/GameApp.js'; process.exit();", 0],
])('in %s, %s breaks %i rules', async (file, code, count) => {
  const [{ messages }] = await eslint.lintText(code, { filePath: `src/${file}` });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(Array(count).fill(expect.any(String)));
});

it('gives no two classes one name', () => {
  const names = readdirSync(`${ROOT}/src`, { recursive: true })
    .filter((path) => path.endsWith('.ts'))
    .flatMap((path) => read(`src/${path}`).match(/(?<=^(export )?(abstract )?class )\w+/gm) ?? []);
  expect(names).toContain('Maze');
  expect(names.filter((name, index) => names.indexOf(name) < index)).toEqual([]);
});
