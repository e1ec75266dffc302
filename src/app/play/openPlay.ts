// Opening a game that has been loaded, after the scene that may come first.
import { Recorder } from '../../recording/Recorder.js';
import { onwardFrom } from '../menu/launcher.js';
import type { PlayRoute } from '../Route.js';
import type { Shell } from '../Shell.js';
import { PlayScene } from './PlayScene.js';

/** A new game's mode may first show a scene of its own. */
export function openPlay(app: Shell, recorder: Recorder, route: PlayRoute): void {
  const { prepared } = recorder;
  const play = (): void => app.push(new PlayScene(app, recorder, route));
  const lobby =
    recorder.isBlank &&
    app.faces.of(prepared).lobbyFor(prepared, onwardFrom(app, prepared, route), play);
  if (lobby) app.push(lobby);
  else play();
}
