// Suggestions for mistyped names.
import leven from 'leven';
import { listed } from './phrases.js';

/** The name closest to `typed`, if any is close enough to be what was meant. */
export function nearest(typed: string, names: Iterable<string>): string | undefined {
  let best: string | undefined;
  let fewestEdits = Math.min(3, Math.ceil(typed.length / 3)) + 1;
  for (const name of names) {
    const edits = editsBetween(typed.toLowerCase(), name.toLowerCase(), fewestEdits);
    if (edits < fewestEdits) [best, fewestEdits] = [name, edits];
  }
  return best;
}

/** The edits from one text to another, up to `most`. Two letters that changed places count as one. */
function editsBetween(a: string, b: string, most: number): number {
  const edits = leven(a, b, { maxDistance: most + 1 });
  const sorted = (text: string): string => [...text].sort().join('');
  return edits === 2 && sorted(a) === sorted(b) ? 1 : edits;
}

/** Says that a name is unknown, and what may have been meant. */
export function unknownName(what: string, name: string, known: readonly string[]): string {
  const meant = nearest(name, known);
  const choices = known.length > 0 && known.length <= 20 ? `; use ${listed(known, 'or')}` : '';
  return `unknown ${what} "${name}"${meant ? `; did you mean "${meant}"?` : choices}`;
}
