// Opening a game that has been loaded, after the scene that may come first.
import { tickRateOf } from '../../catalog/modes.js';
import { nameIn, playerOf } from '../../engine/playerNames.js';
import { isQuiz } from '../../engine/Rules.js';
import type { Recorder } from '../../recording/Recorder.js';
import { navigatorFor } from '../menu/launcher.js';
import type { PlayRoute } from '../Route.js';
import type { GameApp } from '../GameApp.js';
import { askName } from '../endings/handInDialogs.js';
import { LiveScene } from './LiveScene.js';
import { PlayScene } from './PlayScene.js';

/** A new game's mode may first show a scene of its own, and a quiz asks for a name. */
export function openPlay(app: GameApp, recorder: Recorder, route: PlayRoute): void {
  const { prepared, notes } = recorder;
  const rate = tickRateOf(prepared.spec);
  const open = (): void =>
    app.push(
      rate ? new LiveScene(app, recorder, route, rate) : new PlayScene(app, recorder, route),
    );
  const isHandedIn = isQuiz(prepared) && !route.kind;
  if (isHandedIn) notes.name = nameIn(playerOf({ ...notes, spec: prepared.spec }));
  const play = (): void => (isHandedIn && !notes.name ? askName(app, recorder, open) : open());
  const lobby =
    recorder.isBlank &&
    !route.predecessor &&
    app.modeUis.of(prepared).lobbyFor(prepared, navigatorFor(app, prepared, route), play);
  if (lobby) app.push(lobby);
  else play();
}
