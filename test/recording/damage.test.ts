// Files from strangers: every reader either works or names the fault.
import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { EditedFile } from '../../src/editor/saving/EditedFile.js';
import { kitFor } from '../../src/editor/kits.js';
import { describeSurroundings } from '../../src/app/screen/surroundings.js';
import { parseStored } from '../../src/core/files/stored.js';
import { RandomStream } from '../../src/core/RandomStream.js';
import { InputError } from '../../src/core/text/InputError.js';
import { disk } from '../../src/hosts/node/disk/disk.js';
import { questionLines, screenLines } from '../../src/hosts/node/pipe/screenText.js';
import { prepareGame } from '../../src/catalog/modes.js';
import { draftOf, sourcesOf } from '../../src/editor/scenario/draftText.js';
import { letterScoresFile, readChildren } from '../../src/modes/letters/progress/progress.js';
import { transcriptFile } from '../../src/modes/semester/ui/Transcript.js';
import { hashOf, seal, startFrom } from '../../src/recording/hashes.js';
import { inputsOf } from '../../src/recording/KeyTable.js';
import { contestTitle, judge } from '../../src/recording/ranking.js';
import { Recorder } from '../../src/recording/Recorder.js';
import { RECORDING } from '../../src/recording/Recording.js';
import { encodeRecording } from '../../src/recording/recordingFiles.js';
import { recordLines } from '../../src/recording/recordText.js';
import { resume } from '../../src/recording/resume.js';
import { settingsFile } from '../../src/store/settings.js';
import { Keymap } from '../../src/ui/Keymap.js';
import { MODE_UIS } from '../support/modeUis.js';
import { specOn } from '../support/degrees.js';
import { escape, fileWith, jsonLines, read } from '../support/files.js';
import { Headless } from '../support/Headless.js';
import { runs } from '../support/runs.js';

const RUNS = runs(40);
const fixture = (name, version = 1) => JSON.parse(read(`test/fixtures/v${version}/${name}.json`));
const nested = (depth) => JSON.parse('['.repeat(depth) + ']'.repeat(depth));
const ODD_VALUES = [
  ...[undefined, null, true, 0, 1, -1, 0.5, 1e-12, 3, 299, 1e9, 1e300],
  ...['', '[]', '[1]', 'maze', 'constructor', '__proto__', '\x1b[2J', '[{"word":"a","picture":5}]'],
  ...[[], {}, [0, 0], [[0, 0]], [9999, -1], [null], { toString: 0 }, nested(40)],
];
const ODD_TEXTS = [...' \n\t:-[]{}*&|>!?#%@^"\'0', '999999999', '\n---\n', '&a ', '*a', '\0', 'é'];

/** Half the time a character gives way to another of the same text, which leaves a map its shape. */
function damagedText(text, random) {
  const at = random.below(text.length + 1);
  if (random.below(2)) return text.slice(0, at) + (random.pick(text) ?? '') + text.slice(at + 1);
  return (
    text.slice(0, at) + random.pick(ODD_TEXTS) + text.slice(at + random.pick([0, 0, 1, 9, 99]))
  );
}

/** Changes one value somewhere in JSON data, or a part of a text in it. */
function damaged(value, random) {
  if (typeof value === 'string' && random.below(2)) return damagedText(value, random);
  if (typeof value === 'number' && random.below(2)) return value + random.pick([-2, -1, 1, 2]);
  const keys = value instanceof Object ? Object.keys(value) : [];
  if (keys.length === 0 || random.below(8) === 0) return random.pick(ODD_VALUES);
  const key = random.pick(keys);
  return Object.assign(structuredClone(value), { [key]: damaged(value[key], random) });
}

/** Has `use` try RUNS damaged inputs, of which some must work and some be refused, only ever by an InputError. */
async function survives(make, use) {
  let refused = 0;
  for (let run = 0; run < RUNS; run++) {
    try {
      await use(make(RandomStream.named('damage', run)));
    } catch (error) {
      if (!(error instanceof InputError)) throw new Error(`mutation ${run}`, { cause: error });
      refused++;
    }
  }
  expect(refused).toBeGreaterThan(0);
  expect(refused).toBeLessThan(RUNS);
}

/** Plays, and looks at all that a driver would. */
function exercise(recorder) {
  for (const key of 'SDPUA1~IGWB2SSDD.') {
    recorder.step(key).events.forEach(recorder.prepared.rules.describe);
    const { view } = recorder;
    ({ grid: describeSurroundings, screen: screenLines, question: questionLines })[view.kind](view);
  }
  recorder.toRecording();
}

const opened = (data) => parseStored(JSON.stringify(data) ?? '', RECORDING);
const resealed = (save, snapshot) => ({
  ...save,
  rulesVersion: 0,
  snapshot,
  snapshotHash: hashOf(JSON.parse(JSON.stringify(snapshot) ?? '0')),
});

/** A degree's save again, with easy floors where it had none. A damaged run strays, and each floor that is not carried takes a search. */
async function withEveryFloor(save) {
  const { floors, offers } = JSON.parse(save.spec.sources.floors);
  const { sources } = specOn(floors, { offers });
  const recorder = new Recorder(await prepareGame({ ...save.spec, sources }));
  for (const input of inputsOf(save)) recorder.step(input);
  return JSON.parse(Buffer.from(encodeRecording(recorder.toRecording())).toString());
}

describe.each(['classic', 'degree', 'expedition', 'scenario', 'semester', 'storm'])(
  'a damaged %s save',
  { timeout: 0 },
  (mode) => {
    let save = fixture(`saves/${mode}`, ['storm', 'degree'].includes(mode) ? 2 : 1);
    if (mode === 'degree') beforeAll(async () => void (save = await withEveryFloor(save)));

    it('is judged and listed, or refused', () =>
      survives(
        (random) => damaged(save, random),
        async (data) => {
          const recording = opened(data);
          recordLines([await judge('path', recording)]);
          contestTitle(recording.spec);
          exercise(await resume(recording));
        },
      ));

    it('is never what a sound snapshot is taken for', async () => {
      const { game, prepared } = await resume(opened(save));
      const random = RandomStream.named('keys');
      for (let turn = 0; turn < 300; turn++) {
        game.step(random.pick('WASDWASDUPIJKLG123~'));
        if (turn % 10 === 0) expect(startFrom(prepared, seal(game)).state).toEqual(game.state);
      }
    });

    it.each(['options', 'sources'])('plays or is refused, whatever its %s', (part) =>
      survives(
        (random) => ({ ...save, spec: { ...save.spec, [part]: damaged(save.spec[part], random) } }),
        async (data) => {
          const recording = { ...opened(data), keys: '' };
          const blank = await prepareGame(recording.spec).then(
            (prepared) => new Recorder(prepared).toRecording(),
            () => recording,
          );
          exercise(await resume(blank));
        },
      ),
    );

    it('plays or is refused, whatever its resealed snapshot', () =>
      survives(
        (random) => resealed(save, damaged(save.snapshot, random)),
        async (data) => exercise(await resume(opened(data))),
      ));
  },
);

it.each([
  ['classic', 'quad.txt', 'maze'],
  ['scenario', 'pop-quiz.yaml', 'scenario'],
])('plays and edits a damaged %s file, or refuses it', { timeout: 0 }, (mode, name, part) =>
  survives(
    (random) => ({ [part]: damagedText(read(`mazes/${name}`), random) }),
    async (sources) => {
      const { draft } = draftOf(sources);
      draftOf(sourcesOf({ ...draft, scenario: { ...draft.scenario, title: 'New' } }, sources));
      exercise(new Recorder(await prepareGame({ mode, seed: '1', options: {}, sources })));
    },
  ),
);

it.each([
  ['settings', () => new Keymap(MODE_UIS.keys, settingsFile.read(disk).bindings).preset],
  ['transcript', () => transcriptFile.read(disk)],
  ['letters', () => letterScoresFile.read(disk)],
  ['progress', () => readChildren(disk)],
  [
    'unsaved/e7e19c51eadde24c',
    async () => (await EditedFile.open(disk, '/lessons/new.yaml')).crashCopies()[0].read(kitFor()),
  ],
])('reads a damaged %s.json, or refuses it', { timeout: 0 }, (name, use) =>
  survives(
    (random) => JSON.stringify(damaged(fixture(name), random)) ?? '',
    (text) => fileWith(text, `${name}.json`, process.env.ESCAPE_HOME) && use(),
  ),
);

it.each([
  ['expedition', ({ spec }) => (spec.options.balance.weapons.bow.hit = 1e-12), /weapons\.bow\.hit/],
  ['expedition', ({ spec }) => (spec.options.balance.student.sight = 300), /student\.sight/],
  ['expedition', ({ spec }) => (spec.options.balance.monsters.imp = {}), /balance\.monsters"/],
  ['scenario', ({ spec }) => (spec.sources.words = '[]'), /only 0 letters/],
  [
    'scenario',
    ({ spec }) => (spec.sources.words = '[{"word":"a","picture":5}]'),
    /words is damaged/,
  ],
  ['classic', (save) => (save.spec.options.deep = nested(99)), /nested too deeply/],
  [
    'classic',
    (save) =>
      Object.assign(
        save,
        resealed(save, { ...save.snapshot, random: { c: 0, s0: 0, s1: 0, s2: 0 } }),
      ),
    /"random" in its snapshot/,
  ],
])('names fault %# of a recording', (mode, spoil, fault) => {
  const save = fixture(`saves/${mode}`);
  spoil(save);
  expect(escape(['resume', fileWith(JSON.stringify(save))])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(fault),
  });
});

it('stops verifying where the hashes stop', async () => {
  const save = opened({ ...fixture('saves/classic'), keys: 'WS'.repeat(100_000) });
  const pace = () => expect.fail('it played on');
  await expect(resume(save, pace)).rejects.toThrow('differs');
  await expect(
    resume({ ...save, hashes: [{ inputs: 2e5, turn: 1, hash: '' }] }, pace),
  ).rejects.toThrow('differs');
});

it('lists the good saves and records beside a pipe, a loop of links and a deep file', async () => {
  for (const shelf of ['saves', 'records']) {
    const folder = join(process.env.ESCAPE_HOME, shelf);
    const good = read(`test/fixtures/v1/${shelf}/classic.json`);
    mkdirSync(folder);
    writeFileSync(join(folder, 'good.json'), good);
    const deep = `"options":{"a":${'['.repeat(9999)}${']'.repeat(9999)},`;
    writeFileSync(join(folder, 'deep.json'), good.replace('"options":{', deep));
    execFileSync('mkfifo', [join(folder, 'pipe.json')]);
    symlinkSync('loop.json', join(folder, 'loop.json'));
  }
  const { stdout, stderr } = escape(['records', '--json']);
  expect([jsonLines(stdout), stderr.match(/warning/g).length]).toMatchObject([[{ rank: 1 }], 3]);
  expect(escape(['resume', '--quiet'])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('pipe.json: this is not an ordinary file'),
  });
  const ui = new Headless({ scene: 'menu' }, { files: disk });
  ui.press('c');
  await ui.shows('The classic, level');
  expect(ui.text.match(/cannot be opened/g)).toHaveLength(3);
});
