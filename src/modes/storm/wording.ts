// The wording of a storm's events.
import type { GameEvent } from '../../core/Game.js';
import { describeMazeEvent } from '../../maze/view/wording.js';
import { describeRune } from '../caves/wording.js';
import type { StormEvent } from './types.js';
import { UPGRADES } from './upgrades.js';
import type { BugKind } from './world/World.js';

/** What to know of each kind, in a sentence. */
export const BUG_ADVICE: Readonly<Record<BugKind, string>> = {
  beetle: 'It swells before it bites, so shoot it then.',
  racer: 'It crouches and dashes, so step off its line.',
  spitter: 'It spits from afar, so keep moving.',
  forker: 'It bursts into mites, unless thunder kills it.',
  mite: 'A mite is quick but frail.',
};

/** One sentence, or two. */
export function describeStormEvent(anyEvent: GameEvent): string {
  const event = anyEvent as StormEvent;
  switch (event.type) {
    case 'no-energy':
      return 'You have too little energy for thunder.';
    case 'no-offer':
      return 'No upgrade is waiting to be chosen.';
    case 'thunder':
      return 'Thunder rolls.';
    case 'parry':
      return 'Your shield takes the blow.';
    case 'hurt':
      return event.by === 'wall'
        ? `A dead wall stings you for ${event.damage}.`
        : `A ${event.by} hurts you for ${event.damage}.`;
    case 'kill':
      return `A ${event.monster.kind} dies.`;
    case 'rune':
      return describeRune(event, 'bug');
    case 'new-bug':
      return `A new bug: the ${event.kind}. ${BUG_ADVICE[event.kind]}`;
    case 'upgrade':
      return `${UPGRADES[event.upgrade].title}: ${UPGRADES[event.upgrade].help}`;
    case 'last-stand':
      return `The last rune is sealed. Run where you like, and live for ${event.seconds} seconds!`;
    case 'unsealed':
      return 'The seal breaks. Light the last rune!';
    case 'escaped':
      return 'Every rune is lit, and the caves are free of bugs.';
    case 'defeated':
      return 'The bugs have won.';
    default:
      return describeMazeEvent(event);
  }
}
