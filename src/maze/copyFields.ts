// Copying what a subclass remembers, without knowing the subclass.

/**
 * Gives one object copies of another's plain fields: numbers, texts, flags, and arrays, Sets, Maps
 * and object literals of those. Anything else, such as the student, stays as its constructor made it.
 */
export function copyFields(from: object, to: object): void {
  for (const [name, value] of Object.entries(from)) {
    if (isPlain(value, []))
      Reflect.set(to, name, value instanceof Object ? structuredClone(value) : value);
  }
}

/** Whether a value is only data. `above` are the collections that hold it. */
function isPlain(value: unknown, above: readonly unknown[]): boolean {
  if (!(value instanceof Object) || above.includes(value)) return true;
  const isCollection = value instanceof Array || value instanceof Set || value instanceof Map;
  if (!isCollection && value.constructor !== Object) return false;
  return (isCollection ? [...value] : Object.values(value)).every((part) =>
    isPlain(part, [...above, value]),
  );
}
