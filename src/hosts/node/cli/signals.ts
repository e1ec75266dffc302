// Finishing some work before a signal ends the process.

/** The signals that end the process. */
export const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** Ends the process by a signal that nothing listens for any more. Windows cannot send a hang-up. */
export function raise(signal: NodeJS.Signals): void {
  const isMissing = process.platform === 'win32' && signal === 'SIGHUP';
  process.kill(process.pid, isMissing ? 'SIGTERM' : signal);
}

/** Runs `task`, and then `finish`, which also runs if a signal cuts the task short. */
export async function finishingWith<T>(
  finish: () => void | Promise<void>,
  task: () => Promise<T>,
): Promise<T> {
  const stopListening = (): void =>
    ENDING_SIGNALS.forEach((signal) => process.off(signal, onSignal));
  const onSignal = async (signal: NodeJS.Signals): Promise<void> => {
    await finish();
    stopListening();
    // Raised again, since `process.exit` would wait for a read of standard input to return.
    raise(signal);
  };
  ENDING_SIGNALS.forEach((signal) => process.on(signal, onSignal));
  try {
    return await task();
  } finally {
    await finish();
    stopListening();
  }
}
