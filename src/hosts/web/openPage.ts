// The app on a web page: its host, and what the page's own life means for it.
import { ModeUis } from '../../app/ModeUis.js';
import { GameApp } from '../../app/GameApp.js';
import { SharedRoutes } from '../../app/share/SharedRoutes.js';
import { parseShared } from '../../app/share/Shared.js';
import { messageOf } from '../../core/text/InputError.js';
import { encodeRecording } from '../../recording/recordingFiles.js';
import { fileNameOf, type Recording } from '../../recording/Recording.js';
import type { Host } from '../../ui/Host.js';
import { BrowserFiles } from './BrowserFiles.js';
import { browserSound } from './BrowserVoice.js';
import { download, element } from './dom.js';
import { Keyboard } from './Keyboard.js';
import { PageDisplay } from './PageDisplay.js';
import { Presses } from './Presses.js';
import { browserWorkers } from './workers.js';

/** Starts the game that the page holds. `script` is this program's own text, for its workers. */
export async function openPage(script: string): Promise<void> {
  const shared = parseShared(element('shared').textContent ?? '');
  const files = new BrowserFiles(shared);
  const presses = new Presses((inputs) => app.handle(inputs));
  const display = new PageDisplay(presses, {
    onShown: () => noteWhetherInGame(app.recorded?.canGoOn === true),
    recordingSaver() {
      const { recorded } = app;
      return recorded && (() => save(recorded.toRecording()));
    },
  });
  const routes = new SharedRoutes(shared);
  const host: Host = {
    display,
    files,
    sound: browserSound(files),
    workers: browserWorkers(script),
    staysOpen: true,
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

  new Keyboard(display, presses);
  addEventListener('resize', () => app.interrupt());
  addEventListener('blur', () => app.handle([{ blur: true }]));
  addEventListener('pagehide', () => void app.save());
  document.addEventListener('visibilitychange', () =>
    document.hidden ? void app.suspend() : app.wake(),
  );
  if (document.hidden) void app.suspend();
  routes.begin(app, history.state?.isInGame !== false);
  if (files.refusal) app.warn(files.refusal);
}

/** Has the browser save a recording. */
function save(recording: Recording): void {
  download(fileNameOf(recording), encodeRecording(recording));
}

/** The tab's history lasts through a reload, and is no other tab's. */
function noteWhetherInGame(isInGame: boolean): void {
  if (history.state?.isInGame !== isInGame) history.replaceState({ isInGame }, '');
}
