// The wording of an expedition's events.
import type { GameEvent } from '../../core/Game.js';
import { listed } from '../../core/text/phrases.js';
import { describeMazeEvent } from '../../maze/view/wording.js';
import { describeRune } from '../caves/wording.js';
import type { Blow, ExpeditionEvent, MonsterTag } from './types.js';

/** One line for an event of an expedition. */
export function describeExpeditionEvent(anyEvent: GameEvent): string {
  const event = anyEvent as ExpeditionEvent;
  switch (event.type) {
    case 'locked':
      return 'The ladder is sealed until every rune on this level is lit.';
    case 'turned-away':
      return 'The Instructor will not see you until every rune is lit.';
    case 'unlocked':
      return 'Every rune is lit. The way out is open!';
    case 'no-energy':
      return 'You have too little energy for thunder.';
    case 'no-weapon':
      return 'No weapon lies here.';
    case 'defeated':
      return 'Your strength is gone. The caves keep you.';
    case 'bolt':
      return event.monster
        ? `Your bolt hits ${nameOf(event.monster)} for ${event.damage}.`
        : 'Your bolt hits nothing.';
    case 'thunder':
      return event.monsters.length > 0
        ? `Thunder strikes ${listed(event.monsters.map(nameOf))} for ${event.damage}.`
        : 'Thunder rolls, and strikes nothing.';
    case 'duel':
      return `Duel with ${nameOf(event.monster)}: ${event.blows.map(describeBlow).join(', ')}.`;
    case 'kill':
      return `${nameOf(event.monster)} falls${event.dropped ? `, and drops a ${event.dropped}` : ''}.`;
    case 'ambush':
      return `${nameOf(event.monster)} bursts out of the rubble!`;
    case 'rune':
      return describeRune(event, 'monster');
    case 'swap':
      return `You take up the ${event.weapon}.`;
    case 'wall-bite':
      return `The dead wall bites you for ${event.damage}.`;
    default:
      return describeMazeEvent(event);
  }
}

/** "Snibble the goblin". */
function nameOf({ name, kind }: MonsterTag): string {
  return `${name} the ${kind}`;
}

/** A blow in three words or fewer. */
function describeBlow({ by, damage }: Blow): string {
  if (by === 'student') return damage > 0 ? `you hit ${damage}` : 'you miss';
  return damage > 0 ? `it hits ${damage}` : 'it misses';
}
