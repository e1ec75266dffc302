// The real scenes and blessed, writing to a stream that throws the bytes away.
import { PassThrough, Writable } from 'node:stream';
import { openRoute } from '../../../src/app/routes.js';
import { GameApp } from '../../../src/app/GameApp.js';
import { editor } from '../../../src/editor/openEditor.js';
import { DIRECTIONS, moved, stepsApart } from '../../../src/core/geometry.js';
import { disk } from '../../../src/hosts/node/disk/disk.js';
import { BlessedDisplay } from '../../../src/hosts/node/terminal/BlessedDisplay.js';
import { LevelDistances, descend } from '../../../src/modes/classic/bot/LevelDistances.js';
import { Recorder } from '../../../src/recording/Recorder.js';
import { MODE_UIS } from '../../support/modeUis.js';
import { classic } from '../../support/mazes.js';
import { timed } from '../measure.js';

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export function openScreen(route, columns, rows, onBytes = () => undefined) {
  const write = (bytes, _encoding, done) => (onBytes(bytes), done());
  const output = Object.assign(new Writable({ write }), {
    columns,
    rows,
    isTTY: true,
  });
  const display = new BlessedDisplay(new PassThrough(), output, true, () => undefined);
  const exit = (failure) => {
    throw failure?.error;
  };
  // No job ever ends, so that none takes time from a frame.
  const workers = { cores: 1, run: () => new Promise(() => undefined) };
  const app = new GameApp(
    { display, files: disk, workers, exit },
    { animation: true },
    MODE_UIS,
    openRoute,
    editor,
  );
  app.visit(route);
  return app;
}

export async function playing(maze, columns, rows) {
  const recorder = new Recorder(await classic('7', maze, { skills: 0 }));
  const app = openScreen({ scene: 'play', load: async () => recorder }, columns, rows);
  await pause(100);
  return { app, recorder };
}

/** Times keys that walk towards the exit and back, ten milliseconds apart. */
export async function keyTimes(app, recorder, count) {
  const { terrain, toExit } = new LevelDistances(recorder.prepared.levels[0]);
  const way = descend(terrain, toExit, terrain.start).slice(0, -1);
  const times = [];
  while (times.length < count) {
    const { student } = recorder.state;
    const next = way[way.findIndex((at) => stepsApart(at, student) === 0) + 1] ?? way.at(-2);
    const { key } = DIRECTIONS.find(
      (direction) => stepsApart(moved(student, direction), next) === 0,
    );
    // The space dismisses a catch.
    times.push(await timed(() => app.handle([{ key }, { key: ' ' }])));
    await pause(10);
  }
  return times;
}
