import fc from 'fast-check';
import { expect, it } from 'vitest';
import { run, seekQuestion, travel } from '../../src/app/play/travel.js';
import { directionOf, DIRECTIONS } from '../../src/core/geometry.js';
import { Maze, parseMaze } from '../../src/index.js';
import { MazeGame } from '../../src/maze/view/MazeGame.js';
import { read } from '../support/files.js';
import { anyMaze, drawn } from '../support/mazes.js';
import { quizOf } from '../support/quizzes.js';
import { attempt } from '../support/semesters.js';
import { runs } from '../support/runs.js';

/** Plays a journey out, and returns where it ended and why. */
function follow(game, journey) {
  let leg = journey.next();
  for (; !leg.done; leg = journey.next()) if (!game.step(leg.value).accepted) break;
  return [game.state.student, leg.value];
}
const runRight = (game) => follow(game, run(new MazeGame(game), directionOf('D')));

it('runs past a TA that is behind a wall', () => {
  const game = drawn([['@          ', '########## ', ' T         ', '########## ', '%          ']]);
  game.restore({ ...game.snapshot(), tas: [[2, 0]] });
  expect(runRight(game)).toEqual([[0, 10], 'You stop at a wall.']);
});

it('runs along a ragged wall, and stops at a side passage and before the Instructor', () => {
  const open = ' '.repeat(13);
  const game = drawn([
    ['######## ####', '## ##### ####', '#  # ### ####', '@           %', open, open],
  ]);
  expect(runRight(game)).toEqual([[3, 8], 'You stop at a side passage.']);
  expect(runRight(game)).toEqual([[3, 10], expect.stringContaining('Instructor')]);
  expect(runRight(game)[0]).toEqual([3, 10]);
});

it('stops at any gap in a narrow corridor', () => {
  expect(runRight(drawn([['#### ####', '@       %']]))[0]).toEqual([1, 4]);
});

it('says why it goes no farther, however often it is asked', () => {
  const game = drawn([['@  T    %']]);
  for (let clicks = 0; clicks < 2; clicks++)
    expect(follow(game, travel(new MazeGame(game), [0, 6]))).toEqual([
      [0, 0],
      expect.stringContaining('the TA'),
    ]);
});

it('is never caught on the way', () => {
  let steps = 0;
  fc.assert(
    fc.property(anyMaze(12, 1), fc.array(fc.tuple(fc.nat(11), fc.nat(11))), (text, targets) => {
      const game = new Maze(parseMaze(text), { seed: text, tas: 3 });
      for (const target of targets) {
        if (game.tally.failures > 0 || game.outcome !== 'playing') break;
        follow(
          game,
          target[0] % 2
            ? travel(new MazeGame(game), target)
            : run(new MazeGame(game), DIRECTIONS[target[1] % 4]),
        );
      }
      steps += game.state.turn;
      return game.tally.catches === 0;
    }),
    { numRuns: runs(300) },
  );
  expect(steps).toBeGreaterThan(300);
});

it('travels to the Instructor only with enough skills, and on through a pickup', () => {
  const game = drawn([['@#$     %', '   ######']]);
  expect(follow(game, travel(new MazeGame(game), [0, 8]))).toEqual([
    [0, 6],
    expect.stringContaining('Instructor'),
  ]);
  expect(follow(game, travel(new MazeGame(game), [0, 8]))[0]).toEqual([0, 6]);
  game.restore({ ...game.snapshot(), held: 3 });
  follow(game, travel(new MazeGame(game), [0, 8]));
  expect(game.outcome).toBe('escaped');
});

it("stops short of a TA on a semester's floor, goes round a pointer, and no farther than through one", () => {
  const chased = attempt('@......C ^#######');
  expect([follow(chased, travel(chased, [0, 6]))[1], chased.isCaught]).toEqual([
    expect.stringContaining('the TA'),
    false,
  ]);
  const [open, barred] = ['@1...^ ...#.. 1..#..', '@1...^ ###### 1.....'].map((map) =>
    attempt(map),
  );
  expect(follow(open, travel(open, [0, 3]))[0]).toEqual([0, 3]);
  expect(follow(barred, travel(barred, [0, 3]))[0]).toEqual([2, 0]);
});

it('takes a quiz to its end in under two presses a question', async () => {
  let [presses, asked] = [0, 0];
  for (const seed of '12345') {
    const prepared = await quizOf(read('mazes/cpp.csv'), { seed });
    const game = prepared.start();
    while (game.outcome === 'playing' && presses < 500) {
      const { kind, text, code, choices } = game.view;
      if (kind === 'question') {
        const { answers } = prepared.exam.questions.find(
          (each) => each.text === text && each.code === code,
        );
        game.step(choices.length > 0 ? String(choices.indexOf(answers[0]) + 1) : `{${answers[0]}}`);
        asked++;
        continue;
      }
      const { turn } = game.state;
      presses++;
      for (const key of seekQuestion(game)) if (game.step(key).events.length > 0) break;
      // Where it is cornered, the player takes a step.
      const steps = game.legalKeys().filter((key) => 'WASD'.includes(key));
      if (game.state.turn === turn && game.view.kind === 'grid')
        game.step(steps[presses++ % steps.length]);
    }
    expect(game.outcome).toBe('escaped');
  }
  expect(presses / asked).toBeLessThan(2);
});
