// Replaying a student's keys on the teacher's quiz, so that a quiz of the student's own making earns nothing.
import type { Game } from '../core/Game.js';
import { InputError } from '../core/text/InputError.js';
import { prepareStored } from '../catalog/modes.js';
import { isQuiz, type PreparedQuiz, type GameSpec, type PreparedGame } from '../engine/Rules.js';
import { idOf } from '../questions/bank.js';
import type { Packed } from './handInCode.js';
import { hashState } from '../recording/hashes.js';
import { inputsOf } from '../recording/KeyTable.js';
import type { Recording } from '../recording/Recording.js';
import { prepareRecorded, replayAll } from '../recording/resume.js';

const OTHER_RULES =
  'it was played under other rules than this version has, so it cannot be replayed';
const CHANGED =
  'it does not replay on this quiz; the maze, the rules or a kind in its file may have been changed';
const READ_DIFFERENTLY =
  'from another quiz, or from a sheet that its earlier version of the game read differently; if so, give --quiz the shared page or a recording';

/** A hand-in after its replay. */
export interface Replayed {
  /** With the teacher's questions. */
  readonly prepared: PreparedQuiz;
  readonly game: Game;
  readonly inputs: readonly string[];
}

/** What a hand-in says of the game that was played. */
interface Claim extends Pick<GameSpec, 'mode' | 'seed' | 'options'> {
  /** The id of its questions. */
  readonly quiz: string;
  readonly rules: number;
  /** The names of the sources that the teacher's file must give, and the maze if that does not. */
  readonly needs: readonly string[];
  readonly maze?: string;
}

/** Throws an InputError that says why a code does not count. */
export async function replayCode(packed: Packed, quiz: PreparedQuiz): Promise<Replayed> {
  const prepared = await prepareClaimed(packed, quiz);
  const [game, inputs] = [prepared.start(), inputsOf(packed)];
  for (const input of inputs) game.step(input);
  if (hashState(game, prepared.rules, 0).hash !== packed.hash) throw new InputError(CHANGED);
  return { prepared, game, inputs };
}

/** Throws an InputError that says why a recording does not count. With no `quiz`, no recording holds one that can be played. */
export async function replayRecording(
  recording: Recording,
  quiz: PreparedQuiz | undefined,
): Promise<Replayed> {
  const own = asQuiz(await prepareRecorded(recording));
  if (recording.base) throw new InputError(OTHER_RULES);
  const { questions, carried } = own.exam;
  const needs = Object.keys(own.spec.sources).filter((source) => !(source in carried));
  const claim = {
    ...own.spec,
    ...carried,
    needs,
    quiz: idOf(questions),
    rules: recording.rulesVersion,
  };
  const prepared = await prepareClaimed(claim, quiz ?? own);
  const { recorder, difference } = await replayAll(recording, prepared);
  if (!difference) return { prepared, game: recorder.game, inputs: inputsOf(recording) };
  const damage = (await replayAll(recording, own)).difference;
  throw new InputError(damage ? `damaged: ${damage}` : CHANGED);
}

/** The quiz that most recordings hold, in the file that most of those hold; of several, a plain quiz, or else the first. */
export async function commonestQuiz(
  recordings: readonly Recording[],
): Promise<PreparedQuiz | undefined> {
  const quizzes: PreparedQuiz[] = [];
  for (const recording of recordings) {
    const prepared = await prepareRecorded(recording).catch(() => undefined);
    if (prepared && isQuiz(prepared)) quizzes.push(prepared);
  }
  const sameQuestions = largestGroup(quizzes, ({ exam }) => idOf(exam.questions));
  // A scenario's rules may win the game with no answer given.
  const plainFirst = sameQuestions.toSorted(
    (a, b) => Number('scenario' in a.spec.sources) - Number('scenario' in b.spec.sources),
  );
  return largestGroup(plainFirst, ({ spec }) => spec.sources.scenario)[0];
}

/** The game that a claim describes, made from the teacher's sources. */
async function prepareClaimed(claim: Claim, quiz: PreparedQuiz): Promise<PreparedQuiz> {
  const { mode, seed, options, needs, maze, rules } = claim;
  if (claim.quiz !== idOf(quiz.exam.questions))
    throw new InputError(rules < quiz.rules.rulesVersion ? READ_DIFFERENTLY : 'from another quiz');
  const given = needs.map((source) => [source, quiz.spec.sources[source]]);
  if (given.some(([, text]) => text === undefined))
    throw new InputError(
      'these questions were played from another file; name that one with --quiz',
    );
  const sources = { maze, ...Object.fromEntries(given) };
  const prepared = asQuiz(await prepareStored({ mode, seed, options, sources, title: '' }, rules));
  if (rules !== prepared.rules.rulesVersion) throw new InputError(OTHER_RULES);
  return prepared;
}

/** The game itself. Throws an InputError if it has no questions. */
function asQuiz(prepared: PreparedGame): PreparedQuiz {
  if (isQuiz(prepared)) return prepared;
  throw new InputError(`from another game: ${prepared.spec.title || 'it'} is no quiz`);
}

/** The most items that share a key. */
function largestGroup<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups.values()].sort((a, b) => b.length - a.length)[0] ?? [];
}
