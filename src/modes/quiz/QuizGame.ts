// A quiz in play: a maze, its doors, and an examiner. docs/quizzes.md says the same in words.
import { inBraces } from '../../core/braces.js';
import {
  refusal,
  reseedOf,
  type CloneOptions,
  type GameEvent,
  type Outcome,
  type RestorableGame,
  type StepResult,
} from '../../core/Game.js';
import { directionOf, moved, type Position } from '../../core/geometry.js';
import { normalizeKey } from '../../core/keys.js';
import { NO_CUES, type GridView, type QuestionView } from '../../core/view.js';
import { MazeGame } from '../../maze/view/MazeGame.js';
import type { MazeSnapshot, MazeState, Tally } from '../../maze/mazeTypes.js';
import type { Question } from '../../questions/Question.js';
import { Doors, KeylessTA } from './Doors.js';
import { Examiner, goesOn, type Asked, type ExaminerSnapshot } from './Examiner.js';
import {
  describeQuizEvent,
  LET_OFF_TURNS,
  OCCASIONS,
  type Occasion,
  type QuizEvent,
} from './occasions.js';
import type { QuizPlan } from './plan.js';
import { QuizMaze } from './QuizMaze.js';
import { markingOf, mazeViewOf, questionViewOf } from './quizView.js';

/** The maze's state, and the quiz's. It never holds an answer. */
export interface QuizState extends MazeState {
  question: (Asked & { text: string; code: string }) | null;
  /** How many questions have not been answered rightly yet or, in an exam, at all. */
  remaining: number;
  /** Those of this level that are shut. */
  doors: Position[];
}

/** All that decides what comes next. The maze's own turn leaves out answers and doors. */
export interface QuizSnapshot extends MazeSnapshot {
  readonly examiner: ExaminerSnapshot;
  readonly opened: readonly string[];
  readonly occasion?: Occasion;
}

/** Sends each input to the question that is waiting, or else to the maze. Every accepted one is a turn. */
export class QuizGame implements RestorableGame {
  readonly examiner: Examiner;
  private readonly doors: Doors;
  readonly maze: QuizMaze;
  private readonly classic: MazeGame<QuizEvent>;
  /** Why the examiner is asking, while it is. */
  private occasion: Occasion | undefined;
  private cues = NO_CUES;
  private turn = 0;

  constructor(
    private readonly plan: QuizPlan,
    private readonly seed: string,
  ) {
    const isShut = (at: Position): boolean => this.doors.isShut(this.maze.building.level, at);
    this.examiner = new Examiner(plan.questions, plan.count, seed, plan.examRules);
    this.doors = new Doors(plan.doors);
    this.maze = new QuizMaze(plan.maze, {
      ...plan.counts,
      seed,
      createTA: plan.doors.length > 0 ? ({ random }) => new KeylessTA(random, isShut) : undefined,
    });
    this.classic = new MazeGame(this.maze);
    this.maze.asks = (by) =>
      by === 'instructor' ? this.examiner.remaining > 0 : plan.asks.includes(by);
  }

  /** Plays a key of the classic game, the digit of a choice, or a text or some digits in braces. */
  step(input: string): StepResult {
    this.cues = NO_CUES;
    if (this.outcome !== 'playing') return refusal('game-over');
    const result = this.occasion
      ? this.answer(input, this.occasion)
      : this.walk(normalizeKey(input));
    if (result.accepted) this.turn++;
    return result;
  }

  /** Of the inputs in braces, for a typed answer or for many ticks, one is listed. */
  legalKeys(): string[] {
    const { asked } = this.examiner;
    if (!asked) return this.maze.legalKeys();
    const digits = asked.choices.map((_, index) => String(index + 1));
    if (digits.length === 0) return ['{?}'];
    return asked.many ? [...digits, inBraces(digits.join(' '))] : digits;
  }

  /** A reseeded copy has the same maze, deck and question. */
  clone(options?: CloneOptions): QuizGame {
    const copy = new QuizGame(this.plan, reseedOf(options) ?? this.seed);
    copy.restore({ ...this.snapshot(), random: this.maze.clone(options).snapshot().random });
    return copy;
  }

  /** `Q` quits at a question too, as a letter is no answer. */
  isQuit(input: string): boolean {
    return this.classic.isQuit(input);
  }

  /** The maze's. */
  get outcome(): Outcome {
    return this.maze.outcome;
  }

  /** The maze's. */
  get tally(): Tally {
    return this.maze.tally;
  }

  /** Whether a question is waiting for its answer. */
  get isAsking(): boolean {
    return this.occasion !== undefined;
  }

  /** A fresh copy. */
  get state(): QuizState {
    const { asked, questions, remaining } = this.examiner;
    const { state } = this.maze;
    return {
      ...state,
      turn: this.turn,
      question: asked ? shownOf(asked, questions[asked.id - 1]) : null,
      remaining,
      doors: this.doors.shutOn(state.level),
    };
  }

  /** The question, or else the maze. */
  get view(): GridView | QuestionView {
    const { classic, examiner, occasion, cues } = this;
    const grid = this.doors.over(classic.view.grid, this.maze.building.level);
    const view = mazeViewOf(
      { ...classic.view, grid },
      this.turn,
      examiner,
      this.plan.doors.length > 0,
    );
    return { ...(occasion ? questionViewOf(examiner, occasion, view.hud) : view), cues };
  }

  /** Plain data from which `restore` goes on exactly as this game would. */
  snapshot(): QuizSnapshot {
    const { occasion } = this;
    return {
      ...this.maze.snapshot(),
      turn: this.turn,
      examiner: this.examiner.snapshot(),
      opened: [...this.doors.opened],
      ...(occasion && { occasion }),
    };
  }

  /** The snapshot must come from a game with the same plan. */
  restore(snapshot: QuizSnapshot): void {
    this.maze.restore(snapshot);
    this.examiner.restore(snapshot.examiner);
    this.doors.opened = new Set(snapshot.opened);
    [this.turn, this.occasion, this.cues] = [snapshot.turn, snapshot.occasion, NO_CUES];
  }

  /** Asks the question with an id, or the next, and returns the event of that. It does nothing while one is waiting. */
  ask(occasion: Occasion, id?: number): QuizEvent[] {
    if (this.occasion || this.outcome !== 'playing') return [];
    this.examiner.ask(id);
    this.occasion = occasion;
    this.cues = { ...this.cues, isNewScreen: true };
    return [{ type: 'question', ...occasion }];
  }

  /** A key of the classic game. A step at a shut door is a knock, for which the TAs stand still. */
  private walk(key: string): StepResult {
    const { level, student } = this.maze.state;
    const direction = directionOf(key);
    const cell = direction && moved(student, direction);
    if (cell && this.doors.isShut(level, cell)) {
      const door = { by: 'door', cell } as const;
      const asks = this.plan.asks.includes(door.by) && this.examiner.hasQuestion;
      return { accepted: true, events: asks ? this.ask(door) : this.reward(door) };
    }
    const result = this.maze.step(key);
    const events = result.events.flatMap((event): GameEvent[] => {
      if (event.type !== 'question') return [event];
      const occasion = 'cell' in event ? { by: event.by, cell: event.cell } : { by: event.by };
      // Once an exam has no question left, what hung on one is free.
      return this.examiner.hasQuestion ? this.ask(occasion) : this.reward(occasion);
    });
    return { ...result, events };
  }

  /** Marks an input, if it is an answer, and settles what hung on it. */
  private answer(input: string, occasion: Occasion): StepResult {
    const { examiner } = this;
    const asked = questionViewOf(examiner, occasion, []);
    const marked = examiner.mark(input);
    if (!marked) return refusal('answer-first');
    const { answer } = marked;
    this.occasion = undefined;
    const outcome = goesOn(answer) ? this.reward(occasion) : this.penalize(occasion);
    this.cues = { ...NO_CUES, isNewScreen: true };
    if (examiner.isExam)
      return { accepted: true, events: [{ type: 'answer', ...answer }, ...outcome] };
    const consequence =
      outcome
        .flatMap((event) => (event.type === 'question' ? [] : describeQuizEvent(event)))
        .join(' ') || (answer.right ? '' : OCCASIONS[occasion.by].afterMiss);
    const marking = markingOf({ ...asked, hud: this.view.hud }, examiner, marked, consequence);
    const text = [`${marking.remark} The answer is: ${marking.told}`.trim(), marking.why]
      .filter(Boolean)
      .join('. ')
      .replace(/\s*\n\s*/g, ' ');
    const correction = answer.right
      ? []
      : [{ type: 'correction', question: answer.question, text }];
    this.cues = { ...this.cues, marking };
    return { accepted: true, events: [{ type: 'answer', ...answer }, ...correction, ...outcome] };
  }

  /** What a right answer earns. */
  private reward(occasion: Occasion): GameEvent[] {
    const { maze } = this;
    if (occasion.by === 'ta') {
      maze.building.floor.appeaseTas(LET_OFF_TURNS);
      return [{ type: 'let-off' }];
    }
    if (occasion.by === 'door') {
      this.doors.open(maze.state.level, occasion.cell);
      return [{ type: 'open' }];
    }
    return occasion.by === 'instructor' && this.examiner.remaining > 0
      ? this.ask(occasion)
      : maze.carryOn(occasion);
  }

  /** What a miss costs. The Instructor only goes on asking. */
  private penalize(occasion: Occasion): GameEvent[] {
    if (occasion.by === 'instructor') return this.ask(occasion);
    return occasion.by === 'ta' ? this.maze.carryOn(occasion) : [];
  }
}

/** A fresh copy of what a student sees of a question. */
function shownOf(
  { id, choices, letters, many }: Asked,
  { text, code }: Question,
): QuizState['question'] {
  return {
    id,
    text,
    code,
    choices: [...choices],
    ...(letters && { letters: [...letters] }),
    ...(many && { many }),
  };
}
