// What every mode's games must do.
import { describe, expect, it } from 'vitest';
import { RandomStream } from '../../src/core/RandomStream.js';
import { createGame } from '../../src/index.js';
import { MODES } from '../../src/catalog/modes.js';
import { read } from '../support/files.js';
import { runs } from '../support/runs.js';

const REQUESTS = {
  classic: { source: read('mazes/tutorial.txt'), options: { skills: 20 } },
  degree: {},
  expedition: { options: { weapon: 'bow' } },
  quiz: { source: read('mazes/cpp.csv'), options: { skills: 60 } },
  semester: { source: read('mazes/semester.yaml'), options: { floor: 25 } },
  storm: { options: { size: 'small' } },
  scenario: { source: read('mazes/pop-quiz.yaml'), options: { skills: 60 } },
};
const ALL_KEYS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.~_'];

/** Plays legal keys at random, but gives nothing up, and returns the state after each. */
function wander(game, name, turns) {
  const random = RandomStream.named(name);
  return Array.from({ length: turns }, () => {
    if (game.outcome === 'playing')
      game.step(random.pick(game.legalKeys().filter((key) => key !== 'R')));
    return game.state;
  });
}

describe.each(MODES)('a game in $name mode', ({ name: mode, isSeedless, realTime }) => {
  const create = () => createGame({ mode, seed: '7', ...REQUESTS[mode] });

  it('lists exactly the keys that it accepts', async () => {
    const game = await create();
    for (let round = 0; round < runs(8); round++) {
      const accepted = ALL_KEYS.filter((key) => game.clone().step(key).accepted);
      const listed = game.legalKeys();
      expect(listed.filter((key) => key.length === 1).toSorted()).toEqual(accepted.toSorted());
      expect(listed.filter((key) => !game.clone().step(key).accepted)).toEqual([]);
      wander(game, round, 22);
    }
  });

  it('is copied with its future, and left as it was', async () => {
    const game = await create();
    wander(game, 'before', 40);
    expect(wander(game.clone(), 'after', 200)).toEqual(wander(game, 'after', 200));
  });

  it('is reseeded with the same position and, if it has chance, another future', async () => {
    const game = await create();
    wander(game, 'before', 20);
    const [first, again, second] = ['a', 'a', 'b'].map((reseed) => game.clone({ reseed }).clone());
    expect(first.state).toEqual(game.state);
    const futures = [first, again, second, game].map((each) =>
      JSON.stringify(wander(each, 'after', realTime ? 800 : 200)),
    );
    expect([futures[0] === futures[1], new Set(futures).size]).toEqual([true, isSeedless ? 1 : 3]);
  });
});

it('keeps the furnishing of a cave in a reseeded copy', async () => {
  const game = await createGame({ mode: 'expedition', seed: '7' });
  expect(game.clone({ reseed: 'a' }).clone({ reseed: 'b' }).cave.locations).toEqual(
    game.cave.locations,
  );
});

it('takes the mode from the source', async () => {
  const game = await createGame({ source: Buffer.from(read('mazes/letters.yaml')), seed: '1' });
  expect(game.state).toHaveProperty('screen');
});

it.each([
  [{ mode: 'sprint', seed: '1' }, 'no mode "sprint"'],
  [{ mode: 'classic', seed: '1' }, 'needs a source'],
  [{ mode: 'expedition' }, 'a seed is required'],
  [{ mode: 'expedition', seed: '1', options: { wepon: 'bow' } }, 'did you mean "weapon"'],
  [{ source: 'maze: other.txt', seed: '1' }, 'reads no files'],
])('refuses the request %j', async (request, cause) => {
  await expect(createGame(request)).rejects.toThrow(cause);
});
