// The rules of a quiz, alone and inside a scenario.
import { describe, expect, it } from 'vitest';
import { createGame } from '../../../src/index.js';
import { checkMaze } from '../../../src/maze/format/parseMaze.js';
import { formatMaze } from '../../../src/maze/format/readDraft.js';
import { prepareGame } from '../../../src/catalog/modes.js';
import { buildingFor } from '../../../src/modes/quiz/classrooms.js';
import { read } from '../../support/files.js';
import { answerFor, CORRIDOR, quizOf, SHEET, sit, stepFor } from '../../support/quizzes.js';

const QUESTIONS =
  'questions:\n  - { question: One?, answer: a, wrong: [b, c], why: So. }\n  - { question: Two?, answer: ["x}", y] }\n';
const MAZE = `maze: |\n${CORRIDOR.replace(/^(?=.)/gm, '  ')}`;
const scenarioOf = (text, options = { tas: 0 }) =>
  prepareGame({ mode: 'scenario', seed: '7', title: '', options, sources: { scenario: text } });

/** A game, and functions that play it and return the types of the events. */
function table(prepared) {
  const game = prepared.start();
  const play = (key) => game.step(key).events.map(({ type }) => type);
  const walkUntilAsked = () => {
    for (let turn = 0; turn < 500; turn++) {
      const asked = game.step(stepFor(game)).events.find(({ type }) => type === 'question');
      if (asked) return asked.by;
    }
  };
  return {
    game,
    play,
    walkUntilAsked,
    answer: (isRight) => play(answerFor(game, prepared.exam.questions, isRight)),
  };
}

it('gives a skill for a right answer, and leaves it after a miss, whose question comes back later', async () => {
  const { game, walkUntilAsked, answer } = table(await quizOf(SHEET, { maze: CORRIDOR, tas: 0 }));
  expect(walkUntilAsked()).toBe('skill');
  const missed = game.state.question.id;
  expect(answer(false)).toEqual(['answer', 'correction']);
  expect([game.state.held, game.state.skills.length, game.state.question]).toEqual([0, 3, null]);
  const asked = [1, 2, 3].map(() => {
    walkUntilAsked();
    const { id } = game.state.question;
    expect(answer(true)).toEqual(['answer', 'pickup']);
    return id;
  });
  expect([new Set(asked).size, asked[2], game.state.held, game.state.remaining]).toEqual([
    3,
    missed,
    3,
    0,
  ]);
});

it('lets a student off for a right answer to a TA, and makes the catch after a miss', async () => {
  const { game, walkUntilAsked, answer } = table(
    await scenarioOf(`${MAZE + QUESTIONS}asks: [ta]`, { tas: 1 }),
  );
  expect(walkUntilAsked()).toBe('ta');
  const [missing, { student, held }] = [game.clone(), game.state];
  expect(answer(true)).toEqual(['answer', 'let-off']);
  expect(game.state).toMatchObject({ student, held, appeased: 5 });
  const { events } = missing.step(
    missing.state.question.choices.length > 0
      ? String(missing.state.question.choices.indexOf('b') + 1)
      : '{no}',
  );
  expect(events.at(-1)).toMatchObject({ type: 'caught', at: student });
  expect(missing.state).toMatchObject({ student: [1, 1], held: 0 });
});

it('keeps a door shut, to TAs too, until its question is answered', async () => {
  const { game, play, answer } = table(
    await scenarioOf(`${MAZE + QUESTIONS}doors: [[1, 2, 3]]`, { tas: 1 }),
  );
  for (let knock = 0; knock < 2; knock++) {
    expect([play('D'), game.state.doors]).toEqual([['question'], [[1, 2]]]);
    expect(answer(knock > 0)).toEqual(['answer', knock > 0 ? 'open' : 'correction']);
    expect([game.state.student, game.view.grid.characterAt(1, 2) === '+']).toEqual([
      [1, 1],
      knock === 0,
    ]);
  }
  const rooms = (await quizOf(SHEET, { skills: 0, tas: 1 })).start();
  const side = () => Math.sign(rooms.state.tas[0][1] - 8);
  const [first, sides] = [side(), new Set()];
  for (let turn = 0; turn < 400 && !rooms.state.question; turn++)
    sides.add((rooms.step('SW'[turn % 2]), side()));
  expect([...sides]).toEqual([first]);
});

it('has the Instructor ask until every question is mastered', async () => {
  const { game, walkUntilAsked, answer } = table(await scenarioOf(`${MAZE + QUESTIONS}asks: []`));
  expect(walkUntilAsked()).toBe('instructor');
  expect([false, true, true].map(answer)).toEqual([
    ['answer', 'correction', 'question'],
    ['answer', 'question'],
    ['answer', 'escaped'],
  ]);
  expect(game.outcome).toBe('escaped');
});

it('takes no key of the maze at a question, and no answer in the maze', async () => {
  const { game, play } = table(
    await scenarioOf(
      `${MAZE + QUESTIONS}rules:\n  - { when: blocked, do: [ask: 1] }\n  - { when: right-answer, once: true, do: [ask: 2] }`,
    ),
  );
  expect([...play('1'), ...play('{a}'), ...play('W')]).toEqual([
    'unknown-key',
    'unknown-key',
    'blocked',
    'question',
  ]);
  expect(game.state.question).toEqual({
    id: 1,
    text: 'One?',
    code: '',
    choices: expect.arrayContaining(['a', 'b', 'c']),
  });
  expect(['D', '4', '{a}'].flatMap(play)).toEqual(Array(3).fill('answer-first'));
  expect(play(String(game.state.question.choices.indexOf('a') + 1))).toEqual([
    'answer',
    'question',
  ]);
  expect(['1', '{ }', '{x'].flatMap(play)).toEqual(Array(3).fill('answer-first'));
  expect(game.step('{ X\\} }').events).toEqual([
    { type: 'answer', question: 2, given: ' X} ', right: true },
  ]);
});

it('draws the questions and shuffles the choices by the seed', async () => {
  const bank = read('mazes/cpp.csv');
  const games = await Promise.all(
    ['a', 'a', 'b'].map(async (seed) => sit(await quizOf(bank, { seed }))),
  );
  const met = games.map(({ game }) => [
    ...new Set(game.examiner.answers.map(({ question }) => question)),
  ]);
  expect([met[0].length, met[0].join() === met[1].join(), met[0].join() === met[2].join()]).toEqual(
    [20, true, false],
  );
  expect(sit(await quizOf(bank, { count: 3 })).game.examiner.deck).toHaveLength(3);
  const orders = new Set();
  for (let seed = 0; seed < 40; seed++) {
    const { examiner } = (
      await quizOf('question,answer,wrong1,wrong2,wrong3\nQ,a,b,All of the above,c', {
        seed: String(seed),
      })
    ).start();
    examiner.ask();
    orders.add(examiner.asked.choices.join());
  }
  expect([orders.size, [...orders].every((order) => order.endsWith('above'))]).toEqual([6, true]);
});

it.each([1, 5, 6, 8, 20, 66, 500])(
  'makes a sound maze that fits the screen for %i questions, which is escaped with all mastered',
  async (count) => {
    const sheet = `question,answer\n${Array.from({ length: count }, (_, n) => `Q${n},${n}`).join('\n')}`;
    for (const seed of 'abcde') {
      const { maze, counts } = buildingFor(count, seed);
      expect([
        checkMaze(formatMaze(maze), counts).diagnostics,
        maze.height <= 19,
        maze.width <= 28,
      ]).toEqual([[], true, true]);
      const { game, outcome } = sit(await quizOf(sheet, { seed, count }), { misses: [1] });
      expect([
        outcome,
        new Set(game.examiner.answers.filter(({ right }) => right).map(({ question }) => question))
          .size,
      ]).toEqual(['escaped', count]);
    }
  },
);

describe('a scenario', () => {
  it('with nothing but questions gets a maze, and one with screens can ask on them', async () => {
    expect(sit(await scenarioOf(QUESTIONS, {})).outcome).toBe('escaped');
    const game = await createGame({
      source: `${QUESTIONS}screens:\n  s:\n    on-show: [ask: 2]\n    rules: [{ when: right-answer, do: [win] }]`,
      seed: '1',
    });
    game.step('{y}');
    expect(game.outcome).toBe('escaped');
  });

  it.each([
    [`${MAZE}doors: [[1, 2, 3]]`, 'a door needs a question'],
    [`${MAZE + QUESTIONS}doors: [[1, 1, 1]]`, 'not bare floor'],
    [`${MAZE + QUESTIONS}doors: [1, 2, 3]`, 'a door is a level'],
    [`${QUESTIONS}doors: [[1, 2, 3]]`, 'a maze of your own'],
    [`${QUESTIONS}asks: [dor]`, 'did you mean "door"'],
    [`${QUESTIONS}rules: [{ when: pickup, do: [ask: 3] }]`, 'only 2 questions'],
    ['questions: [{ question: Why? }]', 'no right answer'],
  ])('%j is refused', (text, cause) => expect(scenarioOf(text)).rejects.toThrow(cause));
});
