// The family of actions. The reader, the editor's menus and the runner all learn of them here.
import { plural } from '../../core/text/phrases.js';
import type { Action } from '../letters/LetterGame.js';
import { MAZE } from './Scenario.js';

/** What actions can do to a running scenario. */
export interface Performer {
  say(template: string): void;
  chooseTarget(letter?: string): void;
  highlightTarget(): void;
  hideWrong(): void;
  startTimer(seconds: number): void;
  /** Takes effect after the other actions of the same list. */
  goTo(place: string): void;
  giveSkills(count: number): void;
  appeaseTas(turns: number): void;
  /** By default, the next question of the deck. */
  ask(id?: number): void;
  win(): void;
}

/** A kind of value that an action takes. */
interface ValueKind {
  /** What it must be, as in "a letter". */
  readonly wanted: string;
  readonly accepts: (value: string) => boolean;
  /** Whether it is the name of a screen, or MAZE, which must exist and follows a renaming. */
  readonly isPlace?: boolean;
}

/** One kind of action. */
export interface ActionType {
  readonly name: string;
  /** For the editor's menu. */
  readonly label: string;
  readonly value?: ValueKind;
  readonly isValueOptional?: boolean;
  readonly needsMaze?: boolean;
  /** Its part of a rule's sentence. */
  readonly phrase: (value: string) => string;
  /** `value` has been accepted, or is empty. */
  readonly run: (performer: Performer, value: string) => void;
}

/** In seconds. */
export const LONGEST_TIMER = 3600;

const TEXT: ValueKind = {
  wanted: 'the words to say; {target}, {typed}, {word} and {sound} are filled in',
  accepts: (value) => value.trim() !== '',
};
const LETTER: ValueKind = {
  wanted: 'a letter',
  accepts: (value) => /^\p{L}$/u.test(value.normalize()),
};
const COUNT: ValueKind = {
  wanted: 'a whole number from 0 to 1,000',
  accepts: (value) => /^\d+$/.test(value) && Number(value) <= 1000,
};
const SECONDS: ValueKind = {
  wanted: 'a number of seconds above 0, and at most 3,600',
  accepts: (value) =>
    /^(\d*\.)?\d+$/.test(value) && Number(value) > 0 && Number(value) <= LONGEST_TIMER,
};
const QUESTION: ValueKind = {
  wanted: "a question's number, counted from 1",
  accepts: (value) => /^[1-9]\d*$/.test(value),
};
const PLACE: ValueKind = {
  wanted: `a screen's name, or ${MAZE}`,
  accepts: (value) => value !== '',
  isPlace: true,
};

export const ACTIONS: readonly ActionType[] = [
  {
    name: 'say',
    label: 'Say something',
    value: TEXT,
    phrase: (text) => `say "${text}"`,
    run: (performer, text) => performer.say(text),
  },
  {
    name: 'choose-target',
    label: 'Choose the letter to find',
    value: LETTER,
    isValueOptional: true,
    phrase: (letter) => (letter ? `make ${letter} the letter to find` : 'choose a letter to find'),
    run: (performer, letter) => performer.chooseTarget(letter || undefined),
  },
  {
    name: 'highlight-target',
    label: 'Mark the right answer',
    phrase: () => 'mark the right answer',
    run: (performer) => performer.highlightTarget(),
  },
  {
    name: 'hide-wrong',
    label: 'Take a wrong answer away',
    phrase: () => 'take a wrong answer away',
    run: (performer) => performer.hideWrong(),
  },
  {
    name: 'timer',
    label: 'Start the timer',
    value: SECONDS,
    phrase: (seconds) => `start a ${seconds}-second timer`,
    run: (performer, seconds) => performer.startTimer(Number(seconds)),
  },
  {
    name: 'go',
    label: 'Go to a screen or the maze',
    value: PLACE,
    phrase: (place) => (place === MAZE ? 'go to the maze' : `go to the screen "${place}"`),
    run: (performer, place) => performer.goTo(place),
  },
  {
    name: 'give-skill',
    label: 'Give skills',
    value: COUNT,
    needsMaze: true,
    phrase: (count) => `give ${plural(Number(count), 'skill')}`,
    run: (performer, count) => performer.giveSkills(Number(count)),
  },
  {
    name: 'appease',
    label: 'Appease the TAs',
    value: COUNT,
    needsMaze: true,
    phrase: (turns) => `appease the TAs for ${plural(Number(turns), 'turn')}`,
    run: (performer, turns) => performer.appeaseTas(Number(turns)),
  },
  {
    name: 'ask',
    label: 'Ask a question',
    value: QUESTION,
    isValueOptional: true,
    phrase: (id) => (id ? `ask question ${id}` : 'ask a question'),
    run: (performer, id) => performer.ask(Number(id) || undefined),
  },
  {
    name: 'win',
    label: 'Win the game',
    phrase: () => 'win the game',
    run: (performer) => performer.win(),
  },
];

/** The definition of an action, unless it is unknown. */
export function actionTypeOf({ type }: Pick<Action, 'type'>): ActionType | undefined {
  return ACTIONS.find(({ name }) => name === type);
}

/** The place that a list of actions ends up at, if it goes anywhere: the last that it names. */
export function destinationOf(actions: readonly Action[]): string | undefined {
  return actions.findLast((action) => actionTypeOf(action)?.value?.isPlace)?.value;
}
