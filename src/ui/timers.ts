// Timers, as any host has them.

/** What `setTimeout` returns, which is an object in one host and a number in another. */
export type TimerId = ReturnType<typeof setTimeout>;

/** Resolves once the screen and the keyboard have had a turn. */
export function giveWay(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}
