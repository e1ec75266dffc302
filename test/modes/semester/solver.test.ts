// The solver, the hint and the generator.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkMap } from '../../../src/modes/semester/file/checkSemester.js';
import { SemesterFile } from '../../../src/modes/semester/file/SemesterFile.js';
import { advise, describeAdvice } from '../../../src/modes/semester/solver/advise.js';
import { bestOf, idlePieces } from '../../../src/modes/semester/solver/measures.js';
import { escape } from '../../support/files.js';
import { isObvious } from './obvious.js';
import { attempt, rowsOf } from '../../support/semesters.js';
import { runs } from '../../support/runs.js';

const EXAMPLE = '#..C#.#. ..#..#.# ..##$^$. #.#.@##. ....####';

/** Tries every key through the game itself, and shares nothing with the solver's search. */
function plainSearch(map) {
  const queue = [attempt(map)];
  const seen = new Set();
  let best;
  for (const game of queue) {
    for (const key of 'WASD.PU') {
      const next = game.clone();
      if (!next.step(key).accepted) continue;
      const { turn, ...state } = next.state;
      if (key === 'U' && state.held > (best?.kept ?? -1)) best = { kept: state.held, turns: turn };
      if (key === 'U' || seen.has(JSON.stringify(state))) continue;
      seen.add(JSON.stringify(state));
      queue.push(next);
    }
  }
  return best;
}

it('finds the par of the example in the docs', () => {
  expect(bestOf(rowsOf(EXAMPLE))).toMatchObject({ turns: 41, kept: 2 });
});

it('agrees with a plain search on small floors of every piece', () => {
  const pieces = fc.subarray(['$', '$', '>', 'C', 'N', 'M', '11', 'O', '_=', '~', '#'], {
    maxLength: 4,
  });
  const cells = pieces.chain((some) =>
    fc.shuffledSubarray([...`@^${some.join('')}`.padEnd(12, '.')], { minLength: 12 }),
  );
  fc.assert(
    fc.property(cells, (all) => {
      const rows = all.join('').match(/.{4}/g);
      fc.pre(checkMap(rows).length === 0);
      const [best, plain] = [bestOf(rows), plainSearch(rows.join(' '))];
      expect(best).toEqual(plain ? { ...plain, keys: expect.any(String) } : 'none');
    }),
    { numRuns: runs(80) },
  );
});

it('does not know past its budget', () => {
  expect(bestOf(rowsOf(EXAMPLE), 50)).toBe('unknown');
});

it('finds the pieces that do not matter', () => {
  const rows = rowsOf('@.$#....^ ##$...<## ######### O..V.....');
  expect(idlePieces(rows, bestOf(rows))).toEqual([
    [3, 0],
    [3, 3],
  ]);
});

describe('a hint', () => {
  const hint = (map, keys) => describeAdvice(advise(rowsOf(map), attempt(map, keys).path));

  it.each([
    ['@$.^', 'D', 'Hint: press D (right).'],
    ['@$.^', 'DDD', 'Hint: press U (climb).'],
    [
      '@$.^',
      'D.D',
      'An A is out of reach unless you take back 2 moves. Best from here: D (right).',
    ],
    [
      '@$.^',
      '.DPD',
      'A B is out of reach unless you take back 2 moves. Best from here: D (right).',
    ],
    ['.~@^', 'AA.', 'There is no escape from here: take back 2 moves with Z.'],
    ['@...< ^####', 'DD', 'There is no escape from here: take back 1 move with Z.'],
    ['@#^', '', 'This floor has no escape.'],
  ])('on %s after "%s" says: %s', (map, keys, text) => {
    expect(hint(map, keys)).toBe(text);
  });
});

it('generates the same good floor for a seed everywhere', () => {
  const file = new SemesterFile(escape(['generate', '--style', 'floor', '--seed', 'a']).stdout);
  const { rows } = file.semester.weeks[0].floors[0];
  expect([file.check(), isObvious(rows), idlePieces(rows, bestOf(rows))]).toEqual([[], false, []]);
  expect(rows).toMatchInlineSnapshot(`
    [
      ".....C$",
      "..E#...",
      "^#####$",
      "...#...",
      "....@..",
    ]
  `);
});
