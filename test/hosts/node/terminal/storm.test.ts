// The storm through the command: over a pipe, in its recordings, and in a real terminal.
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Writable } from 'node:stream';
import { describe, expect, it, vi } from 'vitest';
import { LiveLink } from '../../../../src/hosts/node/terminal/LiveLink.js';
import { inputsOf, KeyTable } from '../../../../src/recording/KeyTable.js';
import { Recorder } from '../../../../src/recording/Recorder.js';
import { encodeRecording } from '../../../../src/recording/recordingFiles.js';
import { escape, jsonLines, scratch } from '../../../support/files.js';
import { stormOf } from '../../../support/storms.js';
import { ESCAPE, Tmux } from '../../../support/Tmux.js';

const STORM = ['--mode', 'storm', '--seed', '7', '--size', 'small'];
const versionOf = (path) => JSON.parse(readFileSync(path, 'utf8')).version;

it('plays a script, and prints the state that bots read', () => {
  const lines = jsonLines(
    escape([...STORM, '--json'], '{move NE} {aim 90}, {fire on} ~~ {oops} # ~').stdout,
  );
  expect(lines.map(({ key, accepted, turn }) => [key, accepted, turn]).slice(1, -1)).toEqual([
    ['{move NE}', true, 0],
    ['{aim 90}', true, 0],
    ['{fire on}', true, 0],
    ['~', true, 1],
    ['~', true, 2],
    ['{oops}', false, 2],
  ]);
  const [{ levels, student }, last] = [lines[0], lines.at(-1)];
  expect(levels[0][student[0]][student[1]]).toBe('@');
  expect(last).toMatchObject({
    health: 100,
    energy: 100,
    kills: 0,
    offers: [],
    monsters: [],
    bolts: { length: 1 },
    runes: { length: 5 },
  });
  expect(last.position.map(Math.floor)).toEqual(last.student);
});

it('prints frames of text, and points --plain to the expedition', () => {
  expect(escape(STORM, '~').stdout).toMatch(
    /\*[^]*Health 100\/100 {2}Energy 100\/100 {2}Kills 0 {2}Runes 0\/5 {2}Way \w+ \d+ {2}Turn 1\n/,
  );
  expect(escape([...STORM, '--plain'], '~')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('--mode expedition'),
  });
});

it('is simulated, with times in place of turns', () => {
  expect(escape(['simulate', '--mode', 'storm', '--size', 'small', '--games', '4']).stdout).toMatch(
    /Time to escape +median \d:\d\d/,
  );
});

describe('a recording', () => {
  it('replays and resumes, and is of version 2 only if it has a longer input', () => {
    for (const [keys, version] of [
      ['D~~~P~~', 1],
      [`{move SW}é{fire on}${'~'.repeat(150)}`, 2],
    ]) {
      const path = join(scratch(), 'game.json');
      const { stdout } = escape([...STORM, '--json', '--record', path], keys);
      expect(versionOf(path)).toBe(version);
      expect(escape(['replay', path, '--json'])).toMatchObject({ status: 0, stdout });
      const whole = jsonLines(escape([...STORM, '--json'], `${keys}{aim 3}~`).stdout);
      expect(jsonLines(escape(['resume', path, '--json'], '{aim 3}~').stdout).at(-1)).toEqual(
        whole.at(-1),
      );
    }
  });

  it('of ten restless minutes in a huge cave is under 200 KB', () => {
    const recorder = new Recorder(stormOf({ size: 'huge' }));
    for (let tick = 0; tick < 18_000; tick++) {
      if (tick % 6 === 0) recorder.step(tick % 12 ? '{move NE}' : '{move SW}');
      for (const key of [`{aim ${(tick * 7) % 360}}`, '~']) recorder.step(key);
      recorder.game.arena.student.health = 100;
    }
    expect([recorder.state.turn, encodeRecording(recorder.toRecording()).length < 200_000]).toEqual(
      [18_000, true],
    );
  });

  it('keeps any number of different inputs apart', () => {
    const inputs = [
      'Ā',
      '😀',
      ...Array.from({ length: 60_000 }, (_, index) => `{${index}}`),
      'D',
      'Ā',
    ];
    const table = new KeyTable();
    const keys = inputs.map((input) => table.characterFor(input)).join('');
    expect(inputsOf({ keys: Buffer.from(keys).toString(), keyTable: table.entries }).join()).toBe(
      inputs.join(),
    );
  });
});

describe('the link to a terminal', () => {
  function linked() {
    const output = Object.assign(
      new Writable({ write: (bytes, _, done) => ((output.text += bytes), done()) }),
      { text: '' },
    );
    const link = new LiveLink(output);
    link.setOpen(true);
    return { link, output };
  }

  it.each([
    [15, true],
    [1, false],
  ])(
    'asks for releases only of one that answers, believes its flags %i, and undoes it',
    (flags, reports) => {
      const { link, output } = linked();
      expect(output.text).not.toContain('[>');
      link.onReply('[?0u');
      link.onReply(`[?${flags}u`);
      link.setOpen(false);
      link.onReply('[?0u');
      expect([link.reportsReleases, output.text.match(/\[[<>]\d*u/g)]).toEqual([
        reports,
        ['[>15u', '[<u'],
      ]);
      expect(output.text).toMatch(/1003h.*1004h.*1003l.*1004l/);
    },
  );

  it('is busy while three frames are unanswered, unless the terminal never answers', async () => {
    const { link } = linked();
    const busyAfter = (frames) => (
      Array.from({ length: frames }, () => link.afterFrame()),
      link.isBusy
    );
    link.onReply('[0n');
    expect([busyAfter(2), busyAfter(1), (link.onReply('[0n'), link.isBusy)]).toEqual([
      false,
      true,
      false,
    ]);
    const settled = vi.fn();
    const settling = link.settle().then(settled);
    await Promise.resolve();
    expect(settled).not.toHaveBeenCalled();
    for (let answers = 0; answers < 3; answers++) link.onReply('[0n');
    await settling;

    const silent = linked().link;
    for (let frames = 0; frames < 50; frames++) silent.afterFrame();
    expect(silent.isBusy).toBe(false);
  });
});

it('is played in a real terminal, pauses on Ctrl-Z and a resize, and leaves the terminal as it was', async () => {
  const path = join(scratch(), 'game.json');
  const tmux = new Tmux(`${ESCAPE} ${STORM.join(' ')} --record ${path}`);
  const hovers = () => tmux.run('display', '-p', '#{mouse_all_flag}').trim();
  await tmux.shows('Press a key or click to start');
  tmux.type('x');
  await tmux.shows('Time 0:01');
  expect([tmux.screen(), hovers()]).toEqual([expect.stringContaining('▀'), '1']);
  tmux.type('d\x1b[<0;70;12M\x1b[<2;70;12M');
  await tmux.shows(/Energy\D+[4-6]\d /);
  tmux.press('C-z');
  await tmux.shows('Stopped');
  expect(tmux.modes).toBe('alt 0 cursor 1 mouse 0 wrap 1');
  tmux.command('fg');
  await tmux.shows('Paused');
  tmux.type(' ');
  await vi.waitFor(() => expect(hovers()).toBe('1'), 20_000);
  tmux.resize(100, 30);
  await tmux.shows('Paused');
  tmux.type(' ');
  await vi.waitFor(() => expect(hovers()).toBe('1'), 20_000);
  tmux.press('C-c');
  expect(await tmux.shows(/Result: unfinished.*\n+\$/)).not.toContain('0n');
  expect(tmux.modes).toBe('alt 0 cursor 1 mouse 0 wrap 1');
  expect(statSync(path).size).toBeGreaterThan(0);
  expect(jsonLines(escape(['replay', path, '--json']).stdout).map(({ key }) => key)).toEqual(
    expect.arrayContaining(['D', '{fire on}', 'P', '{fire off}']),
  );
});
