// The one format of saves, replays and records. docs/recordings.md describes it.
import * as v from 'valibot';
import type { StoredFormat } from '../core/files/stored.js';
import type { GameSpec } from '../engine/Rules.js';

export const MAX_RECORDING_BYTES = 64 * 1024 * 1024;

/** The hash of the state after so many inputs, when the turn number was `turn`. */
export interface StateHash {
  readonly inputs: number;
  readonly turn: number;
  readonly hash: string;
}

/** A snapshot, and a hash of it that shows whether it is still whole. */
export interface SealedSnapshot {
  readonly snapshot: object;
  readonly snapshotHash: string;
}

/** Inputs, one character each. */
export interface Keys {
  readonly keys: string;
  /** The longer inputs that some of the characters stand for; see KeyTable. It needs version 2. */
  readonly keyTable?: readonly string[];
}

/** Where a game stood when the rules changed under it, and the inputs that had led there. */
export interface Base extends SealedSnapshot {
  readonly earlier: readonly (Keys & { readonly rulesVersion: number })[];
}

/** What is known of a game besides its inputs. */
export interface Notes {
  hinted: boolean;
  takenOver: boolean;
  /** Time played in a terminal. */
  seconds: number;
  /** The player's name, and the moment at which a record was kept or a quiz began. */
  name?: string;
  date?: string;
}

/** A game that stands alone. */
export interface Recording extends Keys, SealedSnapshot, Readonly<Notes> {
  readonly rulesVersion: number;
  readonly spec: GameSpec;
  /** If there is one, `keys` go on from it and not from the start. */
  readonly base?: Base;
  /** In a save only: the file that the game came from, for its clips and the editor. Play never needs it. */
  readonly openedFrom?: string;
  /** In order. The last is of the state after all the keys. */
  readonly hashes: readonly StateHash[];
  /** A mark of the state after each input. It proves nothing, but finds where a replay went astray. */
  readonly trail?: string;
}

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const keys = { keys: v.string(), keyTable: v.optional(v.array(v.string())) };
const sealed = { snapshot: v.record(v.string(), v.unknown()), snapshotHash: v.string() };

export const RECORDING: StoredFormat<Recording> = {
  format: 'escape-recording',
  version: 2,
  noun: 'a recording',
  schema: v.object({
    rulesVersion: count,
    spec: v.object({
      mode: v.string(),
      seed: v.string(),
      options: v.record(v.string(), v.unknown()),
      sources: v.record(v.string(), v.string()),
      generated: v.optional(v.object({ style: v.string(), isDaily: v.optional(v.boolean()) })),
      title: v.string(),
    }),
    base: v.optional(
      v.object({
        ...sealed,
        earlier: v.array(v.object({ rulesVersion: count, ...keys })),
      }),
    ),
    ...keys,
    openedFrom: v.optional(v.string()),
    hashes: v.pipe(
      v.array(v.object({ inputs: count, turn: count, hash: v.string() })),
      v.minLength(1),
    ),
    trail: v.optional(v.string()),
    ...sealed,
    hinted: v.boolean(),
    takenOver: v.boolean(),
    seconds: count,
    name: v.optional(v.string()),
    date: v.optional(v.string()),
  }),
};

/** Whether a text opens as a recording does. */
export function isRecording(text: string): boolean {
  return text.slice(0, 100).includes(RECORDING.format);
}

/** The turn number at which a recording ends. */
export function lastTurnOf({ hashes }: Recording): number {
  return hashes[hashes.length - 1].turn;
}

/** A name for a recording's file, from its player, its game and its seed. */
export function fileNameOf({ name = '', spec: { title, seed } }: Recording): string {
  const words =
    `${name} ${title.replace(/\.\w+$/, '')} ${seed}`.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return `${[...words.join('-')].slice(0, 50).join('') || 'game'}.json`;
}
