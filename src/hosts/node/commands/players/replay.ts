// `escape replay FILE`: a viewer in a terminal, and over a pipe the game's output, verified.
import { aboutFile } from '../../../../core/text/InputError.js';
import { Recorder } from '../../../../recording/Recorder.js';
import { Replay } from '../../../../recording/Replay.js';
import { replayAll } from '../../../../recording/resume.js';
import { chooseDriver, driveScript } from '../../drivers/drivers.js';
import { EXIT } from '../../cli/exit.js';
import type { OutputFlags } from '../../cli/flags.js';
import { printError } from '../../cli/messages.js';
import { openRecording } from '../../cli/openRecording.js';

/** Shows a recording, and exits with 1 if it does not play as it was recorded. */
export async function replay(file: string, flags: OutputFlags): Promise<void> {
  const recording = await openRecording(file);
  const opened = await aboutFile(file, () => Replay.open(recording));
  const { prepared, game, keys } = opened;
  const driver = chooseDriver(flags);
  if (driver === 'screen') {
    await (
      await import('../../drivers/driveScreen.js')
    ).driveScreen(flags, { scene: 'replay', replay: opened });
  } else if (driver === 'plain') {
    const { drivePlainPiped } = await import('../../drivers/drivePlain.js');
    await drivePlainPiped(
      new Recorder(prepared, recording.base),
      flags,
      // The comma is skipped, and keeps a recorded "?" from being read as a command.
      keys.map((key) => `,${key}\n`).values(),
    );
  } else {
    await driveScript(prepared, game, flags, { keys: [keys] });
  }
  // A pass of its own, so that the verdict does not depend on how much of the output was read.
  const { difference } = await replayAll(recording, prepared);
  if (!difference) return;
  printError(`${file}: ${difference}`);
  process.exitCode ||= EXIT.negative;
}
