// Suggestions for mistyped names.
import leven from 'leven';

/** The name closest to `typed`, if any is close enough to be what was meant. */
export function nearest(typed: string, names: Iterable<string>): string | undefined {
  let best: string | undefined;
  let fewestEdits = Math.min(3, Math.ceil(typed.length / 3)) + 1;
  for (const name of names) {
    const edits = leven(typed.toLowerCase(), name.toLowerCase(), { maxDistance: fewestEdits });
    if (edits < fewestEdits) [best, fewestEdits] = [name, edits];
  }
  return best;
}
