// The full-screen game from start to finish: a terminal, the scene machine, and its routes.
import { openRoute } from '../../../app/routes.js';
import type { Recorder } from '../../../recording/Recorder.js';
import { App } from '../../../ui/App.js';
import type { ScreenFlags } from '../../../ui/Preferences.js';
import type { Route } from '../../../ui/Scene.js';
import { Terminal } from './Terminal.js';

/** How a run ended. With neither a signal nor a failure, the player quit. */
export interface Ending {
  readonly lastGame?: Recorder;
  readonly warnings: readonly string[];
  readonly signal?: NodeJS.Signals;
  readonly failure?: { error: unknown };
}

/** Resolves once everything is saved and the terminal is restored. It never rejects. */
export function runScreen(opening: Route, flags: ScreenFlags): Promise<Ending> {
  return new Promise((resolve) => {
    let isEnding = false;
    const end = async (cause: Pick<Ending, 'signal' | 'failure'>): Promise<void> => {
      if (isEnding) return;
      isEnding = true;
      try {
        await app.close();
      } finally {
        terminal.close();
        resolve({ ...cause, lastGame: app.lastGame, warnings: [...app.warnings] });
      }
    };
    const terminal: Terminal = new Terminal(flags.colour, {
      onInputs: (inputs) => app.handle(inputs),
      onInvalid: () => app.requestFrame(0),
      onSuspend: () => app.suspend(),
      onWake: () => app.wake(),
      onSignal: (signal) => void end({ signal }),
      onFault: (error) => void end({ failure: { error } }),
    });
    const app: App = new App(
      { display: terminal.display, open: openRoute, exit: (failure) => void end({ failure }) },
      flags,
    );
    try {
      app.visit(opening);
    } catch (error) {
      void end({ failure: { error } });
    }
  });
}
