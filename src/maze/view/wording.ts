// The wording of the classic game's events.
import type { GameEvent, Setback } from '../../core/Game.js';
import { capitalized } from '../../core/text/phrases.js';
import { describePosition } from '../../core/text/wording.js';
import type { MazeEvent } from '../mazeTypes.js';
import { APPEASED_TURNS, SKILLS_TO_PASS } from '../rules.js';

const SENTENCES: Record<Exclude<MazeEvent['type'], 'caught'>, string> = {
  blocked: 'A wall is in the way.',
  'no-skill': 'You have no skill to demonstrate.',
  'no-ladder': 'You are not on a ladder.',
  'unknown-key': 'That key does nothing here.',
  'game-over': 'The game is over.',
  demonstrate: `You demonstrate a skill. The TAs are appeased for ${APPEASED_TURNS} turns.`,
  climb: 'You climb to the next level.',
  pickup: 'You pick up a Programming Skill.',
  escaped: 'The Instructor is satisfied. You have escaped from CS 162!',
  failed: `The Instructor wants ${SKILLS_TO_PASS} skills and fails you. Back to level 1, with none.`,
};

/** One sentence for an event of the classic game, or for one that a location added. */
export function describeMazeEvent(event: GameEvent): string {
  if ('text' in event) return String(event.text);
  const known = event as MazeEvent;
  return known.type === 'caught'
    ? `A TA catches you at ${describePosition(known.at)}. You lose your skills and start again.`
    : (SENTENCES[known.type] ?? `${capitalized(event.type)}.`);
}

/** A catch or a failing grade. */
export function mazeSetbackOf(anyEvent: GameEvent): Setback | undefined {
  const event = anyEvent as MazeEvent;
  if (event.type === 'caught') return { heading: 'CAUGHT!', at: event.at, by: event.ta };
  return event.type === 'failed' ? { heading: 'FAILED!', at: event.at } : undefined;
}
