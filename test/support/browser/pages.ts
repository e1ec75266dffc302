// Shared pages in Chromium, from file: addresses.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { prepareGame } from '../../../src/catalog/modes.js';
import { sha256 } from '../../../src/core/sha256.js';
import { inputsOf } from '../../../src/recording/KeyTable.js';
import { Recorder } from '../../../src/recording/Recorder.js';
import { encodeRecording } from '../../../src/recording/recordingFiles.js';
import { AGEING_PAGE } from './ageing.js';
import { borrowTab, returnTab } from './chromium.js';
import { clockOf, STOPPED_CLOCK } from './clock.js';
import { specOn } from '../degrees.js';
import { escape, fileWith, scratch, WINNING_KEYS } from '../files.js';

export const PHONE = { viewport: { width: 360, height: 640 }, isPhone: true };
/** A small one, as every pixel is drawn by the processor. */
const WINDOW = { width: 800, height: 500 };

const shared = new Map();

/** The path of a page that `escape share` makes with some arguments. Other tests may be given the same file. */
export function share(...args) {
  if (shared.has(args.join())) return shared.get(args.join());
  const out = join(scratch(), 'game.html');
  expect(escape(['share', ...args, '--output', out]).status).toBe(0);
  shared.set(args.join(), out);
  return out;
}

/** The page of a quiz in a corridor with no TA, and its sheet. */
export function shareQuiz(text, maze) {
  const sheet = fileWith(text, 'q.csv');
  return { sheet, file: share(fileWith(maze), '--questions', sheet, '--seed', '7', '--tas', '0') };
}

/** The page of a degree that carries its floors, as `specOn` takes them, so that none is generated. */
export function shareDegree(floors?, more?) {
  const html = readFileSync(share('--mode', 'degree', '--seed', '7'), 'utf8');
  const sources = `"sources":${JSON.stringify(specOn(floors, more).sources)}`;
  return fileWith(
    html.replace('"sources":{}', () => sources),
    'game.html',
  );
}

/**
 * Opens a page in Chromium, and fails its test on any error or request. The page's clock is the
 * test's to move, unless it `isRealTime`. It has a profile to itself, unless it is given another's `context`.
 */
export async function openPage(
  file,
  {
    context,
    before,
    isRealTime,
    onFinished = onTestFinished,
    viewport = WINDOW,
    isPhone = false,
    reducedMotion = 'no-preference',
  } = {},
) {
  const [page, faults] = [await (context?.newPage() ?? borrowTab(isPhone)), []];
  await page.setViewportSize(viewport);
  await page.emulateMedia({ media: null, reducedMotion });
  page.setDefaultTimeout(20_000);
  page.on('pageerror', ({ message }) => faults.push(message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on(
    'request',
    (request) => /^blob:|(game|desk|blank).html$/.test(request.url()) || faults.push(request.url()),
  );
  const script = await page.addInitScript(
    [AGEING_PAGE, isRealTime ? '' : STOPPED_CLOCK, before].join(';'),
  );
  onFinished(async () => {
    if (context) await page.close();
    else await script.dispose().then(() => returnTab(page, isPhone));
    expect(faults).toEqual([]);
  });
  await page.goto(`file://${file}`);
  const clock = clockOf(page);
  const downloaded = async (act) =>
    (await Promise.all([page.waitForEvent('download'), act()]))[0].path();
  const recording = async () => {
    await clock.pass();
    return downloaded(() => page.click('#download'));
  };
  /** The first button, switch or choice whose name begins so. */
  const control = (name) => {
    const named = {
      name: name instanceof RegExp ? name : new RegExp(`^${name.replace(/[^\w ]/g, '\\$&')}`),
    };
    return ['button', 'switch', 'radio', 'checkbox']
      .map((role) => page.getByRole(role, named))
      .reduce((all, each) => all.or(each))
      .first();
  };
  /** Reads, clicks, and waits for what is `wanted`. */
  const choose = async (name, wanted?) => {
    await clock.pass();
    await control(name).click();
    if (wanted) await clock.shows(wanted);
  };
  const played = async () => inputsOf(JSON.parse(readFileSync(await recording(), 'utf8')));
  return {
    page,
    context: page.context(),
    ...clock,
    downloaded,
    recording,
    played,
    control,
    choose,
  };
}

/** What a page was made to play. */
const gameOf = (file) =>
  JSON.parse(/application\/json">([^<]*)/.exec(readFileSync(file, 'utf8'))[1]);

/** That game, at its start. */
async function recorderOf(file) {
  const { spec, seed } = gameOf(file);
  return new Recorder(await prepareGame({ ...spec, seed }));
}

/** The script that gives a page some texts as its stored files, by their paths in its home. */
export function storing(file, texts) {
  const { spec, seed } = gameOf(file);
  const home = `escape ${sha256(JSON.stringify([spec, seed])).slice(0, 16)} /home`;
  const entries = Object.entries(texts).map(([path, text]) => [
    `${home}/${path}`,
    `${Date.now()} ${text}`,
  ]);
  return `for (const entry of ${JSON.stringify(entries)}) localStorage.setItem(...entry)`;
}

/** The script that gives a page a game as its save, with any `more` in its recording. */
export function saving(file, recorder, more?) {
  const bytes = encodeRecording({ ...recorder.toRecording(), ...more });
  return storing(file, { 'saves/a.json': Buffer.from(bytes) });
}

/** The page of the classic game, and the script that gives it as its save a game that the keys which are `left` will win. */
export async function shareNearWin(turns) {
  const file = share('maze.txt', '--seed', '7');
  const recorder = await recorderOf(file);
  for (const key of WINNING_KEYS.slice(0, -turns)) recorder.step(key);
  return {
    file,
    before: `if (!localStorage.length) ${saving(file, recorder)}`,
    left: WINNING_KEYS.slice(-turns),
  };
}

/** The page of a storm whose first rune is lit, and the script that gives it that game as its save. */
export async function shareStormAtOffer() {
  const file = share('--mode', 'storm', '--size', 'small', '--seed', '1');
  const recorder = await recorderOf(file);
  const bot = recorder.prepared.botFor(recorder.game);
  while (recorder.game.offers.length === 0) recorder.step(bot.nextKey());
  return { file, before: saving(file, recorder) };
}
