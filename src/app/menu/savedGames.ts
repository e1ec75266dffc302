// The menu's ways back into an unfinished game.
import { parseStored } from '../../core/files/stored.js';
import type { GameState } from '../../core/Game.js';
import type { Pace } from '../../core/Workers.js';
import type { SpecMaker } from '../../engine/Launcher.js';
import { chosenOptions, isSeedless, modeNamed, spanOf, tickRateOf } from '../../catalog/modes.js';
import { playerOf } from '../../engine/playerNames.js';
import type { GameSpec } from '../../engine/Rules.js';
import { folded } from '../../questions/marking/spelling.js';
import { hashOf, startFrom } from '../../recording/hashes.js';
import { lastTurnOf, RECORDING, type Recording } from '../../recording/Recording.js';
import { prepareRecorded, resume } from '../../recording/resume.js';
import { Shelf, type Shelved } from '../../recording/Shelf.js';
import { titleOf } from '../../store/catalogue.js';
import { readText, type DatedFile } from '../../store/Files.js';
import { drawSurroundings } from '../../ui/grid/overview.js';
import { confirm, Dialog, inform } from '../../ui/widgets/Dialog.js';
import type { Item } from '../../ui/widgets/List.js';
import { load } from '../../ui/widgets/LoadingScene.js';
import type { Exhibit } from '../../ui/widgets/Showcase.js';
import type { PlayRoute } from '../Route.js';
import type { GameApp } from '../GameApp.js';
import { startGame } from './newGames.js';

const MOST_GLIMPSED_BYTES = 300_000;

export type Glimpse = Pick<Exhibit, 'line' | 'picture'>;

/** Lists the saves, the latest first, to go on with one or to delete it. */
export function continueGame(app: GameApp): void {
  withSaves(app, (saves) => {
    if (saves.length === 0)
      return inform(app, 'Continue', 'There is no saved game. A game saves itself as you play.');
    const remove = ({ path }: Shelved): void => {
      app.remove(dialog);
      load(
        app,
        'Deleting',
        async () => app.host.files.remove(path),
        () => saves.length > 1 && continueGame(app),
      );
    };
    const items = saves.flatMap((save) => {
      const [row, note] = rowsFor(app, save);
      const run = (): void =>
        confirm(app, 'Delete?', `Delete the save "${row.label}" for good?`, () => remove(save));
      const explain = (): void => {
        // The message closes to the list, where the save can be deleted.
        app.push(dialog);
        inform(app, 'This save cannot be opened', `${save.path}: ${save.problem}.`);
      };
      return [
        { run: explain, ...row, commands: [{ keys: ['delete', 'X'], label: 'delete', run }] },
        note,
      ];
    });
    const dialog: Dialog = new Dialog(app, { title: 'Continue', width: 76, items: () => items });
    app.push(dialog);
  });
}

/** Goes on with the latest save of the very same game, or else starts it. With `origin`, every scene is closed first. */
export function startOrResume(
  app: GameApp,
  makeSpec: SpecMaker,
  origin?: Pick<PlayRoute, 'file' | 'path'>,
): void {
  const find = async (pace: Pace): Promise<{ spec: GameSpec; save?: Shelved }> => {
    const spec = await makeSpec(pace);
    await app.save();
    const { file, options } = modeNamed(spec.mode);
    // The sources of a mode with no files are only what its seed has made so far.
    const idOf = (game: GameSpec): string =>
      hashOf([
        game.mode,
        game.seed,
        file ? game.sources : game.generated,
        options.map(({ name }) => game.options[name]),
      ]);
    return {
      spec,
      save: new Shelf(app.host.files, 'saves')
        .read()
        .find(({ recording }) => recording && idOf(recording.spec) === idOf(spec)),
    };
  };
  load(app, 'Getting it ready', find, ({ spec, save }) => {
    if (origin) app.clear();
    if (save?.recording) goOn(app, save, save.recording);
    else startGame(app, () => spec, origin);
  });
}

/** The latest save in a line and, if it has a level, a picture. Nothing, if there is none that opens quickly. */
export async function glimpseOfLatest(app: GameApp): Promise<Glimpse | undefined> {
  const { files } = app.host;
  try {
    await app.save();
    const [{ path }] = new Shelf(files, 'saves').list();
    const recording = parseStored(readText(files, path, { limit: MOST_GLIMPSED_BYTES }), RECORDING);
    const prepared = await prepareRecorded(recording);
    const [game, ui] = [startFrom(prepared, recording), app.modeUis.of(prepared)];
    const { view } = game;
    return {
      line: `Go on with a saved game. The latest is ${progressOf(recording)}.`,
      picture:
        ui.pictureOf(game) ??
        (view.kind === 'grid'
          ? (canvas, area) => drawSurroundings(canvas, area, view, ui.art)
          : undefined),
    };
  } catch {
    // The list of saves says what is wrong with one.
    return undefined;
  }
}

/** Reads the saves, once the games of this run have written theirs. */
function withSaves(app: GameApp, onRead: (saves: Shelved[]) => void): void {
  load(
    app,
    'Reading the saves',
    () => app.save().then(() => new Shelf(app.host.files, 'saves').read()),
    onRead,
  );
}

/** The files on a shelf that are one person's games of the same file as `spec`, the latest first. Names match as in a report. */
export function keptFor(
  shelf: Shelf,
  name: string,
  spec: GameSpec,
): (DatedFile & { recording: Recording })[] {
  // The bundled words are left out, as they change from one release to the next.
  const idOf = ({ mode, sources }: GameSpec): string => hashOf([mode, { ...sources, words: '' }]);
  const id = idOf(spec);
  return (shelf.isStocked ? shelf.read() : []).flatMap(({ recording, path, modified }) =>
    recording && folded(playerOf(recording) ?? '') === folded(name) && idOf(recording.spec) === id
      ? { recording, path, modified }
      : [],
  );
}

/** What goes on with a person's latest save of the same file as `spec`, if there is one. */
export function wayBackFor(app: GameApp, name: string, spec: GameSpec): (() => void) | undefined {
  const save = keptFor(new Shelf(app.host.files, 'saves'), name, spec).at(0);
  return save && (() => goOn(app, save, save.recording));
}

/** Plays on from a save. */
export function goOn(app: GameApp, predecessor: DatedFile, recording: Recording): void {
  app.visit({
    scene: 'play',
    load: (pace) => resume(recording, pace),
    predecessor,
    path: recording.openedFrom,
  });
}

/** A save's rows. One that cannot be opened says why, and has no `run`. */
function rowsFor(app: GameApp, save: Shelved): Item[] {
  const { recording, path, modified, problem } = save;
  const { basename, dirname } = app.host.files.paths;
  if (!recording) {
    return [
      { label: basename(path), detail: 'cannot be opened' },
      { label: `    ${problem}`, isNote: true },
    ];
  }
  const { spec, hinted, takenOver, openedFrom } = recording;
  const marks = [
    !isSeedless(spec) && `seed ${spec.seed}`,
    ...chosenOptions(spec).map((option) => option.join(' ')),
    takenOver ? 'taken over' : hinted && 'hinted',
    openedFrom && app.host.command && `in ${basename(dirname(openedFrom))}`,
  ];
  return [
    {
      label: progressOf(recording),
      detail: new Date(modified).toLocaleString('sv'),
      run: () => goOn(app, save, recording),
    },
    { label: `    ${marks.filter(Boolean).join(', ')}`, isNote: true },
  ];
}

/** A save's player and game, and how far it has got. */
function progressOf(recording: Recording): string {
  const { spec, snapshot } = recording;
  const { outcome, level } = snapshot as Partial<GameState>;
  const turn = lastTurnOf(recording);
  const progress = [
    playerOf(recording),
    titleOf(spec),
    typeof level === 'number' && `level ${level + 1}`,
    outcome === 'escaped'
      ? 'won but not yet named'
      : tickRateOf(spec)
        ? `at ${spanOf(spec, turn)}`
        : `turn ${turn}`,
  ];
  return progress.filter(Boolean).join(', ');
}
