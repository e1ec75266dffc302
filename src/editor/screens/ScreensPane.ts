// The list of all screens, each with its rules.
import { amendAt, removeAt } from '../../core/listEdits.js';
import { plural } from '../../core/text/phrases.js';
import { ListPane, removing } from '../ListPane.js';
import { askText } from '../../ui/widgets/ask.js';
import type { Command } from '../../ui/widgets/commands.js';
import type { Item } from '../../ui/widgets/List.js';
import type { Draft } from '../scenario/Draft.js';
import { addScreen, changeScreens, renameScreen } from '../scenario/scenarioEdits.js';
import { describeActions, describeRule, iconsOf } from '../../modes/scenario/sentences.js';
import { LayoutPane } from './LayoutPane.js';
import { PreviewScene } from './PreviewScene.js';
import { RulesPane } from './RulesPane.js';
import { givingScreen } from './toOtherGames.js';

/** Choosing a screen opens its rules. */
export class ScreensPane extends ListPane<Draft> {
  /** Adding, and whatever can be done to the selected screen. */
  commands(): Command[] {
    const { bench } = this;
    const index =
      this.items()
        .slice(0, this.list.index + 1)
        .filter(({ run }) => run).length - 1;
    const screen = bench.draft.scenario.screens[index];
    const add = { keys: ['A'], label: 'add', help: 'Add a screen', run: () => this.add() };
    if (!screen) return [add];
    const rename = (name: string): void =>
      bench.edit('rename the screen', renameScreen(index, name));
    const toggle = (label: string, field: 'shuffle' | 'match'): void =>
      bench.edit(
        label,
        changeScreens(amendAt(index, { [field]: screen[field] ? undefined : true })),
      );
    return [
      this.enter('rules'),
      {
        keys: ['L'],
        label: 'layout',
        help: 'Add, move, resize and remove its elements',
        run: () => bench.open(new LayoutPane(bench, index)),
      },
      {
        keys: ['V'],
        label: 'view',
        help: 'Show it at full size',
        run: () => bench.app.push(new PreviewScene(bench, screen)),
      },
      add,
      { keys: ['C'], label: 'copy', help: 'Copy the screen', run: () => this.add(index) },
      givingScreen(bench, screen),
      {
        keys: ['M'],
        help: 'Whether every word is to be matched to its picture',
        run: () => toggle('change the screen', 'match'),
      },
      {
        keys: ['N'],
        label: 'rename',
        help: 'Rename it; rules that name it follow',
        run: () => askText(bench.app, 'Rename', 'What is its new name?', screen.name, rename),
      },
      {
        keys: ['S'],
        label: 'shuffle',
        help: 'Whether words and pictures are out of step',
        run: () => toggle('shuffle', 'shuffle'),
      },
      removing(bench, 'screen', changeScreens(removeAt(index))),
    ];
  }

  /** What the list is. */
  protected heading(): string {
    return 'Screens are shown in place of the maze, when a rule goes to them.';
  }

  /** A row for each screen, with its sentences under it. */
  protected items(): Item[] {
    const { bench } = this;
    return [
      ...bench.draft.scenario.screens.flatMap(
        ({ name, elements, shuffle, match, onShow, rules }, index) => [
          {
            label: name,
            detail: `${plural(elements.length, 'element')}${match ? ', to be matched' : shuffle ? ', shuffled' : ''}`,
            run: () => bench.open(new RulesPane(bench, index)),
          },
          ...[
            `When it appears, ${describeActions(onShow)}.`,
            ...rules.map((rule) => `${iconsOf(rule)} ${describeRule(rule)}`),
          ].map((sentence) => ({ label: `    ${sentence}`, isNote: true })),
        ],
      ),
      { label: '+ Add a screen', run: () => this.add() },
    ];
  }

  /** Asks for a name, adds a screen or a copy of the one at `model`, and selects it. */
  private add(model?: number): void {
    const { bench } = this;
    askText(
      bench.app,
      model === undefined ? 'New screen' : 'Copy',
      'What is the new screen called?',
      '',
      (name) => {
        bench.edit('add a screen', addScreen(name, bench.draft.scenario.screens[model ?? -1]));
        this.list.select(this.items().findLastIndex(({ label, run }) => run && label === name));
      },
    );
  }
}
