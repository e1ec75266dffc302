import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { errorAt, reportable, warningAt } from '../../src/core/files/Diagnostic.js';
import { clean } from '../../src/core/text/clean.js';
import { Maze, MazeFileError, parseMaze } from '../../src/index.js';
import { checkMaze } from '../../src/maze/format/parseMaze.js';
import { formatMaze } from '../../src/maze/format/readDraft.js';
import { anyMaze, mazeText } from '../support/mazes.js';
import { runs } from '../support/runs.js';

const LEVELS = [
  ['@     ', '      ', '#   ^ '],
  ['  %  #', '      ', '     @'],
];
const CLEAN = mazeText(...LEVELS);
const utf16 = Buffer.from(`\ufeff${CLEAN}`, 'utf16le');
const findings = (text, counts?) =>
  checkMaze(text, counts).diagnostics.map(
    ({ line, column, message }) => `${line}:${column} ${message}`,
  );

describe('is read as the clean file', () => {
  it.each(
    Object.entries({
      CRLF: CLEAN.replaceAll('\n', '\r\n'),
      CR: CLEAN.replaceAll('\n', '\r'),
      'mixed line ends': CLEAN.replace('\n', '\r').replace('\n', '\r\n'),
      'no final line end': CLEAN.slice(0, -1),
      'a byte-order mark': Buffer.from(`\ufeff${CLEAN}`),
      'UTF-16LE': utf16,
      'UTF-16BE': Buffer.from(utf16).swap16(),
      'empty lines': CLEAN.replaceAll('\n', '\n\n'),
      'short lines of spaces': `  \n${CLEAN.replace('^ \n', '^ \n \t\n')} \n`,
      'row-wide lines of spaces': `${CLEAN.replace('^ \n', '^ \n      \n')}       \n`,
      'trailing white space': CLEAN.replaceAll('\n', ' \t\n'),
      'non-breaking spaces': CLEAN.replaceAll(' ', '\xa0'),
      'Windows-1252': Buffer.from(CLEAN.replaceAll(' ', '\xa0'), 'latin1'),
      'a spreadsheet header': CLEAN.replace('2 3 6', ' 2,\t3; 6,,'),
    }),
  )('%s', (_, source) => {
    expect(parseMaze(source)).toEqual({ height: 3, width: 6, levels: LEVELS, warnings: [] });
  });

  it('titles, even one of three numbers, with a warning', () => {
    expect(parseMaze(`My maze\n2026 12 25\n${CLEAN}`)).toMatchObject({
      levels: LEVELS,
      warnings: [{ line: 1, message: 'skipped 2 title lines above the header' }],
    });
  });

  it('keeps an all-open first row, and says so where it had to guess', () => {
    expect(parseMaze('1 2 6\n      \n@    %\n')).toMatchObject({
      levels: [['      ', '@    %']],
      warnings: [],
    });
    expect(parseMaze('1 2 6\n      \n@    %\n      \n')).toMatchObject({
      levels: [['      ', '@    %']],
      warnings: [{ message: expect.stringMatching(/cannot tell/) }],
    });
  });
});

it.each([
  [' \n', /^1:1 the file is empty/],
  ['@ %\n', /^1:1 the header is missing/],
  ['1 0 3\n@ %', /^1:3 the header must be three whole numbers above 0/],
  ['1 1.5 3\n@ %', /^1:3 the header must/],
  ['1 3\n@ %', /^1:4 the header must/],
  [`${'title\n'.repeat(11)}1 1 3\n@ %`, /^12:1 .*at most 10/],
  ['1 3 2\n@ %\n###', /^1:1 height and width look swapped; .*"1 2 3"/],
  ['1 2 4\n@ %#\n##', /^3:3 this row is too short.*trimmed/],
  ['1 2 4\n@ %##\n####', /^2:5 this row is too long/],
  ['1 3 5\n@ %\n###\n###', /^1:\d every row is too short.*the rows have 3/],
  ['1 3 2\n@  %\n####\n####', /^1:\d every row is too long.*the rows have 4/],
  ['1 3 3\n@ %\n###', /^3:1 too few rows/],
  ['1 1 3\n@ %\n###', /^3:1 too many rows/],
  ['1 1 3\n@\t%', /^2:2 a tab/],
  ['1 1 3\n@x%', /^2:2 unknown character "x"/],
  ['1 1 3\n@\x1b%', /^2:2 unknown character "\\x1b" \(U\+001B\)/],
  ['1 1 3\n@T%', /^2:2 .*the game places the TAs/],
  ['1 1 3\n  %', /^2:1 level 1 has no start/],
  ['1 1 4\n@@ %', /^2:2 level 1 has a second start/],
  ['2 1 3\n@  \n@ %', /^2:1 level 1 has no ladder/],
  ['1 1 3\n@  ', /^2:1 level 1 has no Instructor/],
  ['1 1 3\n@^%', /^2:2 the last level cannot have a ladder/],
  ['2 1 3\n@^%\n@ %', /^2:3 the Instructor belongs on the last level/],
  ['2 1 3\n@#^\n@ %', /^2:3 the ladder of level 1 cannot be reached/],
  ['1 1 3\n@#%', /^2:3 the Instructor of level 1 cannot be reached/],
  ['1 1 3\n @%', /^2:2 the start is beside the Instructor/],
  ['1001 1 3', /limit is 1,000/],
  ['1 1 4097', /limit is 4,096 cells a side/],
  ['2 2048 2048', /limit is 4,194,304 cells in all/],
])('reports the one error in %j', (text, error) => {
  expect(findings(text)).toEqual([expect.stringMatching(error)]);
  expect(() => parseMaze(text)).toThrow(MazeFileError);
});

it('reports many errors in one run, but at most twenty', () => {
  expect(findings(`1 30 3\n${'x#y\n'.repeat(30)}`)).toHaveLength(20);
});

it('warns of too little room, and of a maze that nobody can pass', () => {
  expect(findings('1 1 4\n@  %', { tas: 3, skills: 3 })).toEqual([
    expect.stringMatching(/only 2 of its 3 TAs/),
    expect.stringMatching(/only 1 of its 3 skills/),
    expect.stringMatching(/nobody can pass/),
  ]);
  expect(findings(CLEAN, { tas: 2, skills: 1 })).toEqual([
    expect.stringMatching(/nobody can pass/),
  ]);
});

it('writes a maze that reads back the same', () => {
  fc.assert(fc.property(anyMaze(), (text) => formatMaze(parseMaze(text)) === text));
});

it('makes of any bytes, and of any damaged maze, either a game or placed diagnostics', () => {
  const damaged = fc
    .tuple(
      anyMaze(),
      fc.nat(60),
      fc.nat(3),
      fc.string({ unit: fc.constantFrom(...'#@^% \n\r\t1😀'), maxLength: 3 }),
    )
    .map(([text, at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut));
  fc.assert(
    fc.property(fc.oneof(fc.uint8Array(), damaged), (source) => {
      try {
        new Maze(parseMaze(source), { seed: '' }).step('D');
      } catch (error) {
        expect(error).toBeInstanceOf(MazeFileError);
        expect(error.diagnostics.every(({ line, column }) => line >= 1 && column >= 1)).toBe(true);
      }
    }),
    { numRuns: runs(500) },
  );
});

it('lets no number of warnings crowd out an error', () => {
  const warnings = Array.from({ length: 30 }, (_, line) => warningAt(line + 1, 1, 'odd'));
  expect(reportable([...warnings, errorAt(99, 1, 'wrong')]).at(-1).message).toBe('wrong');
});

it('spells out every character that could reorder a line or command a terminal', () => {
  expect(clean('a\x07\x9b\u200f\u202e\u2066\ud800é')).toBe(
    String.raw`a\x07\x9b\u200f\u202e\u2066\ud800` + 'é',
  );
});
