// The list of a draft's problems, and the way from each to its place.
import { capitalized } from '../../core/text/phrases.js';
import type { Problem } from '../../modes/scenario/draft/Inspector.js';
import { RulesPane } from '../../modes/scenario/face/editor/RulesPane.js';
import type { Workbench } from '../../ui/editor/Workbench.js';
import { Dialog } from '../../ui/widgets/Dialog.js';
import type { TabName, Tabs } from './Tabs.js';

/** The tab that shows each top-level key of a scenario; the rest are under About. */
const TAB_OF_KEY: Readonly<Record<string, TabName>> = {
  maze: 'Maze',
  screens: 'Screens',
  rules: 'Rules',
  words: 'Words',
  letters: 'Letters',
  case: 'Letters',
};

/** Shows the selected problem in full, above the list. */
export function listProblems(bench: Workbench, tabs: Tabs): void {
  const { problems, app } = bench;
  if (problems.length === 0) return bench.tell('There are no problems.');
  const items = problems.map((problem) => ({
    label: `${capitalized(problem.severity)}: ${problem.message}`,
    run: () => goTo(problem, bench, tabs),
  }));
  const dialog: Dialog = new Dialog(app, {
    title: 'Problems: choose one to go to it',
    width: 80,
    text: () => [items[dialog.list.index].label],
    items: () => items,
  });
  app.push(dialog);
}

/** Opens the place that a problem is about. */
function goTo(problem: Problem, bench: Workbench, tabs: Tabs): void {
  if ('level' in problem) {
    bench.cursor = { level: problem.level, at: problem.at ?? bench.cursor.at };
    return tabs.turnTo('Maze');
  }
  const [key = 'screens', name, part] = problem.path;
  tabs.turnTo(TAB_OF_KEY[key] ?? 'About');
  const screen = bench.draft.scenario.screens.findIndex((each) => each.name === name);
  if (key === 'screens' && (part === 'rules' || part === 'on-show'))
    tabs.open(new RulesPane(bench, screen));
}
