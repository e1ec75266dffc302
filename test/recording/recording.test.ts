import fc from 'fast-check';
import { readdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { EditedFile } from '../../src/editor/saving/EditedFile.js';
import { kitFor } from '../../src/editor/kits.js';
import { decodeText } from '../../src/core/files/decode.js';
import { parseStored } from '../../src/core/files/stored.js';
import { RecordTarget } from '../../src/hosts/node/drivers/RecordTarget.js';
import { disk } from '../../src/hosts/node/disk/disk.js';
import { threads } from '../../src/hosts/node/threads.js';
import { challengeSpec, generatedSpec } from '../../src/modes/classic/ui/ClassicUi.js';
import { classicRules } from '../../src/modes/classic/rules.js';
import { prepareGame } from '../../src/catalog/modes.js';
import { letterScoresFile } from '../../src/modes/letters/progress/progress.js';
import { Autosave } from '../../src/recording/Autosave.js';
import { contestOf } from '../../src/recording/ranking.js';
import { Recorder } from '../../src/recording/Recorder.js';
import { RECORDING } from '../../src/recording/Recording.js';
import { encodeRecording, readRecording } from '../../src/recording/recordingFiles.js';
import { keepRecord, readStandings } from '../../src/recording/records.js';
import { Replay } from '../../src/recording/Replay.js';
import { resume } from '../../src/recording/resume.js';
import { Shelf } from '../../src/recording/Shelf.js';
import { settingsFile } from '../../src/store/settings.js';
import { fileWith, read, ROOT, WINNING_KEYS } from '../support/files.js';
import { anyKeys, anyMaze, classic, play } from '../support/mazes.js';
import { runs } from '../support/runs.js';

async function recorded(keys, ...spec) {
  const recorder = new Recorder(await classic(...spec));
  play(recorder, keys);
  return recorder;
}
const stored = (recorder) =>
  parseStored(decodeText(encodeRecording(recorder.toRecording())), RECORDING);

it('replays 1,000 random games, refused keys included, with no difference', async () => {
  await fc.assert(
    fc.asyncProperty(
      anyMaze(),
      fc.string(),
      anyKeys([...'WASDWASDUP"\\\x1b', '😀'], 250),
      async (maze, seed, keys) => {
        const original = await recorded(keys, seed, maze);
        expect((await resume(stored(original))).toRecording()).toEqual(original.toRecording());
      },
    ),
    { numRuns: runs(1000) },
  );
});

it('seeks to any input or turn, either way, and can be taken over there', async () => {
  const keys = 'SSDWDXAS'.repeat(200);
  const replay = await Replay.open(stored(await recorded(keys)));
  expect(await replay.survey()).toBeUndefined();
  for (const position of [1600, 0, 1001, 1000, 499]) {
    replay.seek(position);
    expect(replay.game.snapshot()).toEqual((await recorded(keys.slice(0, position))).snapshot());
  }
  replay.seekTurn(300);
  expect(replay.game.state.turn).toBe(300);
  const taken = await replay.takeOver();
  expect([taken.snapshot(), taken.notes.takenOver]).toEqual([replay.game.snapshot(), true]);
});

describe('after a release that mends a rule', () => {
  const mendRule = () => vi.spyOn(classicRules, 'rulesVersion', 'get').mockReturnValue(2);

  it('resumes from the snapshot, not the keys, and records on from there', async ({
    onTestFinished,
  }) => {
    const old = {
      ...stored(await recorded(WINNING_KEYS.slice(0, 50))),
      keys: 'these no longer lead there',
    };
    onTestFinished(mendRule().mockRestore);
    const resumed = await resume(old);
    play(resumed, WINNING_KEYS.slice(50));
    const again = await resume(stored(resumed));
    expect(again.state).toMatchObject({ outcome: 'escaped', turn: 97 });
    expect(again.base.earlier).toEqual([{ rulesVersion: 1, keys: old.keys }]);
    await expect(resume({ ...old, snapshot: { ...old.snapshot, held: 9 } })).rejects.toThrow(
      /damaged/,
    );
  });

  it('lists an old record as made under earlier rules', async ({ onTestFinished }) => {
    keepRecord(disk, stored(await recorded(WINNING_KEYS)), 'old');
    onTestFinished(mendRule().mockRestore);
    expect((await readStandings({ files: disk, workers: threads })).tables).toMatchObject([
      [{ turns: 97, rank: undefined, unranked: 'made under earlier rules' }],
    ]);
  });
});

it('ranks records by turns over par, and leaves hinted and forged ones out', async () => {
  const prepared = await classic();
  const seeds = ['1', '2', '3', '4']
    .map((seed) => prepared.reseeded(seed).solve())
    .sort((a, b) => b.turns - a.turns);
  expect(seeds[0].turns).toBeGreaterThan(97);
  const won = stored(await recorded(WINNING_KEYS));
  keepRecord(
    disk,
    stored(
      await recorded(seeds[0].keys, seeds[0].seed, read('mazes/maze.txt').replaceAll('\n', '\r\n')),
    ),
    'at par',
  );
  keepRecord(disk, won, 'é'.normalize('NFD').repeat(30));
  keepRecord(disk, { ...won, hinted: true }, 'hinted');
  keepRecord(disk, { ...won, hashes: [{ ...won.hashes[0], turn: 5 }] }, 'forged');
  fileWith('{"format":', 'records/broken.json', process.env.ESCAPE_HOME);
  const { tables, problems } = await readStandings({ files: disk, workers: threads });
  expect(
    tables.map((table) =>
      table.map(({ recording, rank, unranked }) => [recording.name.normalize(), rank ?? unranked]),
    ),
  ).toEqual([
    [
      ['é'.repeat(25), 1],
      ['at par', 2],
      ['hinted', 'hinted'],
      ['forged', 'fails verification'],
    ],
  ]);
  expect(problems).toEqual([expect.stringContaining('cut off')]);
});

it('does not rank a game that was taken over', async () => {
  const replay = await Replay.open(stored(await recorded(WINNING_KEYS)));
  await replay.survey();
  replay.seek(90);
  const taken = await replay.takeOver();
  play(taken, WINNING_KEYS.slice(90));
  keepRecord(disk, stored(await resume(stored(taken))), 'late');
  expect((await readStandings({ files: disk, workers: threads })).tables).toMatchObject([
    [{ verified: true, rank: undefined, unranked: 'taken over' }],
  ]);
});

it('has one table for the random mazes of a style, and one for each challenge', async () => {
  const expedition = (seed) => ({ mode: 'expedition', seed, title: '', options: {}, sources: {} });
  const tablesOf = async (...specs) =>
    new Set((await Promise.all(specs.map(prepareGame))).map(contestOf)).size;
  expect(await tablesOf(expedition('1'), expedition('2'))).toBe(1);
  expect(
    await tablesOf(
      generatedSpec('maze', '1'),
      generatedSpec('maze', '2'),
      generatedSpec('cave', '1'),
    ),
  ).toBe(2);
  expect(await tablesOf(challengeSpec(new Date(0)), challengeSpec(new Date(1e9)))).toBe(2);
});

describe('autosave', () => {
  const savedKeys = () =>
    new Shelf(disk, 'saves')
      .read()
      .map(({ recording }) => recording.keys)
      .sort();
  /** Goes on from a save of the game "S" with one more key. */
  const playOn = async (predecessor, key) => {
    const recorder = await recorded('S');
    const autosave = new Autosave(disk, recorder, { predecessor }, expect.fail);
    recorder.step(key);
    await autosave.flush();
  };

  it('keeps both games when two go on from one save', async () => {
    await new Autosave(disk, await recorded('S'), {}, expect.fail).flush();
    const [predecessor] = new Shelf(disk, 'saves').list();
    await Promise.all(['S', 'D'].map((key) => playOn(predecessor, key)));
    expect(savedKeys()).toEqual(['SD', 'SS']);
  });

  it('leaves alone a save that has been played on since it was read', async () => {
    await new Autosave(disk, await recorded('S'), {}, expect.fail).flush();
    const [{ path, modified }] = new Shelf(disk, 'saves').list();
    const predecessor = { path, modified: modified - 1 };
    await playOn(predecessor, 'D');
    expect(savedKeys()).toEqual(['S', 'SD']);
  });

  it('leaves alone the save of a game that is still running', async () => {
    await new Autosave(disk, await recorded('S'), {}, expect.fail).flush();
    const [{ path }] = new Shelf(disk, 'saves').list();
    renameSync(path, path.replace(/\d+\.json$/, `${process.ppid}.json`));
    const [predecessor] = new Shelf(disk, 'saves').list();
    await playOn(predecessor, 'D');
    expect(savedKeys()).toEqual(['S', 'SD']);
  });

  it('does not record over a file that appeared during play', async () => {
    const [recordTo, warn] = [fileWith('my notes'), vi.fn()];
    await new Autosave(
      disk,
      await recorded('S'),
      { mirror: new RecordTarget(recordTo).write },
      warn,
    ).flush();
    expect([read(recordTo), warn.mock.calls]).toEqual([
      'my notes',
      [[expect.stringContaining('will not record')]],
    ]);
  });

  it('warns once of a disk that takes nothing, and goes on', async () => {
    process.env.ESCAPE_HOME = fileWith('a file, where a folder should be');
    const warn = vi.fn();
    const autosave = new Autosave(disk, await recorded('S'), {}, warn);
    await autosave.flush();
    await autosave.flush();
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/^Not saved/)]]);
  });
});

describe('what users stored with a release still opens', () => {
  const folder = join(ROOT, 'test/fixtures/v1');

  const saves = ['v1/saves', 'v2/saves'].flatMap((shelf) =>
    readdirSync(join(folder, '..', shelf)).map((name) => `${shelf}/${name}`),
  );

  it.each(saves)('the save %s, by its keys and by its snapshot', async (name) => {
    const recording = readRecording(disk, join(folder, '..', name));
    const [byKeys, bySnapshot] = await Promise.all([
      resume(recording),
      resume({ ...recording, rulesVersion: 0 }),
    ]);
    // A caption is said afresh by today's words, and a sound now has no vowel after it.
    const stored = JSON.stringify(recording.snapshot).replace('says kuh,', 'says k-k-k,');
    expect(byKeys.snapshot()).toMatchObject(JSON.parse(stored));
    expect(play(bySnapshot, 'SDSDWA')).toEqual(play(byKeys, 'SDSDWA'));
    expect(bySnapshot.state).toEqual(byKeys.state);
  });

  it('records, settings, letter scores and unsaved work', async () => {
    process.env.ESCAPE_HOME = folder;
    expect((await readStandings({ files: disk, workers: threads })).tables).toMatchObject([
      [{ rank: 1, turns: 97, par: 97, recording: { name: '勇者' } }],
    ]);
    expect(settingsFile.read(disk)).toMatchObject({
      bindings: { W: 'Z', A: 'Q', Q: 'A' },
      palette: 'colour-blind',
      animation: false,
    });
    expect(letterScoresFile.read(disk)).toEqual({ letters: { b: { right: 2, answers: 3 } } });
    const [copy] = (await EditedFile.open(disk, '/lessons/new.yaml')).crashCopies();
    expect(copy.read(kitFor()).draft).toMatchObject({
      maze: { height: 13 },
      scenario: { title: 'Unfinished' },
    });
  });
});

it('never overwrites settings that it cannot read', () => {
  const newer = '{"format":"escape-settings","version":2}';
  const file = fileWith(newer, 'settings.json', process.env.ESCAPE_HOME);
  expect(() => settingsFile.update(disk, (settings) => settings)).toThrow(/newer version/);
  expect(read(file)).toBe(newer);
});

it('does not rank a record whose keys are true but do not win', async () => {
  keepRecord(disk, stored(await recorded('SS')), 'quick');
  expect((await readStandings({ files: disk, workers: threads })).tables).toMatchObject([
    [{ unranked: 'fails verification' }],
  ]);
});

it('keeps the mark of a hint through a take-over', async () => {
  const replay = await Replay.open({ ...stored(await recorded('SS')), hinted: true });
  expect((await replay.takeOver()).notes.hinted).toBe(true);
});

it('refuses a recording that was made under newer rules', async () => {
  const recording = { ...stored(await recorded('SS')), rulesVersion: 2 };
  await expect(resume(recording)).rejects.toThrow('newer version');
});
