// What a mode's rules offer: from a spec to a game. Nothing here knows of a screen.
import type { GenericSchema } from 'valibot';
import type { Diagnostic } from '../core/files/Diagnostic.js';
import type { Game, GameEvent, GameState, RestorableGame, Setback } from '../core/Game.js';
import type { Position } from '../core/geometry.js';
import { InputError } from '../core/text/InputError.js';
import type { Pace, Progress } from '../core/Workers.js';
import type { Answer, Question } from '../questions/Question.js';

/** The texts that a game is made from, by kind, such as `maze`. */
export type Sources = Readonly<Record<string, string | undefined>>;

/** All that fixes a game, as plain JSON. It holds texts, never paths, so it stands alone. */
export interface GameSpec {
  readonly mode: string;
  readonly seed: string;
  readonly options: Readonly<Record<string, unknown>>;
  readonly sources: Sources;
  /** Set if the maze was made from the seed: how, and whether it is the one of a day. It has no effect on play. */
  readonly generated?: { readonly style: string; readonly isDaily?: boolean };
  /** What to call the game, such as its file's name. It has no effect on play. */
  readonly title: string;
}

/** The rules of one mode. */
export interface Rules<Prepared extends PreparedGame = PreparedGame> {
  /** Raised whenever a mended rule makes the same keys play a different game. */
  readonly rulesVersion: number;
  /** The fields of the state that recordings hash. Fixed, so that the state may gain others. */
  readonly hashedFields: readonly string[];
  /**
   * Throws an InputError, with diagnostics if a source is to blame, when the spec is unplayable.
   * A stored game gives its `rulesVersion`, and gets those rules if the mode still has them.
   */
  prepare(spec: GameSpec, rulesVersion?: number): Prepared;
  /** One line for an event of this mode. It may hold users' text. */
  describe(event: GameEvent): string;
  /** The setback that an event tells of, if it tells of one. */
  setbackOf(event: GameEvent): Setback | undefined;
}

/** Rules that make a game's sources from its seed, and can do so a step at a time. */
export interface Generative extends Rules {
  /** The spec with those sources, as `prepare` would have made them. */
  generate(spec: GameSpec, pace: Pace): Promise<GameSpec>;
}

/** A spec that has been read and found playable. */
export interface PreparedGame {
  readonly rules: Rules;
  /** With every default filled in. */
  readonly spec: GameSpec;
  /** The rows of each level, as in the file. */
  readonly levels: readonly (readonly string[])[];
  /** More that a bot should know before its first key. */
  readonly facts: Readonly<Record<string, unknown>>;
  readonly warnings: readonly Diagnostic[];
  /** Set if it takes inputs longer than a character, which are written in braces. */
  readonly takesBraces?: boolean;
  /** Set if a letter and the accent after it are one input. */
  readonly joinsAccents?: boolean;
  /** Its own title, its voice, and what it needs from beside its file. */
  readonly media?: () => Media;
  /** Set if a player sees more, or less, than the state tells. In fog it tells only what a player sees. */
  readonly playerViewFor?: (game: Game, isFoggy: boolean) => PlayerView | undefined;
  /** A new game, before its first input. */
  start(): RestorableGame;
  /** What a snapshot from a file must look like for such a game to be restored from it. */
  snapshotShape(): GenericSchema;
}

/** Tells a script of one game as its player finds it. */
export interface PlayerView {
  /** What to tell in place of the game's own. */
  readonly levels?: PreparedGame['levels'];
  readonly facts?: PreparedGame['facts'];
  /** The state now. It may hold what is new since the last report. */
  report(): GameState;
}

/** What no recording holds of a game. */
export interface Media {
  readonly title?: string;
  readonly language?: string;
  /** The folder of recorded speech, and every piece that may have a clip in it. */
  readonly clips?: string;
  readonly pieces: readonly string[];
  readonly images: readonly string[];
}

/** A prepared game that a fair bot can play, for hints and simulations. */
export interface BotPlayable extends PreparedGame {
  /** A bot for a game that `start` made. */
  botFor(game: Game): Bot;
  /** The game that the same spec, as it was given, makes with another seed. */
  reseeded(seed: string): BotPlayable;
}

/** A player that sees no more than a person would. It is tied to one game, and never steps it. */
export interface Bot {
  /** The key that it would press now. */
  nextKey(): string;
  /** The cells by which it means to reach what it was heading for when it last chose a key. */
  route(): Position[];
  /** That choice in words, if there is more to say than the key. */
  explain?(): string;
}

/** A prepared game that has a par. */
export interface Solvable extends PreparedGame {
  /** The best win. It may take seconds. With none, it gives null, or throws an Unsolved that says more. */
  solve(onProgress?: Progress): Par | null;
}

/** A win that is as short as could be found. */
export interface Par {
  readonly keys: string;
  readonly turns: number;
  /** Whether it is proven that no win is better. */
  readonly optimal: boolean;
}

/** A prepared game whose escapes earn a grade. */
export interface Graded extends PreparedGame {
  /** The first call finds the par, and may take seconds. */
  gradingOf(state: GameState): Grading;
}

/** How a game measures up to the best. */
export interface Grading {
  /** Null without an escape. */
  readonly grade: string | null;
  /** The turns of the best escape; null if none is known. */
  readonly par: number | null;
}

/** A prepared game that ranks, won or lost, by the `depth` and the `score` of its tally, and that carries its levels. */
export interface Scored extends PreparedGame {
  /** Whether those are the levels of its seed. It may take seconds. */
  isGenuine(): boolean;
}

/** Why a search has no win to give. */
export class Unsolved extends InputError {}

/** A prepared game with checks that are too slow to make before every game. */
export interface Auditable extends PreparedGame {
  /** What `check` adds to the warnings, and what it says of a sound file. */
  audit(): { diagnostics: Diagnostic[]; summary?: string };
}

/** A prepared game that asks questions, and so ends with something to hand in. */
export interface PreparedQuiz extends PreparedGame {
  readonly exam: {
    readonly questions: readonly Question[];
    /** Where they are asked, as plain data: a maze or a scenario. Nothing for classrooms that the seed makes. */
    readonly stage: unknown;
    /** The ids that a game from `start` has drawn, and its answers so far. */
    marksOf(game: Game): { readonly deck: readonly number[]; readonly answers: readonly Answer[] };
  };
}

/** A prepared game that teaches letters. With a child's progress, its `options.weights` favour the weak ones. */
export interface PreparedLetterGame extends PreparedGame {
  readonly lesson: {
    /** Without its region. */
    readonly language: string;
    readonly letters: readonly string[];
    /** With none, its answers count for the first child. */
    readonly player: string | undefined;
    /** Whether its answers count at all. */
    readonly isCounted: boolean;
    /** In its language. */
    readonly phrases: Readonly<Record<'who' | 'reward' | 'again' | 'goOn' | 'leave', string>>;
  };
}

/** Rules with long tasks of their own for a host's workers. Their input and output are plain data. */
export interface RulesWithTasks {
  readonly tasks: Readonly<Record<string, (input: never, onProgress: Progress) => unknown>>;
}

/** How many cells all of a game's levels have. */
export function cellsOf({ levels }: PreparedGame): number {
  return levels.reduce((sum, rows) => sum + rows.length * rows[0].length, 0);
}

/** The game that the same file and options make with another seed. */
export function withSeed(prepared: PreparedGame, seed: string): PreparedGame {
  return isBotPlayable(prepared)
    ? prepared.reseeded(seed)
    : prepared.rules.prepare({ ...prepared.spec, seed });
}

/** Whether a game's mode has slow checks. */
export function isAuditable(prepared: PreparedGame): prepared is Auditable {
  return 'audit' in prepared;
}

/** Whether a game's mode gives grades. */
export function isGraded(prepared: PreparedGame): prepared is Graded {
  return 'gradingOf' in prepared;
}

/** Whether a game's mode ranks by score. */
export function isScored(prepared: PreparedGame): prepared is Scored {
  return 'isGenuine' in prepared;
}

/** Whether a game teaches letters. */
export function isLetterGame(prepared: PreparedGame): prepared is PreparedLetterGame {
  return 'lesson' in prepared;
}

/** Whether a game has questions. */
export function isQuiz(prepared: PreparedGame): prepared is PreparedQuiz {
  return 'exam' in prepared;
}

/** Whether a game's mode has a bot. */
export function isBotPlayable(prepared: PreparedGame): prepared is BotPlayable {
  return 'botFor' in prepared;
}

/** Whether a game's mode has a par. */
export function isSolvable(prepared: PreparedGame): prepared is Solvable {
  return 'solve' in prepared;
}
