// The inputs that play cards, and how they are spelt.
import { DIRECTIONS } from '../../core/geometry.js';
import { normalizeKey } from '../../core/keys.js';
import { CARDS, type Card } from './cards.js';

/** The card and the direction of each input that plays one. */
export const PLAYS = new Map(
  CARDS.flatMap((card) =>
    inputsOf(card).map((input, way) => [input, { card, direction: DIRECTIONS[way] }] as const),
  ),
);

/** The inputs that play a card, as in `{swap D}` and `{sleep}`, in the order of DIRECTIONS. */
export function inputsOf({ name, isAimed }: Card): string[] {
  return isAimed ? DIRECTIONS.map(({ key }) => `{${name} ${key}}`) : [`{${name}}`];
}

/** An input as the rules spell it. A card's direction may be a key or a word, as in `{Swap right}`. */
export function spelt(input: string): string {
  const [, name, way] =
    /^\{\s*([a-z]+)(?:[\s,]+([a-z]+))?\s*\}$/.exec(normalizeKey(input).toLowerCase()) ?? [];
  if (!name) return normalizeKey(input);
  const key = DIRECTIONS.find((direction) => direction.name === way)?.key ?? way?.toUpperCase();
  return key ? `{${name} ${key}}` : `{${name}}`;
}
