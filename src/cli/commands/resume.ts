// `escape resume [FILE]`: going on from a recording.
import { resolve } from 'node:path';
import { resume } from '../../recording/resume.js';
import { readRecording } from '../../store/recordingFiles.js';
import { Shelf } from '../../store/Shelf.js';
import { aboutFile, InputError } from '../../text/InputError.js';
import { driveRecorded } from '../driveRecorded.js';
import { isTerminal } from '../drivers.js';
import type { OutputFlags } from '../flags.js';
import { printNote } from '../messages.js';

/** Resumes a file, or the latest save. A file of the player's own is left as it is. */
export async function resumeGame(file: string | undefined, flags: OutputFlags): Promise<void> {
  const saves = Shelf.saves.files();
  const save = saves.find(({ path }) => file === undefined || path === resolve(file));
  const path = file ?? save?.path;
  if (path === undefined)
    throw new InputError('there is no saved game; start one with "escape maze.txt"');
  const recording = await aboutFile(path, () => readRecording(path)).catch((error: unknown) => {
    if (file === undefined && saves.length > 1)
      printNote(
        `The save before the latest is ${saves[1].path}; the menu's Continue lists them all.`,
      );
    throw error;
  });
  await driveRecorded(
    async (pace) => {
      const recorder = await aboutFile(path, () => resume(recording, pace));
      // A win that was made elsewhere can be named and kept, but is not the player's to rank.
      if (!save && isTerminal() && recorder.outcome !== 'playing') recorder.notes.takenOver = true;
      if (!pace && recording.rulesVersion < recorder.prepared.mode.rulesVersion) {
        printNote('This game was saved under earlier rules, so it goes on from its snapshot.');
      }
      return recorder;
    },
    flags,
    { predecessor: save, path: save && recording.openedFrom },
  );
}
