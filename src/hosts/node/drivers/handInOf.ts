// What a quiz gives to hand in, loaded only for a quiz.
import { isQuiz } from '../../../engine/Rules.js';
import type { HandIn } from '../../../classroom/handIn.js';
import type { Recorder } from '../../../recording/Recorder.js';

/** For a quiz whose student has a name, or `isWanted` anyway, a function that makes its hand-in as it then stands. */
export async function handInOf(
  recorder: Recorder,
  isWanted = false,
): Promise<(() => HandIn) | undefined> {
  const { prepared, notes } = recorder;
  if (!isQuiz(prepared) || (notes.name === undefined && !isWanted)) return undefined;
  const { HandIn } = await import('../../../classroom/handIn.js');
  return () => new HandIn(recorder, prepared);
}
