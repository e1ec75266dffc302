// The rules of the maze or of one screen, each as a sentence.
import { append } from '../../core/listEdits.js';
import { ListPane } from '../ListPane.js';
import { askChoice } from '../../ui/widgets/ask.js';
import type { Command } from '../../ui/widgets/commands.js';
import type { Item } from '../../ui/widgets/List.js';
import type { Draft, ScenarioBench } from '../scenario/Draft.js';
import { changeRules, rulesOf, type Owner } from '../scenario/scenarioEdits.js';
import type { Rule, Screen } from '../../modes/letters/LetterGame.js';
import { MAZE } from '../../modes/scenario/Scenario.js';
import { describeActions, describeRule, iconsOf } from '../../modes/scenario/sentences.js';
import type { TriggerType } from '../../modes/scenario/triggers.js';
import { ActionsPane } from './ActionsPane.js';
import { askForCell, triggersFor } from './ruleDialogs.js';
import { givingRule } from './toOtherGames.js';

/** A screen's first row is what it does on appearing. */
export class RulesPane extends ListPane<Draft> {
  constructor(
    bench: ScenarioBench,
    private readonly owner: Owner,
  ) {
    super(bench);
  }

  /** While the screen is there. */
  isValid(): boolean {
    return rulesOf(this.bench.draft.scenario, this.owner) !== undefined;
  }

  /** Adding, and arranging the selected rule. */
  commands(): Command[] {
    const index = this.list.index - (this.owner === MAZE ? 0 : 1);
    return [
      this.enter('change'),
      { keys: ['A'], label: 'add', help: 'Add a rule', run: () => this.add() },
      ...(this.rules[index] ? [givingRule(this.bench, this.rules[index], this.owner)] : []),
      ...this.arrangingCommands<Rule>('rule', index, this.rules.length, (change) =>
        changeRules(this.owner, change),
      ),
    ];
  }

  /** Whose rules these are. */
  protected heading(): string {
    const { owner, bench } = this;
    return owner === MAZE
      ? 'Rules while the maze is showing. A screen has its own, under Screens.'
      : `Rules of the screen "${bench.draft.scenario.screens[owner].name}"`;
  }

  /** A sentence for each rule. */
  protected items(): Item[] {
    const { bench, owner } = this;
    const onShow = ({ onShow: actions }: Screen): Item => ({
      label: `${iconsOf({ when: [] })} When it appears, ${describeActions(actions)}.`,
      run: () => bench.open(new ActionsPane(bench, owner, undefined)),
    });
    return [
      ...(owner === MAZE ? [] : [onShow(bench.draft.scenario.screens[owner])]),
      ...this.rules.map((rule, index) => ({
        label: `${iconsOf(rule)} ${describeRule(rule)}`,
        run: () => bench.open(new ActionsPane(bench, owner, index)),
      })),
      { label: '+ Add a rule', run: () => this.add() },
    ];
  }

  /** The rules as the draft now has them. */
  private get rules(): readonly Rule[] {
    return rulesOf(this.bench.draft.scenario, this.owner) ?? [];
  }

  /** Asks for a trigger, adds the rule, and goes straight on to its first action. */
  private add(): void {
    const { bench, owner } = this;
    const create = (trigger: TriggerType): void =>
      askForCell(bench, trigger, undefined, (at) => {
        bench.edit(
          'add a rule',
          changeRules(owner, append<Rule>({ when: [trigger.name], at, do: [] })),
        );
        const pane = new ActionsPane(bench, owner, this.rules.length - 1);
        bench.open(pane);
        pane.add();
      });
    askChoice(
      bench.app,
      'When?',
      triggersFor(owner).map((trigger) => ({
        label: `${trigger.icon} When ${trigger.phrase}`,
        run: () => create(trigger),
      })),
    );
  }
}
