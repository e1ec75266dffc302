// The manual is the library's promise, so the classes must have all that it shows.
import { expect, it } from 'vitest';
import * as library from '../../src/index.js';
import { read } from '../support/files.js';

const { Instructor, IntrepidStudent, MazeLevel, OpenSpace, TA, Wall } = library;
const [, TABLE] = /^### The nine classes\n([^]*?)^## /m.exec(read('docs/scripting.md'));
const ROWS = [...TABLE.matchAll(/^\| `(\w+).*?\|(.*)\|$/gm)].map(([, name, text]) => [name, text]);
const EXAMPLES = {
  MazeLocation: new Wall(),
  Wall: new Wall(),
  OpenSpace: new OpenSpace(),
  MazeLevel: new MazeLevel(['@ %'], 1, 3),
  MazePerson: new Instructor(),
  IntrepidStudent: new IntrepidStudent(() => 'W'),
  TA: new TA(() => 0),
  Instructor: new Instructor(),
};

it('shows the eight classes beside Maze', () => {
  expect(ROWS.map(([name]) => name)).toEqual(Object.keys(EXAMPLES));
});

it.each(ROWS)('gives %s every member that the manual shows', (name, text) => {
  // What follows a full stop or a semicolon is a remark.
  const [list] = text.split(/[.;] /);
  const members = [...list.matchAll(/`(\w+)/g)].flatMap(([, word]) =>
    word in library ? [] : /^[A-Z]/.test(word) ? [`has${word}`, `setHas${word}`] : [word],
  );
  expect(EXAMPLES[name]).toBeInstanceOf(library[name]);
  expect(members.filter((member) => !(member in EXAMPLES[name]))).toEqual([]);
});
