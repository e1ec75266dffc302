// What an LMS is told of a game, and what comes back from it.
import { expect, it } from 'vitest';
import { Course } from '../../../src/app/share/Course.js';
import { prepareGame } from '../../../src/catalog/modes.js';
import { read } from '../../support/files.js';
import { answerFor, quizOf, sit, stepFor } from '../../support/quizzes.js';

const sheetOf = (count) =>
  `question,answer\n${Array.from({ length: count }, (_, id) => `Q${id}?,answer ${id}`).join('\n')}`;

/** A visit to a quiz in an LMS whose values are `kept`. */
async function visit({ spec }, kept, { takes = true, warnings = [] } = {}) {
  const lms = {
    get: (name) => kept[name] ?? '',
    commit: (values) => takes && Boolean(Object.assign(kept, values)),
  };
  const course = new Course(lms, { spec, seed: '7' }, (message) => warnings.push(message));
  const game = course.resume(await prepareGame({ ...spec, seed: course.seed }));
  /** Takes a step and gives an answer, so many times. */
  const play = (count, isRight = () => true) => {
    for (let left = count; left > 0; left--) {
      if (!game.state.question) game.step(stepFor(game));
      game.game.ask({ by: 'rule' });
      const { id } = game.state.question;
      game.step(answerFor(game, game.prepared.exam.questions, isRight(id)));
    }
    course.follow(game);
  };
  return { course, game, play };
}

it('goes on exactly where a long game was left, within the limit', async () => {
  const [quiz, kept] = [await quizOf(sheetOf(300), { count: 300 }), {}];
  const { game, play } = await visit(quiz, kept);
  play(280, (id) => id % 3 > 0);
  expect(kept['cmi.suspend_data'].length).toBeLessThanOrEqual(4096);
  const score = kept['cmi.core.score.raw'];
  expect((await visit(quiz, kept)).game.state).toEqual(game.state);
  expect([kept['cmi.core.score.raw'], Number(score) > 30]).toEqual([score, true]);
});

it('keeps the marks of a game that is too large to keep whole', async () => {
  const [quiz, kept] = [await quizOf(sheetOf(3000), { count: 3000 }), {}];
  (await visit(quiz, kept)).play(30);
  expect(kept['cmi.suspend_data'].length).toBeLessThanOrEqual(4096);
  const { game, play } = await visit(quiz, kept);
  expect(game.state.turn).toBe(0);
  play(10, () => false);
  expect(kept['cmi.core.score.raw']).toBe('1');
});

it('lets no game that is begun again mend a first try', async () => {
  const [quiz, kept] = [await quizOf(sheetOf(4)), {}];
  const { course, play } = await visit(quiz, kept);
  expect(kept).not.toHaveProperty(['cmi.core.score.raw']);
  play(1, () => false);
  course.follow(sit(quiz));
  expect(kept).toMatchObject({ 'cmi.core.score.raw': '75', 'cmi.core.lesson_status': 'completed' });
});

it("starts afresh from what is damaged or another quiz's, and leaves a review alone", async () => {
  const [quiz, kept] = [await quizOf(sheetOf(4)), {}];
  (await visit(await quizOf(sheetOf(5)), kept)).play(2);
  for (const data of [kept['cmi.suspend_data'], kept['cmi.suspend_data'].slice(0, 40), '?'])
    expect((await visit(quiz, { 'cmi.suspend_data': data })).game.state.turn).toBe(0);
  const review = { 'cmi.core.lesson_mode': 'review' };
  (await visit(quiz, review)).play(2);
  expect(Object.keys(review)).toHaveLength(1);
});

it('tells the student when the LMS does not take a mark', async () => {
  const warnings = [];
  (await visit(await quizOf(sheetOf(4)), {}, { takes: false, warnings })).play(1);
  expect(warnings).toEqual([expect.stringMatching(/has not taken/)]);
});

it('opens the stored attempt of the first version', async () => {
  const { spec, cmi } = JSON.parse(read('test/fixtures/scorm-1/attempt.json'));
  const kept = { 'cmi.suspend_data': cmi['cmi.suspend_data'] };
  const { game } = await visit({ spec }, kept);
  expect([game.state.remaining, kept['cmi.core.score.raw']]).toEqual([3, '25']);
});
