// The wording that both cave games use.
import { plural } from '../../core/text/phrases.js';

/** What the lighting of a rune did. `foe` is what the game calls one of its enemies. */
export function describeRune(
  { healed, destroyed }: { readonly healed: number; readonly destroyed: number },
  foe: string,
): string {
  const destroys = `destroys ${plural(destroyed, foe)}`;
  if (healed === 0) return destroyed > 0 ? `The rune flares, and ${destroys}.` : 'The rune flares.';
  return `The rune flares. You gain ${healed} health${destroyed > 0 ? `, and it ${destroys}` : ''}.`;
}
