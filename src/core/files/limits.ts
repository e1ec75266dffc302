// How large a game's file may be.

export const MAX_FILE_BYTES = 16 * 1024 * 1024;

/** Says that a file is over a limit, which is a whole number of MiB. */
export function tooLarge(limitBytes: number): string {
  return `the file is too large; the limit is ${limitBytes / 2 ** 20} MiB`;
}
