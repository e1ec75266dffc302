// What a file of questions is read as, in short.
import { expect } from 'vitest';
import { readQuestions } from '../../src/questions/readQuestions.js';

export const read = (source) =>
  readQuestions(typeof source === 'string' ? Buffer.from(source) : source);

/** Each question as "text = right ~ wrong", and then each finding with its line. */
export async function gist(source) {
  const { questions, diagnostics } = await read(source);
  return [
    ...questions.map(({ text, answers, wrong }) =>
      [text, ...answers.map((each) => `= ${each}`), ...wrong.map((each) => `~ ${each}`)].join(' '),
    ),
    ...diagnostics.map(({ line, message }) => `${line}: ${message}`),
  ];
}

/** Checks a gist, less the error that no question is left. A finding may be given as a pattern. */
export async function expectGist(source, ...expected) {
  expect((await gist(source)).filter((each) => !each.includes('no question in this'))).toEqual(
    expected.map((each) => (each instanceof RegExp ? expect.stringMatching(each) : each)),
  );
}
