import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { disk } from '../../../src/hosts/node/disk/disk.js';
import { typedPath } from '../../../src/hosts/node/disk/home.js';
import { readText } from '../../../src/store/Files.js';
import { fileWith } from '../../support/files.js';

it("reads the marks of Windows-1252 that are not Latin-1's", () => {
  const bytes = Buffer.from('\x80 \x93It\x92s\x94 \x96 \x9cuf\x85 \x9f \xe9', 'latin1');
  expect(readText(disk, fileWith(bytes))).toBe('€ “It’s” – œuf… Ÿ é');
});

it.each([
  ["'/a b/it'\\''s.txt' ", "/a b/it's.txt"],
  ['/a\\ b/c\\ \\(1\\).txt ', '/a b/c (1).txt'],
  ['"/a b/\\"c\\".txt"', '/a b/"c".txt'],
  ['file:///a%20b/c.txt', '/a b/c.txt'],
  ["Ada's and Bo's.txt", resolve("Ada's and Bo's.txt")],
  ['~/my\\ maze.txt', join(homedir(), 'my maze.txt')],
])('takes the dropped or typed path %s', (typed, path) => {
  expect(typedPath(typed)).toBe(path);
});

it('takes the name of a file that is there as it is', () => {
  const path = fileWith('', 'back\\ slash');
  expect(typedPath(path)).toBe(path);
});
