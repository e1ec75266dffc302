// The hand-ins that hold moves and not answers, and so are replayed: recordings, and codes of the first version.
import { inflateSync, strFromU8 } from 'fflate';
import * as v from 'valibot';
import { InputError } from '../../core/text/InputError.js';
import { prepareStored } from '../../catalog/modes.js';
import { isQuiz, type PreparedGame, type PreparedQuiz } from '../../engine/Rules.js';
import { formatBank, idOf } from '../../questions/bank.js';
import type { Question } from '../../questions/Question.js';
import { hashState } from '../../recording/hashes.js';
import { inputsOf } from '../../recording/KeyTable.js';
import type { Recording } from '../../recording/Recording.js';
import { prepareRecorded, replayAll } from '../../recording/resume.js';
import { sittingOf, type Sitting } from '../code/Sitting.js';

const OTHER_RULES =
  'it was played under other rules than this version has, so it cannot be replayed';
const CHANGED =
  'it does not replay on this quiz; the maze, the rules or a kind in its file may have been changed';
const NOT_AS_PLAYED =
  'from another quiz, or from an earlier version of the game whose sheet has been changed or is now read differently; if so, give --quiz the sheet as it was played, the shared page or a recording';
/** The first version made no code of more than 2,000 characters. */
const MOST_BYTES = 1250;

const text = v.string();
const firstCode = v.object({
  /** The id of its questions. */
  quiz: text,
  name: text,
  rules: v.number(),
  mode: text,
  seed: text,
  options: v.record(text, v.union([text, v.number()])),
  /** The names of the sources that the teacher's file gives, and the maze if that does not. */
  needs: v.array(text),
  maze: v.optional(text),
  keys: text,
  keyTable: v.optional(v.array(text)),
  /** Of the last state. */
  hash: text,
});

/** What a code of the first version holds. */
export type FirstCode = v.InferOutput<typeof firstCode>;

/** Throws if some bytes are no such code. */
export function firstCodeIn(bytes: Uint8Array): FirstCode {
  if (bytes.length > MOST_BYTES) throw new RangeError('it is too large');
  return v.parse(firstCode, JSON.parse(strFromU8(inflateSync(bytes))));
}

/** Replays a code on the teacher's quiz, which must be as it was played. Throws an InputError that says why it cannot be. */
export async function replayCode(code: FirstCode, quiz: PreparedQuiz): Promise<Sitting> {
  const { mode, seed, options, needs, maze, rules } = code;
  const played = { ...quiz.spec.sources };
  if (code.quiz !== idOf(quiz.exam.questions)) {
    const asRead = withoutPairs(quiz.exam.questions);
    if (code.quiz !== idOf(asRead)) throw new InputError(NOT_AS_PLAYED);
    played.questions = formatBank(asRead);
  }
  const given = needs.map((source) => [source, played[source]]);
  if (given.some(([, text]) => text === undefined))
    throw new InputError(
      'these questions were played from another file; name that one with --quiz',
    );
  const sources = { maze, ...Object.fromEntries(given) };
  const prepared = asQuiz(await prepareStored({ mode, seed, options, sources, title: '' }, rules));
  if (rules !== prepared.rules.rulesVersion) throw new InputError(OTHER_RULES);
  const [game, inputs] = [prepared.start(), inputsOf(code)];
  for (const input of inputs) game.step(input);
  if (hashState(game, prepared.rules, 0).hash !== code.hash) throw new InputError(CHANGED);
  return sittingOf(prepared, game, inputs, code);
}

/** Replays a recording on the quiz that it holds. Throws an InputError that says why it cannot be. */
export async function replayRecording(
  recording: Recording,
): Promise<{ sitting: Sitting; quiz: PreparedQuiz }> {
  const quiz = asQuiz(await prepareRecorded(recording));
  if (recording.base || recording.rulesVersion !== quiz.rules.rulesVersion)
    throw new InputError(OTHER_RULES);
  const { recorder, difference } = await replayAll(recording, quiz);
  if (difference) throw new InputError(`damaged: ${difference}`);
  return { sitting: sittingOf(quiz, recorder.game, inputsOf(recording), recording), quiz };
}

/** Some questions, less the pairs of matching ones, which the first version skipped. Those stand together, under one first line. */
function withoutPairs(questions: readonly Question[]): Question[] {
  const stems = questions.map(({ text, answers, wrong }) =>
    text.includes('\n') && wrong.length > 0
      ? `${answers.length + wrong.length} ${text.split('\n')[0]}`
      : undefined,
  );
  return questions.filter(
    (_, at) => !stems[at] || ![stems[at - 1], stems[at + 1]].includes(stems[at]),
  );
}

/** The game itself. Throws an InputError if it has no questions. */
function asQuiz(prepared: PreparedGame): PreparedQuiz {
  if (isQuiz(prepared)) return prepared;
  throw new InputError(`from another game: ${prepared.spec.title || 'it'} is no quiz`);
}
