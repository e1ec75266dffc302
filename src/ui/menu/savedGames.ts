// The menu's Continue: the list of unfinished games.
import { basename } from 'node:path';
import { lastTurnOf } from '../../recording/Recording.js';
import { resume } from '../../recording/resume.js';
import { removeFile, Shelf, type Shelved } from '../../store/Shelf.js';
import type { App } from '../App.js';
import { confirm, Dialog, inform } from '../widgets/Dialog.js';
import type { Item } from '../widgets/List.js';
import { load } from '../widgets/LoadingScene.js';

/** Goes on with the only save, or lets the player pick among several, the latest first. */
export function continueGame(app: App): void {
  const read = async (): Promise<Shelved[]> => {
    await app.save();
    return Shelf.saves.read();
  };
  load(app, 'Reading the saves', read, (saves) => {
    if (saves.length === 0)
      return inform(app, 'Continue', 'There is no saved game. A game saves itself as you play.');
    const items = saves.map((save) => itemFor(app, save));
    if (saves.length === 1 && saves[0].recording) return items[0].run?.();
    const dialog: Dialog = new Dialog(app, {
      title: 'Continue',
      width: 76,
      items: () => items,
      commands: (index) => [
        {
          keys: ['delete', 'X'],
          label: 'delete',
          run: () =>
            confirm(app, 'Delete?', `Delete the save "${items[index].label}" for good?`, () => {
              app.remove(dialog);
              load(
                app,
                'Deleting',
                async () => removeFile(saves[index].path),
                () => {
                  if (saves.length > 2) continueGame(app);
                },
              );
            }),
        },
      ],
    });
    app.push(dialog);
  });
}

/** A save's row. One that cannot be opened says why when it is chosen. */
function itemFor(app: App, save: Shelved): Item {
  const { recording, path, modified } = save;
  if (!recording) {
    return {
      label: basename(path),
      detail: 'cannot be opened',
      run: () => inform(app, 'This save cannot be opened', `${path}: ${save.problem}.`),
    };
  }
  const isWon = Reflect.get(recording.snapshot, 'outcome') === 'escaped';
  return {
    label: `${recording.spec.title}, ${isWon ? 'won but not yet named' : `turn ${lastTurnOf(recording)}`}, seed ${recording.spec.seed}`,
    detail: new Date(modified).toLocaleString('sv', { dateStyle: 'short', timeStyle: 'short' }),
    run: () =>
      app.visit({
        scene: 'play',
        load: (pace) => resume(recording, pace),
        predecessor: save,
        path: recording.openedFrom,
      }),
  };
}
