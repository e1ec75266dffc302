// What the menu offers: a handful of games, and keys for the rest.
import type { MenuEntry } from '../../engine/Launcher.js';
import { progressCommands } from '../../modes/letters/progress/showProgress.js';
import { Shelf } from '../../recording/Shelf.js';
import { hasWon } from '../../recording/wins.js';
import { drawOverview, pictureOf } from '../../ui/grid/overview.js';
import type { Command } from '../../ui/widgets/commands.js';
import { closingFirst } from '../../ui/widgets/List.js';
import { Reader } from '../../ui/widgets/Reader.js';
import { ShowcaseScene, type Exhibit } from '../../ui/widgets/Showcase.js';
import { listHandIns } from '../endings/handInDialogs.js';
import type { GameApp } from '../GameApp.js';
import { rulesFor } from '../ModeUis.js';
import { LESSONS, MAZES, titleOf } from '../../store/catalogue.js';
import { entriesOf } from './launcher.js';
import { playFile } from './newGames.js';
import { showRecords } from './recordTables.js';
import { continueGame, glimpseOfLatest, type Glimpse } from './savedGames.js';
import { showSettings } from './settingsDialogs.js';
import { drawEmblem, openShelf } from './shelves.js';

const MAZE = [
  '###############',
  '#@  #     #  $#',
  '# # # ### # # #',
  '# #  $#   T # #',
  '# ##### ##### #',
  '#   T   #     #',
  '### ### # ### #',
  '#$    #     #%#',
  '###############',
];

const DRAFT = [
  '###############',
  '#@   #        #',
  '#    #        #',
  '#    #####    #',
  '#             #',
  '#  ##         #',
  '#            %#',
  '###############',
];

/** The rows and the keys of the menu. They change as saves come and go. */
export class FrontPage {
  private readonly ofModes: readonly MenuEntry[];
  private hasSaves = false;
  private hasHandIns = false;
  private isNewcomer = false;
  private progress: Command[] = [];
  private latest: Glimpse | undefined;

  constructor(private readonly app: GameApp) {
    this.ofModes = entriesOf(app);
  }

  /** Looks again at what the player has stored: now, and once the game that was just left has written or removed its save. */
  refresh(): void {
    this.takeStock();
    void glimpseOfLatest(this.app).then((glimpse) => {
      this.latest = glimpse;
      this.takeStock();
      this.app.requestFrame(0);
    });
  }

  /** Notes what there is on the shelves. */
  private takeStock(): void {
    const { games, host } = this.app;
    this.hasSaves =
      new Shelf(host.files, 'saves').isStocked ||
      (games.last?.outcome === 'playing' && !games.last.isBlank);
    this.hasHandIns = new Shelf(host.files, 'hand-ins').isStocked;
    this.progress = progressCommands(this.app);
    this.isNewcomer = !hasWon(host.files);
  }

  /** The first is the one to take: to go on, or for a newcomer the tour. */
  get rows(): Exhibit[] {
    const { app } = this;
    const on = (wanted: MenuEntry['shelf']): MenuEntry[] =>
      this.ofModes.filter(({ shelf }) => shelf === wanted);
    const listing = (label: string, line: string, entries: readonly Exhibit[]): Exhibit => ({
      label,
      line,
      picture: entries.at(0)?.picture,
      run: () => app.push(new ShowcaseScene(app, label, entries)),
    });
    const resuming = {
      label: 'Continue',
      hotkey: 'C',
      line: 'Go on with a saved game.',
      ...this.latest,
      picture: this.latest?.picture ?? sketch(MAZE),
      run: () => continueGame(app),
    };
    const starting = on('start').map((tour) => ({ ...tour, label: 'Start here' }));
    return [
      ...(this.hasSaves ? [resuming] : this.isNewcomer ? starting : []),
      ...on('front'),
      {
        label: 'The classic maze',
        hotkey: 'P',
        line: 'Gather skills, dodge the TAs and satisfy the Instructor.',
        picture: sketch(MAZE),
        run: () => openShelf(app, 'The classic maze', MAZES, on('mazes')),
      },
      {
        ...listing(
          'Today',
          'The games of the day, which are the same for everyone.',
          on('today').toReversed(),
        ),
        hotkey: 'Y',
      },
      {
        ...listing('More games', 'A storm in real time, and an expedition into the caves.', [
          ...on('more').toReversed(),
          ...on('start'),
        ]),
        hotkey: 'N',
      },
      {
        label: 'Teach and make',
        hotkey: 'Z',
        line: `Quizzes for a class and letters for a child${app.editor ? ', and an editor for your own' : ''}.`,
        picture: (canvas, area) => drawEmblem(canvas, area, { text: 'Aa', drawing: 'apple' }),
        run: () =>
          openShelf(app, 'Teach and make', LESSONS, [
            // The list would not know what has been edited since.
            ...closingFirst(this.editorRows(), () => app.go({ scene: 'menu' })),
            ...this.lastEditedRows(),
          ]),
      },
    ];
  }

  /** The keys under the menu. Those with no label go straight to a choice that stands in a list. */
  get commands(): Command[] {
    const { app } = this;
    const help = (): void => app.push(new Reader(app, 'Instructions', instructionsFor(app)));
    const nested = [...this.ofModes, ...this.lastEditedRows()];
    return [
      ...nested.flatMap(({ hotkey, run }) => (hotkey && run ? { keys: [hotkey], run } : [])),
      { keys: ['C'], run: () => continueGame(app) },
      ...this.editorRows().map(({ run }) => ({ keys: ['E'], label: 'editor', run })),
      ...(this.hasHandIns ? [{ keys: ['H'], label: 'hand-ins', run: () => listHandIns(app) }] : []),
      ...this.progress,
      { keys: ['R'], label: 'records', run: () => showRecords(app) },
      { keys: ['S'], label: 'settings', run: () => showSettings(app) },
      { keys: ['?', 'I'], label: 'help', run: help },
      ...(app.host.staysOpen ? [] : [{ keys: ['Q'], label: 'quit', run: () => app.exit() }]),
    ];
  }

  /** The way into the editor, where there is one. */
  private editorRows(): (Exhibit & { run(): void })[] {
    const row = {
      label: 'Make your own',
      hotkey: 'E',
      line: 'Write a quiz or a letter game, or draw a maze, in the editor. A spreadsheet of questions plays as it is.',
      picture: sketch(DRAFT),
      run: () => this.app.editor?.askWhatToEdit(this.app),
    };
    return this.app.editor ? [row] : [];
  }

  /** The file that was edited last, if any was. */
  private lastEditedRows(): Exhibit[] {
    const { app } = this;
    const { lastEdited } = app.preferences.settings;
    if (!lastEdited) return [];
    const label = `Play ${titleOf({ title: app.host.files.paths.basename(lastEdited) })}`;
    const run = (): void => playFile(app, lastEdited);
    return [
      { label, hotkey: 'L', line: 'The file that you edited last.', picture: sketch(DRAFT), run },
    ];
  }
}

/** The picture of a level that is drawn as in a maze file, with its TAs and skills. */
function sketch(rows: readonly string[]): Exhibit['picture'] {
  return (canvas, area) => drawOverview(canvas, area, pictureOf(rows));
}

/** The rules of every mode, the keys as the player has bound them, and the rest of the game. */
function instructionsFor({ modeUis, preferences: { keymap }, host }: GameApp): string[] {
  const keys = [
    'KEYS',
    ...Object.entries(keymap.meanings).map(
      ([key, meaning]) => `  ${keymap.pressedFor(key)}    ${meaning}`,
    ),
    '  Esc  pause',
    'The arrows step too, and a click on a cell travels there.',
    '',
  ];
  return [
    ...rulesFor(host.display, modeUis.help),
    ...(host.display.isTouched ? [] : keys),
    'SAVES AND RECORDS',
    'A game saves itself as you play; Continue brings it back. After a win you can keep it as a record, and watch it later. Records are ranked by turns over par: the fewest turns in which that seed can be won, by foreseeing every step of the TAs. A game with hints is not ranked.',
    ...('showForm' in host.display
      ? []
      : [
          '',
          'THE SAND',
          'Behind the menu, the left mouse button pours sand and the right one erases it.',
        ]),
  ];
}
