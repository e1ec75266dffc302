// The only list of modes. Each is loaded when it is first asked for.
import { InputError } from '../core/text/InputError.js';
import type { GameSpec, Mode, PreparedGame } from './Mode.js';

/** The title of an expedition whose caves come from its seed. */
export const EXPEDITION_TITLE = 'Expedition';

const MODES = new Map<string, () => Promise<Mode>>([
  ['classic', async () => (await import('./classic/rules.js')).classic],
  ['expedition', async () => (await import('./expedition/rules.js')).expedition],
  ['scenario', async () => (await import('./scenario/rules.js')).scenario],
]);

/** Reads a spec in its mode. Throws an InputError if it cannot be played. */
export async function prepareGame(spec: GameSpec): Promise<PreparedGame> {
  const load = MODES.get(spec.mode);
  if (!load) throw new InputError(`this version has no mode "${spec.mode}"; a newer one may`);
  return (await load()).prepare(spec);
}

/** The mode in which some sources are played, unless another is asked for. */
export function modeOf(sources: GameSpec['sources']): string {
  return sources.scenario === undefined ? 'classic' : 'scenario';
}
