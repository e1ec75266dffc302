// One student's attempt at a quiz in a learning management system, by SCORM 1.2.
import { base64 } from '@scure/base';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { nameIn } from '../../engine/playerNames.js';
import { isQuiz, type PreparedGame } from '../../engine/Rules.js';
import type { Answer } from '../../questions/Question.js';
import { hashOf } from '../../recording/hashes.js';
import { Recorder } from '../../recording/Recorder.js';
import { drawSeed } from '../../store/seeds.js';
import type { Shared } from './Shared.js';

/** Of `suspend_data`. */
const MOST_CHARACTERS = 4096;
const NOT_TAKEN = 'Your course has not taken your latest mark. Check that you are still signed in.';
const [UNASKED, RIGHT, MISSED] = ['-', 'r', 'x'];
/** What an LMS keeps between visits. Students' attempts are stored so, and must go on opening. */
const suspended = v.object({
  /** A hash of the page's game. */
  quiz: v.string(),
  seed: v.string(),
  /** A letter for the first try at each question drawn, in the order of their ids. */
  marks: v.string(),
  /** Where the game stood, if there was room for that. */
  snapshot: v.optional(v.record(v.string(), v.unknown())),
});

/** A session with an LMS, whose values have SCORM's names. */
export interface Lms {
  get(name: string): string;
  /** Sets some values, and has them stored. Returns whether all were taken. */
  commit(values: Readonly<Record<string, string>>): boolean;
}

/** All of an attempt's games have one seed, and the first try at each question stands, however often the game is begun again. */
export class Course {
  readonly student: string;
  readonly seed: string;
  /** Out of 100; nothing before the first answer. */
  score: number | undefined;
  /** Whether the LMS has taken all that it was last sent. */
  isUpToDate = true;
  private readonly quiz: string;
  private readonly marks: string[];
  private readonly snapshot: object | undefined;
  private isComplete: boolean;
  /** The game in play, and how far it had got when it was last sent. */
  private recorder: Recorder | undefined;
  private sent = '';

  /** What the LMS has kept of another quiz, or has damaged, is not used. `warn` tells the student. */
  constructor(
    private readonly lms: Lms,
    { spec, seed }: Shared,
    private readonly warn: (message: string) => void,
  ) {
    this.quiz = hashOf([spec, seed]);
    const kept = unpacked(lms.get('cmi.suspend_data'));
    const own = kept?.quiz === this.quiz ? kept : undefined;
    const names = ['name', 'id'].map((part) => nameIn(lms.get(`cmi.core.student_${part}`)));
    this.student = names.find(Boolean) ?? 'Student';
    this.seed = own?.seed ?? seed ?? drawSeed();
    [this.marks, this.snapshot] = [[...(own?.marks ?? '')], own?.snapshot];
    this.isComplete = own !== undefined && /completed|passed|failed/.test(this.status);
    if (/^(not attempted|browsed|)$/.test(this.status))
      this.send({ 'cmi.core.lesson_status': 'incomplete', 'cmi.core.exit': 'suspend' });
    else this.send({ 'cmi.core.exit': 'suspend' });
  }

  /** The game where the student left it or, failing that, at its start. It must have this attempt's seed. */
  resume(prepared: PreparedGame): Recorder {
    const { snapshot } = this;
    const isUsable = snapshot && v.is(prepared.snapshotShape(), snapshot);
    const base = isUsable ? { snapshot, snapshotHash: hashOf(snapshot), earlier: [] } : undefined;
    const recorder = new Recorder(prepared, base);
    if (this.marks.length > 0) this.follow(recorder);
    return recorder;
  }

  /** Call it after each input. It reports each answer, and the escape. */
  follow(recorder: Recorder): void {
    const { prepared, game, outcome } = recorder;
    if (!isQuiz(prepared)) return;
    const count = prepared.exam.marksOf(game).answers.length;
    const [progress, before] = [`${count} ${outcome}`, this.sent];
    [this.recorder, this.sent] = [recorder, progress];
    if (progress === before) return;
    this.report();
    if (!this.isUpToDate) this.warn(NOT_TAKEN);
  }

  /** Sends the mark, the status and where the game stands. */
  report(): void {
    const { recorder, marks } = this;
    if (!recorder || !isQuiz(recorder.prepared)) return;
    const { exam } = recorder.prepared;
    const { deck, answers } = exam.marksOf(recorder.game);
    const drawn = deck.toSorted((a, b) => a - b);
    const firsts = new Map(answers.toReversed().map(({ question, right }) => [question, right]));
    drawn.forEach((id, at) => {
      if ((marks[at] ?? UNASKED) !== UNASKED) return;
      marks[at] = firsts.has(id) ? (firsts.get(id) ? RIGHT : MISSED) : UNASKED;
    });
    const pointsOf = (ids: number[]): number =>
      ids.reduce((sum, id) => sum + (exam.questions[id - 1].points ?? 1), 0);
    const share = pointsOf(drawn.filter((_, at) => marks[at] === RIGHT)) / (pointsOf(drawn) || 1);
    if (marks.some((mark) => mark !== UNASKED)) this.score = Number((100 * share).toFixed(1));
    this.isComplete ||= recorder.outcome === 'escaped';
    const kept = { quiz: this.quiz, seed: this.seed, marks: marks.join('') };
    const whole = packed({ ...kept, snapshot: recorder.snapshot() }, answers);
    this.send({
      'cmi.suspend_data': whole.length <= MOST_CHARACTERS ? whole : packed(kept),
      ...(this.score !== undefined && {
        'cmi.core.score.min': '0',
        'cmi.core.score.max': '100',
        'cmi.core.score.raw': String(this.score),
      }),
      'cmi.core.lesson_status': this.isComplete ? 'completed' : 'incomplete',
    });
  }

  /** As the LMS has it. */
  private get status(): string {
    return this.lms.get('cmi.core.lesson_status');
  }

  /** An attempt that is only being looked over is left as it is. */
  private send(values: Readonly<Record<string, string>>): void {
    if (this.lms.get('cmi.core.lesson_mode') !== 'review')
      this.isUpToDate = this.lms.commit(values);
  }
}

/** Of a game's `answers`, wherever its snapshot has them, only each question's first miss and first right one are kept, with no words. */
function packed(data: object, answers: readonly Answer[] = []): string {
  const brief = new Map(
    answers.map(({ question, right }) => [`${question} ${right}`, { question, given: '', right }]),
  );
  const json = JSON.stringify(data, (_, value) =>
    Array.isArray(value) && value[0] && value[0] === answers[0] ? [...brief.values()] : value,
  );
  return base64.encode(deflateSync(strToU8(json), { level: 9 }));
}

/** The inverse of `packed`; nothing for any other text. */
function unpacked(text: string): v.InferOutput<typeof suspended> | undefined {
  try {
    return v.parse(suspended, JSON.parse(strFromU8(inflateSync(base64.decode(text)))));
  } catch {
    return undefined;
  }
}
