// The only list of modes. Each is loaded when it is first asked for.
import { InputError } from '../text/InputError.js';
import type { GameSpec, Mode, PreparedGame } from './Mode.js';

const MODES = new Map<string, () => Promise<Mode>>([
  ['classic', async () => (await import('./classic.js')).classic],
]);

/** Reads a spec in its mode. Throws an InputError if it cannot be played. */
export async function prepareGame(spec: GameSpec): Promise<PreparedGame> {
  const load = MODES.get(spec.mode);
  if (!load) throw new InputError(`this version has no mode "${spec.mode}"; a newer one may`);
  return (await load()).prepare(spec);
}
