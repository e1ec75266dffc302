// In every mode, a restored snapshot plays on as the game did.
import { expect, it } from 'vitest';
import { RandomStream } from '../../src/core/RandomStream.js';
import { prepareGame } from '../../src/catalog/modes.js';
import * as registry from '../../src/catalog/registry.js';
import { UPGRADE_NAMES } from '../../src/modes/storm/upgrades.js';
import { seal, startFrom } from '../../src/recording/hashes.js';
import { read } from '../support/files.js';
import { answerFor, quizOf, SHEET, stepFor } from '../support/quizzes.js';
import { semesterOf } from '../support/semesters.js';
import { stormOf } from '../support/storms.js';
import { runs } from '../support/runs.js';

const SEEDS = runs(1);
/** So many more games are played, if the first have not gone deep enough. */
const SPARE_SEEDS = 4;

const gameOf =
  (mode, sources, options = {}) =>
  (seed) =>
    prepareGame({ mode, seed, options, sources, title: '' });

/** A player who follows `lead`, but for a share of keys that are any of the legal ones. */
const straying = (share, lead) => (game, prepared, random) => {
  const next = lead(game, prepared, random);
  return () => (random.next() < share ? random.pick([...game.legalKeys(), '!']) : next());
};
const bot = (game, prepared) => {
  const player = prepared.botFor(game);
  return () => player.nextKey();
};
const student = (game, prepared, random) => () =>
  game.view.kind === 'question'
    ? answerFor(game, prepared.exam.questions, random.below(3) > 0)
    : game.view.kind === 'screen'
      ? random.pick([game.state.target ?? 'A', '~', ...'123456'])
      : stepFor(game);

/** The bot, who is slow to choose an upgrade, and now and then aims by hand or calls thunder. */
const fighter = (game, prepared, random) => {
  const next = bot(game, prepared);
  return () => {
    if (game.offers.length > 0) return random.pick('123~~~~~~~~~~~~');
    if (random.below(40) > 0) return next();
    return random.pick(['P', `{aim ${random.below(360)}}`, ...Array(6).fill('{aim auto}')]);
  };
};

/** A hall of fifteen runes, with a dead wall beside the start. */
const HALL = Array.from({ length: 21 }, (_, row) =>
  row % 20 === 0
    ? '#'.repeat(52)
    : row === 1
      ? `M@${' '.repeat(49)}#`
      : `#${(row % 8 === 2 ? '     &    ' : ' '.repeat(10)).repeat(5)}#`,
);
const RULED = `version: 2
maze: |
  2 3 9
  @       ^
${`  ${' '.repeat(8)}#\n`.repeat(2)}  @       %
${`  ${' '.repeat(8)}#\n`.repeat(2)}questions: [{ question: Why?, answer: So }, { question: How?, answer: Thus }]
doors: [[1, 1, 8]]
rules:
  - { when: pickup, once: true, do: [give-skill: 1, appease: 3, timer: 5, go: ask] }
  - { when: timer, do: [ask] }
screens:
  ask:
    elements: [letter, letter, letter]
    on-show: [choose-target, say: "Find {target}.", say: Take your time., timer: 5]
    rules:
      - { when: [target-key, target-click], do: [go: maze] }
      - { when: [wrong-click, timer], do: [hide-wrong, say: "Not {typed}."] }
`;

/**
 * Each case has a mode, a game, a player, the most inputs, the usual gap between two snapshots, and
 * what must have happened for the test to have gone deep enough: kinds of event, and of monster.
 */
const CASES = [
  {
    name: 'classic',
    prepare: gameOf('classic', { maze: read('mazes/maze.txt') }),
    player: straying(0.3, student),
    reaches: ['pickup', 'demonstrate', 'caught', 'climb'],
  },
  {
    name: 'degree',
    prepare: gameOf('degree', {}),
    player: straying(0.02, bot),
    gap: 20,
    inputs: 170,
    reaches: ['card', 'pickup', 'habit', 'give', 'term'],
  },
  {
    name: 'expedition',
    prepare: gameOf('expedition', {}),
    player: straying(0.1, bot),
    gap: 25,
    inputs: 900,
    reaches: ['goblin', 'troll', 'lich', 'duel', 'thunder', 'swap', 'rune', 'climb'],
  },
  {
    name: 'quiz',
    prepare: (seed) => quizOf(SHEET, { seed }),
    player: straying(0.2, student),
    reaches: ['question', 'correction', 'escaped'],
  },
  {
    name: 'scenario of letters',
    prepare: gameOf('scenario', { scenario: read('mazes/letters.yaml') }),
    player: student,
    gap: 1,
    reaches: ['say', 'escaped'],
  },
  {
    name: 'scenario of matching',
    prepare: gameOf('scenario', { scenario: read('mazes/matching.yaml') }),
    player: student,
    inputs: 150,
    reaches: ['say'],
  },
  {
    name: 'scenario with a maze, rules and questions',
    prepare: gameOf('scenario', { scenario: RULED }, { tas: 1 }),
    player: straying(0.1, student),
    gap: 1,
    inputs: 150,
    reaches: ['say', 'question', 'pickup', 'climb'],
  },
  {
    name: 'semester',
    prepare: gameOf('semester', {
      semester: semesterOf(['@$~.1#..< .O_.$=.#C 1~.$.#M.^ ######N..']),
    }),
    player: straying(0.5, (game, _, random) => () => random.pick('WASDD')),
    reaches: ['pickup', 'demonstrate', 'undo', 'restart', 'caught'],
  },
  {
    name: 'storm',
    prepare: (seed) => stormOf({ seed }),
    player: fighter,
    gap: 30,
    inputs: 5000,
    reaches: ['thunder', 'hurt', 'upgrade', 'racer', 'spitter', 'last-stand'],
  },
  {
    name: 'storm with every upgrade',
    prepare: (seed) => stormOf({ seed, rows: HALL }),
    begin: (game) => game.restore({ ...game.snapshot(), upgrades: UPGRADE_NAMES }),
    player: fighter,
    gap: 40,
    inputs: 9000,
    reaches: ['thunder', 'parry', 'forker', 'mite', 'upgrade', 'unsealed', 'escaped'],
  },
];

/** All that a driver can learn of a game, but for what only tells of the last input. */
function outwardly(game) {
  const { state, tally, outcome, view } = game;
  const shown = { ...view, grid: view.grid?.landmarks(), cues: undefined };
  return { state, tally, outcome, shown, keys: game.legalKeys(), ...seal(game) };
}

/** As `toEqual`, which is too slow to be asked so often. */
function expectSame(actual, expected, where) {
  const texts = [actual, expected].map((data) => JSON.stringify(data));
  if (texts[0] !== texts[1]) expect(JSON.parse(texts[0]), where).toEqual(JSON.parse(texts[1]));
}

/**
 * Plays a game, and beside it copies that are restored from its snapshots: at random, and after
 * the first few events of each kind. Returns the kinds.
 */
async function playBesideCopies({ prepare, begin, player, inputs = 400, gap = 4 }, seed) {
  const prepared = await prepare(seed);
  const game = prepared.start();
  begin?.(game);
  const nextInput = player(game, prepared, RandomStream.named('player', seed));
  const random = RandomStream.named('snapshots', seed);
  const seen = new Map();
  let [copies, spent] = [[], []];
  for (let count = 1; count <= inputs && game.outcome === 'playing'; count++) {
    const input = nextInput();
    const result = game.step(input);
    const where = ({ from }) => `seed ${seed}: input ${count}, after a restore at ${from}`;
    for (const copy of copies) expectSame(copy.game.step(input), result, where(copy));

    const kinds = result.events.flatMap(({ type, monster }) =>
      monster?.kind ? [type, monster.kind] : [type],
    );
    for (const kind of kinds) seen.set(kind, (seen.get(kind) ?? 0) + 1);
    if (kinds.some((kind) => seen.get(kind) <= 3) || random.below(gap) === 0) {
      const sealed = JSON.parse(JSON.stringify(seal(game)));
      // The replay viewer restores into a game that stands somewhere else.
      const used = random.below(2) && random.sample(spent, 1)[0];
      if (used) used.restore(sealed.snapshot);
      spent = spent.filter((each) => each !== used);
      copies.push({ game: used || startFrom(prepared, sealed), from: count });
    }
    const isLast = count === inputs || game.outcome !== 'playing';
    const isOver = ({ from }) => isLast || count - from === 20 + gap;
    const due = copies.filter((copy) => isOver(copy) || count - copy.from < 2);
    const truth = due.length > 0 && outwardly(game);
    for (const copy of due) expectSame(outwardly(copy.game), truth, where(copy));
    spent.push(...copies.filter(isOver).map((copy) => copy.game));
    copies = copies.filter((copy) => !isOver(copy));
  }
  return [...seen.keys()];
}

it('has a case for every mode', () => {
  expect([...new Set(CASES.map(({ name }) => name.split(' ')[0]))]).toEqual(Object.keys(registry));
});

it.each(CASES)('plays on from a snapshot in a $name', { timeout: 0 }, async (each) => {
  let missing = each.reaches;
  for (let seed = 1; seed <= SEEDS + (missing.length > 0 ? SPARE_SEEDS : 0); seed++) {
    const seen = await playBesideCopies(each, String(seed));
    missing = missing.filter((kind) => !seen.includes(kind));
  }
  expect(missing).toEqual([]);
});
