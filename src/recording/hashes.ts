// The hashes by which a recording verifies itself.
import { sha256 } from '../engine/sha256.js';
import type { Game, RestorableGame } from '../engine/Game.js';
import type { Mode } from '../modes/Mode.js';
import { InputError } from '../text/InputError.js';
import type { SealedSnapshot, StateHash } from './Recording.js';

const HASH_DIGITS = 16;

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
export function hashState(game: Game, mode: Mode, inputs: number): StateHash {
  const { state } = game;
  return {
    inputs,
    turn: state.turn,
    hash: hashOf(mode.hashedFields.map((field) => Reflect.get(state, field))),
  };
}

/** A game's snapshot with its hash. */
export function seal(game: Game): SealedSnapshot {
  const snapshot = game.snapshot();
  return { snapshot, snapshotHash: hashOf(snapshot) };
}

/** Restores a stored snapshot. Throws an InputError if it is damaged or not of this game. */
export function restoreSealed(
  game: RestorableGame,
  { snapshot, snapshotHash }: SealedSnapshot,
): void {
  if (hashOf(snapshot) !== snapshotHash)
    throw new InputError('the file is damaged: its snapshot has been changed');
  try {
    game.restore(snapshot);
  } catch (cause) {
    throw new InputError('the file is damaged: its snapshot does not fit its maze', { cause });
  }
}
