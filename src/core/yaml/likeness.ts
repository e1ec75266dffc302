// Telling which item of an edited list was which before, so that each keeps its comments.
import type { Data } from './YamlFile.js';

/** Two items that share less than this are taken for different ones. */
const LEAST_LIKENESS = 0.5;
/** How many changed items to either side are compared, which keeps long lists quick. */
const REACH = 25;

/** Whether two values say the same, in the same order. */
export function isSame(a: Data | undefined, b: Data | undefined): boolean {
  if (typeof a !== 'object' || typeof b !== 'object') return a === b;
  const [first, second] = [a, b].map((data) => (data instanceof Map ? [...data].flat() : data));
  return (
    Array.isArray(a) === Array.isArray(b) &&
    first.length === second.length &&
    first.every((item, index) => isSame(item, second[index]))
  );
}

/** For each new item, the index of the old one that it is, or else most likely was; or -1. */
export function originsOf(before: readonly Data[], after: readonly Data[]): number[] {
  const unused = new Set(before.keys());
  const origins = after.map((item) => {
    for (const index of unused)
      if (isSame(before[index], item) && unused.delete(index)) return index;
    return -1;
  });
  const gone = [...unused].map((index) => ({ index, facts: factsOf(before[index]) }));
  const changed = [...after.keys()].filter((place) => origins[place] < 0);
  const pairs = changed.flatMap((place, rank) => {
    const facts = factsOf(after[place]);
    return gone
      .slice(Math.max(0, rank - REACH), rank + REACH)
      .map((old) => ({ place, index: old.index, likeness: likenessOf(old.facts, facts) }));
  });
  for (const { place, index, likeness } of pairs.sort((a, b) => b.likeness - a.likeness)) {
    // An item that is all there is new, in the place of all that has gone, was changed however much.
    const isInPlace = place === index && changed.length === 1 && gone.length === 1;
    if ((likeness >= LEAST_LIKENESS || isInPlace) && origins[place] < 0 && unused.delete(index))
      origins[place] = index;
  }
  return origins;
}

/** Each key and each text of a value, under the keys that lead to it. */
function factsOf(data: Data, path = '', facts = new Set<string>()): Set<string> {
  if (typeof data === 'string') facts.add(`${path}=${data}`);
  else if (Array.isArray(data)) for (const item of data) factsOf(item, path, facts);
  else
    for (const [key, value] of data) factsOf(value, `${path}/${key}`, facts.add(`${path}/${key}`));
  return facts;
}

/** The share of their facts that two values have in common, from 0 to 1. */
function likenessOf(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  return (2 * [...a].filter((fact) => b.has(fact)).length) / Math.max(1, a.size + b.size);
}
