// The scenes on a host in memory, whose display only keeps the last frame.
import { onTestFinished, vi } from 'vitest';
import { editor } from '../../src/editor/openEditor.js';
import { openRoute } from '../../src/app/routes.js';
import { GameApp } from '../../src/app/GameApp.js';
import { thumbnail } from '../../src/hosts/node/pictures.js';
import { JOBS } from '../../src/catalog/jobs.js';
import { Recorder } from '../../src/recording/Recorder.js';
import { Shelf } from '../../src/recording/Shelf.js';
import { MODE_UIS } from './modeUis.js';
import { MemoryFiles } from './MemoryFiles.js';

/** Does a job on this thread, through the copying that a real one would bring. */
export const inlineWorkers = {
  cores: 1,
  run: async (name, input, { onProgress = () => undefined } = {}) =>
    structuredClone(await { ...JOBS, thumbnail }[name](structuredClone(input), onProgress)),
};

export class Headless {
  width = 80;
  height = 24;
  unicode = true;
  colours = 256;
  hasExited = false;
  isBusy = false;
  isLive = false;
  reportsReleases = false;

  /** `files` may be another Headless's, or the real disk where a test is about that. */
  constructor(route, { files = new MemoryFiles(), sound, ...flags } = {}) {
    const exit = (failure) => {
      if (failure) throw failure.error;
      this.hasExited = true;
    };
    this.files = files;
    this.app = new GameApp(
      {
        display: this,
        files,
        sound,
        workers: inlineWorkers,
        command: 'escape',
        pageProgram: () => 'play()',
        exit,
      },
      { animation: false, sound: sound !== undefined, ...flags },
      MODE_UIS,
      openRoute,
      editor,
    );
    onTestFinished(() => this.app.close());
    this.app.visit(route);
  }

  static async playing(prepared, flags?) {
    const recorder = new Recorder(prepared);
    const ui = new Headless({ scene: 'play', load: async () => recorder }, flags);
    await ui.shows('Seed');
    return Object.assign(ui, { game: recorder });
  }

  show(canvas) {
    this.canvas = canvas;
  }

  copy(text) {
    this.clipboard = text;
    return 'Copied.';
  }

  hearShiftEscape() {}

  setLive(isLive) {
    this.isLive = isLive;
  }

  get lines() {
    this.app.draw();
    const { characters, width, height } = this.canvas;
    return Array.from({ length: height }, (_, y) =>
      characters.slice(y * width, (y + 1) * width).join(''),
    );
  }

  get saves() {
    return new Shelf(this.files, 'saves').read().map(({ recording }) => recording);
  }

  get text() {
    return this.lines.join('\n');
  }

  press = (...keys) => this.app.handle(keys.map((key) => ({ key })));
  release = (...keys) => this.app.handle(keys.map((release) => ({ release })));
  paste = (text) => this.app.handle([{ paste: text }]);
  type = (text) => this.press(...text);
  mouse = (action, x, y, button = 'left') => this.app.handle([{ mouse: { action, button, x, y } }]);

  /** The column and row at which some text is showing. */
  find(text) {
    const y = this.lines.findIndex((line) => line.includes(text));
    if (y < 0) throw new Error(`"${text}" is not showing:\n${this.text}`);
    return [this.lines[y].indexOf(text), y];
  }

  click(text) {
    const at = this.find(text);
    this.mouse('down', ...at);
    this.mouse('up', ...at);
  }

  shows = (text) => vi.waitFor(() => this.find(text), { timeout: 20_000, interval: 5 });

  /** Draws at every awkward size, and returns to the one before. */
  squeeze() {
    for (const [width, height] of [
      [1, 1],
      [2, 30],
      [30, 2],
      [9, 5],
      [40, 12],
      [57, 15],
      [200, 60],
      [this.width, this.height],
    ]) {
      Object.assign(this, { width, height }).app.draw();
    }
  }
}
