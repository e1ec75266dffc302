// Every writer, against a disk that fills up at each byte in turn.
import { execFile, spawnSync } from 'node:child_process';
import fs, { chmodSync, lstatSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { EditedFile } from '../../../../src/editor/saving/EditedFile.js';
import { generateMaze } from '../../../../src/hosts/node/commands/teachers/generate.js';
import { RecordTarget } from '../../../../src/hosts/node/drivers/RecordTarget.js';
import { disk } from '../../../../src/hosts/node/disk/disk.js';
import { ProgressLedger } from '../../../../src/modes/letters/progress/ProgressLedger.js';
import { progressFile, readChildren } from '../../../../src/modes/letters/progress/progress.js';
import { Transcript } from '../../../../src/modes/semester/ui/Transcript.js';
import { Autosave } from '../../../../src/recording/Autosave.js';
import { Recorder } from '../../../../src/recording/Recorder.js';
import { keepRecord } from '../../../../src/recording/records.js';
import { Shelf } from '../../../../src/recording/Shelf.js';
import { settingsFile } from '../../../../src/store/settings.js';
import { COMPILED } from '../../../support/harness/compiled.js';
import { BIN, escape, fileWith, lacks, read, scratch } from '../../../support/files.js';
import { classic } from '../../../support/mazes.js';
import { ESCAPE, Tmux } from '../../../support/Tmux.js';

const drive = { room: 0, most: 61 };
const real = { write: fs.write, writeSync: fs.writeSync };

// As write(2) does: it takes what fits, and fails only when nothing does.
function writeSync(descriptor, bytes, offset) {
  if (drive.room === 0) throw Object.assign(new Error('ENOSPC'), { code: 'ENOSPC' });
  const length = Math.min(bytes.length - offset, drive.room, drive.most);
  drive.room -= length;
  return real.writeSync(descriptor, bytes, offset, length);
}
const write = Object.assign(() => expect.fail('only the promised form is stood in for'), {
  [promisify.custom]: async (...args) => ({ bytesWritten: writeSync(...args) }),
});

/** Gives every importer of `node:fs` these functions. */
function replace(functions) {
  Object.assign(fs, functions);
  syncBuiltinESMExports();
}

const ROOM = '1 1 5\n@   %\n';
const refuse = (message) => {
  throw new Error(message);
};
const contentsOf = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [name, read(join(folder, name))]),
  );

async function played(keys) {
  const recorder = new Recorder(await classic('1', ROOM, { tas: 0 }));
  for (const key of keys) recorder.step(key);
  return recorder;
}

async function edited(home) {
  fileWith(ROOM, 'room.txt', home);
  const file = await EditedFile.open(disk, fileWith('maze: room.txt\n', 'a.yaml', home));
  const maze = (await EditedFile.open(disk, fileWith('1 1 6\n@    %\n'))).saved.maze;
  return [file, { maze, scenario: { ...file.saved.scenario, title: 'New' } }];
}

/** Each makes the old files, and returns the write that would replace them. */
const WRITERS = {
  'generate --force': (home) => {
    const output = fileWith(ROOM, 'm.txt', home);
    return () => generateMaze({ seed: '1', levels: 1, width: 9, height: 9, output, force: true });
  },
  'a save': async () => {
    await new Autosave(disk, await played('D'), {}, refuse).flush();
    const [predecessor] = new Shelf(disk, 'saves').list();
    return async () => {
      const [warn, recorder] = [vi.fn(), await played('D')];
      const autosave = new Autosave(disk, recorder, { predecessor }, warn);
      recorder.step('D');
      await autosave.flush();
      warn.mock.calls.flat().forEach(refuse);
    };
  },
  '--record': async (home) => {
    const [path, recorder] = [join(home, 'game.json'), await played('DD')];
    await new RecordTarget(path).write(await played('D'));
    return () => new RecordTarget(path).write(recorder);
  },
  'a record': async () => {
    const recording = (await played('DDDD')).toRecording();
    return () => keepRecord(disk, recording, 'Ada');
  },
  'the settings': () => {
    settingsFile.update(disk, (settings) => settings);
    return () => settingsFile.update(disk, (settings) => ({ ...settings, sound: false }));
  },
  'the progress': () => {
    progressFile.update(disk, (scores) => scores);
    const scorer = new ProgressLedger(disk, refuse, { language: 'en' });
    scorer.note({ game: { view: { cues: { firstTry: { letter: 'a', result: 'unaided' } } } } });
    return () => scorer.flush();
  },
  'the transcript': () => {
    const transcript = Transcript.open(disk, refuse);
    transcript.keepDay('2026-01-01');
    return () => transcript.keep(['@^'], 'DU', false);
  },
  'a scenario and its maze': async (home) => {
    const [file, draft] = await edited(home);
    return () => file.save(draft, file.path);
  },
  'a crash copy': async (home) => {
    const [file, draft] = await edited(home);
    file.keepUnsaved({ ...file.saved });
    return () => file.keepUnsaved(draft);
  },
  'a scenario and its clip': async (home) => {
    const [file, draft] = await edited(home);
    const withClip = file.belongings.attach(draft, [['hello.wav', Buffer.from('RIFF....WAVE')]]);
    return () => file.save(withClip, file.path);
  },
};

it.each(Object.keys(WRITERS))('writes %s whole, or says so and changes nothing', async (name) => {
  const home = process.env.ESCAPE_HOME;
  const save = await WRITERS[name](home);
  const before = contentsOf(home);
  replace({ write, writeSync });
  onTestFinished(() => replace(real));
  let room = 0;
  for (; ; room++) {
    drive.room = room;
    const error = await Promise.resolve()
      .then(save)
      .catch((error) => error);
    if (!(error instanceof Error)) break;
    expect(error.message).toMatch(/cannot write .*: the disk is full/);
    expect(contentsOf(home)).toEqual(before);
  }
  const written = Object.entries(contentsOf(home)).filter(([file, text]) => text !== before[file]);
  expect(room).toBeGreaterThan(0);
  expect(written.map(([, text]) => text).join('')).toHaveLength(room);
});

describe('under a limit on the size of files', () => {
  it('generate fails, and leaves the old maze', () => {
    const path = fileWith(ROOM);
    const command = [process.execPath, BIN, 'generate', '--seed', '2', '--force', '--output', path];
    const { status, stderr } = spawnSync('sh', ['-c', 'ulimit -f 1; "$@"', 'sh', ...command]);
    expect([status, contentsOf(dirname(path))]).toEqual([2, { 'file.txt': ROOM }]);
    expect(String(stderr)).toMatch(/no room .* stays as it was/);
  });

  it.skipIf(lacks('tmux'))('a game warns, and plays on', async () => {
    const tmux = new Tmux(`ulimit -f 1; ${ESCAPE} mazes/maze.txt --seed 7`);
    await tmux.shows('Seed 7');
    tmux.type('s');
    await tmux.shows('Not saved');
    tmux.press('s', 'C-c');
    await tmux.shows('after 2 turns');
    expect(tmux.modes).toBe('alt 0 cursor 1 mouse 0 wrap 1');
  });
});

it('keeps the mode of a file and a link to it, and refuses one that is read-only', () => {
  const path = fileWith('old');
  const link = join(scratch(), 'link');
  symlinkSync(path, link);
  chmodSync(path, 0o664);
  disk.write(new Map([[link, 'new']]));
  expect([lstatSync(link).isSymbolicLink(), statSync(path).mode & 0o777]).toEqual([true, 0o664]);
  chmodSync(path, 0o444);
  expect(() => disk.write(new Map([[link, 'newer']]))).toThrow('read-only');
  expect(read(path)).toBe('new');
});

it('clears up after a write that was killed, but not after one that is going on', async () => {
  const path = fileWith(ROOM);
  const folder = dirname(path);
  const script = `const { Replacement } = await import('./hosts/node/disk/Replacement.js');
    new Replacement(process.argv[1]);
    process.kill(process.pid, 'SIGKILL');`;
  spawnSync(process.execPath, ['--input-type=module', '-e', script, path], {
    cwd: COMPILED,
  });
  expect(readdirSync(folder)).toHaveLength(2);
  const going = `.escape-${process.ppid}-x.tmp`;
  fileWith('', going, folder);
  await EditedFile.open(disk, path);
  expect(readdirSync(folder).sort()).toEqual([going, 'file.txt']);
});

it('loses no answer of games that write the progress at once', async () => {
  const script = `const { ProgressLedger } = await import('./modes/letters/progress/ProgressLedger.js');
    const scorer = new ProgressLedger((await import('./hosts/node/disk/disk.js')).disk, console.error, { language: 'en' });
    for (let answer = 0; answer < 150; answer++) {
      scorer.note({ game: { view: { cues: { firstTry: { letter: 'a', result: 'unaided' } } } } });
      scorer.flush();
    }`;
  const args = ['--input-type=module', '-e', script];
  await Promise.all(
    [1, 2, 3].map(() => promisify(execFile)(process.execPath, args, { cwd: COMPILED })),
  );
  expect(readChildren(disk)[0].languages.en.a.unaided).toBe(450);
});

it.each([[[]], [['--plain']]])(
  'keeps a recording from a pipe with no key that plays: %j',
  (flags) => {
    const path = join(scratch(), 'game.json');
    const args = ['mazes/maze.txt', '--seed', '7', '--record', path, ...flags];
    escape(args, 'ss\n');
    const before = read(path);
    expect(escape(args, 'z # nothing\n').stderr).toContain('no key was played');
    expect(read(path)).toBe(before);
  },
);
