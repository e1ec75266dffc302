// The error for input that cannot be used, as opposed to a fault of the program.

/** Its message names the cause and is fit to show as it is, once cleaned. */
export class InputError extends Error {
  override name = 'InputError';
}

/** The message of anything thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** What an action gives, or nothing if it throws. It is for failures that do no harm, or whose cause is of no use. */
export function orNothing<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Does something with a file, and puts the file's name before the message of any InputError. */
export async function aboutFile<T>(file: string, action: () => T | Promise<T>): Promise<T> {
  try {
    return await action();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${file}: ${error.message}`) : error;
  }
}

/** `value`, if it is one of `names`. Throws an InputError that lists them if not. */
export function oneOf<Name extends string>(
  what: string,
  value: unknown,
  names: readonly Name[],
): Name {
  const name = names.find((each) => each === value);
  if (!name) throw new InputError(`the ${what} must be one of ${names.join(', ')}`);
  return name;
}
