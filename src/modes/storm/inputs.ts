// The inputs of a storm, written and read.
import { directionOf } from '../../core/geometry.js';
import { normalizeKey } from '../../core/keys.js';
import { TIMER_KEY } from '../../core/view.js';
import { asBearing, COMPASS, compassOf } from './world/space.js';

export const TICK_KEY = TIMER_KEY;
export const STOP_KEY = '.';
export const THUNDER_KEY = 'P';
export const CHOICE_KEYS = ['1', '2', '3'];
/** The key of each straight heading, clockwise from up. */
const STRAIGHT_KEYS = 'WDSA';

/** What an input asks for. A null bearing is a stop, or the nearest bug. */
type Order =
  | { readonly verb: 'tick' | 'thunder' }
  | { readonly verb: 'move' | 'aim'; readonly bearing: number | null }
  | { readonly verb: 'fire'; readonly isOn: boolean }
  | { readonly verb: 'choose'; readonly index: number };

const TICK: Order = { verb: 'tick' };

/** The input for the heading nearest to a bearing, or for a stop. */
export function moveInput(bearing: number | null): string {
  if (bearing === null) return STOP_KEY;
  const name = compassOf(bearing);
  return name.length > 1 ? `{move ${name}}` : STRAIGHT_KEYS[COMPASS.indexOf(name) / 2];
}

/** The input that aims at a bearing, or at the nearest bug. */
export function aimInput(bearing: number | null): string {
  return `{aim ${bearing ?? 'auto'}}`;
}

/** The input that starts or stops the wand. */
export function fireInput(isOn: boolean): string {
  return `{fire ${isOn ? 'on' : 'off'}}`;
}

/** What an input means, in either case; nothing if it is not the storm's. */
export function orderOf(input: string): Order | undefined {
  if (input === TICK_KEY) return TICK;
  const key = normalizeKey(input);
  if (directionOf(key)) return { verb: 'move', bearing: 90 * STRAIGHT_KEYS.indexOf(key) };
  if (key === STOP_KEY) return { verb: 'move', bearing: null };
  if (key === THUNDER_KEY) return { verb: 'thunder' };
  if (CHOICE_KEYS.includes(key)) return { verb: 'choose', index: CHOICE_KEYS.indexOf(key) };

  const [, verb, word] = /^\{ *([a-z]+) +([\w.-]+) *\}$/.exec(key.toLowerCase()) ?? [];
  if (verb === 'fire' && (word === 'on' || word === 'off')) return { verb, isOn: word === 'on' };
  if (verb === 'aim' && word === 'auto') return { verb, bearing: null };
  if (verb === 'aim' && /^-?\d+(\.\d+)?$/.test(word) && Math.abs(Number(word)) <= 360)
    return { verb, bearing: asBearing(Math.round(Number(word))) };
  const heading = COMPASS.findIndex((name) => name.toLowerCase() === word);
  return verb === 'move' && heading >= 0 ? { verb, bearing: 45 * heading } : undefined;
}
