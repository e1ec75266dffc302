// What `check` finds to be out of reach.
import { expect, it } from 'vitest';
import { auditSemester } from '../../../src/modes/semester/solver/auditSemester.js';
import { escape, fileWith } from '../../support/files.js';
import { prepareScenario } from '../../support/scenarios.js';
import { CAMPAIGN, rowsOf, semesterOf } from '../../support/semesters.js';

const weekOf = (map, needs?) => ({ needs, floors: [{ rows: rowsOf(map) }] });
const found = (...weeks) =>
  auditSemester({ weeks }).map(({ message, at }) => `${message} ${at ?? ''}`.trim());

it.each([
  ['@$^#$', 'is walled off 0,4'],
  ['@.^# ###$', 'is walled off 1,3'],
  ['@^#1$1', 'is walled off 0,4'],
  ['@^=$', 'behind a gate, and no moves reach it 0,3'],
  ['_#@^=$', 'behind a gate, and no moves reach it 0,5'],
  ['^@_..=$', 'behind a gate, and no moves reach it 0,6'],
])('warns that in %s a skill %s', (map, cause) => {
  expect(found(weekOf(map))).toEqual([expect.stringContaining(cause)]);
});

it.each(['@$^', '^@1#1$', '^@_=$', '^@~$', '_O@^=$', '^@O$', '^@..$C'])(
  'has nothing to say of %s',
  (map) => expect(found(weekOf(map))).toEqual([]),
);

it('warns of a week that needs a skill which no escape keeps, and of none twice', () => {
  const weeks = (needs) => [weekOf('^@$~$'), weekOf('@^', needs)];
  expect([1, 2, 3].map((needs) => found(...weeks(needs)))).toEqual([
    [],
    ['week 2 needs 2 skills, and the floors before it can give only 1, so it never opens'],
    [],
  ]);
});

it('finds nothing in the campaign', () => expect(auditSemester(CAMPAIGN)).toEqual([]));

it('gives the line and column of the skill, and still passes', () => {
  expect(escape(['check', fileWith(semesterOf(['@.^#$ ..###']), 's.yaml')])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/s\.yaml:\d:15: warning: floor 1 has a skill that is walled off/),
  });
});

it("warns of a scenario's door, and of its rule's cell, that are walled off", () => {
  const { warnings } = prepareScenario(`maze: |
  1 1 12
  @       %# #
questions: [{ question: Why?, answer: So }]
doors: [[1, 1, 11], [1, 1, 4]]
rules: [{ when: enter, at: [1, 1, 11], do: [say: Hi] }, { when: enter, at: [1, 1, 2], do: [say: Ho] }]
`);
  expect(warnings.map(({ message }) => message)).toEqual([
    'level 1, row 1, column 11 is walled off, so nobody comes to this door',
    'level 1, row 1, column 11 is walled off, so this rule never fires there',
  ]);
});
