// Taking hand-ins. Each is replayed, and nothing that it claims is believed but its name.
import type { Game } from '../../core/Game.js';
import { InputError, messageOf } from '../../core/text/InputError.js';
import { prepareGame } from '../../modes/modes.js';
import { isExamined, type Examined, type PreparedGame } from '../../modes/Rules.js';
import { idOf } from '../../questions/bank.js';
import { folded } from '../../questions/marking/spelling.js';
import type { Answer, Question } from '../../questions/Question.js';
import { unpack, type Found } from '../handInCode.js';
import { hashOf, hashState } from '../hashes.js';
import { inputsOf } from '../KeyTable.js';
import type { Recording } from '../Recording.js';
import { isUnderEarlierRules, prepareRecorded, replayAll } from '../resume.js';

const EARLIER_RULES =
  'it was played under other rules than this version has, so it cannot be replayed';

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
  readonly answers: readonly Answer[];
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

/** A paper, with what tells its quiz and its game from others. */
interface Entry extends Paper {
  readonly questions: readonly Question[];
  /** The hash of its set-up, and then its inputs. */
  readonly moves: string;
}

/** Every hand-in that it is given ends up as a paper or as a rejection. */
export class Gradebook {
  private readonly entries: Entry[] = [];
  private readonly rejected: Rejection[] = [];

  /** Without the teacher's `quiz`, codes cannot be read, and the quiz is the one that most recordings hold. */
  constructor(private readonly quiz: Examined | undefined) {}

  /** Notes a hand-in that cannot be used. */
  reject({ file, line }: Origin, why: string): void {
    this.rejected.push({ file, line, why });
  }

  /** Takes a recording. */
  async addRecording(origin: Origin, recording: Recording): Promise<void> {
    await this.add(origin, recording.name, async () => {
      const prepared = examined(await prepareRecorded(recording));
      if (recording.base || isUnderEarlierRules(recording, prepared))
        throw new InputError(EARLIER_RULES);
      const { recorder, difference } = await replayAll(recording, prepared);
      if (difference) throw new InputError(`damaged: ${difference}`);
      return { prepared, game: recorder.game, inputs: inputsOf(recording) };
    });
  }

  /** Takes a code. */
  async addCode(file: string, found: Found): Promise<void> {
    const origin = { file, line: found.line };
    let packed;
    try {
      packed = unpack(found);
    } catch (error) {
      return this.reject(origin, messageOf(error));
    }
    const { quiz } = this;
    const { name, mode, seed, options, needs, maze, hash, rules } = packed;
    const inputs = inputsOf(packed);
    await this.add(origin, name, async () => {
      if (!quiz)
        throw new InputError('a code does not hold its questions; name their file with --quiz');
      if (packed.quiz !== idOf(quiz.exam.questions)) throw new InputError('from another quiz');
      const sources = {
        maze,
        ...Object.fromEntries(needs.map((source) => [source, quiz.spec.sources[source]])),
      };
      if (needs.some((source) => quiz.spec.sources[source] === undefined))
        throw new InputError(
          'these questions were played from another file; name that one with --quiz',
        );
      const prepared = examined(await prepareGame({ mode, seed, options, sources, title: '' }));
      if (rules !== prepared.rules.rulesVersion) throw new InputError(EARLIER_RULES);
      const game = prepared.start();
      for (const input of inputs) game.step(input);
      if (hashState(game, prepared.rules, 0).hash !== hash)
        throw new InputError(
          'it does not replay on this quiz; the maze or the rules in its file may have been changed',
        );
      return { prepared, game, inputs };
    });
  }

  /** One paper for each student. Of two, the first counts, unless the other goes on from it. */
  close(): ClassWork {
    const questions = this.quiz?.exam.questions ?? this.commonestQuiz();
    const papers = new Map<string, Entry>();
    for (const entry of this.entries) {
      const student = entry.name ? folded(entry.name) : `\n${entry.moves}`;
      const known = papers.get(student);
      if (idOf(entry.questions) !== idOf(questions))
        this.reject(entry, whose(entry.name, 'from another quiz'));
      else if (!known) papers.set(student, entry);
      else {
        const goesOn = entry.moves !== known.moves && entry.moves.startsWith(known.moves);
        const [kept, dropped] = goesOn ? [entry, known] : [known, entry];
        const what = kept.moves.startsWith(dropped.moves)
          ? 'the same game'
          : 'another game under this name';
        papers.set(student, kept);
        this.reject(dropped, whose(entry.name, `repeated: ${what} counts, from ${placeOf(kept)}`));
      }
    }
    const named = [...papers.values()].map((paper) => ({
      ...paper,
      name: paper.name || `(${placeOf(paper)})`,
    }));
    const { compare } = new Intl.Collator('en', { numeric: true });
    return {
      questions,
      papers: named.sort((a, b) => compare(a.name, b.name)),
      rejected: this.rejected,
    };
  }

  /** Keeps the paper of a game that `replay` plays, or else why it could not. */
  private async add(origin: Origin, name = '', replay: () => Promise<Replayed>): Promise<void> {
    try {
      const { prepared, game, inputs } = await replay();
      const { deck, answers } = prepared.exam.marksOf(game);
      const { mode, seed, options } = prepared.spec;
      this.entries.push({
        ...origin,
        name: name.trim(),
        outcome: game.outcome === 'escaped' ? 'escaped' : 'unfinished',
        drawn: deck.length,
        answers,
        questions: prepared.exam.questions,
        moves: hashOf([mode, seed, options]) + inputs.join(''),
      });
    } catch (error) {
      this.reject(origin, whose(name, messageOf(error)));
    }
  }

  /** The questions that most entries have; of several, those that came first. */
  private commonestQuiz(): readonly Question[] {
    const counts = new Map<string, number>();
    for (const { questions } of this.entries)
      counts.set(idOf(questions), (counts.get(idOf(questions)) ?? 0) + 1);
    const most = Math.max(...counts.values());
    return (
      this.entries.find(({ questions }) => counts.get(idOf(questions)) === most)?.questions ?? []
    );
  }
}

/** A hand-in after its replay. */
interface Replayed {
  readonly prepared: Examined;
  readonly game: Game;
  readonly inputs: readonly string[];
}

/** As in "forms.csv:12". */
export function placeOf({ file, line }: Origin): string {
  return line === undefined ? file : `${file}:${line}`;
}

/** A reason, with the student's name after it if there is one. */
function whose(name: string, why: string): string {
  return name.trim() ? `${why} (${name.trim()})` : why;
}

/** The game itself. Throws an InputError if it has no questions. */
function examined(prepared: PreparedGame): Examined {
  if (isExamined(prepared)) return prepared;
  throw new InputError(`from another game: ${prepared.spec.title || 'it'} is no quiz`);
}
