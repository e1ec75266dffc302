// The scene machine's table: which scene opens each route.
import type { App } from './App.js';
import { MenuScene } from './menu/MenuScene.js';
import { PlayScene } from './play/PlayScene.js';
import { ReplayScene } from './play/ReplayScene.js';
import type { Route } from './Scene.js';
import { load } from './widgets/LoadingScene.js';

/** Pushes a route's scene, behind a progress bar if it has to load. */
export function openRoute(app: App, route: Route): void {
  switch (route.scene) {
    case 'menu':
      return app.push(new MenuScene(app));
    case 'play':
      return load(app, 'Loading the game', route.load, (recorder) =>
        app.push(new PlayScene(app, recorder, route)),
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
