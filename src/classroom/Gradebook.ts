// Taking hand-ins. Each is replayed on the teacher's quiz, and nothing that it claims is believed but its name.
import { InputError, messageOf } from '../core/text/InputError.js';
import type { Progress } from '../core/Workers.js';
import type { PreparedQuiz } from '../engine/Rules.js';
import { isRight } from '../questions/marking/mark.js';
import { folded } from '../questions/marking/spelling.js';
import type { Answer, Question } from '../questions/Question.js';
import { unpack, type Found } from './handInCode.js';
import { hashOf } from '../recording/hashes.js';
import type { Recording } from '../recording/Recording.js';
import { commonestQuiz, replayCode, replayRecording, type Replayed } from './replayHandIn.js';

/** Where a hand-in was found. `line` is that of a code. */
export interface Origin {
  readonly file: string;
  readonly line?: number;
}

/** One student's game, as its replay shows it. */
export interface Paper extends Origin {
  readonly name: string;
  readonly outcome: 'escaped' | 'unfinished';
  /** How many questions the game drew. */
  readonly drawn: number;
  /** As they are marked today. */
  readonly answers: readonly Answer[];
  /** How many of them the student's game marked otherwise. */
  readonly remarked: number;
}

/** A hand-in that does not count. */
export interface Rejection extends Origin {
  readonly why: string;
}

/** A class's work on one quiz. */
export interface ClassWork {
  readonly questions: readonly Question[];
  /** By name. */
  readonly papers: readonly Paper[];
  readonly rejected: readonly Rejection[];
}

/** A hand-in that has been read, and waits until the quiz is known. */
interface Submission extends Origin {
  readonly name: string;
  replay(quiz: PreparedQuiz | undefined): Promise<Replayed>;
}

/** A paper, with what tells its game from others. */
interface Entry extends Paper {
  /** The hash of its set-up, and then its inputs. */
  readonly moves: string;
}

/** Every hand-in that it is given ends up as a paper or as a rejection. */
export class Gradebook {
  private readonly submissions: Submission[] = [];
  private readonly recordings: Recording[] = [];
  private readonly rejected: Rejection[] = [];

  /** Without the teacher's `quiz`, codes cannot be read, and the quiz is the one that most recordings hold. */
  constructor(private readonly quiz: PreparedQuiz | undefined) {}

  /** Notes a hand-in that cannot be used. */
  reject({ file, line }: Origin, why: string, name = ''): void {
    this.rejected.push({ file, line, why: name ? `${why} (${name})` : why });
  }

  /** Takes a recording. */
  addRecording(origin: Origin, recording: Recording): void {
    const name = recording.name?.trim() ?? '';
    this.recordings.push(recording);
    this.submissions.push({ ...origin, name, replay: (quiz) => replayRecording(recording, quiz) });
  }

  /** Takes a code. */
  addCode(file: string, found: Found): void {
    const origin = { file, line: found.line };
    try {
      const packed = unpack(found);
      const replay = (): Promise<Replayed> => {
        if (this.quiz) return replayCode(packed, this.quiz);
        throw new InputError('a code does not hold its questions; name their file with --quiz');
      };
      this.submissions.push({ ...origin, name: packed.name.trim(), replay });
    } catch (error) {
      this.reject(origin, messageOf(error));
    }
  }

  /** Replays and marks all that it has taken, and keeps one paper for each student. */
  async close(onProgress?: Progress): Promise<ClassWork> {
    const quiz = this.quiz ?? (await commonestQuiz(this.recordings));
    const entries = new Map<string, Entry>();
    for (const [index, submission] of this.submissions.entries()) {
      try {
        this.enter(entries, entryOf(submission, await submission.replay(quiz)));
      } catch (error) {
        this.reject(submission, messageOf(error), submission.name);
      }
      onProgress?.((index + 1) / this.submissions.length);
    }
    const papers = [...entries.values()].map((paper) => ({
      ...paper,
      name: paper.name || `(${placeOf(paper)})`,
    }));
    const { compare } = new Intl.Collator('en', { numeric: true });
    return {
      questions: quiz?.exam.questions ?? [],
      papers: papers.sort((a, b) => compare(a.name, b.name)),
      rejected: this.rejected.sort((a, b) => compare(placeOf(a), placeOf(b))),
    };
  }

  /** Files an entry under its student. Of two, the first counts, unless the other goes on from it. */
  private enter(entries: Map<string, Entry>, entry: Entry): void {
    const student = entry.name ? folded(entry.name) : `\n${entry.moves}`;
    const known = entries.get(student);
    if (!known) return void entries.set(student, entry);
    const goesOn = entry.moves !== known.moves && entry.moves.startsWith(known.moves);
    const [kept, dropped] = goesOn ? [entry, known] : [known, entry];
    const what = kept.moves.startsWith(dropped.moves)
      ? 'the same game'
      : 'another game under this name';
    entries.set(student, kept);
    this.reject(dropped, `repeated: ${what} counts, from ${placeOf(kept)}`, entry.name);
  }
}

/** As in "forms.csv:12". */
export function placeOf({ file, line }: Origin): string {
  return line === undefined ? file : `${file}:${line}`;
}

/** The paper of a replayed game. */
function entryOf({ file, line, name }: Submission, { prepared, game, inputs }: Replayed): Entry {
  const { deck, answers } = prepared.exam.marksOf(game);
  const { mode, seed, options } = prepared.spec;
  const marked = answers.map((answer) =>
    markedAfresh(answer, prepared.exam.questions[answer.question - 1]),
  );
  return {
    file,
    line,
    name,
    outcome: game.outcome === 'escaped' ? 'escaped' : 'unfinished',
    drawn: deck.length,
    answers: marked,
    remarked: marked.filter(({ right }, index) => right !== answers[index].right).length,
    moves: hashOf([mode, seed, options]) + inputs.join(''),
  };
}

/** An answer with today's mark. One from a game that let only one choice be ticked keeps its own. */
function markedAfresh(answer: Answer, question: Question): Answer {
  return question.kind === 'all' && !answer.ticks
    ? answer
    : { ...answer, right: isRight(question, answer) };
}
