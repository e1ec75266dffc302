// Changes to a list that leave the list itself as it was.

/** One edit. It returns the very same value if there is nothing to do. */
export type Change<T> = (value: T) => T;

/** A change to a list. */
export type ListEdit<T> = Change<readonly T[]>;

/** Changes one item. */
export function changeAt<T>(index: number, change: (item: T) => T): ListEdit<T> {
  return (items) => (index in items ? items.with(index, change(items[index])) : items);
}

/** Sets some fields of one item. */
export function amendAt<T>(index: number, fields: Partial<NoInfer<T>>): ListEdit<T> {
  return changeAt<T>(index, (item) => ({ ...item, ...fields }));
}

/** Adds an item at the end. */
export function append<T>(item: T): ListEdit<T> {
  return (items) => [...items, item];
}

/** Puts an item in before the one at `index`. */
export function insertAt<T>(index: number, item: T): ListEdit<T> {
  return (items) => items.toSpliced(index, 0, item);
}

/** Puts a copy of an item after it. */
export function copyAt<T>(index: number): ListEdit<T> {
  return (items) => (index in items ? items.toSpliced(index + 1, 0, items[index]) : items);
}

/** Takes an item out. */
export function removeAt<T>(index: number): ListEdit<T> {
  return (items) => (index in items ? items.toSpliced(index, 1) : items);
}

/** Swaps an item with the one `by` places on, if there is one. */
export function moveAt<T>(index: number, by: number): ListEdit<T> {
  return (items) =>
    index in items && index + by in items
      ? items.with(index, items[index + by]).with(index + by, items[index])
      : items;
}
