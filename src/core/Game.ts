// The one interface behind which every kind of game is played: it takes a key and returns events.
import type { Position } from './geometry.js';
import type { View } from './view.js';

export const OUTCOMES = ['playing', 'escaped', 'defeated'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** Something that happened. Each mode adds fields, and readers ignore what they do not know. */
export interface GameEvent {
  readonly type: string;
  /** Where it happened, if the state no longer shows that. */
  readonly at?: Position;
}

/** What came of one input. A refused input takes no turn, and its event says why. */
export interface StepResult<Event extends GameEvent = GameEvent> {
  readonly accepted: boolean;
  readonly events: readonly Event[];
}

/** A mishap that sends the student back at once, so that the state no longer shows it. */
export interface Setback {
  readonly heading: string;
  /** Where the student was stopped. */
  readonly at: Position;
  /** Where whoever caught the student stood. Without one, the Instructor stopped them. */
  readonly by?: Position;
}

/** The fields that every mode's state has. */
export interface GameState {
  outcome: Outcome;
  turn: number;
  level: number | null;
  student: Position | null;
}

/** How to copy a game. */
export interface CloneOptions {
  /** Any text. The same one gives the same future. */
  readonly reseed?: string;
}

/** A game that the terminal, the pipe, replays and bots can all drive. It never waits. */
export interface Game {
  /** Plays one input: a single character or, in a game that takes them, words in braces. */
  step(input: string): StepResult;
  /** The inputs that `step` would accept now, as far as they can be listed. */
  legalKeys(): string[];
  /** An independent copy. With `reseed` it has the same position, and chance gives it another future. */
  clone(options?: CloneOptions): Game;
  /** @internal Whether this input, at this point, means that the player wants to stop. */
  isQuit(input: string): boolean;
  readonly outcome: Outcome;
  /** Counts of what has happened, as the last line of `--json` prints them. */
  readonly tally: Readonly<Record<string, number>>;
  /** A fresh copy, as `--json` prints it. */
  readonly state: GameState;
  /** @internal What to show now. Valid until the next step. */
  readonly view: View;
  /** What happened before the first input, if anything did. */
  readonly openingEvents?: readonly GameEvent[];
  /** @internal Everything that has changed since the game began, as plain JSON data. */
  snapshot(): object;
}

/** A game that can also jump about in its own history. */
export interface RestorableGame extends Game {
  /** @internal Returns to a snapshot that was taken of a game with the same maze, options and seed. */
  restore(snapshot: object): void;
}

/** The result of an input that is refused for the reason `type`. */
export function refusal<Type extends string>(type: Type): StepResult<{ type: Type }> {
  return { accepted: false, events: [{ type }] };
}

/** The new seed that a copy is to have, if any. Throws a TypeError if it is no text. */
export function reseedOf(options: CloneOptions | undefined): string | undefined {
  const reseed = options?.reseed;
  if (reseed === undefined || typeof reseed === 'string') return reseed;
  throw new TypeError('a seed is a string');
}
