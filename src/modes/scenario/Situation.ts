// Everything about a scenario that changes as it is played, as plain data.
import type { Asking } from '../letters/AnswerJudge.js';
import { MAZE } from './Scenario.js';

/** A snapshot from the first release lacks the optional counts. */
export interface Situation extends Asking {
  /** A screen's name, or MAZE. */
  place: string;
  /** The running timer. `id` tells one start of it from the next. */
  timer?: { seconds: number; id: number };
  timersStarted: number;
  /** The `once` rules that have fired, each as its index and its place. */
  spent: string[];
  isWon: boolean;
  /** How many targets have been chosen. */
  asked?: number;
}

/** The situation before anything has happened. */
export function freshSituation(): Situation {
  return { place: MAZE, fills: [], typed: '', timersStarted: 0, spent: [], isWon: false };
}
