// The games that the menu can start.
import { aboutFile, InputError } from '../../core/text/InputError.js';
import { plural } from '../../core/text/phrases.js';
import { readDraft } from '../../maze/format/readDraft.js';
import { generate } from '../../maze/generate/generate.js';
import type { MazeStyle } from '../../maze/generate/styles.js';
import type { GameSpec } from '../../modes/Mode.js';
import { modeOf, prepareGame } from '../../modes/modes.js';
import { ScenarioFile } from '../../modes/scenario/readScenario.js';
import { isScenario, readSources } from '../../modes/sources.js';
import { Recorder } from '../../recording/Recorder.js';
import { readText } from '../../store/Files.js';
import { drawSeed } from '../../store/seeds.js';
import { drawBigText } from '../../ui/draw/bigText.js';
import type { Canvas, Rect } from '../../ui/draw/Canvas.js';
import { drawOverview, pictureOf } from '../../ui/grid/overview.js';
import { Dialog } from '../../ui/widgets/Dialog.js';
import type { Shell } from '../Shell.js';
import { CATALOGUE } from './catalogue.js';

/** Starts a new game. `makeSpec` runs behind the loading scene, which reports what it throws. */
export function startGame(
  app: Shell,
  makeSpec: () => GameSpec | Promise<GameSpec>,
  { name, ...origin }: { name?: string; file?: string; path?: string } = {},
): void {
  const load = async (): Promise<Recorder> => {
    const recorder = new Recorder(await prepareGame(await makeSpec()));
    recorder.notes.name = name;
    return recorder;
  };
  app.visit({ scene: 'play', load, ...origin });
}

/**
 * Starts a new game of a maze or scenario on disk. `file` is what to call it on a command line, and
 * `like` a game whose seed, options and, as far as the file allows, mode it is to have.
 */
export function playFile(
  app: Shell,
  path: string,
  { file = path, like }: { file?: string; like?: GameSpec } = {},
): void {
  const makeSpec = async (): Promise<GameSpec> => {
    const { sources, problem } = await aboutFile(path, () => readSources(app.host.files, path));
    if (problem) throw new InputError(`${path}: ${problem.message}`);
    const isMaze = (each: GameSpec['sources']): boolean => each.scenario === undefined;
    return {
      mode: like && isMaze(like.sources) && isMaze(sources) ? like.mode : modeOf(sources),
      seed: like?.seed ?? drawSeed(),
      title: app.host.files.paths.basename(path),
      // The words may have changed, so their category is asked for again.
      options: { ...like?.options, category: undefined },
      sources,
    };
  };
  startGame(app, makeSpec, { file, path });
}

/** A classic game on a maze that is generated from its seed. */
export function generatedSpec(style: MazeStyle, seed = drawSeed()): GameSpec {
  return {
    mode: 'classic',
    seed,
    title: `Random ${style}`,
    options: {},
    sources: { maze: generate({ seed, style }) },
    generated: { style },
  };
}

/** The same game for everyone, all day long in UTC. */
export function challengeSpec(now = new Date()): GameSpec {
  const day = now.toISOString().slice(0, 10);
  return {
    ...generatedSpec('maze', day),
    title: `Challenge of ${day}`,
    generated: { style: 'maze', isDaily: true },
  };
}

/** Lets the player pick a bundled file, with a preview of each. */
export function chooseBundled(app: Shell): void {
  const items = CATALOGUE.map(({ file, name, difficulty }) => ({
    label: name,
    detail: difficulty,
    run: () => playFile(app, app.host.files.bundled(file), { file }),
  }));
  const mazes = CATALOGUE.map(({ file }) => {
    const text = readText(app.host.files, app.host.files.bundled(file));
    return readDraft(isScenario(file, text) ? (new ScenarioFile(text).scenario?.maze ?? '') : text)
      .draft;
  });
  const preview = (canvas: Canvas, area: Rect, index: number): void => {
    const maze = mazes[index];
    const size = maze
      ? `${plural(maze.levels.length, 'level')}, ${maze.height}x${maze.width}. `
      : '';
    canvas.centredText(area, area.y - 1, size + CATALOGUE[index].blurb, { fg: 'soft' });
    if (maze)
      drawOverview(canvas, { ...area, height: area.height + 1 }, pictureOf(maze.levels[0]), []);
    else drawBigText(canvas, area, 'Abc', { fg: 'prize' });
  };
  app.push(new Dialog(app, { title: 'Choose a maze or a lesson', items: () => items, preview }));
}
