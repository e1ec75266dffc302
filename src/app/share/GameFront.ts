// The front of a page that holds a single game.
import { playerOf } from '../../engine/playerNames.js';
import { progressCommands } from '../../modes/letters/progress/showProgress.js';
import { Shelf } from '../../recording/Shelf.js';
import { illustrationOf } from '../../ui/draw/pictures.js';
import { Dialog } from '../../ui/widgets/Dialog.js';
import type { Item } from '../../ui/widgets/List.js';
import { showRecords } from '../menu/recordTables.js';
import { continueGame } from '../menu/savedGames.js';
import { showSettings } from '../menu/settingsDialogs.js';
import { listHandIns } from '../endings/handInDialogs.js';
import type { GameApp } from '../GameApp.js';
import type { Shared } from './Shared.js';

/** Its rows follow the storage each time that it comes to the top, and then hold still, so that each does what it says. */
export class GameFront extends Dialog {
  private rows: readonly Item[] = [];

  /** `play` starts a new game. */
  constructor(
    private readonly gameApp: GameApp,
    private readonly shared: Shared,
    private readonly play: () => void,
  ) {
    super(gameApp, {
      title: shared.title,
      banner: 'ESCAPE',
      ink: 'prize',
      items: () => this.rows,
      staysOpen: true,
      onCancel: false,
    });
  }

  /** Looks again once the game that was just left has written or removed its save. */
  onShow(): void {
    this.takeStock();
    void this.gameApp.save().then(() => this.takeStock());
  }

  /** Where the saves are different people's, the first row is the one that asks who is playing. */
  private takeStock(): void {
    const { gameApp } = this;
    const { files } = gameApp.host;
    const saves = new Shelf(files, 'saves');
    const rowOf = (shelf: Shelf, label: string, open: (gameApp: GameApp) => void): Item[] =>
      shelf.isStocked ? [{ label, run: () => open(gameApp) }] : [];
    // A scenario may be for a child who cannot read.
    const picture = this.shared.spec?.sources.scenario
      ? illustrationOf({ drawing: 'play' })
      : undefined;
    const play = { label: 'Play', picture, run: this.play };
    const games = [...rowOf(saves, 'Continue', continueGame), play];
    const areNamed = saves.read().some(({ recording }) => recording && playerOf(recording));
    this.rows = [
      ...(areNamed ? games.toReversed() : games),
      ...rowOf(new Shelf(files, 'hand-ins'), 'Hand-ins', listHandIns),
      ...rowOf(new Shelf(files, 'records'), 'Records', showRecords),
      ...progressCommands(gameApp).map(({ run }) => ({ label: 'Progress', run: () => run('') })),
      { label: 'Settings', run: () => showSettings(gameApp) },
    ];
    this.list.select(0);
    gameApp.requestFrame(0);
  }
}
