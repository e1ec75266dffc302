import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { RandomStream } from '../../../src/core/RandomStream.js';
import { BALANCE } from '../../../src/modes/expedition/balance.js';
import { oddsOf } from '../../../src/modes/expedition/duel.js';
import { expeditionRules } from '../../../src/modes/expedition/rules.js';
import { WEAPONS } from '../../../src/modes/expedition/weapons.js';
import { playBot } from '../../../src/engine/bots/playBot.js';
import { Recorder } from '../../../src/recording/Recorder.js';
import { resume } from '../../../src/recording/resume.js';
import { escape, jsonLines } from '../../support/files.js';
import { Headless } from '../../support/Headless.js';
import { anyKeys, anyMaze, mazeText, picture, play } from '../../support/mazes.js';

const KEYS = 'WASDWASDWASDIJKLPUG.';
const prepare = (seed, maze?, options = {}) =>
  expeditionRules.prepare({
    mode: 'expedition',
    seed,
    options,
    sources: { maze },
    title: 'Expedition',
  });
const CALM = {
  ...BALANCE,
  spawner: { ...BALANCE.spawner, everyTurns: 300, cellsPerSleeper: 300 },
  deadWalls: { ...BALANCE.deadWalls, cellsPerStretch: 300 },
  rubble: { ...BALANCE.rubble, cellsPerPile: 300 },
};

/** A game whose only monsters are those drawn: `g`, `t` and `l` asleep, or as capitals chasing. */
function drawn(rows, state = {}, balance = CALM) {
  const game = prepare('drawn', mazeText(rows.map((text) => text.replace(/[a-z]/gi, ' '))), {
    balance,
  }).start();
  const monsters = rows.flatMap((text, row) =>
    [...text.matchAll(/[a-z]/gi)].map(({ 0: letter, index }) => {
      const kind = { g: 'goblin', t: 'troll', l: 'lich' }[letter.toLowerCase()];
      const isAwake = letter < 'a';
      return {
        id: row * 100 + index,
        kind,
        name: 'Zik',
        at: [row, index],
        health: balance.monsters[kind].health,
        state: isAwake ? 'chasing' : 'asleep',
        trail: isAwake ? 8 : 0,
        heading: 0,
      };
    }),
  );
  game.restore({ ...game.snapshot(), monsters, ...state });
  return game;
}
const healths = (game) => game.state.monsters.map(({ health }) => health);

describe('runes', () => {
  it('heal once, destroy what is near, and unlock the Instructor', () => {
    const game = drawn(['@         %', '#########  ', '     g     '], { health: 50 });
    const [{ at }] = game.state.runes;
    game.restore({ ...game.snapshot(), student: [0, 8] });
    expect(play(game, 'D')).toEqual(['turned-away']);
    game.restore({ ...game.snapshot(), student: [at[0], at[1] + 1] });
    expect(play(game, 'ADA')).toEqual(['rune', 'unlocked']);
    expect(game.state).toMatchObject({
      health: 50 + BALANCE.runes.healing,
      kills: 1,
      monsters: [],
      runes: [{ lit: true }],
    });
    game.restore({ ...game.snapshot(), student: [0, 8] });
    expect(play(game, 'D')).toEqual(['escaped']);
  });

  it('seal the ladder, and the HUD points to them', () => {
    const game = prepare('1', mazeText(['    @^'], ['@    %']), { balance: CALM }).start();
    expect(game.view.hud.at(-1)).toEqual({ label: 'Rune', value: '4W' });
    expect(play(game, 'DUAAAAADDDDDU')).toEqual(['locked', 'rune', 'unlocked', 'climb']);
  });

  it('lie far apart in the generated caves', () => {
    for (const seed of '12345') {
      const runes = prepare(seed)
        .start()
        .state.runes.map(({ at }) => at);
      const gaps = runes.flatMap((a, index) =>
        runes.slice(index + 1).map((b) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1])),
      );
      expect([runes.length > 1, Math.min(...gaps) >= BALANCE.runes.spacing]).toEqual([true, true]);
    }
  });
});

it('sees to a fixed distance and not through walls, and remembers terrain but not monsters', () => {
  const game = drawn(['@           %', ' ############', '  g          ']);
  expect(picture(game)).toEqual(['*........    ', '.########    ', '..           ']);
  game.restore({ ...game.snapshot(), student: [2, 0] });
  expect(picture(game)[2]).toMatch(/^\*\.g/);
  game.restore({ ...game.snapshot(), student: [0, 0] });
  expect(picture(game)[2]).toMatch(/^\.\.\./);
});

describe('monsters', () => {
  const moods = (game, keys) =>
    [...keys].map((key) => (game.step(key), game.state.monsters[0]?.state));

  it('wake, chase, attack, and then duel', () => {
    expect(moods(drawn(['@      g    %']), '.D.....')).toEqual([
      'asleep',
      'chasing',
      'chasing',
      'chasing',
      'chasing',
      'attacking',
      undefined,
    ]);
  });

  it('chase round walls', () => {
    expect(play(drawn(['@#G     %', ' # ######', '   ######']), '.....')).toEqual(['duel', 'kill']);
  });

  it('lose the trail, and fall asleep far behind', () => {
    expect(moods(drawn([`@${' '.repeat(17)}G %`]), '.')).toEqual(['wandering']);
    expect(moods(drawn([`@${' '.repeat(30)}G %`]), '.')).toEqual(['asleep']);
  });

  it('are spawned out of sight, up to the limit', () => {
    const game = prepare('1', undefined, {
      balance: { ...BALANCE, spawner: { ...BALANCE.spawner, everyTurns: 1 } },
    }).start();
    let most = 0;
    for (let turn = 0; turn < 60 && game.outcome === 'playing'; turn++) {
      const { nextId } = game.snapshot();
      game.step('.');
      expect(game.state.monsters.filter(({ id, visible }) => id >= nextId && visible)).toEqual([]);
      most = Math.max(most, game.state.monsters.length);
    }
    expect(most).toBe(25);
  });

  it('may burst out of rubble', () => {
    const game = drawn(
      [`@${' '.repeat(12)}%`],
      {},
      { ...CALM, rubble: { cellsPerPile: 1, ambushChance: 1 } },
    );
    expect(play(game, 'DDDDDDDD').filter((type) => ['ambush', 'duel'].includes(type))).toEqual([
      'ambush',
      'duel',
    ]);
  });
});

describe('duels', () => {
  const foe = (kind, weapon) => ({ ...BALANCE.monsters[kind], weapon });

  it('make each weapon the best against one kind', () => {
    const best = [foe('goblin', 'sword'), foe('troll', 'bow'), foe('lich', 'staff')].map(
      (monster) => {
        const cost = (weapon) => oddsOf({ health: 100, armour: 0, weapon }, monster, BALANCE).cost;
        return WEAPONS.toSorted((a, b) => cost(a) - cost(b))[0];
      },
    );
    expect(best).toEqual(['bow', 'staff', 'sword']);
  });

  const bouts = WEAPONS.flatMap((weapon) => ['g', 't', 'l'].map((kind) => [weapon, kind]));

  it.each(bouts)('go as the odds say, when played: %s against %s', (weapon, letter) => {
    const game = drawn([`@${letter}      %`], { weapon, health: 10 });
    const [before, odds] = [game.snapshot(), game.view.grid.sightings()[0].odds()];
    const left = Array.from({ length: 2000 }, (_, seed) => {
      game.restore({ ...before, random: RandomStream.named(seed).save() });
      game.step('.');
      return game.state.health;
    });
    expect(Math.abs(left.filter(Boolean).length / 2000 - odds.winChance)).toBeLessThan(0.035);
    expect(Math.abs(10 - left.reduce((a, b) => a + b) / 2000 - odds.cost)).toBeLessThan(0.3);
    expect(odds.isSafe).toBe(left.every(Boolean));
  });

  it('are called certain only where no luck can lose them', () => {
    const chancesWith = (weapon) => {
      const flags = ['--mode', 'expedition', '--weapon', weapon, '--seed', '7f776', '--plain'];
      const { stdout } = escape(flags, 'aaaaaaaaadsdddsssssssaaaaaa\nX\n');
      return new Set(
        stdout
          .split('\n> ')
          .at(-2)
          .match(/(?<=duel ).*%/g),
      );
    };
    expect(chancesWith('sword')).toEqual(new Set(['over 99%']));
    expect(chancesWith('bow')).toEqual(new Set(['100%']));
  });
});

describe('spells', () => {
  it.each([
    ['the first monster', ['@  tt   %'], [14 - BALANCE.bolt.damage, 14]],
    ['a wall', ['@#t', '  %'], [14]],
    ['the end of its range', ['@    t  %'], [14]],
  ])('a bolt stops at %s', (_, rows, expected) => {
    const game = drawn(rows);
    game.step('l');
    expect([healths(game), game.state.energy]).toEqual([expected, BALANCE.student.energy]);
  });

  it('thunder strikes all within its radius, for energy that returns', () => {
    const game = drawn(['@#t tt', ' #####', '     %']);
    expect(play(game, 'PP')).toEqual(['thunder', 'no-energy']);
    expect(healths(game)).toEqual([7, 7, 14]);
    expect(play(game, `${'.'.repeat(19)}P`)).toContain('thunder');
  });
});

it('has dead walls that show before they bite, and bite once a turn', () => {
  const wall = '#'.repeat(30);
  const game = drawn(
    [wall, `@${' '.repeat(28)}%`, wall],
    {},
    { ...CALM, deadWalls: { ...BALANCE.deadWalls, cellsPerStretch: 1, length: 30 } },
  );
  expect(picture(game).join()).not.toContain('M');
  let before;
  do before = picture(game).join();
  while (!play(game, 'D').includes('wall-bite'));
  expect(before).toContain('M');
  game.restore({ ...game.snapshot(), student: [1, 15], health: 50 });
  expect([picture(game)[0][15], picture(game)[2][15], play(game, '.'), game.state.health]).toEqual([
    'M',
    'M',
    ['wall-bite'],
    47,
  ]);
  const [troll] = drawn(['@t      %']).snapshot().monsters;
  game.restore({ ...game.snapshot(), health: 1, monsters: [{ ...troll, at: [1, 16] }] });
  expect(play(game, '.')).toEqual(['duel', 'defeated']);
});

it('never heals a student who stands still', () => {
  const game = prepare('5').start();
  for (let turn = 0; game.outcome === 'playing' && turn < 20_000; turn++) {
    const { health } = game.state;
    game.step('IJKLP'[turn % 5]);
    expect(game.state.health <= health).toBe(true);
  }
  expect(game.outcome).toBe('defeated');
});

it('can be won on any maze file, and goes on from any snapshot', () => {
  fc.assert(
    fc.property(anyMaze(9), anyKeys(KEYS, 60), anyKeys(KEYS, 60), (maze, first, rest) => {
      const prepared = prepare(first, maze, { balance: CALM });
      const [original, restored, fresh] = [0, 1, 2].map(() => prepared.start());
      play(original, first);
      restored.restore(JSON.parse(JSON.stringify(original.snapshot())));
      expect(play(restored, rest)).toEqual(play(original, rest));
      expect([restored.snapshot(), picture(restored)]).toEqual([
        original.snapshot(),
        picture(original),
      ]);
      expect(playBot(expeditionRules, fresh, prepared.botFor(fresh), 1000).outcome).toBe('escaped');
    }),
  );
});

it('replays by the numbers that its recording carries, from keys and from snapshots', async () => {
  const recorder = new Recorder(
    prepare('2', undefined, { balance: { ...BALANCE, bolt: { range: 9, damage: 9 } } }),
  );
  const bot = recorder.prepared.botFor(recorder.game);
  playBot(expeditionRules, recorder, bot, 300);
  const recording = JSON.parse(JSON.stringify(recorder.toRecording()));
  const games = [
    recorder,
    await resume(recording),
    await resume({ ...recording, rulesVersion: 0 }),
  ];
  const keys = 'WASDDDSSIJKL..'.repeat(10);
  expect(
    new Set(games.map((game) => (play(game, keys), JSON.stringify(game.snapshot())))).size,
  ).toBe(1);
  await expect(
    resume({ ...recording, spec: { ...recording.spec, options: { balance: {} } } }),
  ).rejects.toThrow(/table of numbers/);
});

it('plays over a pipe and under simulate', () => {
  const flags = ['--mode', 'expedition', '--weapon', 'bow', '--json'];
  const [start, turn] = jsonLines(escape([...flags, '--seed', '1'], '.').stdout);
  expect([start.mode, start.levels.length, turn.health, turn.weapon]).toEqual([
    'expedition',
    3,
    100,
    'bow',
  ]);
  expect(Object.keys(turn.monsters[0]).sort()).toEqual([
    'at',
    'health',
    'id',
    'kind',
    'name',
    'state',
    'visible',
  ]);
  const { escaped, defeated } = JSON.parse(escape(['simulate', ...flags, '--games', '3']).stdout);
  expect([escaped > 0, defeated > 0, escaped + defeated]).toEqual([true, true, 3]);
  expect(escape(['maze.txt', '--weapon', 'bow']).status).toBe(2);
});

it('is set up from the menu, looks at monsters, and ends in a game over', async () => {
  const ui = new Headless({ scene: 'menu' }, { animation: true });
  ui.press('x', 'down', 'enter', ...'Ada', 'enter');
  await ui.shows('Ada · Seed');
  const { game } = ui.app.games.last;
  const monsters = [
    { ...game.snapshot().monsters[0], kind: 'troll', health: 14, at: game.state.student },
  ];
  game.restore({ ...game.snapshot(), health: 5, monsters });
  ui.squeeze();
  expect(ui.text).toMatch(/LOW HEALTH[^]*Weapon +bow/);
  ui.type('x');
  expect(ui.text).toMatch(/troll, here: \w+, health 14. You win a duel 0%/);
  ui.press('escape', 'p');
  await ui.shows('Game over');
  ui.squeeze();
  const { seed, sources } = ui.app.games.last.prepared.spec;
  ui.click('New expedition');
  await ui.shows('Health     100/100');
  const { spec } = ui.app.games.last.prepared;
  expect([spec.seed === seed, spec.sources.maze === sources.maze]).toEqual([false, false]);
  expect(ui.text).toMatch(/Ada · Seed[^]*Weapon +bow/);
});

it('asks before thunder with nothing in range', async () => {
  const ui = await Headless.playing(prepare('1'));
  ui.type('p');
  expect([ui.text, ui.game.inputs]).toEqual([expect.stringContaining('No monster in sight'), 0]);
  ui.type('y');
  expect(ui.game.toRecording().keys).toBe('P');
});
