// The routes of a shared page. One that holds a single game has that game's own front in place of the menu.
import { modeNamed, prepareGame } from '../../catalog/modes.js';
import { isPersonal } from '../../engine/playerNames.js';
import { prepareRecorded } from '../../recording/resume.js';
import { Shelf } from '../../recording/Shelf.js';
import { load } from '../../ui/widgets/LoadingScene.js';
import { freshSeedFor, startGame } from '../menu/newGames.js';
import { goOn } from '../menu/savedGames.js';
import type { Route } from '../Route.js';
import { openRoute } from '../routes.js';
import type { GameApp } from '../GameApp.js';
import { GameFront } from './GameFront.js';
import { GAME_PATH, type Shared } from './Shared.js';

/** In the whole game, a save this fresh was in play when the page was left. */
const RECENT_MS = 10 * 60_000;

/** Opens a page's scenes. */
export class SharedRoutes {
  constructor(private readonly shared: Shared) {}

  /**
   * Goes on with the game that an LMS has kept. Otherwise with the latest, unless that may be someone else's or, by `mayGoOn`, this tab had
   * left it. Otherwise starts the page's game, or stays on its menu.
   */
  begin(app: GameApp, mayGoOn: boolean): void {
    const [latest] = new Shelf(app.host.files, 'saves').read();
    const recording = latest?.recording;
    app.visit({ scene: 'menu' });
    const [{ course }, { spec }] = [app.flags, this.shared];
    if (course && spec)
      return app.visit({
        scene: 'play',
        load: async () => course.resume(await prepareGame({ ...spec, seed: course.seed })),
        path: GAME_PATH,
      });
    if (!recording || (!spec && Date.now() - latest.modified >= RECENT_MS)) return this.start(app);
    load(
      app,
      'Loading the game',
      () => prepareRecorded(recording),
      (prepared) => {
        if (isPersonal(prepared) && !app.flags.player) this.start(app);
        else if (mayGoOn) goOn(app, latest, recording);
      },
    );
  }

  /** As `openRoute`, but for a single game's menu. */
  open(app: GameApp, route: Route): void {
    if (route.scene !== 'menu' || !this.shared.spec) openRoute(app, route);
    else app.push(new GameFront(app, this.shared, () => this.start(app)));
  }

  /** Starts the page's own game, if it has one. */
  private start(app: GameApp): void {
    const [{ spec }, seed] = [this.shared, app.flags.quizSeed];
    if (spec)
      startGame(app, () => ({ ...spec, seed: seed ?? freshSeedFor(modeNamed(spec.mode)) }), {
        path: GAME_PATH,
        file: spec.title,
      });
  }
}
