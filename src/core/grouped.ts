// Sorting items into groups, as `Map.groupBy` does in engines newer than Node 20.

/** The items with each key, both in the order met. */
export function grouped<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** Those groups, the largest first; of equal ones, the first met. */
export function largestFirst<Item>(
  items: Iterable<Item>,
  keyOf: (item: Item) => unknown,
): Item[][] {
  return [...grouped(items, keyOf).values()].sort((a, b) => b.length - a.length);
}
