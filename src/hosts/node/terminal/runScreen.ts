// The full-screen game from start to finish: a terminal, the scene machine, and its routes.
import { editor } from '../../../editor/openEditor.js';
import { ModeUis } from '../../../app/ModeUis.js';
import type { Route } from '../../../app/Route.js';
import { openRoute } from '../../../app/routes.js';
import { GameApp, type ShellFlags } from '../../../app/GameApp.js';
import type { Recorder } from '../../../recording/Recorder.js';
import type { Host } from '../../../ui/Host.js';
import { pageProgram } from '../disk/bundled.js';
import { disk } from '../disk/disk.js';
import { systemSound } from '../sound/systemSound.js';
import { threads } from '../threads.js';
import { Terminal } from './Terminal.js';

/** How a run ended. With neither a signal nor a failure, the player quit. */
export interface Ending {
  readonly lastGame?: Recorder;
  readonly warnings: readonly string[];
  readonly partingLines: readonly string[];
  readonly signal?: NodeJS.Signals;
  readonly failure?: { error: unknown };
}

/** Resolves once everything is saved and the terminal is restored. */
export async function runScreen(
  opening: Route,
  flags: ShellFlags & { colour: boolean },
): Promise<Ending> {
  const modeUis = await ModeUis.load();
  return new Promise((resolve) => {
    let isEnding = false;
    const end = async (cause: Pick<Ending, 'signal' | 'failure'>): Promise<void> => {
      if (isEnding) return;
      isEnding = true;
      try {
        await app.close();
      } finally {
        await terminal.close();
        resolve({
          ...cause,
          lastGame: app.games.last,
          warnings: [...app.warnings],
          partingLines: [...app.partingLines],
        });
      }
    };
    const terminal: Terminal = new Terminal(flags.colour, {
      onInputs: (inputs) => app.handle(inputs),
      onResize: () => app.interrupt(),
      onSuspend: () => app.suspend(),
      onWake: () => app.wake(),
      onSignal: (signal) => void end({ signal }),
      onFault: (error) => void end({ failure: { error } }),
    });
    const host: Host = {
      display: terminal.display,
      files: disk,
      sound: systemSound,
      workers: threads,
      command: process.env.npm_command === 'exec' ? 'npx escape' : 'escape',
      pageProgram,
      exit: (failure) => void end({ failure }),
    };
    const app: GameApp = new GameApp(host, flags, modeUis, openRoute, editor);
    try {
      app.visit(opening);
    } catch (error) {
      void end({ failure: { error } });
    }
  });
}
