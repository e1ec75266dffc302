import { expect, it } from 'vitest';
import { run, travel } from '../../../src/app/play/travel.js';
import { DIRECTIONS } from '../../../src/core/geometry.js';
import { playBot } from '../../../src/modes/simulation/playBot.js';
import { read } from '../../support/files.js';
import { classic, drawn } from '../../support/mazes.js';

it('wins the hardest bundled maze, mostly uncaught, given nothing but the state and the tally', async () => {
  const prepared = await classic('', read('mazes/finals.txt'));
  const games = Array.from({ length: 100 }, (_, seed) => {
    const game = prepared.reseeded(`${seed}`).start();
    const visible = new Proxy(
      {},
      { get: (_, field) => ({ state: game.state, tally: game.tally })[field] },
    );
    return playBot(game, prepared.botFor(visible), 5000);
  });
  expect(games.filter(({ outcome }) => outcome === 'escaped')).toHaveLength(100);
  expect(games.filter(({ catches }) => catches.length === 0).length).toBeGreaterThan(65);
});

function follow(game, journey) {
  for (const key of journey) if (game.step(key).events.length > 0) break;
  return game.state.student;
}

it.each([
  ['a wall', ['@     #', '      #', ' ######', '      %'], [0, 5]],
  ['a side passage of a wide corridor', ['@       ', '        ', '####  ##', '####   %'], [0, 4]],
  ['a skill coming near', ['@      $      %'], [0, 5]],
])('runs until %s', (_, rows, stop) => {
  const game = drawn([rows]);
  expect(follow(game, run(game, DIRECTIONS[3]))).toEqual(stop);
});

it('travels round walls, but stops short of a TA and of the Instructor', () => {
  const open = drawn([['@#$     %', '   ######']]);
  expect(follow(open, travel(open, [0, 2]))).toEqual([0, 2]);
  expect(follow(open, travel(open, [0, 8]))).toEqual([0, 6]);
  const guarded = drawn([['@         T         %']]);
  follow(guarded, travel(guarded, [0, 18]));
  expect([guarded.tally.catches, guarded.state.tas[0][1] - guarded.state.student[1] <= 3]).toEqual([
    0,
    true,
  ]);
});
