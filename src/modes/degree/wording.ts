// A run's events, doors and pieces in words.
import type { GameEvent } from '../../core/Game.js';
import { directionOf, stepsApart } from '../../core/geometry.js';
import { listed, plural } from '../../core/text/phrases.js';
import { describeMazeEvent } from '../../maze/view/wording.js';
import { CLIMB_KEY } from '../../maze/rules.js';
import { PLAYS } from './plays.js';
import { cardNamed } from './cards.js';
import { DEPTHS, FEE, termOf, type Offer } from './FloorPlan.js';
import { habitNamed } from './habits.js';
import type { WayOut } from './search/wayOut.js';
import { GIVE_UP_KEY, type DegreeEvent, type Loss } from './types.js';

export const TERM_NAMES = ['Autumn', 'Winter', 'Spring'];

const SENTENCES: Readonly<Record<string, string>> = {
  blocked: 'The way is barred.',
  'unknown-key':
    'That is no key here. A card needs a direction, but for sleep, return and realloc.',
  'no-card': 'You do not hold that card.',
  'no-target': 'That card can do nothing that way, and you keep it.',
  'choose-first': 'Choose first, by a number.',
  climb: 'You climb.',
  'office-hours': `The Instructor will see ${FEE} of your cards.`,
  bell: 'The bell rings.',
  'gave-up': 'You give the floor up.',
  escaped: 'You graduate!',
  defeated: 'That was your last life.',
};

/** One line for an event of a run. */
export function describeDegreeEvent(anyEvent: GameEvent): string {
  const event = anyEvent as DegreeEvent;
  switch (event.type) {
    case 'floor':
      return `${TERM_NAMES[termOf(event.depth)]}, floor ${event.depth + 1} of ${DEPTHS}: ${event.name}.`;
    case 'card':
      return `You play ${event.card}.`;
    case 'pickup':
      return `New card, ${event.card}: ${cardNamed(event.card).rule}`;
    case 'give':
      return `You show ${event.card}.`;
    case 'habit':
      return `New habit, ${event.habit}: ${habitNamed(event.habit).rule}`;
    case 'term':
      return `You pass the ${TERM_NAMES[event.term].toLowerCase()} term, and score ${event.scored} for the cards that you kept.`;
    case 'caught':
      if (event.kind === 'instructor')
        return `Caught: you met the Instructor with fewer than ${FEE} cards.`;
      return `Caught: the ${event.kind} ${stepsApart(event.at, event.ta) > 1 ? 'sees you' : 'reaches you'}.`;
    default:
      return SENTENCES[event.type] ?? describeMazeEvent(event);
  }
}

/** A door: its TAs, and a line for each prize. */
export function describeOffer({ tas, cards, habit }: Offer): string {
  const staff = [...new Set(tas)].map((kind) =>
    plural(tas.filter((each) => each === kind).length, kind),
  );
  return [
    `Guarded by ${listed(staff)}`,
    ...cards.map((name) => `Card ${name}: ${cardNamed(name).rule}`),
    ...(habit ? [`Habit ${habit}, for the whole run: ${habitNamed(habit).rule}`] : []),
  ].join('\n');
}

/** An input in a word or two, as in "wait" and "swap right". */
export function describeInput(input: string): string {
  const played = PLAYS.get(input);
  if (played)
    return played.card.isAimed ? `${played.card.name} ${played.direction.name}` : played.card.name;
  return (
    directionOf(input)?.name ?? { [CLIMB_KEY]: 'climb', [GIVE_UP_KEY]: 'give up' }[input] ?? 'wait'
  );
}

/** Where a way out of a lost floor begins. */
export function describeWayOut({ turn, isLast }: WayOut, { moments }: Loss): string {
  const back = moments.length - 1 - turn;
  if (!isLast)
    return 'The last way out is too far to find. This one is from the start, with no card.';
  return back === 1
    ? 'There was a way out, right up to your last move.'
    : `The last way out was ${back} moves before the end.`;
}

/** What to say of a floor that is lost for certain. `key` gives it up. */
export function describeDoom(key: string): string {
  return `No key and no card can save you now. ${key} gives this floor up.`;
}
