// One student's game, as much of it as marking needs. A code holds this, and a recording gives it.
import leven from 'leven';
import type { Game } from '../../core/Game.js';
import { grouped } from '../../core/grouped.js';
import { sha256 } from '../../core/sha256.js';
import type { PreparedQuiz } from '../../engine/Rules.js';
import { isTyped, type Answer, type Question } from '../../questions/Question.js';
import { hashOf } from '../../recording/hashes.js';
import {
  byteOf,
  choicePrintOf,
  choicesOf,
  exhibitOf,
  fixedPartOf,
  wordingOf,
  type Fingerprint,
  type Wording,
} from './fingerprints.js';

/** More letters than two typos change. */
const FULL_CLEARANCE = 9;
/** Past so many pairs of a drawn question and another, no clearance is measured. */
const MOST_PAIRS = 2_000_000;
const ID_DIGITS = 10;

/** Plain data, which claims no mark. */
export interface Sitting {
  /** As it was typed. */
  readonly name: string;
  /** When the game began by the student's clock, in milliseconds since 1970. */
  readonly began?: number;
  readonly isEscaped: boolean;
  /** The version of the quiz's rules. */
  readonly rules: number;
  readonly seed: string;
  /** A hash of the seed and all the inputs. */
  readonly moves: string;
  readonly settings: Settings;
  /** A hash of the wording and order of the whole sheet as it was played, and how many questions it had. */
  readonly edition: string;
  readonly size: number;
  /** Those that the game drew or asked, by their ids. */
  readonly questions: readonly Played[];
  /** In the order given. */
  readonly tries: readonly Try[];
}

/** How a game was set up. */
export interface Settings {
  readonly mode: string;
  /** A hash of the maze or the scenario; empty for classrooms that the seed makes. */
  readonly stage: string;
  readonly count: number;
  readonly tas: number;
  readonly skills: number;
  readonly isExam: boolean;
}

/** A question of the sheet as it was played. */
export interface Played extends Wording {
  readonly id: number;
  /** Every question that the game left out differs from it in at least so many letters. */
  readonly clearance: number;
  /** Set if others had its very words and choices: a byte of its topic's hash, and how many of them all had that topic. */
  readonly twins?: { readonly topic: number; readonly count: number };
}

/** One answer. */
export interface Try {
  /** The question's place among the sitting's. */
  readonly at: number;
  /** What was typed, chosen or, where many could be, ticked. */
  readonly given: string | Fingerprint | readonly Fingerprint[];
  /** What the game said; nothing in an exam. It tells which marks have moved, and earns none. */
  readonly wasRight?: boolean;
}

const editions = new WeakMap<readonly Question[], string>();

/** The sitting of a game of `prepared`, which these inputs have led to. `date` is when it began. */
export function sittingOf(
  prepared: PreparedQuiz,
  game: Game,
  inputs: readonly string[],
  { name = '', date = '' }: { name?: string; date?: string },
): Sitting {
  const { exam, spec, rules } = prepared;
  const { deck, answers } = exam.marksOf(game);
  const ids = [...new Set([...deck, ...answers.map(({ question }) => question)])];
  const places = new Map(ids.sort((a, b) => a - b).map((id, at) => [id, at]));
  const { count, tas, skills } = spec.options as Record<string, number>;
  const isExam = spec.options.exam === true;
  return {
    name: name.trim(),
    began: Date.parse(date) || undefined,
    isEscaped: game.outcome === 'escaped',
    rules: rules.rulesVersion,
    seed: spec.seed,
    moves: hashOf([spec.seed, inputs]).slice(0, ID_DIGITS),
    settings: { mode: spec.mode, stage: stageOf(prepared), count, tas, skills, isExam },
    edition: editionOf(exam.questions),
    size: exam.questions.length,
    questions: playedOf(exam.questions, ids),
    tries: answers.map((answer) => ({
      at: places.get(answer.question) as number,
      given: givenIn(answer, exam.questions[answer.question - 1]),
      wasRight: answer.right,
    })),
  };
}

/** As in `Settings`. */
export function stageOf({ exam: { stage } }: PreparedQuiz): string {
  return stage === undefined ? '' : hashOf(stage).slice(0, ID_DIGITS);
}

/** As in `Sitting`. */
export function editionOf(questions: readonly Question[]): string {
  const edition = editions.get(questions) ?? sha256(questions.map(shownOf).join());
  editions.set(questions, edition);
  return edition.slice(0, ID_DIGITS);
}

/** A text that questions share if a student cannot tell them apart. */
function shownOf(question: Question): string {
  return JSON.stringify([question.text, exhibitOf(question), choicesOf(question)]);
}

/** The questions with some ids, each with what keeps it from being taken for another of its sheet. */
function playedOf(questions: readonly Question[], ids: readonly number[]): Played[] {
  const drawn = new Set(ids.map((id) => questions[id - 1]));
  const leftOut = questions.filter((question) => !drawn.has(question));
  const isMeasured = drawn.size * leftOut.length <= MOST_PAIRS;
  const [rivals, byText] = [grouped(leftOut, fixedPartOf), grouped(questions, ({ text }) => text)];
  return ids.map((id) => {
    const question = questions[id - 1];
    const { text, topic } = question;
    const nearer = (maxDistance: number, rival: Question): number =>
      maxDistance && leven(text, rival.text, { maxDistance });
    const twins = (byText.get(text) ?? []).filter((each) => shownOf(each) === shownOf(question));
    const count = twins.filter((twin) => twin.topic === topic).length;
    return {
      id,
      ...wordingOf(question),
      clearance: (rivals.get(fixedPartOf(question)) ?? []).reduce(
        nearer,
        isMeasured ? FULL_CLEARANCE : 0,
      ),
      ...(twins.length > 1 && { twins: { topic: byteOf(topic), count } }),
    };
  });
}

/** As in `Try`. */
function givenIn({ given, ticks }: Answer, question: Question): Try['given'] {
  if (isTyped(question)) return given;
  return ticks?.map(choicePrintOf) ?? choicePrintOf(given);
}
