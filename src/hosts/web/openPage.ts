// The app on a web page: its host, and what the page's own life means for it.
import { ModeUis } from '../../app/ModeUis.js';
import { GameApp } from '../../app/GameApp.js';
import { SharedRoutes } from '../../app/share/SharedRoutes.js';
import { parseShared } from '../../app/share/Shared.js';
import { messageOf } from '../../core/text/InputError.js';
import { encodeRecording } from '../../recording/recordingFiles.js';
import { fileNameOf } from '../../recording/Recording.js';
import type { Host, Input } from '../../ui/Host.js';
import { BrowserFiles } from './BrowserFiles.js';
import { browserSound } from './BrowserVoice.js';
import { download, element } from './dom.js';
import { Keyboard } from './Keyboard.js';
import { Pad } from './Pad.js';
import { PageDisplay } from './PageDisplay.js';
import { followPointer } from './pointer.js';
import { browserWorkers } from './workers.js';

/** Starts the game that the page holds. `script` is this program's own text, for its workers. */
export async function openPage(script: string): Promise<void> {
  const shared = parseShared(element('shared').textContent ?? '');
  const files = new BrowserFiles(shared);
  const deliver = (inputs: readonly Input[]): void => app.handle(inputs);
  const pad = new Pad(deliver, () => display.resize());
  const display: PageDisplay = new PageDisplay((canvas) => {
    pad.follow(canvas, display.isLive);
    keyboard.follow(canvas, display, pad.isShowing);
    element('download').hidden = !app.recorded;
  });
  const keyboard = new Keyboard(deliver, () => display.isLive);
  const routes = new SharedRoutes(shared);
  const host: Host = {
    display,
    files,
    sound: browserSound(files),
    workers: browserWorkers(script),
    command: 'npx escape',
    download,
    exit(failure) {
      app.go({ scene: 'menu' });
      if (failure) app.warn(`The game had to stop: ${messageOf(failure.error)}`);
    },
  };
  const isCalm = matchMedia('(prefers-reduced-motion: reduce)').matches;
  const flags = {
    animation: shared.animation && !isCalm,
    sound: shared.sound,
    player: shared.spec?.options.player?.toString(),
    quizSeed: shared.seed,
    isShared: true,
  };
  const app: GameApp = new GameApp(host, flags, await ModeUis.load(), (gameApp, route) =>
    routes.open(gameApp, route),
  );

  followPointer(display, deliver);
  display.onResize = () => app.interrupt();
  element('download').addEventListener('click', () => {
    const recording = app.recorded?.toRecording();
    if (recording) download(fileNameOf(recording), encodeRecording(recording));
  });
  addEventListener('blur', () => deliver([{ blur: true }]));
  addEventListener('pagehide', () => void app.save());
  document.addEventListener('visibilitychange', () =>
    document.hidden ? void app.suspend() : app.wake(),
  );
  if (document.hidden) void app.suspend();
  routes.begin(app);
  if (files.refusal) app.warn(files.refusal);
}
