// What the program uses and Safari 15 or Firefox 115 lacks. The lint refuses anything else that they lack.

type Test = (item: unknown, index: number, all: unknown[]) => unknown;

/** Gives an object each of some members that it does not have. */
function supply(target: object, members: object): void {
  for (const [name, value] of Object.entries(members))
    if (!(name in target))
      Object.defineProperty(target, name, { value, writable: true, configurable: true });
}

/** A copy of an array, after a change. */
function changed(items: unknown[], change: (copy: unknown[]) => unknown): unknown[] {
  const copy = [...items];
  change(copy);
  return copy;
}

/** A deep copy of plain data, with its maps, sets and typed arrays. */
function copied<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copied) as Value;
  if (Symbol.iterator in value)
    return Reflect.construct(value.constructor, [Array.from(value as Iterable<unknown>, copied)]);
  return Object.fromEntries(copied(Object.entries(value))) as Value;
}

for (const { prototype } of [Array, String, Object.getPrototypeOf(Int8Array)])
  supply(prototype, {
    at(this: ArrayLike<unknown>, index: number) {
      return this[index < 0 ? this.length + index : index];
    },
  });

supply(Array.prototype, {
  findLastIndex(this: unknown[], test: Test) {
    let index = this.length - 1;
    while (index >= 0 && !test(this[index], index, this)) index--;
    return index;
  },
  findLast(this: unknown[], test: Test) {
    return this[this.findLastIndex(test)];
  },
  toReversed(this: unknown[]) {
    return [...this].reverse();
  },
  toSorted(this: unknown[], compare?: (a: unknown, b: unknown) => number) {
    return [...this].sort(compare);
  },
  toSpliced(this: unknown[], ...how: [start: number, count: number]) {
    return changed(this, (copy) => copy.splice(...how));
  },
  with(this: unknown[], index: number, item: unknown) {
    return changed(this, (copy) => copy.splice(index, 1, item));
  },
});

supply(Object, {
  hasOwn: (target: object, name: string) => Object.prototype.hasOwnProperty.call(target, name),
});

supply(AbortSignal.prototype, {
  reason: new DOMException('It was called off.', 'AbortError'),
  throwIfAborted(this: AbortSignal) {
    if (this.aborted) throw this.reason;
  },
});

supply(globalThis, {
  structuredClone: copied,
});

supply(Intl, {
  /** A flag, or a character with its marks and all that is joined to it. */
  Segmenter: class {
    /** Only graphemes. */
    segment(text: string): { segment: string }[] {
      const grapheme =
        /\p{RI}{2}|[^](?:\u200d\p{ExtPict}|[\p{M}\p{EMod}\u200d\u{e0020}-\u{e007f}])*/gu;
      return (text.match(grapheme) ?? []).map((segment) => ({ segment }));
    }
  },
});
