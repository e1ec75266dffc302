// The games that the menu can start.
import { tileOf, TILES } from '../../engine/mazeView.js';
import { SYMBOLS } from '../../engine/rules.js';
import type { Tile } from '../../engine/view.js';
import { readDraft } from '../../format/readDraft.js';
import { generate } from '../../generate/generate.js';
import type { GameSpec } from '../../modes/Mode.js';
import { prepareGame } from '../../modes/modes.js';
import { Recorder } from '../../recording/Recorder.js';
import { bundledPath } from '../../store/bundled.js';
import { drawSeed } from '../../store/seeds.js';
import { readSources } from '../../store/sources.js';
import { plural } from '../../text/phrases.js';
import type { App } from '../App.js';
import type { Canvas, Rect } from '../draw/Canvas.js';
import { GENERATED_STYLES } from '../play/commandLine.js';
import { drawOverview } from '../play/overview.js';
import { Dialog } from '../widgets/Dialog.js';
import { CATALOGUE } from './catalogue.js';

/** Starts a new game. `makeSpec` runs behind the loading scene, which reports what it throws. */
export function startGame(app: App, makeSpec: () => GameSpec, file?: string, name?: string): void {
  const load = async (): Promise<Recorder> => {
    const recorder = new Recorder(await prepareGame(makeSpec()));
    recorder.notes.name = name;
    return recorder;
  };
  app.visit({ scene: 'play', load, file });
}

/** A classic game on a maze that is generated from its seed. `title` is one of GENERATED_STYLES. */
export function generatedSpec(title: string, seed = drawSeed()): GameSpec {
  return {
    mode: 'classic',
    seed,
    title,
    options: {},
    sources: { maze: generate({ seed, style: GENERATED_STYLES.get(title) }) },
  };
}

/** The same game for everyone, all day long in UTC. */
export function challengeSpec(now = new Date()): GameSpec {
  return generatedSpec("Today's challenge", now.toISOString().slice(0, 10));
}

/** Lets the player pick a bundled file, with a preview of each. */
export function chooseBundled(app: App): void {
  const entries = CATALOGUE.map((entry) => ({ ...entry, ...readSources(bundledPath(entry.file)) }));
  const items = entries.map(({ file, name, difficulty, sources }) => ({
    label: name,
    detail: difficulty,
    run: () =>
      startGame(
        app,
        () => ({ mode: 'classic', seed: drawSeed(), title: file, options: {}, sources }),
        file,
      ),
  }));
  const preview = (canvas: Canvas, area: Rect, index: number): void => {
    const { blurb, sources } = entries[index];
    const maze = readDraft(sources.maze ?? '').draft;
    const size = maze
      ? `${plural(maze.levels.length, 'level')}, ${maze.height}x${maze.width}. `
      : '';
    canvas.centredText(area, area.y - 1, size + blurb, { fg: 'soft' });
    if (!maze) return;
    const tileAt = (row: number, col: number): Tile => {
      const symbol = maze.levels[0][row][col];
      return symbol === SYMBOLS.start ? TILES.student : tileOf(symbol);
    };
    drawOverview(canvas, { ...area, height: area.height + 1 }, { ...maze, tileAt }, []);
  };
  app.push(new Dialog(app, { title: 'Choose a maze', items: () => items, preview }));
}
