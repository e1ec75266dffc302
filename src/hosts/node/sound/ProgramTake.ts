// One recording from the microphone.
import { spawn, type ChildProcess } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { InputError } from '../../../core/text/InputError.js';
import type { Take } from '../../../ui/Host.js';
import { causeOf } from '../disk/fileErrors.js';
import { findRecorder } from './programs.js';

const WAV_HEADER_BYTES = 44;
export const NO_RECORDER =
  'There is no recorder on this computer. Install sox or arecord, or attach WAV files.';

/** Records from its construction into a file of its own, so that a failed take replaces no clip. */
export class ProgramTake implements Take {
  /** Resolves to the recorded file when the recorder ends. Rejects with an InputError if it got nothing. */
  readonly recorded: Promise<string>;
  private readonly folder = makeFolder();
  private child: ChildProcess | undefined;

  constructor() {
    const file = resolve(this.folder, 'take.wav');
    const recorder = findRecorder(file);
    this.recorded = new Promise((done, fail) => {
      if (!recorder) return fail(new InputError(NO_RECORDER));
      this.child = spawn(recorder.program, recorder.args, { stdio: 'ignore' });
      this.child.on('error', () => undefined);
      this.child.on('close', () => {
        if ((statSync(file, { throwIfNoEntry: false })?.size ?? 0) > WAV_HEADER_BYTES) done(file);
        else
          fail(
            new InputError(
              `${basename(recorder.program)} recorded nothing. There may be no microphone, or no permission to use it.`,
            ),
          );
      });
    });
  }

  /** Ends the recording in the way that lets the recorder finish its file. */
  finish(): void {
    this.child?.kill('SIGINT');
  }

  /** Stops the recorder, and deletes its file. */
  discard(): void {
    this.child?.kill('SIGKILL');
    rmSync(this.folder, { recursive: true, force: true });
  }
}

/** A new, private folder. Throws an InputError if there is no room for one. */
function makeFolder(): string {
  try {
    return mkdtempSync(join(tmpdir(), 'escape-take-'));
  } catch (error) {
    throw new InputError(`cannot record into ${tmpdir()}: ${causeOf(error)}`);
  }
}
