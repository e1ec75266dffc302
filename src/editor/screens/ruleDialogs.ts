// The menus from which triggers and actions are chosen. They list whatever the two families hold.
import { InputError } from '../../core/text/InputError.js';
import { askChoice, askNumbers, askText } from '../../ui/widgets/ask.js';
import { placeOf } from '../../modes/quiz/Doors.js';
import { ACTIONS, type ActionType } from '../../modes/scenario/actions.js';
import { placesOf, type ScenarioBench } from '../scenario/Draft.js';
import type { Owner } from '../scenario/scenarioEdits.js';
import type { Action } from '../../modes/letters/LetterGame.js';
import { MAZE } from '../../modes/scenario/Scenario.js';
import { TRIGGERS, type TriggerType } from '../../modes/scenario/triggers.js';

/** The triggers that can happen in the maze, or on a screen. */
export function triggersFor(owner: Owner): TriggerType[] {
  return TRIGGERS.filter(
    ({ place }) => place === 'anywhere' || place === (owner === MAZE ? 'maze' : 'screen'),
  );
}

/** Passes on the cell that a trigger needs, after asking for it, or else the one that the rule had. */
export function askForCell(
  bench: ScenarioBench,
  trigger: TriggerType,
  at: readonly number[] | undefined,
  onAnswer: (at: readonly number[] | undefined) => void,
): void {
  if (!trigger.needsCell) return onAnswer(at);
  const known = at?.length === 3 ? at : undefined;
  askNumbers(
    bench.app,
    'Which cell?',
    `Type its level, row and column.${known ? '' : " These are the maze cursor's."}`,
    known ?? placeOf(bench.cursor.level, bench.cursor.at),
    onAnswer,
  );
}

/** Asks which action, and then for its value. */
export function askForAction(bench: ScenarioBench, onAnswer: (action: Action) => void): void {
  const offered = ACTIONS.filter(({ needsMaze }) => !needsMaze || bench.draft.maze);
  askChoice(
    bench.app,
    'Do what?',
    offered.map((type) => ({
      label: type.label,
      run: () => askForValue(bench, type, undefined, onAnswer),
    })),
  );
}

/** Asks for an action's value, if it takes one, until the answer is acceptable. */
export function askForValue(
  { app, draft }: ScenarioBench,
  type: ActionType,
  old: string | undefined,
  onAnswer: (action: Action) => void,
): void {
  const { name, label, value: kind, isValueOptional } = type;
  if (!kind) return onAnswer({ type: name });
  if (kind.isPlace) {
    return askChoice(
      app,
      label,
      placesOf(draft).map((value) => ({
        label: value,
        run: () => onAnswer({ type: name, value }),
      })),
    );
  }
  const question = `Type ${kind.wanted}${isValueOptional ? ', or nothing for one at random' : ''}.`;
  askText(app, label, question, old, (value) => {
    if (!(value === '' && isValueOptional) && !kind.accepts(value))
      throw new InputError(`Type ${kind.wanted.split(';')[0]}.`);
    onAnswer(value === '' ? { type: name } : { type: name, value });
  });
}
