// What every game's keys have in common.

export const QUIT_KEY = 'Q';

/** Upper-cases an ASCII letter only: `toUpperCase` alone would turn `ſ` into the step `S`. */
export function normalizeKey(key: string): string {
  if (typeof key !== 'string')
    throw new TypeError(`a key is a string such as "D", not ${typeof key}`);
  const code = key.charCodeAt(0);
  return key.length === 1 && code >= 97 && code <= 122 ? String.fromCharCode(code - 32) : key;
}
