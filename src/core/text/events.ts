// The wording of the classic game's events and of a game's result.
import type { MazeEvent } from '../../maze/mazeTypes.js';
import { APPEASED_TURNS, SKILLS_TO_PASS } from '../../maze/rules.js';
import type { GameEvent } from '../Game.js';
import { directionOf, type Position } from '../geometry.js';
import type { HudField, View } from '../view.js';
import { clean } from './clean.js';

/** How a spell of play ended. */
export type ResultWord = 'escaped' | 'defeated' | 'quit' | 'unfinished';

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

/** One sentence for an event of the classic game. */
export function describeMazeEvent(event: GameEvent): string {
  const known = event as MazeEvent;
  return known.type === 'caught'
    ? `A TA catches you at ${describePosition(known.at)}. You lose your skills and start again.`
    : SENTENCES[known.type];
}

/** A cell as people count it, from 1. */
export function describePosition([row, col]: Position): string {
  return `row ${row + 1}, column ${col + 1}`;
}

/** The way from one cell to another, with north up, as in "12N 5E". */
export function describeBearing(from: Position, to: Position): string {
  const part = (steps: number, less: string, more: string): string =>
    steps === 0 ? '' : `${Math.abs(steps)}${steps < 0 ? less : more}`;
  return `${part(to[0] - from[0], 'N', 'S')} ${part(to[1] - from[1], 'W', 'E')}`.trim() || 'here';
}

/** A HUD field's figure, as in "12" or "1/3". */
export function describeFigure({ value, of }: HudField): string {
  return of === undefined ? String(value) : `${value}/${of}`;
}

/** The last line of a game. Scripts match it, so it says "turns" even for one. */
export function describeResult(word: ResultWord, turns: number, seed: string): string {
  return `Result: ${word} after ${turns} turns (seed ${clean(seed)})`;
}

/** What a standard key does, in a word: its direction, or its label in the view. */
export function meaningOf(key: string, view: View): string | undefined {
  return directionOf(key)?.name ?? view.keys.find(({ keys }) => keys.includes(key))?.label;
}
