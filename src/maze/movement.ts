// Moving any person about without entering a wall. The game and the solver share these steps.
import { directionOf, type Direction, type Position } from '../core/geometry.js';
import { normalizeKey } from '../core/keys.js';
import type { MazePerson } from './people/MazePerson.js';

/** A random TA in a dead end needs more than this once in 10^25 turns, so no seed's game changes. */
const MOST_TRIES = 200;

/** What knows where people can stand: in play a level, which asks its locations, and in a search a terrain. */
export interface Ground {
  isOpen(row: number, col: number): boolean;
}

/** Where a person stands. */
export function positionOf(person: MazePerson): Position {
  return [person.getRow(), person.getCol()];
}

/** Whether two people are on the same cell or beside each other. */
export function areTouching(a: MazePerson, b: MazePerson): boolean {
  return Math.abs(a.getRow() - b.getRow()) + Math.abs(a.getCol() - b.getCol()) <= 1;
}

/** Whether the cell beside a person can be stood on. */
export function canStep(person: MazePerson, { rows, cols }: Direction, ground: Ground): boolean {
  return ground.isOpen(person.getRow() + rows, person.getCol() + cols);
}

/** Takes one step. Returns false, and leaves the person in place, if the way is blocked. */
export function tryStep(person: MazePerson, direction: Direction, ground: Ground): boolean {
  if (!canStep(person, direction, ground)) return false;
  person.setLocation(person.getRow() + direction.rows, person.getCol() + direction.cols);
  return true;
}

/**
 * Asks a person for moves until one is open, or they have none, or have been asked too often.
 * Asking again is what makes a TA's step even over the open cells. Returns whether they stepped.
 */
export function wander(person: MazePerson, ground: Ground): boolean {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const move = person.getMove();
    const direction =
      directionOf(move) ?? (typeof move === 'string' && directionOf(normalizeKey(move)));
    if (!direction) return false;
    if (tryStep(person, direction, ground)) return true;
  }
  return false;
}
