// What a question weighs, in each file that can say so.
import { expect, it } from 'vitest';
import { formatSheet } from '../../src/questions/formatSheet.js';
import { escape, fileWith } from '../support/files.js';
import { read } from './readings.js';

const SHEET = 'question;answer;Points\nA;1;2\nB;1;0,5\nC;1;\nD;1;0\nE;1;3 pts\nF;1;double\nG;1;-1';
const pointsOf = ({ questions }) => questions.map(({ points = 1 }) => points);

it('reads a column of points, in which a word costs no question', async () => {
  const reading = await read(SHEET);
  expect(pointsOf(reading)).toEqual([2, 0.5, 1, 0, 3, 1, 1]);
  expect(reading.diagnostics.map(({ line }) => line)).toEqual([7, 8]);
  for (const written of [formatSheet(reading.questions), JSON.stringify(reading)])
    expect((await read(written)).questions).toEqual(reading.questions);
});

it("reads the points of a scenario's question", () => {
  const withPoints = (points) =>
    fileWith(`questions: [{ question: Q, answer: 1, points: ${points} }]`, 'q.yaml');
  expect(pointsOf(JSON.parse(escape(['questions', withPoints(2), '--json']).stdout))).toEqual([2]);
  expect(escape(['check', withPoints('many')]).stdout).toContain('its points must be a number');
});
