// The bundled C++ questions, checked by a compiler. What follows the last empty line of a piece is the body of main.
import { spawnSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { readQuestions } from '../../../src/questions/readQuestions.js';
import { fileWith, lacks, read } from '../../support/files.js';

const { questions, diagnostics } = await readQuestions(Buffer.from(read('mazes/cpp.csv')));
const pieces = questions.filter(({ code }) => code);
const isBroken = ({ answers }) => answers[0] === 'It does not compile';
/** What AddressSanitizer calls each fault. */
const FAULTS = {
  'It leaks the first int': 'detected memory leaks',
  'It uses memory after freeing it': 'heap-use-after-free',
  'It frees the same memory twice': 'double-free',
  'It writes past the end of the array': 'heap-buffer-overflow',
};

/** One program with each piece in a namespace and a pretend file of its own. Its argument picks the one to run. */
function compile(some, ...flags) {
  const parts = some.map(({ code }, index) => {
    const [, above = '', body] = /^(?:([^]*)\n\n)?([^]*)$/.exec(code);
    return `#line 1 "piece${index}"\nnamespace n${index} {\n${above}\nvoid run() {\n${body}\n}\n}`;
  });
  const headers = ['iostream', 'map', 'memory', 'queue', 'stack', 'stdexcept', 'string', 'vector'];
  const main = `int main(int, char** words) { void (*all[])() = {${some.map((_, index) => `n${index}::run`)}}; all[atoi(words[1])](); }`;
  const file = fileWith(
    [...headers.map((name) => `#include <${name}>`), 'using namespace std;', ...parts, main].join(
      '\n',
    ),
    'all.cpp',
  );
  return {
    ...spawnSync('g++', ['-std=c++17', '-w', file, '-o', `${file}.out`, ...flags], {
      encoding: 'utf8',
    }),
    program: `${file}.out`,
  };
}

it('has at least sixty questions, each with its why, and says who wrote them', () => {
  expect([questions.length >= 60, questions.every(({ why }) => why), diagnostics]).toEqual([
    true,
    true,
    [],
  ]);
  expect(read('mazes/cpp.csv').split('\n')[0]).toContain('model-written');
});

describe.skipIf(lacks('g++'))('each piece of code', () => {
  it('is refused by the compiler if its answer says so', () => {
    const broken = pieces.filter(isBroken);
    const { stderr } = compile(broken, '-fsyntax-only');
    expect(
      broken.filter((_, index) => !new RegExp(`^piece${index}:.* error:`, 'm').test(stderr)),
    ).toEqual([]);
  });

  it(
    'otherwise compiles, and prints its answer or has the fault that it names',
    { timeout: 120_000 },
    () => {
      const sound = pieces.filter((piece) => !isBroken(piece));
      const { stderr, program } = compile(sound, '-fsanitize=address');
      expect(stderr).toBe('');
      sound.forEach(({ text, code, answers: [answer] }, index) => {
        const run = spawnSync(program, [String(index)], { encoding: 'utf8' });
        if (/print|happens/.test(text))
          expect([run.stdout.trim(), run.status], code).toEqual([
            answer.replace('It prints ', ''),
            0,
          ]);
        if (/wrong with/.test(text)) expect(run.stderr, code).toContain(FAULTS[answer]);
      });
    },
  );
});
