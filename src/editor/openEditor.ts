// The ways into the editor, and back out of it.
import { MazeFileError } from '../core/files/MazeFileError.js';
import { InputError, messageOf } from '../core/text/InputError.js';
import { plural } from '../core/text/phrases.js';
import type { GameSpec } from '../engine/Rules.js';
import { askChoice, askPath } from '../ui/widgets/ask.js';
import { Dialog } from '../ui/widgets/Dialog.js';
import { load } from '../ui/widgets/LoadingScene.js';
import { playFile } from '../app/menu/newGames.js';
import type { EditRoute } from '../app/Route.js';
import type { Editor, GameApp } from '../app/GameApp.js';
import type { CrashCopy } from './saving/CrashCopy.js';
import { EditorWindow } from './EditorWindow.js';
import { EditedFile } from './saving/EditedFile.js';
import { EditorScene } from './EditorScene.js';
import { kitFor } from './kits.js';
import { ScenarioKit } from './scenario/ScenarioKit.js';
import { offerTemplates } from './scenario/templates.js';

/** What a host that has room for the editor gives the app. */
export const editor: Editor = {
  canOpen: (sources) => kitFor(sources) !== undefined,
  open: openEditor,
  askWhatToEdit,
};

/** Opens a file, or the game that is being played, over whatever is showing. */
function openEditor(app: GameApp, route: EditRoute): void {
  const { game } = route;
  let first: EditorScene | undefined;
  const tabs: EditorWindow<EditorScene> = new EditorWindow(
    app,
    () => askWhatToEdit(app, (next) => openOn(app, tabs, next)),
    () => {
      if (app.isEmpty) app.exit();
      else if (game && first?.saver.hasSaved && first.file.path)
        offerNewGame(app, first.file.path, game);
    },
  );
  openOn(app, tabs, route, (scene) => {
    first = scene;
    if (game) scene.cursor = { ...scene.cursor, level: Number(game.options.floor ?? 1) - 1 };
    app.push(tabs);
  });
}

/** Shows a file in the window, unless it is there already. `onOpen` comes before any question about it. */
function openOn(
  app: GameApp,
  tabs: EditorWindow<EditorScene>,
  route: EditRoute,
  onOpen?: (scene: EditorScene) => void,
): void {
  const known = tabs.games.find(({ file }) => file.path === route.path);
  if (known) return tabs.show(known);
  load(
    app,
    'Opening',
    () => openFile(app, route),
    (file) => {
      const scene = new EditorScene(app, file, tabs);
      tabs.show(scene);
      onOpen?.(scene);
      if (file.notices.length > 0) app.warn(file.notices.join(' '));
      const copies = file.crashCopies();
      if (copies.length > 0) app.gate.close();
      else if (file.isNew && file.kit instanceof ScenarioKit) offerTemplates(scene, file.kit);
      offerUnsavedWork(scene, copies);
    },
  );
}

/** The menu's Editor: the file edited last, another, or a new one of each kind that has an editor of its own. */
function askWhatToEdit(app: GameApp, open = (route: EditRoute): void => app.visit(route)): void {
  const { files } = app.host;
  const { lastEdited } = app.preferences.settings;
  const askForName = (suggestion: string, mode?: string): void =>
    askPath(
      app,
      'Editor',
      'Which file? A name that is not there yet starts a new one.',
      suggestion,
      (path) => open({ scene: 'edit', path, mode }),
    );
  askChoice(app, 'Editor', [
    ...(lastEdited
      ? [
          {
            label: `Edit ${files.paths.basename(lastEdited)}`,
            run: () => open({ scene: 'edit', path: lastEdited }),
          },
        ]
      : []),
    { label: 'A maze...', run: () => askForName('my-maze.txt') },
    { label: 'A letter game or a quiz...', run: () => askForName('my-game.yaml') },
    { label: 'A semester...', run: () => askForName('my-semester.yaml', 'semester') },
  ]);
}

/** Refuses a file of which some part could not be read, since saving would lose that part. */
async function openFile({ host }: GameApp, { path, game, mode }: EditRoute): Promise<EditedFile> {
  try {
    return await EditedFile.open(host.files, path, game?.sources, mode);
  } catch (error) {
    if (!(error instanceof MazeFileError)) throw error;
    throw new InputError(
      `${path ?? 'this game'}:${error.message} (the editor opens only what it can save whole, so mend this in a text editor first; "escape check" lists all that is wrong)`,
    );
  }
}

/** After a crash, work that was not saved comes back as an edit, which can be undone. The copies are offered in turn. */
function offerUnsavedWork(scene: EditorScene, [copy, ...others]: readonly CrashCopy[]): void {
  if (!copy) return;
  const { app, file } = scene;
  const offerNext = (): void => offerUnsavedWork(scene, others);
  try {
    const work = copy.read(file.kit);
    const { attached, basis, isInUse } = work;
    const text = [
      isInUse
        ? 'Another editor seems to be open on this file, with changes that it has not saved.'
        : 'The editor was stopped before your last changes to this file were saved.',
    ];
    if (!file.isBasis(basis))
      text.push(
        'Something else has changed the file since, so saving them will ask before it replaces that.',
      );
    if (others.length > 0)
      text.push(`Older work, from ${plural(others.length, 'other editor')}, is kept as well.`);
    const gone = [...attached].filter(([, path]) => !app.host.files.isFile(path));
    if (gone.length > 0) text.push(`${plural(gone.length, 'new clip')} of it cannot be found.`);
    const bringBack = (): void =>
      scene.edit('bring back unsaved work', () => file.adopt(copy, work));
    const throwAway = (): void => {
      copy.remove();
      offerNext();
    };
    const items = [
      { label: 'Bring it back', run: bringBack },
      { label: 'Throw it away', run: throwAway },
      { label: 'Keep it for another time', run: offerNext },
    ];
    app.push(
      new Dialog(app, {
        title: 'Unsaved work',
        text: () => text,
        items: () => items,
        onCancel: false,
      }),
    );
  } catch (error) {
    app.warn(`Unsaved work cannot be brought back: ${messageOf(error)}`);
    offerNext();
  }
}

/** A game in progress keeps the maze that it began with, so the changes need a new one. */
function offerNewGame(app: GameApp, path: string, game: GameSpec): void {
  const playAnew = (): void => {
    app.go({ scene: 'menu' });
    playFile(app, path, { like: game });
  };
  const choices = [
    { label: 'Go on with the game as it was', run: () => undefined },
    { label: 'Start the edited one', run: playAnew },
  ];
  askChoice(app, 'Back to play', choices);
}
