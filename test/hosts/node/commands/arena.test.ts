import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { isTooClose, rank } from '../../../../src/engine/bots/standings.js';
import { docsBot, escape, jsonLines, read, scratch, startEscape } from '../../../support/files.js';

const bots = (entries) =>
  Object.entries(entries).flatMap(([name, command]) => ['--bot', `${name}=${command}`]);
const contest = (...args) => JSON.parse(escape(['arena', ...args, '--json']).stdout);
/** A process that has been killed may wait to be reaped. */
const isRunning = (id) =>
  /^[^Z]/.test(spawnSync('ps', ['-o', 'stat=', '-p', id], { encoding: 'utf8' }).stdout);

it('plays every bot on the same secret seeds, which its recordings and --seed repeat', () => {
  const folder = join(scratch(), 'new/games');
  const args = [
    'arena',
    'quad.txt',
    '--games',
    '3',
    '--move-ms',
    '60000',
    '--start-ms',
    '60000',
    '--json',
    '--bot',
    'idle/1=echo Q',
    '--bot',
    'builtin',
    ...bots({ mine: `'${process.execPath}' '${docsBot()}'` }),
  ];
  const { stdout, stderr } = escape([...args, '--record-dir', folder]);
  const { bots: ranked, games } = JSON.parse(stdout);
  expect(ranked.at(-1)).toEqual({
    name: 'idle/1',
    escaped: 0,
    defeated: 3,
    limit: 0,
    timeout: 0,
    crash: 0,
  });
  expect(ranked.map(({ escaped }) => escaped)).toEqual([3, 3, 0]);
  expect([games.length, new Set(games.map(({ seed }) => seed)).size]).toEqual([9, 3]);
  expect(stderr).toContain('Bots run with your rights');
  expect(readdirSync(folder)).toHaveLength(9);
  const { seed, turns } = games.find(({ bot }) => bot === 'mine');
  expect(escape(['replay', join(folder, `mine-${seed}.json`), '--quiet']).stdout).toBe(
    `Result: escaped after ${turns} turns (seed ${seed})\n`,
  );
  expect(escape([...args, ...stderr.match(/--seed \w+/)[0].split(' ')]).stdout).toBe(stdout);
  expect(contest('quad.txt', '--games', '1', '--bot', 'builtin').games[0].seed).not.toBe(
    games[0].seed,
  );
});

it('tells a bot no seed, and nothing that lies in the dark', () => {
  const log = join(scratch(), 'log');
  const { games } = contest(
    '--mode',
    'expedition',
    '--move-ms',
    '60000',
    '--games',
    '1',
    '--start-ms',
    '60000',
    ...bots({
      spy: `for key in . . Q; do head -n 1 >> '${log}'; echo $key; done; cat >> '${log}'`,
    }),
  );
  const lines = jsonLines(read(log));
  expect(lines.slice(0, 3).map(({ type }) => type)).toEqual(['start', 'turn', 'turn']);
  expect(read(log)).not.toMatch(new RegExp(`seed|${games[0].seed}|"visible":false`));
  expect(lines[0].levels.flat().join('')).toMatch(/^\?+$/);
});

it('counts forfeits, and leaves nothing running', () => {
  const ids = join(scratch(), 'ids');
  const leave = (how) => `${how} sleep 600 & echo $! >> '${ids}'`;
  const endings = (entries, ms) =>
    Object.fromEntries(
      contest(
        'maze.txt',
        '--games',
        '1',
        '--max-keys',
        '50',
        '--start-ms',
        ms,
        '--move-ms',
        ms,
        ...bots(entries),
      ).games.map(({ bot, result }) => [bot, result]),
    );
  expect(
    endings(
      {
        hangs: `trap '' TERM; sleep 600`,
        spaces: 'yes " "',
        comment: `printf '#'; cat /dev/zero`,
        errors: 'yes >&2',
      },
      '200',
    ),
  ).toEqual({ hangs: 'timeout', spaces: 'timeout', comment: 'timeout', errors: 'timeout' });
  expect(
    endings(
      {
        floods: `${leave('')}; yes W`,
        missing: 'no-such-bot',
        parent: leave(''),
        mute: 'exec >&-; sleep 600',
        ...(process.platform === 'linux' && { daemon: `${leave('setsid')}; sleep 0.2` }),
      },
      '60000',
    ),
  ).toMatchObject({ floods: 'limit', missing: 'crash', parent: 'crash', mute: 'crash' });
  expect(read(ids).trim().split('\n').filter(isRunning)).toEqual([]);
});

it('ends its bots when it is interrupted', async () => {
  const id = join(scratch(), 'id');
  const arena = startEscape([
    'arena',
    'maze.txt',
    '--jobs',
    '1',
    '--start-ms',
    '60000',
    ...bots({ slow: `sleep 600 & echo $! > '${id}'; wait` }),
  ]);
  await vi.waitUntil(() => existsSync(id) && read(id), { timeout: 60_000 });
  arena.kill('SIGINT');
  expect(await once(arena, 'exit')).toEqual([null, 'SIGINT']);
  await vi.waitUntil(() => !isRunning(read(id).trim()), { timeout: 10_000 });
});

it('prints par, a doubt, and why a bot crashed', () => {
  const { stdout, stderr } = escape([
    'arena',
    '--mode',
    'semester',
    '--games',
    '2',
    ...bots({
      a: 'builtin',
      b: 'builtin',
      c: 'printf "Error: oops\\n  at x\\nv20\\n" >&2; exit 3',
    }),
  ]);
  expect(stdout).toMatch(/^1 +a +2 +0 +0 +0 +0 +\d+ +1\.00x$/m);
  expect(stdout).toContain('a and b are too close to call after 2 games.');
  expect(stderr).toContain('c forfeited 2 games; in the first, it exited with 3: Error: oops');
});

it.each([
  [['maze.txt'], /required option '--bot/],
  [['maze.txt', '--bot', 'node bot.mjs'], /takes NAME=COMMAND/],
  [['maze.txt', '--bot', 'node bot.mjs --depth=3'], /takes NAME=COMMAND/],
  [['maze.txt', '--bot', 'a=x', '--bot', 'A=y'], /two bots are called "A"/],
  [['cpp.csv', '--bot', 'builtin'], /a quiz has no built-in bot/],
  [['maze.txt', '--bot', 'builtin', '--record-dir', 'README.md'], /cannot record to README.md/],
])('refuses %j', (args, said) => {
  expect(escape(['arena', ...args])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(said),
  });
});

describe('the standings', () => {
  /** With 0 turns a game is lost. */
  const boutsOf = (bot, turns) =>
    turns.map((each, seed) => ({
      bot,
      seed: `${seed}`,
      turns: each,
      result: each ? 'escaped' : 'crash',
    }));
  const times = (count, turns) => Array(count).fill(turns);

  it('go by escapes, and then by turns against par', () => {
    const bouts = [
      boutsOf('easy', [20, 0]),
      boutsOf('hard', [0, 110]),
      boutsOf('both', [900, 900]),
    ];
    const pars = new Map([
      ['0', 10],
      ['1', 100],
    ]);
    expect(rank(bouts.flat(), pars).map(({ name }) => name)).toEqual(['both', 'hard', 'easy']);
  });

  it.each([
    [times(5, 9), times(5, 0), true],
    [times(6, 9), times(6, 0), false],
    [times(6, 9), times(6, 10), false],
    [[...times(1040, 9), ...times(960, 11)], times(2000, 10), true],
    [[...times(1050, 9), ...times(950, 11)], times(2000, 10), false],
    [times(30, 20), [...times(29, 10), 0], true],
  ])('call a lead only if a sign test does (%#)', (a, b, isClose) => {
    expect(isTooClose(...rank([...boutsOf('a', a), ...boutsOf('b', b)], new Map()))).toBe(isClose);
  });
});
