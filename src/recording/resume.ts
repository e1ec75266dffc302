// From a recording back to a game in play.
import { InputError, messageOf } from '../core/text/InputError.js';
import type { Pace } from '../core/Workers.js';
import { prepareStored } from '../catalog/modes.js';
import { isQuiz, type PreparedGame } from '../engine/Rules.js';
import { inputsOf } from './KeyTable.js';
import { Recorder } from './Recorder.js';
import type { Recording } from './Recording.js';
import { Verifier } from './Verifier.js';

export const INPUTS_PER_REPORT = 2000;

/** Reads a recording's spec. Throws an InputError if this version cannot play it. */
export async function prepareRecorded(recording: Recording): Promise<PreparedGame> {
  const prepared = await prepareStored(recording.spec, recording.rulesVersion).catch(
    (cause: unknown) => {
      throw new InputError(`the game in this file cannot be played: ${messageOf(cause)}`, {
        cause,
      });
    },
  );
  if (recording.rulesVersion > prepared.rules.rulesVersion) {
    throw new InputError(
      'the file was made under the rules of a newer version of the game; upgrade to open it',
    );
  }
  return prepared;
}

/** Whether a rule has been mended since, so that the recording's keys may play another game. */
export function isUnderEarlierRules(recording: Recording, { rules }: PreparedGame): boolean {
  return recording.rulesVersion < rules.rulesVersion;
}

/** Plays a recording's keys into a new recorder, as far as they play as recorded, and says where they do not. */
export async function replayAll(
  recording: Recording,
  prepared: PreparedGame,
  pace?: Pace,
): Promise<{ recorder: Recorder; difference?: string }> {
  const pass = async (followed: Recording): ReturnType<typeof replayAll> => {
    const recorder = new Recorder(prepared, recording.base, recording.trail);
    const verifier = new Verifier(recorder, prepared.rules, followed);
    for (const key of inputsOf(recording)) {
      if (verifier.hasFailed) break;
      recorder.step(key);
      verifier.afterInput();
      if (pace && recorder.inputs % INPUTS_PER_REPORT === 0)
        await pace(recorder.inputs / recording.keys.length);
    }
    return { recorder, difference: verifier.verdict() };
  };
  // To follow the trail takes as long as to play, so that is done only to find where a replay went astray.
  const quick = await pass({ ...recording, trail: undefined });
  return quick.difference && recording.trail ? pass(recording) : quick;
}

/**
 * The game where a recording left off: by its keys while the rules are the same, and by its
 * snapshot after they have changed. Throws an InputError if the recording is damaged.
 */
export async function resume(recording: Recording, pace?: Pace): Promise<Recorder> {
  const prepared = await prepareRecorded(recording);
  const { rulesVersion, keys, keyTable, snapshot, snapshotHash } = recording;
  const { hinted, takenOver, seconds, name } = recording;
  let recorder: Recorder;
  if (isUnderEarlierRules(recording, prepared)) {
    const earlier = [...(recording.base?.earlier ?? []), { rulesVersion, keys, keyTable }];
    recorder = new Recorder(prepared, { snapshot, snapshotHash, earlier });
  } else {
    const replayed = await replayAll(recording, prepared, pace);
    if (replayed.difference) throw new InputError(`the file is damaged: ${replayed.difference}`);
    recorder = replayed.recorder;
  }
  Object.assign(recorder.notes, { hinted, takenOver, seconds, name });
  if (isQuiz(prepared)) recorder.notes.date = recording.date;
  return recorder;
}
