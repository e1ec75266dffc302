// A semester on the full screen: playing, the transcript and the editor.
import { describe, expect, it, vi } from 'vitest';
import { RandomStream } from '../../../src/core/RandomStream.js';
import { prepareGame } from '../../../src/catalog/modes.js';
import { Transcript } from '../../../src/modes/semester/ui/Transcript.js';
import { SemesterFile } from '../../../src/modes/semester/file/SemesterFile.js';
import { Standing } from '../../../src/modes/semester/grades.js';
import { Recorder } from '../../../src/recording/Recorder.js';
import { read } from '../../support/files.js';
import { Headless } from '../../support/Headless.js';
import { MemoryFiles } from '../../support/MemoryFiles.js';
import { CAMPAIGN, FLOORS, rowsOf, semesterOf } from '../../support/semesters.js';

const [SHORT, LONG] = ['@$^', '@$.^'];
const fail = (message) => expect.fail(message);

async function playing(text, options = { floor: 1 }, files?) {
  const spec = {
    mode: 'semester',
    seed: '',
    title: 's.yaml',
    options,
    sources: { semester: text },
  };
  const ui = new Headless(
    { scene: 'play', load: async () => new Recorder(await prepareGame(spec)) },
    { files },
  );
  await ui.shows(options.floor ? 'Par' : 'Transcript');
  return ui;
}

/** Presses Enter once the dialog that has just come up takes keys. */
async function goOn(ui, next) {
  await vi.waitFor(() => (ui.text.includes(next) || ui.press('enter'), ui.find(next)), {
    interval: 150,
    timeout: 20_000,
  });
}

it('leads from the menu through the first floor to the second, and keeps the grade', async () => {
  const ui = new Headless({ scene: 'menu' });
  ui.press('a');
  await ui.shows('Passed 0 of 50');
  ui.squeeze();
  ui.press('enter');
  await ui.shows('To keep        1');
  ui.squeeze();
  ui.type('aaa');
  expect(ui.text).toContain('Caught: the patroller is beside you.');
  ui.type('zssawwaasu');
  await ui.shows('Grade A.');
  await goOn(ui, 'Week 1: Loops · 2.');
  ui.press('escape', 't');
  await ui.shows('Passed 1 of 50');
  expect([ui.text, ui.saves]).toEqual([expect.stringContaining('GPA 4.00'), []]);
  ui.press('left', 'v');
  await ui.shows('Hello, world');
  ui.press('end');
  await ui.shows('11/11');
});

it.each([
  ['ddu', 'Grade A.', 'That is par.'],
  ['d.du', 'Grade B.', 'For an A, do it in 3 turns'],
  ['dpdu', 'Grade C.', 'For a B, keep 1 skill.'],
  ['hddu', 'Grade A*.', 'had hints'],
])('grades %s', async (keys, grade, next) => {
  const ui = await playing(semesterOf([SHORT, LONG]));
  ui.type(keys);
  await ui.shows(grade);
  expect(ui.text).toContain(next);
});

it('gives a hint, and marks the steps that get the student caught', async () => {
  const ui = await playing(semesterOf(['@..< ^###']));
  ui.press('h');
  await ui.shows('Hint: press S (down).');
  ui.colours = 0;
  const marks = () => ui.lines.slice(2, -2).join('').includes(' x ');
  expect([marks(), (ui.press('o'), marks())]).toEqual([false, true]);
});

it('ends with the Instructor', async () => {
  const ui = await playing(semesterOf([SHORT], [LONG]));
  ui.type('ddu');
  await ui.shows('Week 2 is open');
  await goOn(ui, 'Week 2 ·');
  await vi.waitFor(() => (ui.type('rdddu'), ui.find('Signed: the Instructor')), {
    interval: 300,
    timeout: 20_000,
  });
  await ui.shows('Grade A.');
  expect(ui.text).toContain('▀'.repeat(36));
  expect(ui.text).not.toContain('┌');
  // The hall's top edge is a row of one picture all along, under the title bar.
  const top = ui.lines.findIndex((line) => line.includes('▀'));
  const [left, right] = [ui.lines[top].indexOf('▀'), ui.lines[top].lastIndexOf('▀')];
  expect(new Set(ui.canvas.attributes.slice(80 * top + left, 80 * top + right)).size).toBe(1);
  ui.squeeze();
  await goOn(ui, 'Transcript');
});

it('has the Instructor send back one who sits the last floor first', async () => {
  const ui = await playing(semesterOf([SHORT], [LONG]), { floor: 2 });
  ui.type('dddu');
  await ui.shows('The final, before the course?');
  expect(ui.text).not.toContain('Signed');
});

describe('the transcript', () => {
  const rows = rowsOf(SHORT);

  it('keeps only the best game of a map, and of equals the one without hints', () => {
    const transcript = Transcript.open(new MemoryFiles(), fail);
    const after = (keys, hinted) => (
      transcript.keep(rows, keys, hinted),
      transcript.resultOf(rows)
    );
    expect([
      after('DPDU', false),
      after('DDU', true),
      after('D.DU', false),
      after('DDU', false),
      after('DDU', true),
    ]).toMatchObject([
      { kept: 0 },
      { turns: 3, hinted: true },
      { turns: 3, hinted: true },
      { hinted: false },
      { hinted: false },
    ]);
  });

  it('keeps the best game without hints beside a better one with them, in any order', () => {
    const games = [
      ['DPDU', false],
      ['D..DU', false],
      ['D.DU', true],
      ['DDU', true],
    ];
    const random = RandomStream.named('orders');
    for (let run = 0; run < 40; run++) {
      const files = new MemoryFiles();
      for (const [keys, hinted] of random.sample(games, games.length))
        Transcript.open(files, fail).keep(rows, keys, hinted);
      const later = new MemoryFiles();
      later.put('/home/transcript.json', files.text('/home/transcript.json'));
      const transcript = Transcript.open(later, fail);
      expect(transcript.resultOf(rows)).toMatchObject({ keys: 'DDU', unhinted: { keys: 'D..DU' } });
      transcript.keep(rows, 'DDU', false);
      expect(transcript.resultOf(rows)).toEqual({ keys: 'DDU', turns: 3, kept: 1, hinted: false });
    }
  });

  it.each([
    ['DDU', /\[A\*\][^]*A\* \(with hints\): kept 1 in 3/],
    ['D.DU', /\[B \][^]*B\* \(with hints\): kept 1 in 4/],
  ])('shows a game without hints beside the hinted %s, and replays it', async (keys, shown) => {
    const files = new MemoryFiles();
    Transcript.open(files, fail).keep(rows, 'D..DU', false);
    Transcript.open(files, fail).keep(rows, keys, true);
    const ui = await playing(semesterOf([SHORT, LONG]), {}, files);
    ui.press('left');
    await ui.shows('B (without hints): kept 1 in 5 turns.');
    expect(ui.text).toMatch(shown);
    ui.press('u');
    await ui.shows('/5');
  });

  it('opens in version 2', () => {
    const files = new MemoryFiles();
    files.put('/home/transcript.json', read('test/fixtures/v2/transcript.json'));
    expect(Transcript.open(files, fail).resultOf(FLOORS[0].rows)).toMatchObject({
      turns: 11,
      hinted: true,
      unhinted: { turns: 13 },
    });
  });

  it('belongs to the map, wherever that stands', async () => {
    const files = new MemoryFiles();
    Transcript.open(files, fail).keep(rows, 'DDU', false);
    const ui = await playing(semesterOf([LONG, SHORT]), {}, files);
    await ui.shows('[· ] A');
  });

  it('leaves a damaged file alone, and remembers the grade meanwhile', () => {
    const [files, warn] = [new MemoryFiles(), vi.fn()];
    const path = files.put('/home/transcript.json', '{"format":');
    const transcript = Transcript.open(files, warn);
    transcript.keep(rows, 'DDU', false);
    expect([transcript.resultOf(rows).turns, files.text(path), warn.mock.calls.length]).toEqual([
      3,
      '{"format":',
      2,
    ]);
  });

  it('opens as a release stored it', () => {
    const files = new MemoryFiles();
    files.put('/home/transcript.json', read('test/fixtures/v1/transcript.json'));
    const transcript = Transcript.open(files, fail);
    expect(transcript.resultOf(FLOORS[0].rows)).toMatchObject({
      turns: 11,
      hinted: false,
      par: { turns: 11 },
    });
    expect(['2026-12-25', '2026-12-26'].map((day) => transcript.streakTo(day))).toEqual([2, 0]);
  });

  it('opens a week after three passes, and an exam only with enough skills', () => {
    const standing = (isPassed, kept) =>
      new Standing(CAMPAIGN, (map) =>
        isPassed(FLOORS.find((floor) => floor.rows === map)) ? { kept, turns: 1 } : undefined,
      );
    expect(standing(({ number }) => number < 3, 1).barrierTo(1)).toContain('Pass 1 more floor');
    expect(standing(({ index }) => index < 3, 1).barrierTo(3)).toBeUndefined();
    expect(standing(({ index }) => index < 3, 1).barrierTo(4)).toContain('you have 12');
    expect(standing(({ index }) => index < 3, 2).hasGraduated).toBe(true);
  });
});

it('edits a semester, says what the solver finds, and keeps its comments', async () => {
  const files = new MemoryFiles();
  const path = files.put('/lessons/s.yaml', `# mine\n${semesterOf(['@...^'])}`);
  const ui = new Headless({ scene: 'edit', path }, { files });
  await ui.shows('Par 5 with 0 kept.');
  ui.squeeze();
  ui.press('#', ' ');
  await ui.shows('There is no escape.');
  ui.press('u', '_', ' ');
  await ui.shows('Does not matter (?): plate.');
  ui.press('$', '2', '1', ' ', 't');
  await ui.shows('Play-test');
  ui.press('escape', '2', 'w', 'ctrl-s');
  await ui.shows('Saved');
  expect(files.text(path)).toContain('# mine');
  expect(new SemesterFile(files.text(path)).semester.weeks).toMatchObject([
    { floors: [{ rows: ['@.$.^'] }] },
    { floors: [{}] },
  ]);
});
