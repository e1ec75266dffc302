// The hashes by which a recording verifies itself.
import { getDotPath, safeParse } from 'valibot';
import type { Game, RestorableGame } from '../core/Game.js';
import { sha256 } from '../core/sha256.js';
import { InputError } from '../core/text/InputError.js';
import type { PreparedGame, Rules } from '../engine/Rules.js';
import type { SealedSnapshot, StateHash } from './Recording.js';

/** A recording has a hash after every so many inputs. */
export const INPUTS_PER_HASH = 100;
const HASH_DIGITS = 16;
const MARKS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
/** Odd, and with its bits well mixed: 2^32 over the golden ratio. */
const STIRRER = 0x9e3779b1;

/** A short hash of JSON data, whatever the order of its objects' fields. */
export function hashOf(data: unknown): string {
  const text = JSON.stringify(data, (_, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
  return sha256(text).slice(0, HASH_DIGITS);
}

/** The hash of a game's state, as it stands after `inputs` inputs. */
export function hashState(game: Game, rules: Rules, inputs: number): StateHash {
  const { state } = game;
  return {
    inputs,
    turn: state.turn,
    hash: hashOf(rules.hashedFields.map((field) => Reflect.get(state, field))),
  };
}

/** One character for a game's state. It is quick enough to make after every input, and two states share it once in 64. */
export function markOf({ state }: Game, rules: Rules): string {
  let sum = 0;
  for (const field of rules.hashedFields) sum = mixed(sum, Reflect.get(state, field));
  return MARKS[sum >>> 26];
}

/** A running 32-bit sum, with the values in some JSON data stirred in. */
function mixed(sum: number, data: unknown): number {
  if (typeof data === 'string')
    for (let at = 0; at < data.length; at++) sum = mixed(sum, data.charCodeAt(at));
  else if (typeof data === 'object' && data !== null)
    for (const part of Array.isArray(data) ? data : Object.values(data)) sum = mixed(sum, part);
  else sum = Math.imul((sum ^ (sum >>> 15)) + 1 + Math.round(1000 * Number(data ?? 0)), STIRRER);
  return sum;
}

/** A game's snapshot with its hash. */
export function seal(game: Game): SealedSnapshot {
  const snapshot = game.snapshot();
  return { snapshot, snapshotHash: hashOf(snapshot) };
}

/** A new game or, given a stored snapshot, one that stands there. Throws an InputError if that is damaged or not of this game. */
export function startFrom(prepared: PreparedGame, base?: SealedSnapshot): RestorableGame {
  const game = prepared.start();
  if (!base) return game;
  if (hashOf(base.snapshot) !== base.snapshotHash)
    throw new InputError('the file is damaged: its snapshot has been changed');
  const { issues } = safeParse(prepared.snapshotShape(), base.snapshot, { abortEarly: true });
  if (issues)
    throw new InputError(
      `the file is damaged: "${getDotPath(issues[0])}" in its snapshot does not fit its game`,
    );
  game.restore(base.snapshot);
  return game;
}
