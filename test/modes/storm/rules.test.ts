// The storm's rules, mostly in small caves that are drawn here.
import { parse } from 'valibot';
import { describe, expect, it } from 'vitest';
import { RandomStream } from '../../../src/core/RandomStream.js';
import { FOOTPRINT } from '../../../src/modes/storm/world/Body.js';
import { moveInput } from '../../../src/modes/storm/inputs.js';
import { SIZES } from '../../../src/modes/storm/cave/sizes.js';
import {
  across,
  bearingOf,
  down,
  isInSight,
  turnBetween,
} from '../../../src/modes/storm/world/space.js';
import { kitWith, UPGRADE_NAMES, upgradesOpenTo } from '../../../src/modes/storm/upgrades.js';
import { play, staged, stormOf } from '../../support/storms.js';

/** A room of 13 by 7 with these rows in it, and two runes out of the way. */
const room = (...rows) => [
  '###############',
  ...Array.from({ length: 7 }, (_, row) => `#${(rows[row] ?? '').padEnd(13)}#`),
  '####### #######',
  '####### #######',
  '#######&&######',
];
const typesOf = (events) => events.map(({ type }) => type);
/** Keeps the student alive through so many ticks, and returns the events. */
const endure = (game, ticks) =>
  Array.from({ length: ticks }, () => ((game.arena.student.health = 100), play(game, 1))).flat();

it('keeps its whole-number angles within a degree of the true ones', () => {
  for (let bearing = 0; bearing < 360; bearing++) {
    const [x, y] = [across(bearing, 10_000), down(bearing, 10_000)];
    expect(Math.abs(turnBetween(bearing, (Math.atan2(x, -y) * 180) / Math.PI))).toBeLessThan(0.2);
    expect(Math.abs(turnBetween(bearing, bearingOf({ x: 0, y: 0 }, { x, y })))).toBeLessThanOrEqual(
      1,
    );
  }
});

describe.each(Object.entries(SIZES))('a %s cave', (size, { width, height, runes }) => {
  it('has its size and its runes, is all one, and starts clear of every rune and dead wall', () => {
    for (const seed of size === 'small' ? 'abcdefghijklmnopqrstuvwxyz' : 'abcd') {
      const prepared = stormOf({ seed, size });
      const { cave, runes: placed, student } = prepared.start().arena;
      const { open, walk } = cave.terrain;
      expect([prepared.levels[0][0].length, prepared.levels[0].length]).toEqual([width, height]);
      expect(placed.all).toHaveLength(runes);
      expect(open.some((isOpen, cell) => isOpen && walk[cell] < 0)).toBe(false);
      expect(placed.wayFrom(student).steps).toBeGreaterThan(4);
      expect(cave.deadWalls.length).toBeGreaterThan(0);
      expect(cave.safe[cave.terrain.start]).toBe(1);
    }
  });
});

describe('inputs', () => {
  it('pass no time, but for the tick', () => {
    const game = staged(room('', '', '', '      @'));
    play(game, 'd', '{AIM -90}', '{ fire  on }', 'p', '{move se}');
    expect(game.state).toMatchObject({
      turn: 0,
      position: [4.5, 7.5],
      heading: 135,
      aim: 270,
      bolts: [],
    });
    play(game, 1);
    expect(game.state).toMatchObject({ turn: 1, position: [4.605, 7.605], student: [4, 7] });
  });

  it.each(['{aim}', '{aim 361}', '{aim 1e2}', '{move up}', '{fire}', '{aim 90', '{', 'X', ''])(
    'refuse %j',
    (input) => {
      expect(staged(room('@')).step(input)).toEqual({
        accepted: false,
        events: [{ type: 'unknown-key' }],
      });
    },
  );
});

describe('walking', () => {
  it('is as quick in all eight directions, and goes on until a stop', () => {
    for (let bearing = 0; bearing < 360; bearing += 45) {
      const game = staged(room('', '', '', '      @'));
      play(game, moveInput(bearing), 10, '.', 5);
      const [row, col] = game.state.position;
      expect(row - 4.5).toBeCloseTo(-1.5 * Math.cos((bearing * Math.PI) / 180), 1);
      expect(col - 7.5).toBeCloseTo(1.5 * Math.sin((bearing * Math.PI) / 180), 1);
    }
  });

  it('slides along a wall, and stops at one that it meets squarely', () => {
    const game = staged(room('@'));
    play(game, '{move NE}', 40);
    expect(game.state.student).toEqual([1, 5]);
    play(game, 'W', 40);
    expect(game.state.student).toEqual([1, 5]);
  });

  it.each([
    ['a corner', room('', '', '    ###', '@   ###', '', '')],
    ['a gap of one cell', room('    #', '    #', '', '@   #', '    #', '    #', '    #')],
    ['a slope', room('', '', '       ##', '     ####', '@  ######', '#########')],
  ])('never snags on %s', (_, rows) => {
    const game = staged(rows);
    play(game, 'D', 130);
    expect(game.state.student[1]).toBe(13);
  });

  it('never takes anyone into the rock, and keeps every number whole', () => {
    const random = RandomStream.named('stumble');
    const game = stormOf().start();
    const { arena } = game;
    play(game, '{fire on}');
    for (let leg = 0; leg < 150; leg++) {
      game.step(moveInput(45 * random.below(8)));
      endure(game, 20);
      const bodies = [arena.student, ...arena.swarm.bugs];
      expect(bodies.filter(({ x, y }) => !arena.cave.fits(x, y, FOOTPRINT))).toEqual([]);
      expect(JSON.stringify({ ...game.snapshot(), random: 0 })).not.toMatch(/\d\.\d/);
    }
  });
});

describe('the wand', () => {
  it('fires at any angle, without limit, bolts that grow and burst on a wall', () => {
    const game = staged(room('', '', '', '', '', '', '@'));
    play(game, '{aim 70}', '{fire on}', 1, '{fire off}');
    const [bolt] = game.arena.bolts;
    const { size } = bolt;
    play(game, 14);
    const [row, col] = game.state.bolts[0].position;
    expect((Math.atan2(col - 1.5, 7.5 - row) * 180) / Math.PI).toBeCloseTo(70, 0);
    expect(bolt.size).toBeGreaterThan(2 * size);
    play(game, '{aim 270}', '{fire on}', 900);
    expect(game.state).toMatchObject({ energy: 100, bolts: [] });
    expect(game.arena.traces.filter(({ kind }) => kind === 'burst').length).toBeGreaterThan(3);
  });

  it('by itself aims at the nearest bug that no rock hides', () => {
    const game = staged(room('    b', '  #####', '', '    @', '', '', '            b'));
    play(game, 2);
    expect(game.state.aim).toBeCloseTo(110, -1);
  });

  it('kills a bug, which is seen to die and then is gone', () => {
    const game = staged(room('', '', '', '@           b'));
    expect(typesOf(play(game, '{fire on}', 30))).toEqual(['kill']);
    expect(game.state).toMatchObject({ kills: 1, monsters: [{ state: 'dying' }] });
    play(game, 12);
    expect(game.state.monsters).toEqual([]);
  });
});

it('thunder grows, kills all within it, and costs energy that comes back', () => {
  const game = staged(room('', ' f', '', '@    b      s'));
  game.arena.swarm.bugs[2].chill = 1000;
  play(game, 'P', 4);
  expect(game.state).toMatchObject({ kills: 1, energy: 40 });
  expect(typesOf(play(game, 'P', 20))).toEqual(['no-energy', 'kill']);
  // The forker leaves no mites, and the spitter was too far off.
  expect(game.state.monsters.filter(({ state }) => state !== 'dying')).toMatchObject([
    { kind: 'spitter' },
  ]);
  endure(game, 600);
  expect(game.state.energy).toBe(100);
});

describe('bugs', () => {
  it('come round a wall, and wind up before they bite', () => {
    const game = staged(room('', '      #', '      #', '   @  #  b', '      #', '      #'));
    const states = [];
    while (game.state.health === 100 && states.length < 200)
      states.push((play(game, 1), game.state.monsters[0].state));
    expect(states.slice(-12)).toEqual(['chasing', ...Array(11).fill('attacking')]);
    expect(game.state.health).toBe(90);
  });

  it('catch a student who only runs', () => {
    const game = staged(['#'.repeat(60), `#b  @${' '.repeat(52)}&&#`, '#'.repeat(60)]);
    expect(play(game, 'D', 150)).toContainEqual({ type: 'hurt', damage: 10, by: 'beetle' });
  });

  it('appear out of sight every 0.8 s up to 25, wander, and sleep far away', () => {
    const game = stormOf({ size: 'medium' }).start();
    const { student, swarm, runes } = game.arena;
    for (let count = 1; count <= 30; count++) {
      endure(game, 23);
      expect(swarm.bugs).toHaveLength(Math.min(25, count - 1));
      endure(game, 1);
      if (count > 25) continue;
      expect(swarm.bugs.at(-1).state).toBe('wandering');
      expect(isInSight(student, swarm.bugs.at(-1))).toBe(false);
    }
    Object.assign(
      student,
      runes.all.findLast(({ place }) => Math.abs(place.x - student.x) > 60_000).place,
    );
    student.x += 2000;
    const { nextId } = swarm;
    endure(game, 48);
    expect(swarm.bugs.map(({ id, state }) => (id < nextId ? state : 'new'))).toEqual([
      ...Array(23).fill('asleep'),
      'new',
      'new',
    ]);
  });

  it.each([
    ['r', 'racer'],
    ['s', 'spitter'],
  ])('of kind %s hurt from afar, unless the student steps aside', (letter, by) => {
    const rows = room('', '', '', `   @    ${letter}`);
    expect(play(staged(rows), 45)).toMatchObject([{ type: 'hurt', by }]);
    expect(play(staged(rows), by === 'racer' ? 8 : 26, 'S', 20)).toEqual([]);
  });

  it('burst into mites if they are forkers', () => {
    const game = staged(room('', '', '', '@           f'));
    const kinds = play(game, '{fire on}', 90).map(({ monster }) => monster?.kind);
    expect(kinds).toEqual(['forker', 'mite', 'mite']);
  });
});

it('a dead wall stings whoever stays beside it, until the defeat', () => {
  const game = staged(['#######', '#  @  M', '#&&   M', '#######']);
  expect(play(game, 60)).toEqual([]);
  expect(play(game, 'D', 20)).toEqual([{ type: 'hurt', damage: 3, by: 'wall' }]);
  expect(typesOf(play(game, 264)).join()).toMatch(/^(hurt,){33}defeated/);
  expect([game.outcome, game.step('~').events, game.legalKeys()]).toEqual([
    'defeated',
    [{ type: 'game-over' }],
    [],
  ]);
});

describe('runes', () => {
  const ROWS = [
    '###############',
    '#@&         & #',
    '#       #######',
    '#  &    #b#####',
    '###############',
  ];

  it('take five seconds, clear the bugs, heal, and offer three upgrades', () => {
    const game = staged(ROWS);
    game.arena.student.health = 50;
    expect(play(game, 149, '1')).toEqual([{ type: 'no-offer' }]);
    expect(play(game, 1)).toContainEqual({ type: 'rune', at: [1, 2], healed: 15, destroyed: 1 });
    const { offers, runes } = game.state;
    expect([new Set(offers).size, runes[0].lit]).toEqual([3, true]);
    expect(play(game, 30, '2')).toEqual([{ type: 'upgrade', upgrade: offers[1] }]);
    expect(game.state).toMatchObject({ offers: [], upgrades: [offers[1]] });
  });

  it('keep their charge while the student is out of the ring', () => {
    const game = staged(ROWS);
    play(game, 'D', 45, '.');
    const [{ charge }] = game.state.runes;
    play(game, 200);
    expect([charge, game.state.runes[0].charge]).toEqual([33, 33]);
  });

  it('owe an upgrade each, bring new bugs, and end with a last stand', () => {
    const game = staged(ROWS);
    const events = play(game, 150, '{move SE}', 18, '.', 160);
    expect(events.filter(({ type }) => type === 'new-bug').map(({ kind }) => kind)).toEqual([
      'racer',
      'spitter',
      'forker',
    ]);
    play(game, '1', '1');
    expect(game.state).toMatchObject({ offers: [], upgrades: { length: 2 } });
    Object.assign(game.arena.student, game.arena.runes.all[1].place);
    expect(endure(game, 1)).toEqual([{ type: 'last-stand', seconds: 6 }]);
    expect(typesOf(endure(game, 6 * 30))).toEqual(['unsealed']);
    expect(typesOf(endure(game, 149))).toEqual(['rune', 'escaped']);
  });
});

describe('an upgrade', () => {
  const CROWD = room(
    '           b',
    '         b  b',
    '',
    '@    b  b   b',
    '',
    '          f',
    '            b',
  );
  /** What came of a fight, with a walk, a stand and some thunder in it. */
  function fought(upgrades) {
    const game = staged(CROWD, upgrades);
    game.arena.student.health = 80;
    const events = play(game, '{aim 85}', '{fire on}', 30, '{aim 275}', 70, 'S', 10, 'P', 20);
    const { health, energy, position } = game.state;
    return JSON.stringify([events, health, energy, position]);
  }

  it('is no longer offered once it would change nothing', () => {
    expect(upgradesOpenTo(kitWith(['turret', 'turret', 'turret']))).toEqual(
      UPGRADE_NAMES.filter((name) => name !== 'turret'),
    );
  });

  it('that chills halves the speed of a bug, however often it is hit', () => {
    const game = staged(room('', '', '', '@           f'), ['chill']);
    const [bug] = game.arena.swarm.bugs;
    for (let tick = 0; tick < 20; tick++) play((game.arena.wound(bug, 0), game), 1);
    expect(13_500 - bug.x).toBeCloseTo(10 * 158, -3);
  });

  it.each(UPGRADE_NAMES)('%s changes a fight, and is kept in a copy', (name) => {
    expect(fought([name])).not.toBe(fought([]));
    expect(staged(CROWD, [name]).clone().arena.kit).toEqual(staged(CROWD, [name]).arena.kit);
  });
});

it('is won by the bot with no mouse, and a snapshot from any moment goes on as the game did', () => {
  const prepared = stormOf({ seed: '5' });
  const [game, copy] = [prepared.start(), prepared.start()];
  const bot = prepared.botFor(game);
  for (let inputs = 0; game.outcome === 'playing' && inputs < 20_000; inputs++) {
    if (inputs % 97 === 0) {
      expect(copy.snapshot()).toEqual(game.snapshot());
      copy.restore(parse(prepared.snapshotShape(), JSON.parse(JSON.stringify(game.snapshot()))));
    }
    const key = bot.nextKey();
    expect(key).not.toContain('aim');
    expect(copy.step(key)).toEqual(game.step(key));
  }
  expect(game.outcome).toBe('escaped');
});

it('is lost by standing still and firing', () => {
  const game = stormOf().start();
  play(game, '{fire on}');
  while (game.outcome === 'playing' && game.arena.turn < 18_000) game.step('~');
  expect(game.outcome).toBe('defeated');
});
