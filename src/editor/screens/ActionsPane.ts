// One rule, part by part; or what a screen does on appearing.
import { amendAt, append, changeAt, type ListEdit } from '../../core/listEdits.js';
import { ListPane } from '../ListPane.js';
import type { Command } from '../../ui/widgets/commands.js';
import { Dialog } from '../../ui/widgets/Dialog.js';
import type { Item } from '../../ui/widgets/List.js';
import { actionTypeOf } from '../../modes/scenario/actions.js';
import type { Draft, Edit, ScenarioBench } from '../scenario/Draft.js';
import { changeActions, changeRules, rulesOf, type Owner } from '../scenario/scenarioEdits.js';
import type { Action, Rule } from '../../modes/letters/LetterGame.js';
import { describeAction, describeTriggers } from '../../modes/scenario/sentences.js';
import { triggerTypeOf, type TriggerType } from '../../modes/scenario/triggers.js';
import { askForAction, askForCell, askForValue, triggersFor } from './ruleDialogs.js';

/** A rule's first two rows are its triggers, and whether it fires only once. */
export class ActionsPane extends ListPane<Draft> {
  /** With no `index` of a rule, it shows the screen's `on-show`. */
  constructor(
    bench: ScenarioBench,
    private readonly owner: Owner,
    private readonly index: number | undefined,
  ) {
    super(bench);
  }

  /** While the rule, or the screen, is there. */
  isValid(): boolean {
    return this.actions !== undefined;
  }

  /** Adding, and arranging the selected action. */
  commands(): Command[] {
    const selected = this.list.index - this.ruleItems().length;
    return [
      this.enter('change'),
      { keys: ['A'], label: 'add', help: 'Add an action', run: () => this.add() },
      ...this.arrangingCommands<Action>(
        'action',
        selected,
        this.actions?.length ?? 0,
        this.changed,
      ),
    ];
  }

  /** Asks for an action, and adds it at the end. */
  add(): void {
    askForAction(this.bench, (action) => {
      this.bench.edit('add an action', this.changed(append(action)));
      this.list.select(this.items().length - 1);
    });
  }

  /** What is being edited. */
  protected heading(): string {
    return this.rule
      ? 'A rule. Its actions are done from top to bottom.'
      : 'When the screen appears:';
  }

  /** A row for each action. */
  protected items(): Item[] {
    const actions = (this.actions ?? []).map((action, index) => ({
      label: `${index + 1}. ${describeAction(action)}`,
      run: () => this.change(action, index),
    }));
    return [...this.ruleItems(), ...actions, { label: '+ Add an action', run: () => this.add() }];
  }

  /** The rule as the draft now has it, unless this is an `on-show`. */
  private get rule(): Rule | undefined {
    return rulesOf(this.bench.draft.scenario, this.owner)?.[this.index ?? -1];
  }

  /** The actions as the draft now has them. */
  private get actions(): readonly Action[] | undefined {
    return this.index === undefined
      ? this.bench.draft.scenario.screens[Number(this.owner)]?.onShow
      : this.rule?.do;
  }

  /** The edit that changes these actions. */
  private readonly changed = (change: ListEdit<Action>): Edit =>
    changeActions(this.owner, this.index, change);

  /** The rows that only a rule has. */
  private ruleItems(): Item[] {
    const { rule } = this;
    if (!rule) return [];
    return [
      { label: `When ${describeTriggers(rule)}`, run: () => this.chooseTriggers() },
      {
        label: rule.once ? 'Only the first time' : 'Every time',
        run: () => this.changeRule('change how often', { once: rule.once ? undefined : true }),
      },
    ];
  }

  /** Changes some fields of the rule. */
  private changeRule(label: string, fields: Partial<Rule>): void {
    this.bench.edit(label, changeRules(this.owner, amendAt(this.index ?? -1, fields)));
  }

  /** Asks for an action's new value or, if it takes none, for another action in its place. */
  private change(action: Action, index: number): void {
    const type = actionTypeOf(action);
    const replace = (next: Action): void =>
      this.bench.edit('change the action', this.changed(changeAt(index, () => next)));
    if (type?.value) askForValue(this.bench, type, action.value, replace);
    else askForAction(this.bench, replace);
  }

  /** Lets the user tick any number of triggers. One that is unknown or out of place is dropped at the first tick. */
  private chooseTriggers(): void {
    const { app } = this.bench;
    const offered = triggersFor(this.owner);
    const toggle = (trigger: TriggerType, { when, at }: Rule): void => {
      const others = when.filter(
        (name) => name !== trigger.name && offered.some((each) => each.name === name),
      );
      const needsCell = others.some((name) => triggerTypeOf(name)?.needsCell);
      if (when.includes(trigger.name))
        this.changeRule('remove a trigger', { when: others, at: needsCell ? at : undefined });
      else
        askForCell(this.bench, trigger, at, (cell) =>
          this.changeRule('add a trigger', { when: [...others, trigger.name], at: cell }),
        );
    };
    const items = (): Item[] => {
      const rule: Rule = this.rule ?? { when: [], do: [] };
      return offered.map((trigger) => ({
        label: `[${rule.when.includes(trigger.name) ? 'x' : ' '}] ${trigger.icon} ${trigger.phrase}`,
        run: () => toggle(trigger, rule),
      }));
    };
    app.push(new Dialog(app, { title: 'When any of these happens', items, staysOpen: true }));
  }
}
