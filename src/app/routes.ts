// The scene machine's table: which scene opens each route.
import { load } from '../ui/widgets/LoadingScene.js';
import { MenuScene } from './menu/MenuScene.js';
import { playFile } from './menu/newGames.js';
import { openPlay } from './play/openPlay.js';
import { ReplayScene } from './replay/ReplayScene.js';
import type { Route } from './Route.js';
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
