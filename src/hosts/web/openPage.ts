// The app on a web page: its host, and what the page's own life means for it.
import { ModeUis } from '../../app/ModeUis.js';
import { GameApp } from '../../app/GameApp.js';
import { Course } from '../../app/share/Course.js';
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
import { LmsSession } from './LmsSession.js';
import { PageDisplay } from './PageDisplay.js';
import { Presses } from './Presses.js';
import { browserWorkers } from './workers.js';

/** Starts the game that the page holds. `script` is this program's own text, for its workers. */
export async function openPage(script: string): Promise<void> {
  const shared = parseShared(element('shared').textContent ?? '');
  const lms = LmsSession.open();
  const course = lms && new Course(lms, shared, (message) => app.warn(message));
  // The LMS keeps a student's game, and the next at this device is not to find it.
  const files = new BrowserFiles(shared, !course);
  const presses = new Presses((inputs) => app.handle(inputs));
  const display = new PageDisplay(presses, {
    onShown: () => noteWhetherInGame(app.recorded?.canGoOn === true),
    recordingSaver() {
      const { recorded } = app;
      return recorded && !course ? () => save(recorded.toRecording()) : undefined;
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
    category: shared.spec?.options.category?.toString(),
    quizSeed: course?.seed ?? shared.seed,
    course,
    isShared: true,
  };
  const app: GameApp = new GameApp(host, flags, await ModeUis.load(), (gameApp, route) =>
    routes.open(gameApp, route),
  );

  new Keyboard(display, presses);
  addEventListener('resize', () => app.interrupt());
  addEventListener('blur', () => app.handle([{ blur: true }]));
  addEventListener('pagehide', () => {
    void app.save();
    course?.report();
    lms?.close();
  });
  // A page that the browser has kept for its Back button needs a new session.
  addEventListener('pageshow', ({ persisted }) => persisted && lms && location.reload());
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
