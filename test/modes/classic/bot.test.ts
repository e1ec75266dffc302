import { expect, it } from 'vitest';
import { classicRules } from '../../../src/modes/classic/rules.js';
import { playBot } from '../../../src/engine/bots/playBot.js';
import { read } from '../../support/files.js';
import { classic } from '../../support/mazes.js';

it('wins the hardest bundled maze, mostly uncaught, given nothing but the state and the tally', async () => {
  const prepared = await classic('', read('mazes/finals.txt'));
  const games = Array.from({ length: 100 }, (_, seed) => {
    const game = prepared.reseeded(`${seed}`).start();
    const visible = new Proxy(
      {},
      { get: (_, field) => ({ state: game.state, tally: game.tally })[field] },
    );
    return playBot(classicRules, game, prepared.botFor(visible), 5000);
  });
  expect(games.filter(({ outcome }) => outcome === 'escaped')).toHaveLength(100);
  expect(games.filter(({ catches }) => catches.length === 0).length).toBeGreaterThan(65);
});
