// The games that the menu can start.
import { aboutFile, InputError } from '../../core/text/InputError.js';
import { plural } from '../../core/text/phrases.js';
import type { Pace } from '../../core/Workers.js';
import type { SpecMaker } from '../../modes/Launcher.js';
import { NO_SEED } from '../../modes/Mode.js';
import { modeNamed, prepareGame } from '../../modes/modes.js';
import type { GameSpec, PreparedGame } from '../../modes/Rules.js';
import { readGameFile } from '../../modes/sources.js';
import { fittedToChild } from '../../modes/pupils.js';
import { Recorder } from '../../recording/Recorder.js';
import { drawSeed } from '../../store/seeds.js';
import { drawBigText } from '../../ui/draw/bigText.js';
import type { Canvas, Rect } from '../../ui/draw/Canvas.js';
import { drawOverview, pictureOf } from '../../ui/grid/overview.js';
import { Dialog } from '../../ui/widgets/Dialog.js';
import { load } from '../../ui/widgets/LoadingScene.js';
import type { Shell } from '../Shell.js';
import { CATALOGUE } from './catalogue.js';

/** Starts a new game. */
export function startGame(
  app: Shell,
  makeSpec: SpecMaker,
  { name, ...origin }: { name?: string; file?: string; path?: string } = {},
): void {
  const load = async (pace: Pace): Promise<Recorder> => {
    const prepared = await prepareGame(await makeSpec(pace), pace);
    const recorder = new Recorder(
      fittedToChild(prepared, app.host.files, (message) => app.warn(message)),
    );
    recorder.notes.name = name;
    return recorder;
  };
  app.visit({ scene: 'play', load, ...origin });
}

/**
 * Starts a new game of a file on disk. `file` is what to call it on a command line, and
 * `like` a game whose seed, options and, as far as the file allows, mode it is to have.
 */
export function playFile(
  app: Shell,
  path: string,
  { file = path, like }: { file?: string; like?: GameSpec } = {},
): void {
  const makeSpec = async (): Promise<GameSpec> => {
    const { files } = app.host;
    const { owner, sources, problem } = await aboutFile(path, () => readGameFile(files, path));
    if (problem) throw new InputError(`${path}: ${problem.message}`);
    const liked = like && modeNamed(like.mode);
    const mode = liked && liked.file?.source === owner.file?.source ? liked : owner;
    // An option that is free text may name something that the file no longer has.
    const kept = mode.options.filter(({ range, choices }) => range ?? choices);
    return {
      mode: mode.name,
      seed: like?.seed ?? (mode.isSeedless ? NO_SEED : drawSeed()),
      title: files.paths.basename(path),
      options: Object.fromEntries(kept.map(({ name }) => [name, like?.options[name]])),
      sources,
    };
  };
  startGame(app, makeSpec, { file, path });
}

/** Lets the player pick a bundled file, with a preview of each. */
export function chooseBundled(app: Shell): void {
  const { files } = app.host;
  const levelsOf = async (title: string): Promise<PreparedGame['levels']> => {
    const { owner, sources } = await readGameFile(files, files.bundled(title));
    return (await prepareGame({ mode: owner.name, seed: '', title, options: {}, sources })).levels;
  };
  const items = CATALOGUE.map(({ file, name, difficulty }) => ({
    label: name,
    detail: difficulty,
    run: () => playFile(app, files.bundled(file), { file }),
  }));
  const read = (): Promise<PreparedGame['levels'][]> =>
    Promise.all(CATALOGUE.map(({ file }) => levelsOf(file)));
  load(app, 'Reading the mazes', read, (mazes) => {
    const preview = (canvas: Canvas, area: Rect, index: number): void =>
      drawPreview(canvas, area, mazes[index], CATALOGUE[index].blurb);
    app.push(new Dialog(app, { title: 'Choose a maze or a lesson', items: () => items, preview }));
  });
}

/** A game's first level under its size and its blurb; one with no maze shows letters. */
function drawPreview(
  canvas: Canvas,
  area: Rect,
  levels: PreparedGame['levels'],
  blurb: string,
): void {
  const [first] = levels;
  const size = first
    ? `${plural(levels.length, 'level')}, ${first.length}x${first[0].length}. `
    : '';
  canvas.centredText(area, area.y - 1, size + blurb, { fg: 'soft' });
  if (first) drawOverview(canvas, { ...area, height: area.height + 1 }, pictureOf(first), []);
  else drawBigText(canvas, area, 'Abc', { fg: 'prize' });
}
