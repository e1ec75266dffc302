// The wording that every mode shares: places, figures and a game's result.
import { directionOf, type Position } from '../geometry.js';
import type { HudField, View } from '../view.js';
import { clean } from './clean.js';

/** How a spell of play ended. */
export type ResultWord = 'escaped' | 'defeated' | 'quit' | 'unfinished';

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
