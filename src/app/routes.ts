// The scene machine's table: which scene opens each route.
import { tickRateOf } from '../catalog/modes.js';
import type { Diagnostic } from '../core/files/Diagnostic.js';
import { nameIn, playerOf } from '../engine/playerNames.js';
import { isQuiz } from '../engine/Rules.js';
import type { Recorder } from '../recording/Recorder.js';
import { load } from '../ui/widgets/LoadingScene.js';
import { askName } from './endings/handInDialogs.js';
import { navigatorFor } from './menu/launcher.js';
import { MenuScene } from './menu/MenuScene.js';
import { playFile } from './menu/newGames.js';
import { LiveScene } from './play/LiveScene.js';
import { PlayScene } from './play/PlayScene.js';
import { ReplayScene } from './replay/ReplayScene.js';
import type { PlayRoute, Route } from './Route.js';
import type { GameApp } from './GameApp.js';

/** Pushes a route's scene, behind a progress bar if it has to load. */
export function openRoute(app: GameApp, route: Route): void {
  switch (route.scene) {
    case 'menu':
      return app.push(new MenuScene(app));
    case 'home': {
      const { lastEdited, opensLastEdited } = app.preferences.settings;
      app.push(new MenuScene(app));
      return opensLastEdited && lastEdited ? playFile(app, lastEdited) : undefined;
    }
    case 'edit':
      return app.editor?.open(app, route);
    case 'play':
      return load(app, 'Loading the game', route.load, (recorder) =>
        openPlay(app, recorder, route),
      );
    case 'replay':
      return load(
        app,
        'Reading the recording',
        (pace) => route.replay.survey(pace),
        (difference) => app.push(new ReplayScene(app, route.replay, difference)),
      );
  }
}

/** A new game's mode may first show a scene of its own, and a quiz asks for a name. */
function openPlay(app: GameApp, recorder: Recorder, route: PlayRoute): void {
  const { prepared, notes } = recorder;
  const rate = tickRateOf(prepared.spec);
  const open = (): void =>
    app.push(
      rate ? new LiveScene(app, recorder, route, rate) : new PlayScene(app, recorder, route),
    );
  const isHandedIn = isQuiz(prepared) && !route.kind;
  if (isHandedIn)
    notes.name = app.flags.course?.student ?? nameIn(playerOf({ ...notes, spec: prepared.spec }));
  const play = (): void => (isHandedIn && !notes.name ? askName(app, recorder, open) : open());
  const lobby =
    recorder.isBlank &&
    !route.predecessor &&
    app.modeUis.of(prepared).lobbyFor(prepared, navigatorFor(app, prepared, route), play);
  if (lobby) app.push(lobby);
  else play();
  if (!route.kind && (lobby || recorder.view.kind !== 'grid')) warnOnce(app, prepared.warnings);
}

/** Shows a file's first warning where there is no log to hold it. Those who were sent a page cannot mend the file. */
function warnOnce(app: GameApp, [first]: readonly Diagnostic[]): void {
  if (first && !app.flags.isShared && !app.warnings.has(first.message)) app.warn(first.message);
}
