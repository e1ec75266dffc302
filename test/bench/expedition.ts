// The expedition's turn, with the most monsters alive and near.
import { RandomStream } from '../../src/core/RandomStream.js';
import { generate } from '../../src/index.js';
import { BALANCE } from '../../src/modes/expedition/balance.js';
import { expeditionRules } from '../../src/modes/expedition/rules.js';
import { median, report, timed } from './measure.js';

const BURST = 25;

/** Bursts of steps from a moment with 25 monsters, all awake. Only bursts that keep all 25 count. */
async function turnsPerSecond(sources) {
  const game = expeditionRules
    .prepare({ mode: 'expedition', seed: '7', options: {}, sources, title: '' })
    .start();
  while (game.state.monsters.length < BALANCE.spawner.most) {
    game.step('.');
    game.restore({ ...game.snapshot(), health: 100 });
  }
  const full = game.snapshot();
  const random = RandomStream.named('bench');
  const rates = [];
  while (rates.length < 1500) {
    game.restore({
      ...full,
      monsters: full.monsters.map((monster) => ({ ...monster, state: 'wandering' })),
    });
    const ms = await timed(() => {
      for (let turns = 0; turns < BURST && game.outcome === 'playing';)
        turns += Number(game.step(random.pick('WASD')).accepted);
    });
    if (game.state.kills === full.kills) rates.push((1000 * BURST) / ms);
    full.random = game.snapshot().random;
  }
  return median(rates);
}

const usual = await turnsPerSecond({});
const large = await turnsPerSecond({
  maze: generate({ seed: '7', style: 'cave', levels: 1, height: 360, width: 640 }),
});
report('an expedition with 25 monsters alive', usual, 'turns/s', '25,000');
report('  slower on a 640x360 cave by', usual / large, 'times', '2');
