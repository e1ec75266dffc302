// The list of a draft's problems, and the way from each to its place.
import { capitalized } from '../core/text/phrases.js';
import type { EditorKit } from './EditorKit.js';
import type { Workbench } from './Workbench.js';
import { Dialog } from '../ui/widgets/Dialog.js';

/** Shows the selected problem in full, above the list. */
export function listProblems(bench: Workbench<object>, kit: EditorKit<object>): void {
  const { problems, app } = bench;
  if (problems.length === 0) return bench.tell('There are no problems.');
  const items = problems.map((problem) => ({
    label: `${capitalized(problem.severity)}: ${problem.message}`,
    run: () => kit.goTo(problem, bench),
  }));
  const dialog: Dialog = new Dialog(app, {
    title: 'Problems: choose one to go to it',
    width: 80,
    text: () => [items[dialog.list.index].label],
    items: () => items,
  });
  app.push(dialog);
}
