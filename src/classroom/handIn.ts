// What a student gets at the end of a quiz: a mark, a recording and a code.
import { strFromU8 } from 'fflate';
import { messageOf } from '../core/text/InputError.js';
import type { PreparedQuiz } from '../engine/Rules.js';
import { firstTries, type Question } from '../questions/Question.js';
import type { Files } from '../store/Files.js';
import { codeOf } from './code/handInCode.js';
import { sittingOf } from './code/Sitting.js';
import { inputsOf } from '../recording/KeyTable.js';
import type { Recorder } from '../recording/Recorder.js';
import { fileNameOf } from '../recording/Recording.js';
import { encodeRecording } from '../recording/recordingFiles.js';

/** A quiz as it stands when the student finishes or gives up. */
export class HandIn {
  readonly code: string;
  /** The recording's bytes, and a name for their file. */
  readonly bytes: Uint8Array;
  readonly fileName: string;
  /** The questions that were not right at the first try; none in an exam. */
  readonly missed: readonly Question[];
  /** How it went, in a sentence. */
  readonly mark: string;

  /** The recorder's game must be `prepared`'s. */
  constructor(recorder: Recorder, prepared: PreparedQuiz) {
    const recording = recorder.toRecording();
    const { deck, answers } = prepared.exam.marksOf(recorder.game);
    const first = firstTries(answers);
    this.code = codeOf(sittingOf(prepared, recorder.game, inputsOf(recording), recording));
    this.bytes = encodeRecording(recording);
    this.fileName = fileNameOf(recording);
    this.missed = first.flatMap(({ question, right }) =>
      right === false ? [prepared.exam.questions[question - 1]] : [],
    );
    const unmet = deck.filter((id) => !first.some(({ question }) => question === id)).length;
    this.mark = prepared.spec.options.exam
      ? `${first.length} of ${deck.length} answered. Your teacher will mark them.`
      : `${first.length - this.missed.length} of ${first.length} right first time${unmet > 0 ? `, with ${unmet} not yet asked` : ''}.`;
  }

  /** Writes the recording into the game's own folder, once, and never over another. Says where, or why not. */
  keep(files: Files): { isKept: boolean; line: string } {
    let path = files.home('hand-ins', this.fileName);
    for (let copy = 2; this.isTaken(files, path); copy++)
      path = files.home('hand-ins', this.fileName.replace(/\.json$/, `-${copy}.json`));
    try {
      files.write(new Map([[path, this.bytes]]));
      return { isKept: true, line: `Your recording is ${path}` };
    } catch (error) {
      return { isKept: false, line: `The recording was not kept: ${messageOf(error)}` };
    }
  }

  /** The code under a line that says what it is. */
  get codeLines(): string[] {
    return ['Hand in this code, from its first bracket to its last:', this.code];
  }

  /** Whether anything but this very recording is at a path. */
  private isTaken(files: Files, path: string): boolean {
    try {
      return strFromU8(files.read(path)) !== strFromU8(this.bytes);
    } catch {
      return files.modified(path) !== undefined;
    }
  }
}
