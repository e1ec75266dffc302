// `escape resume [FILE]`: going on from a recording.
import { resolve } from 'node:path';
import { aboutFile, InputError, messageOf } from '../../../../core/text/InputError.js';
import { readRecording } from '../../../../recording/recordingFiles.js';
import { resume } from '../../../../recording/resume.js';
import { Shelf } from '../../../../recording/Shelf.js';
import type { DatedFile } from '../../../../store/Files.js';
import { disk } from '../../disk/disk.js';
import { driveRecorded } from '../../drivers/driveRecorded.js';
import { isTerminal } from '../../drivers/drivers.js';
import type { OutputFlags } from '../../cli/flags.js';
import { printNote, printWarning } from '../../cli/messages.js';
import { openRecording } from '../../cli/openRecording.js';

/** Resumes a file, or the latest save. A file of the player's own is left as it is. */
export async function resumeGame(file: string | undefined, flags: OutputFlags): Promise<void> {
  const save =
    file === undefined
      ? latestSave()
      : new Shelf(disk, 'saves').list().find(({ path }) => path === resolve(file));
  const path = file ?? save?.path;
  if (path === undefined)
    throw new InputError('there is no saved game; start one with "escape maze.txt"');
  const recording = await (save
    ? aboutFile(path, () => readRecording(disk, path))
    : openRecording(path));
  await driveRecorded(
    async (pace) => {
      const recorder = await aboutFile(path, () => resume(recording, pace));
      // A win that was made elsewhere can be named and kept, but is not the player's to rank.
      if (!save && isTerminal() && recorder.outcome !== 'playing') recorder.notes.takenOver = true;
      if (!pace && recording.rulesVersion < recorder.prepared.rules.rulesVersion) {
        printNote('This game was saved under earlier rules, so it goes on from its snapshot.');
      }
      return recorder;
    },
    flags,
    { predecessor: save, path: save && recording.openedFrom },
    // To go on with a hand-in in its own file loses nothing of it.
    { handIn: flags.record !== undefined && resolve(flags.record) === resolve(path) },
  );
}

/** The latest save that can be read, with a warning of each later one; with none, the latest of all. */
function latestSave(): DatedFile | undefined {
  const saves = new Shelf(disk, 'saves').list();
  const problems: string[] = [];
  for (const save of saves) {
    try {
      readRecording(disk, save.path);
      problems.forEach(printWarning);
      return save;
    } catch (error) {
      problems.push(`${save.path}: ${messageOf(error)}; going on from an earlier save`);
    }
  }
  return saves[0];
}
