// Copying what a subclass remembers, without knowing the subclass.

/**
 * Gives one object another's plain fields: numbers, texts, flags, and arrays of those. Anything
 * else, such as a reference to the student, stays as its constructor made it.
 */
export function copyFields(from: object, to: object): void {
  for (const [name, value] of Object.entries(from)) {
    if (isPlain(value))
      Reflect.set(to, name, Array.isArray(value) ? structuredClone(value) : value);
  }
}

/** Whether a value refers to no object but arrays. */
function isPlain(value: unknown): boolean {
  return Array.isArray(value) ? value.every(isPlain) : !(value instanceof Object);
}
