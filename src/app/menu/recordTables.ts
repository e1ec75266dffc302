// The menu's Records: the tables, watching a record, and resetting them.
import { chosenOptions } from '../../catalog/modes.js';
import { plural } from '../../core/text/phrases.js';
import type { JudgedRecord } from '../../recording/ranking.js';
import { readStandings } from '../../recording/records.js';
import { recordLines } from '../../recording/recordText.js';
import { Replay } from '../../recording/Replay.js';
import { titleOf } from '../../store/catalogue.js';
import { confirm, Dialog, inform } from '../../ui/widgets/Dialog.js';
import type { Item } from '../../ui/widgets/List.js';
import { load } from '../../ui/widgets/LoadingScene.js';
import type { GameApp } from '../GameApp.js';

/** Verifies every record, and then lists them. */
export function showRecords(app: GameApp): void {
  load(
    app,
    'Verifying the records',
    (pace, signal) => readStandings(app.host, { pace, signal }),
    ({ tables, problems }) => {
      for (const problem of problems) app.warn(problem);
      if (tables.length === 0)
        return inform(app, 'Records', 'No records yet. Win a game to set one.');
      const items = tables.flatMap((table): Item[] => {
        const [heading, ...lines] = recordLines(table);
        const { spec } = table[0].recording;
        return [
          {
            label: [titleOf(spec), ...chosenOptions(spec).map((option) => option.join(' '))].join(
              ', ',
            ),
          },
          { label: `  ${heading}`, isNote: true },
          ...lines.map((label, index) => ({ label, run: () => watch(app, table[index]) })),
        ];
      });
      const records = tables.flat();
      const reset = (): void =>
        confirm(
          app,
          'Reset the records?',
          `Delete ${plural(records.length, 'record')} for good?`,
          () => {
            app.remove(dialog);
            load(
              app,
              'Deleting',
              async () => records.forEach(({ path }) => app.host.files.remove(path)),
              () => showRecords(app),
            );
          },
        );
      const dialog: Dialog = new Dialog(app, {
        title: 'Records: choose one to watch it',
        width: 80,
        items: () => items,
        commands: () => [{ keys: ['R'], label: 'reset', run: reset }],
        staysOpen: true,
      });
      app.push(dialog);
    },
  );
}

/** Opens the viewer, which returns to the list. */
function watch(app: GameApp, { recording }: JudgedRecord): void {
  load(
    app,
    'Opening the record',
    () => Replay.open(recording),
    (replay) => app.visit({ scene: 'replay', replay }),
  );
}
