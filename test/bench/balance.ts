// The table of docs/expedition.md: `npm run bench -- --only balance`.
import { RandomStream } from '../../src/core/RandomStream.js';
import { BALANCE } from '../../src/modes/expedition/balance.js';
import { ExpeditionBot } from '../../src/modes/expedition/bot/ExpeditionBot.js';
import { expeditionRules } from '../../src/modes/expedition/rules.js';
import { WEAPONS } from '../../src/modes/expedition/weapons.js';
import { playBot } from '../../src/engine/bots/playBot.js';
import { summarize } from '../../src/engine/bots/summary.js';

const SEEDS = Number(process.env.SEEDS ?? 500);
const random = RandomStream.named('keys');
const PLAYERS = {
  'fair bot': (game) => new ExpeditionBot(game, BALANCE),
  'without spells': (game) => new ExpeditionBot(game, BALANCE, false),
  'random keys': () => ({ nextKey: () => random.pick('WASDWASDIJKLPUG.') }),
  'standing and casting': () => ({ nextKey: () => random.pick('IJKLP') }),
};

for (const [player, botFor] of Object.entries(PLAYERS)) {
  const cells = WEAPONS.map((weapon) => {
    const games = Array.from({ length: SEEDS }, (_, seed) => {
      const game = expeditionRules
        .prepare({
          mode: 'expedition',
          seed: `${seed + 1}`,
          options: { weapon },
          sources: {},
          title: '',
        })
        .start();
      return playBot(expeditionRules, game, botFor(game), 5000);
    });
    const { escaped, defeated, medianTurns, p90Turns } = summarize(games);
    const turns = escaped > 0 ? `, median ${medianTurns} turns, 90th percentile ${p90Turns}` : '';
    return `  ${weapon.padEnd(6)} wins ${((100 * escaped) / SEEDS).toFixed(1)}%, ${SEEDS - escaped - defeated} unfinished${turns}`;
  });
  console.log([player, ...cells].join('\n'));
}
