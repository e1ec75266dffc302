// The tour: a bundled semester whose floors follow one another with no grades.
import type { GameNavigator, PlaySession } from '../../../engine/GameRenderer.js';
import { TOUR } from '../../../store/catalogue.js';
import { Dialog } from '../../../ui/widgets/Dialog.js';
import { floorsOf } from '../file/Semester.js';
import type { PreparedSemester } from '../rules.js';

const FAREWELL = [
  'You can dodge a TA, and you can spend a skill. But a skill that you spend is one that you cannot show the Instructor.',
  '',
  'The Semester is fifty puzzles, with undo and hints. The Degree is a run with three lives, and is never the same twice.',
];

/** Whether a game is of the tour's file. */
export function isTour({ app, path }: GameNavigator): boolean {
  return path === app.host.files.bundled(TOUR.file);
}

/** Goes straight on to the next floor or, after the last, offers the games. */
export function leadOn(session: PlaySession, { semester, floor }: PreparedSemester): void {
  const { app } = session;
  session.discardSave();
  if (floor.number < floorsOf(semester).length) return session.goOn({ floor: floor.number + 1 });
  const items = session.exitsTo(['semester', 'degree'], () => session.goOn({ floor: 1 }));
  const options = { title: 'That was the tour', banner: 'READY', ink: 'calm', width: 64 } as const;
  app.push(
    new Dialog(app, { ...options, text: () => FAREWELL, items: () => items, onCancel: false }),
  );
}
