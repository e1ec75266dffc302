// What a seed means is a promise. If one of these fails, the change is wrong, not the fixture.
import { createHash } from 'node:crypto';
import seedrandom from 'seedrandom';
import { expect, it } from 'vitest';
import { Maze, parseMaze } from '../../src/index.js';
import { read } from '../support/files.js';
import { mazeText } from '../support/mazes.js';

const { maze, games } = JSON.parse(read('test/fixtures/golden-games.json'));

it.each(games)(
  'plays the golden game of seed $options.seed',
  ({ options, keys, opening, ending, digest }) => {
    const game = new Maze(parseMaze(maze), options);
    expect(game.state).toMatchObject(opening);
    const hash = createHash('sha256');
    for (const key of keys) {
      const { events } = game.step(key);
      const { level, student, held, appeased, tas, skills } = game.state;
      hash.update(
        JSON.stringify([
          events.map(({ type }) => type),
          level,
          student,
          held,
          appeased,
          tas,
          skills,
        ]),
      );
    }
    expect(game.snapshot()).toMatchObject(ending);
    expect(hash.digest('hex')).toBe(digest);
  },
);

it('draws as docs/rules.md says', () => {
  const random = seedrandom.alea(createHash('sha256').update('["7",0,0]').digest('hex'));
  const draw = (first, last) => first + Math.floor(random() * (last - first + 1));
  const game = new Maze(parseMaze(mazeText([`@${' '.repeat(38)}%`])), {
    seed: '7',
    tas: 1,
    skills: 1,
  });
  const ta = draw(4, 39);
  expect(game.state).toMatchObject({ tas: [[0, ta]], skills: [[0, draw(1, 37)]] });
  let step;
  while (!step) step = [0, -1, 0, 1][draw(0, 3)];
  game.step('D');
  expect(game.state.tas).toEqual([[0, ta + step]]);
});
