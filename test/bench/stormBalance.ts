// How the fair bot fares in the storm, and what each upgrade is worth to it. It takes some minutes.
import { SIZES } from '../../src/modes/storm/cave/sizes.js';
import { UPGRADE_NAMES } from '../../src/modes/storm/upgrades.js';
import { stormOf } from '../support/storms.js';
import { median, report } from './measure.js';

const GAMES = Number(process.env.GAMES ?? 200);
const LONGEST_GAME = 30 * 60 * 30;

function playOut(prepared, keyFor) {
  const game = prepared.start();
  const bot = prepared.botFor(game);
  while (game.outcome === 'playing' && game.arena.turn < LONGEST_GAME) game.step(keyFor(game, bot));
  return game;
}

const seeds = Array.from({ length: GAMES }, (_, index) => String(index + 1));
const percentWon = (games) =>
  (100 * games.filter(({ outcome }) => outcome === 'escaped').length) / games.length;

for (const size of Object.keys(SIZES)) {
  const isUsual = size === 'medium';
  const games = seeds
    .slice(0, isUsual ? GAMES : GAMES / 4)
    .map((seed) => playOut(stormOf({ seed, size }), (_, bot) => bot.nextKey()));
  const wins = games.filter(({ outcome }) => outcome === 'escaped');
  report(
    `the fair bot's wins in ${games.length} ${size} storms`,
    percentWon(games),
    '%',
    isUsual ? '35 to 75' : '',
  );
  report(
    '  the median win',
    median(wins.map(({ arena }) => arena.turn)) / 1800,
    'minutes',
    isUsual ? '5 to 10' : '',
  );
}

const rooted = seeds
  .slice(0, 20)
  .map((seed) =>
    playOut(stormOf({ seed, size: 'medium' }), ({ arena }) =>
      arena.wand.isFiring ? '~' : '{fire on}',
    ),
  );
report('standing still and firing: wins', percentWon(rooted), '%', '0');
report('  the longest life', Math.max(...rooted.map(({ arena }) => arena.turn)) / 30, 's');

// The same seeds for each, so that the upgrades are compared in the same caves.
const trials = UPGRADE_NAMES.map((favourite) => {
  const games = seeds
    .slice(0, GAMES / 4)
    .map((seed) =>
      playOut(stormOf({ seed, size: 'medium' }), ({ offers }, bot) =>
        offers.includes(favourite) ? String(offers.indexOf(favourite) + 1) : bot.nextKey(),
      ),
    );
  report(`  wins when it takes ${favourite} whenever it can`, percentWon(games), '%');
  return games.map(({ outcome, arena }) => (outcome === 'escaped' ? arena.turn : Infinity));
});
const quickest = trials[0].map((_, cave) => Math.min(...trials.map((times) => times[cave])));
const leads = trials.map((times) => times.filter((time, cave) => time === quickest[cave]).length);
report(
  'the most caves in which one favourite wins soonest',
  (100 * Math.max(...leads)) / quickest.length,
  '%',
  'under 100',
);
