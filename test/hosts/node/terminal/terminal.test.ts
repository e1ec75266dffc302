// The built command in a real terminal.
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { widthOf } from '../../../../src/core/text/width.js';
import { disk } from '../../../../src/hosts/node/disk/disk.js';
import { Shelf } from '../../../../src/recording/Shelf.js';
import { escape, fileWith, lacks, scratch, WINNING_KEYS } from '../../../support/files.js';
import { CORRIDOR } from '../../../support/scenarios.js';
import { ESCAPE, Tmux } from '../../../support/Tmux.js';

const GAME = `${ESCAPE} maze.txt --seed 7`;
const RESTORED = 'alt 0 cursor 1 mouse 0 wrap 1';
const savedKeys = () => new Shelf(disk, 'saves').read().map(({ recording }) => recording.keys);

async function twoStepsIn(command = GAME) {
  const tmux = new Tmux(command);
  await tmux.shows('Seed 7');
  tmux.press('Down', 's');
  await tmux.shows(/Turn +2/);
  return tmux;
}

describe.skipIf(lacks('tmux'))('in tmux', () => {
  it('goes from the menu through a kill to a record, and watches it', async () => {
    const tmux = new Tmux(ESCAPE);
    await tmux.shows('The classic maze');
    tmux.type('p');
    await tmux.shows('First maze');
    tmux.press('Down', 'Enter');
    const seed = /Seed (\w+)/.exec(await tmux.shows('· The Quad'))[1];
    const keys = escape(['solve', 'quad.txt', '--seed', seed]).stdout.trim();
    // A space does nothing in play, and dismisses a catch that par may take on purpose.
    const type = (some) => tmux.type([...some].join(' '));
    type(keys.slice(0, 20));
    await vi.waitFor(() => expect(savedKeys()).toEqual([keys.slice(0, 20)]), 20_000);
    process.kill(tmux.pid, 'SIGKILL');
    tmux.close();

    const next = new Tmux(ESCAPE, { width: 120, height: 40 });
    await next.shows('> Continue');
    next.press('Enter');
    await next.shows('Del delete');
    next.press('Enter');
    await next.shows(/Turn +20/);
    next.type([...keys.slice(20)].join(' '));
    await next.shows(`Par is ${keys.length}`);
    next.type('\rŁucja 勇者\r');
    await next.shows('Record kept');
    next.press('Up', 'Up', 'Enter', 'r');
    await next.shows(/1 {2}Łucja 勇者 +\d+ +\d+ +\+0/);
    next.press('Enter');
    await next.shows('verified');
    next.press('End');
    await next.shows(`${keys.length}/${keys.length}`);
    expect(savedKeys()).toEqual([]);
  });

  it.each([
    ['a quit', (tmux) => tmux.type('qy'), 'quit', 0],
    ['Ctrl-C', (tmux) => tmux.press('C-c'), 'unfinished', 130],
    ['SIGTERM', (tmux) => process.kill(tmux.pid, 'SIGTERM'), 'unfinished', 143],
    ['SIGHUP', (tmux) => process.kill(tmux.pid, 'SIGHUP'), 'unfinished', 129],
    ['an exception', (tmux) => process.kill(tmux.pid, 'SIGUSR2'), 'unfinished', 70],
  ])('saves and restores the terminal after %s', async (_, stop, word, status) => {
    const fault = fileWith(
      'process.on("SIGUSR2", () => { throw new Error("planted"); });',
      'fault.cjs',
    );
    const tmux = await twoStepsIn(
      `NODE_OPTIONS='-r ${fault}' ${GAME}; echo status $? $(stty -a | grep -o '.icanon')`,
    );
    stop(tmux);
    expect(await tmux.shows(`status ${status} icanon`)).toContain(
      `Result: ${word} after 2 turns (seed 7)`,
    );
    expect([tmux.modes, savedKeys()]).toEqual([RESTORED, ['SS']]);
  });

  it('saves when the terminal itself goes away', async () => {
    (await twoStepsIn()).close();
    await vi.waitFor(() => expect(savedKeys()).toEqual(['SS']), 20_000);
  });

  it('survives Ctrl-Z and resizing, at no cost in turns', async () => {
    const tmux = await twoStepsIn();
    tmux.press('C-z');
    await tmux.shows('Stopped');
    expect(tmux.modes).toBe(RESTORED);
    tmux.resize(100, 30);
    tmux.command('fg');
    await tmux.shows(/.{93}Seed 7/);
    tmux.resize(1, 1);
    tmux.type('o');
    await tmux.shows(/^.?\n$/);
    tmux.resize(80, 24);
    expect(await tmux.shows(/certain danger[^]*Q quit/)).toMatch(/Turn +2/);
  });

  it("holds a scenario's timer under Ctrl-Z", async () => {
    const rules = '[{ when: timer, do: [say: Late] }, { when: wrong-key, do: [win] }]';
    const file = fileWith(
      `screens: { a: { on-show: [say: Go, timer: 3], rules: ${rules} } }`,
      'a.yaml',
    );
    const tmux = new Tmux(`${ESCAPE} ${file} --mute; sleep 3.2; echo back`);
    await tmux.shows('Go');
    tmux.press('C-z');
    await tmux.shows(/^back/m);
    tmux.command('fg');
    await tmux.shows('Go');
    tmux.type('x');
    await tmux.shows('You escaped in 1 turn');
  });

  it.each(['xterm-256color', 'tmux-256color', 'screen-256color', 'alacritty', 'linux'])(
    'leaves nothing stray under TERM=%s',
    async (term) => {
      const tmux = await twoStepsIn(`clear; TERM=${term} ${ESCAPE} mazes/maze.txt --seed 7`);
      tmux.type('qy');
      expect((await tmux.shows(/\$\s*$/)).trim()).toBe('Result: quit after 2 turns (seed 7)\n$');
    },
  );

  it("does not rank a win that is resumed from someone else's file", async () => {
    const file = join(scratch(), 'win.json');
    escape(['mazes/maze.txt', '--seed', '7', '--record', file], WINNING_KEYS);
    const tmux = new Tmux(`${ESCAPE} resume ${file}`);
    await tmux.shows('See the result');
    tmux.press('Enter');
    await tmux.shows('taken over, so not ranked');
  });

  it('steps by the keypad, on a terminal that reports no size', async () => {
    const tmux = await twoStepsIn(`stty rows 0 cols 0; ${GAME}`);
    tmux.press('KP2', 'KP8');
    expect(await tmux.shows(/Turn +4/)).toMatch(/^.{73}Seed 7\n[^]*Q quit/);
  });

  it.each([
    ['हिन्दी की भूलभुलैया', 15],
    ['ทำน้ำที่นี่', 6],
    ['I ❤️ 👍 勇者', 11],
  ])('gives the title %s the columns that the terminal does', async (title, columns) => {
    const probe = new Tmux(`clear; printf '%s' '${title}'; read`);
    await vi.waitFor(
      () => expect(probe.run('display', '-p', '#{cursor_x},#{cursor_y}')).toBe(`${columns},0\n`),
      20_000,
    );
    expect(widthOf(title)).toBe(columns);
    const file = fileWith(`title: ${title}\n${CORRIDOR}`, 'a.yaml');
    const [header] = (await new Tmux(`${ESCAPE} ${file} --seed 7`).shows('Q quit')).split('\n');
    expect(header).toBe(` ${title.replace('\ufe0f', '')}${' '.repeat(72 - columns)}Seed 7`);
  });

  it('keeps to what Windows allows: streams on a console, and no sending of SIGHUP', async () => {
    const windows = fileWith(
      `Object.defineProperty(process, 'platform', { value: 'win32' });
      const fs = require('fs');
      for (const name of ['read', 'write', 'writeSync']) {
        const real = fs[name];
        fs[name] = (fd, ...rest) => (fd > 2 ? real(fd, ...rest) : process.exit(99));
      }
      const { kill } = process;
      process.kill = (id, signal) => (signal === 'SIGHUP' ? process.exit(98) : kill(id, signal));`,
      'windows.cjs',
    );
    const game = `NODE_OPTIONS='-r ${windows}' ${ESCAPE} maze.txt --seed é`;
    const tmux = new Tmux(`${game} --plain; echo status $?; ${game}; echo status $?`);
    await tmux.shows('seed é');
    tmux.command('quit');
    await tmux.shows('Seed é');
    process.kill(tmux.pid, 'SIGHUP');
    await tmux.shows(/status 0[^]*status 143/);
  });

  it('obeys NO_COLOR and a locale without UTF-8', async () => {
    const tmux = await twoStepsIn(`NO_COLOR=1 LC_ALL=C ${GAME}`);
    expect(tmux.screen()).toMatch(/^[\n -~]+$/);
    expect(tmux.screen('-e')).not.toMatch(/[[;](3[0-8]|4[0-8]|9\d)[;m]/);
  });

  it('plays line by line under TERM=dumb, and records', async () => {
    const file = join(scratch(), 'game.json');
    const tmux = new Tmux(`TERM=dumb ${GAME} --record ${file}`);
    await tmux.shows('Ladder: 32 steps');
    tmux.command('stop');
    await tmux.shows('none of that line was played');
    tmux.command(WINNING_KEYS);
    await tmux.shows('Type a name');
    tmux.command('listener');
    await tmux.shows('Result: escaped after 97 turns');
    expect(escape(['records']).stdout).toContain('listener');
    expect(escape(['replay', file, '--must-escape']).status).toBe(0);
  });
});
