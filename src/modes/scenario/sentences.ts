// Rules in plain words.
import { listed } from '../../core/text/phrases.js';
import { actionTypeOf } from './actions.js';
import type { Action, Rule } from '../letters/LetterGame.js';
import { triggerTypeOf } from './triggers.js';

/** As in "give 1 skill". */
export function describeAction(action: Action): string {
  return actionTypeOf(action)?.phrase(action.value ?? '') ?? `"${action.type}" (unknown)`;
}

/** As in "say "Well done", give 1 skill and go to the maze". */
export function describeActions(actions: readonly Action[]): string {
  return listed(actions.map(describeAction)) || 'do nothing';
}

/** As in "a skill is picked up or the student climbs". */
export function describeTriggers({ when, at }: Rule): string {
  const phrases = when.map((name) => {
    const type = triggerTypeOf(name);
    return type?.needsCell && at
      ? `the student steps on level ${at[0]}, row ${at[1]}, column ${at[2]}`
      : (type?.phrase ?? `"${name}" (unknown)`);
  });
  return listed(phrases, 'or') || 'nothing yet';
}

/** The icons of a rule's first two triggers. */
export function iconsOf({ when }: Pick<Rule, 'when'>): string {
  return when
    .slice(0, 2)
    .map((name) => triggerTypeOf(name)?.icon ?? '???')
    .join(' ')
    .padEnd(7);
}

/** A whole rule as one sentence. */
export function describeRule(rule: Rule): string {
  return `${rule.once ? 'The first time that' : 'When'} ${describeTriggers(rule)}, ${describeActions(rule.do)}.`;
}
