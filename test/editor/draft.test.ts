import fc from 'fast-check';
import { expect, it } from 'vitest';
import { History } from '../../src/editor/History.js';
import { append, changeAt, copyAt, moveAt, removeAt } from '../../src/core/listEdits.js';
import { lineCells, rectangleCells } from '../../src/core/shapes.js';
import { InputError } from '../../src/core/text/InputError.js';
import { draftOf, sourcesOf } from '../../src/editor/scenario/draftText.js';
import * as maze from '../../src/editor/maze/mazeEdits.js';
import * as script from '../../src/editor/scenario/scenarioEdits.js';
import { read } from '../support/files.js';
import { mazeText } from '../support/mazes.js';
import { runs } from '../support/runs.js';

const HAND_WRITTEN = `# About this quiz
version: 1
title: Quiz # the title
maze: |
  A title line
  1 2 6
  @     
       %
rules:
  # first rule
  - when: pickup
    do: &reward
      - go: quiz # on the way
  # second rule
  - when: [climb]
    do: *reward
screens:
  # the only screen
  quiz:
    elements: [letter, letter]
    on-show:
      - choose-target
      - say: "Find {target}" # ask
# the end
`;

const index = fc.nat(3);
const text = fc.oneof(
  fc.constantFrom(
    'quiz',
    'no',
    '007',
    '- x',
    '{target}',
    'a: b',
    '# c',
    'null',
    '~',
    '*a',
    '"',
    'é 勇',
  ),
  fc.stringMatching(/^[!-~]{1,8}$/),
);
const action = fc.oneof(
  fc.record(
    { type: fc.constantFrom('say', 'go', 'timer'), value: text },
    { noNullPrototype: true },
  ),
  fc.constant({ type: 'win' }),
);
const owner = fc.oneof(index, fc.constant('maze'));
const listEdit = (item) =>
  fc.oneof(
    item.map(append),
    index.map(copyAt),
    index.map(removeAt),
    index.map((at) => moveAt(at, 1)),
    fc.tuple(index, item).map(([at, next]) => changeAt(at, () => next)),
  );
const picture = fc
  .array(fc.stringMatching(/^( {0,3}[!-~]{1,4})?$/), { maxLength: 3 })
  .map((rows) => `${[...rows, ' x'].join('\n')}\n`);
const cell = fc.tuple(fc.nat(30), fc.nat(30));
const inside = (draft, [row, col]) => [row % draft.maze.height, col % draft.maze.width];
const using = (make, ...parts) => fc.tuple(...parts).map((values) => make(...values));

const anyEdit = fc.oneof(
  using(
    (level, a, b, shape, symbol) => (draft) =>
      maze.paint(level, shape(inside(draft, a), inside(draft, b)), symbol)(draft),
    index,
    cell,
    cell,
    fc.constantFrom(lineCells, rectangleCells),
    fc.constantFrom('#', ' '),
  ),
  using(
    (level, at, symbol) => (draft) =>
      (maze.isMarker(symbol) ? maze.place : maze.fill)(level, inside(draft, at), symbol)(draft),
    index,
    cell,
    fc.constantFrom(...'# @^%'),
  ),
  using(maze.arrangeLevels, listEdit(fc.constant(maze.NEW_LEVEL))),
  using(maze.resize, fc.nat(8), fc.nat(8)),
  using(script.addScreen, text),
  using(script.renameScreen, index, text),
  using(script.changeScreens, index.map(removeAt)),
  using(script.changeElements, index, listEdit(fc.constant({ show: 'word' }))),
  using(script.placeElement, index, index, fc.constant({ x: 5, y: 0, width: 20, height: 30 })),
  using(
    script.changeRules,
    owner,
    listEdit(
      fc.constantFrom(
        { when: ['timer'], do: [] },
        { when: [], do: [] },
        { when: ['enter', 'caught'], at: [1, 1, 1], once: true, do: [{ type: 'win' }] },
      ),
    ),
  ),
  using(script.changeActions, owner, fc.option(index, { nil: undefined }), listEdit(action)),
  using(
    script.changeWords,
    fc.oneof(
      listEdit(
        fc.record(
          { word: text, category: text, picture },
          { requiredKeys: ['word'], noNullPrototype: true },
        ),
      ),
      fc.constant(() => []),
    ),
  ),
  using(script.toggleLetter, fc.constantFrom(...'abz')),
  using((title) => script.setFields({ title }), fc.option(text, { nil: undefined })),
);
const anyStart = fc.constantFrom(
  { maze: read('mazes/tutorial.txt') },
  { maze: read('mazes/tutorial.txt').replaceAll('\n', '\r\n') },
  { scenario: HAND_WRITTEN },
  { scenario: read('mazes/pop-quiz.yaml') },
  { scenario: 'maze: m.txt', maze: '1 1 3\n@ %\n' },
);

function edited(sources, edits) {
  const history = new History(draftOf(sources).draft);
  for (const edit of edits) {
    try {
      history.apply('edit', edit);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return history;
}

it('restores the start by as many undos as edits, and the end by as many redos', () => {
  fc.assert(
    fc.property(anyStart, fc.array(anyEdit, { maxLength: 25, size: 'max' }), (sources, edits) => {
      const history = edited(sources, edits);
      const end = structuredClone(history.draft);
      edits.forEach(() => history.undo());
      expect(history.draft).toEqual(draftOf(sources).draft);
      edits.forEach(() => history.redo());
      expect(history.draft).toEqual(end);
    }),
  );
});

it('loads what it saved, finished or not, and saves that again to the letter', () => {
  fc.assert(
    fc.property(anyStart, fc.array(anyEdit, { maxLength: 25, size: 'max' }), (sources, edits) => {
      const { draft } = edited(sources, edits);
      const saved = sourcesOf(draft, sources);
      expect(draftOf(saved)).toEqual({ draft, repairs: [], unread: [] });
      expect(sourcesOf(draft, saved)).toEqual(saved);
    }),
    { numRuns: runs(100) },
  );
});

it('keeps comments with what they describe, and renames a screen in the rules that name it', () => {
  const sources = { scenario: HAND_WRITTEN };
  const edits = [
    script.renameScreen(0, 'test'),
    script.setFields({ title: 'Exam' }),
    script.changeActions('maze', 0, append({ type: 'win' })),
    script.changeRules('maze', moveAt(0, 1)),
    maze.paint(0, [[0, 3]], '#'),
  ];
  const { scenario } = sourcesOf(edited(sources, edits).draft, sources);
  expect(scenario).toMatch(
    /^# About this quiz\n[^]*title: Exam # the title\n[^]*A title line\n[^]*@ {2}#/,
  );
  expect(scenario).toMatch(
    /# second rule\n.*climb[^]*go: test[^]*# first rule\n.*pickup[^]*go: test # on the way\n +- win\n/,
  );
  expect(scenario).toMatch(
    /# the only screen\n {2}test:\n {4}elements: \[ ?letter, letter ?\][^]*"Find \{target\}" # ask\n[^]*# the end/,
  );
  expect(scenario.match(/win/g)).toHaveLength(1);
});

const savedAfter = (scenario, ...edits) =>
  sourcesOf(edited({ scenario }, edits).draft, { scenario }).scenario;

it('keeps comments with their screens through renaming, adding, removing and swapping names', () => {
  const screens =
    'screens:\n  # first\n  a:\n    on-show: [win]\n  # second\n  b:\n    elements: [word]\n';
  expect(savedAfter(screens, script.renameScreen(1, 'c'), script.addScreen('d'))).toMatch(
    /# first\n {2}a:[^]*# second\n {2}c:\n.*word.*\n {2}d:/,
  );
  expect(savedAfter(screens, script.changeScreens(removeAt(0)))).toMatch(
    /^screens:\n {2}# second\n {2}b:/,
  );
  const swap = [
    script.renameScreen(0, 'x'),
    script.renameScreen(1, 'a'),
    script.renameScreen(0, 'b'),
  ];
  expect(savedAfter(screens, ...swap)).toMatch(/# first\n {2}b:\n.*win.*\n {2}# second\n {2}a:/);
});

it('keeps comments with rules that were changed and moved, and drops those of removed ones', () => {
  const rules =
    'rules:\n  # one\n  - when: pickup\n    do: [go: a, say: One]\n  # two\n  - when: pickup\n    do: [go: a, say: Two]\nscreens: { a: {} }\n';
  const rename = script.renameScreen(0, 'b');
  expect(savedAfter(rules, rename, script.changeRules('maze', moveAt(0, 1)))).toMatch(
    /# two\n[^#]*Two[^#]*# one\n[^#]*One/,
  );
  expect(savedAfter(rules, rename, script.changeRules('maze', removeAt(0))).match(/#.*/g)).toEqual([
    '# two',
  ]);
});

it('keeps the aliases that still say the right thing, and Windows line ends', () => {
  expect(savedAfter(HAND_WRITTEN, script.renameScreen(0, 'test'))).toContain('do: *reward');
  expect(savedAfter(HAND_WRITTEN, script.changeActions('maze', 1, removeAt(0)))).not.toContain('*');
  const windows = (text) => text.replaceAll('\n', '\r\n');
  const paint = maze.paint(0, [[0, 3]], '#');
  expect(savedAfter(windows(HAND_WRITTEN), paint)).toBe(windows(savedAfter(HAND_WRITTEN, paint)));
  const sources = { maze: windows('1 1 5\n@   %\n') };
  expect(sourcesOf(edited(sources, [paint]).draft, sources).maze).toBe(windows('1 1 5\n@  #%\n'));
});

it('leaves as few letters in play as the screens need', () => {
  const scenario = 'screens: { a: { elements: [letter, letter, letter] } }';
  expect(edited({ scenario }, [script.startFromLetter('y')]).draft.scenario.letters).toBe('ayz');
});

it('writes a plain maze file when there is nothing but a maze', () => {
  const sources = { scenario: 'maze: |\n  1 1 3\n  @ %\nscreens: { a: {} }' };
  expect(sourcesOf(edited(sources, [script.changeScreens(removeAt(0))]).draft, sources)).toEqual({
    maze: '1 1 3\n@ %\n',
  });
});

it('draws, fills and resizes', () => {
  const rowsAfter = (...edits) =>
    edited({ maze: mazeText(['#####', '#@  #', '#  %#', '#####']) }, edits).draft.maze.levels[0];
  expect(rowsAfter(maze.resize(5, 7), maze.paint(0, lineCells([1, 1], [2, 5]), '#'))).toEqual([
    '#######',
    '#@##  #',
    '#  %###',
    '#     #',
    '#######',
  ]);
  expect(rowsAfter(maze.fill(0, [1, 2], '#'), maze.place(0, [0, 0], '@'))).toEqual([
    '@####',
    '# ###',
    '###%#',
    '#####',
  ]);
});

it('drops the doors that a resize cuts off, as no brush could reach them', () => {
  const scenario = 'maze: "1 1 7\\n@ %    "\ndoors: [[1, 1, 2], [1, 1, 6]]';
  expect(edited({ scenario }, [maze.resize(1, 5)]).draft.scenario.doors).toEqual([[1, 1, 2]]);
});

it('gives each level its right exit, and rules their level, when levels are rearranged', () => {
  const sources = {
    scenario: 'maze: "2 1 4\\n@ ^#\\n#@ %"\nrules: [{ when: enter, at: [1, 1, 2], do: [win] }]',
  };
  expect(edited(sources, [maze.arrangeLevels(moveAt(0, 1))]).draft).toMatchObject({
    maze: { levels: [['#@ ^'], ['@ %#']] },
    scenario: { rules: [{ at: [2, 1, 2] }] },
  });
});
