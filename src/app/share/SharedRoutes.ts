// The routes of a shared page. One that holds a single game has that game's own front in place of the menu.
import { modeNamed } from '../../modes/modes.js';
import { Shelf } from '../../recording/Shelf.js';
import { Dialog } from '../../ui/widgets/Dialog.js';
import type { Item } from '../../ui/widgets/List.js';
import { freshSeedFor, startGame } from '../menu/newGames.js';
import { showRecords } from '../menu/recordTables.js';
import { continueGame, goOn } from '../menu/savedGames.js';
import { showSettings } from '../menu/settingsDialogs.js';
import type { Route } from '../Route.js';
import { openRoute } from '../routes.js';
import type { Shell } from '../Shell.js';
import { GAME_PATH, type Shared } from './Shared.js';

/** In the whole game, a save this fresh was in play when the page was left. */
const RECENT_MS = 10 * 60_000;

/** Opens a page's scenes. */
export class SharedRoutes {
  constructor(private readonly shared: Shared) {}

  /** Goes on with the game that was in play, or else starts the page's game or its menu. */
  begin(app: Shell): void {
    const [latest] = new Shelf(app.host.files, 'saves').read();
    app.visit({ scene: 'menu' });
    if (latest?.recording && (this.shared.spec || Date.now() - latest.modified < RECENT_MS))
      goOn(app, latest, latest.recording);
    else this.start(app);
  }

  /** As `openRoute`, but for a single game's menu. */
  open(app: Shell, route: Route): void {
    if (route.scene !== 'menu' || !this.shared.spec) return openRoute(app, route);
    const items = (): Item[] => [
      ...(new Shelf(app.host.files, 'saves').isStocked
        ? [{ label: 'Continue', run: () => continueGame(app) }]
        : []),
      { label: 'Play', run: () => this.start(app) },
      ...(new Shelf(app.host.files, 'records').isStocked
        ? [{ label: 'Records', run: () => showRecords(app) }]
        : []),
      { label: 'Settings', run: () => showSettings(app) },
    ];
    app.push(
      new Dialog(app, {
        title: this.shared.title,
        banner: 'ESCAPE',
        ink: 'prize',
        items,
        staysOpen: true,
        onCancel: false,
      }),
    );
  }

  /** Starts the page's own game, if it has one. */
  private start(app: Shell): void {
    const { spec, seed } = this.shared;
    if (spec)
      startGame(app, () => ({ ...spec, seed: seed ?? freshSeedFor(modeNamed(spec.mode)) }), {
        path: GAME_PATH,
        file: spec.title,
      });
  }
}
