// The family of triggers.
import type { GameEvent } from '../../core/Game.js';

/** One thing that can set a rule off. */
export interface TriggerType {
  readonly name: string;
  /** Three characters that stand for it in the editor: a key, a face, a clock, or the maze's own symbols. */
  readonly icon: string;
  /** Where it can happen. */
  readonly place: 'screen' | 'maze' | 'anywhere';
  /** What follows "When" in a rule's sentence. */
  readonly phrase: string;
  /** Whether the rule must name a cell in `at`. */
  readonly needsCell?: boolean;
}

/** Those of the maze, but for `enter`, are named after its events. */
export const TRIGGERS: readonly TriggerType[] = [
  { name: 'target-key', icon: '[A]', place: 'screen', phrase: 'the right letter is typed' },
  { name: 'wrong-key', icon: '[X]', place: 'screen', phrase: 'a wrong letter is typed' },
  { name: 'target-click', icon: ':-)', place: 'screen', phrase: 'the right answer is clicked' },
  { name: 'wrong-click', icon: ':-(', place: 'screen', phrase: 'a wrong answer is clicked' },
  { name: 'pick', icon: '[*]', place: 'screen', phrase: 'the first of a pair is picked' },
  { name: 'all-matched', icon: '=_=', place: 'screen', phrase: 'every pair is matched' },
  { name: 'pickup', icon: ' $ ', place: 'maze', phrase: 'a skill is picked up' },
  {
    name: 'enter',
    icon: '->?',
    place: 'maze',
    phrase: 'the student steps on a chosen cell',
    needsCell: true,
  },
  { name: 'climb', icon: ' ^ ', place: 'maze', phrase: 'the student climbs' },
  { name: 'demonstrate', icon: '*$t', place: 'maze', phrase: 'a skill is demonstrated' },
  { name: 'caught', icon: 'T!*', place: 'maze', phrase: 'a TA catches the student' },
  { name: 'failed', icon: '%:(', place: 'maze', phrase: 'the Instructor fails the student' },
  { name: 'escaped', icon: '%:)', place: 'maze', phrase: 'the student escapes' },
  { name: 'blocked', icon: '*>#', place: 'maze', phrase: 'the student walks into a wall' },
  { name: 'no-skill', icon: '$=0', place: 'maze', phrase: 'there is no skill to demonstrate' },
  { name: 'no-ladder', icon: '^=0', place: 'maze', phrase: 'there is no ladder to climb' },
  { name: 'unknown-key', icon: '[?]', place: 'maze', phrase: 'an unknown key is pressed' },
  {
    name: 'right-answer',
    icon: '?:)',
    place: 'anywhere',
    phrase: 'a question is answered rightly',
  },
  { name: 'wrong-answer', icon: '?:(', place: 'anywhere', phrase: 'a question is missed' },
  { name: 'timer', icon: '(L)', place: 'anywhere', phrase: 'the timer runs out' },
];

/** The definition of a trigger, unless it is unknown. */
export function triggerTypeOf(trigger: string): TriggerType | undefined {
  return TRIGGERS.find(({ name }) => name === trigger);
}

/** The name of the trigger that an event of the maze sets off. */
export function triggerOf(event: GameEvent): string {
  return 'right' in event ? `${event.right ? 'right' : 'wrong'}-answer` : event.type;
}
