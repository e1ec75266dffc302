// Driving a recorded game in whichever way the flags and the terminal call for.
import { messageOf } from '../../../core/text/InputError.js';
import type { Pace } from '../../../core/Workers.js';
import { isLetterGame } from '../../../engine/Rules.js';
import type { SaveOptions } from '../../../recording/Autosave.js';
import type { Recorder } from '../../../recording/Recorder.js';
import { handInOf } from './handInOf.js';
import { disk } from '../disk/disk.js';
import { chooseDriver, driveScript, isTerminal } from './drivers.js';
import type { OutputFlags } from '../cli/flags.js';
import { printWarning } from '../cli/messages.js';
import { RecordTarget, type Leave } from './RecordTarget.js';
import { finishingWith } from '../cli/signals.js';

/** Where a game came from. */
export interface Origin extends Pick<SaveOptions, 'predecessor' | 'path'> {
  /** The FILE that the player gave, if the game was read from one. */
  readonly file?: string;
  /** What to tell the player first. */
  readonly greeting?: string;
}

/**
 * `load` makes the game; on the full screen it runs behind a progress bar if it takes long. Throws
 * an InputError if the file of `--record` may not be replaced, or at the end is behind the game.
 */
export async function driveRecorded(
  load: (pace?: Pace) => Promise<Recorder>,
  flags: OutputFlags,
  origin: Origin,
  leave: Leave = {},
): Promise<void> {
  if (flags.record === undefined) return drive(load, flags, origin);
  const target = new RecordTarget(flags.record, { ...leave, force: flags.force });
  const loadChecked = async (pace?: Pace): Promise<Recorder> => {
    const recorder = await load(pace);
    await target.check(recorder.prepared.spec);
    return recorder;
  };
  await drive(loadChecked, flags, origin, target);
  target.confirm();
}

/** The same, once it is settled where the game is recorded. */
async function drive(
  load: (pace?: Pace) => Promise<Recorder>,
  flags: OutputFlags,
  origin: Origin,
  target?: RecordTarget,
): Promise<void> {
  const driver = chooseDriver(flags);
  if (driver === 'screen') {
    const { driveScreen } = await import('./driveScreen.js');
    return driveScreen(flags, { scene: 'play', load, ...origin }, target?.write);
  }
  const recorder = await load();
  if (driver === 'plain' && isTerminal()) {
    return (await import('./drivePlain.js')).drivePlainLive(recorder, flags, {
      ...origin,
      mirror: target?.write,
    });
  }
  // A script stores nothing, unless it names a child.
  const { prepared } = recorder;
  const ledger =
    flags.player !== undefined && isLetterGame(prepared)
      ? new (await import('../../../modes/letters/progress/ProgressLedger.js')).ProgressLedger(
          disk,
          printWarning,
          prepared.lesson,
        )
      : undefined;
  recorder.onStep = ledger && (() => ledger.note(recorder));
  const writeRecording = async (): Promise<void> => {
    ledger?.flush();
    if (target?.isSparedBy(recorder))
      return printWarning(`no key was played, so ${target.path} stays as it was`);
    // As on the screen, a failure is told at once, since a signal may be about to end the run.
    await target?.write(recorder).catch((error: unknown) => printWarning(messageOf(error)));
  };
  return finishingWith(writeRecording, async () =>
    driver === 'plain'
      ? (await import('./drivePlain.js')).drivePlainPiped(recorder, flags)
      : driveScript(prepared, recorder, flags, {
          inner: recorder.game,
          handIn: await handInOf(recorder),
        }),
  );
}
