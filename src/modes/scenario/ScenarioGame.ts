// A scenario in play: a classic game, or none, with screens and rules round it.
import {
  refusal,
  reseedOf,
  type CloneOptions,
  type GameEvent,
  type GameState,
  type Outcome,
  type RestorableGame,
  type StepResult,
} from '../../core/Game.js';
import { directionOf, stepsApart } from '../../core/geometry.js';
import { normalizeKey } from '../../core/keys.js';
import { RandomStream, type RandomState } from '../../core/RandomStream.js';
import {
  NO_CUES,
  TIMER_KEY,
  TURN_LABEL,
  withTurn,
  type Speech,
  type View,
} from '../../core/view.js';
import type { MazeGame } from '../../maze/view/MazeGame.js';
import type { Tally } from '../../maze/mazeTypes.js';
import { placeOf } from '../quiz/Doors.js';
import { QuizGame, type QuizSnapshot } from '../quiz/QuizGame.js';
import { AnswerJudge } from '../letters/AnswerJudge.js';
import { LetterDealer } from '../letters/LetterDealer.js';
import { RuleRunner } from './RuleRunner.js';
import type { Screen } from '../letters/LetterGame.js';
import { MAZE, type Scenario } from './Scenario.js';
import { shownElements } from '../letters/screenView.js';
import { describeRule } from './sentences.js';
import { triggerOf } from './triggers.js';
import { freshSituation, type Situation } from './Situation.js';
import { upperOf, type Vocabulary } from '../letters/Vocabulary.js';

const CAPTIONS_KEPT = 3;
const NO_MAZE = { level: null, student: null, held: 0, appeased: 0, tas: [], skills: [] };

/** The maze's state, and the screen's. */
export interface ScenarioState extends GameState {
  screen: string;
  target: string | null;
  elements: ({ show: string; text: string } & {
    [mark in 'highlighted' | 'hidden' | 'question' | 'picked' | 'matched']?: true;
  })[];
}

/** All that decides what comes next. */
interface ScenarioSnapshot {
  readonly outcome: Outcome;
  readonly turn: number;
  readonly situation: Situation;
  readonly captions: readonly Speech[];
  /** Where a stored snapshot lacks it, the last caption stands for it. */
  readonly question?: readonly Speech[];
  readonly random: RandomState;
  readonly maze?: QuizSnapshot;
}

/** Sends each input to the maze or to the screen that is showing, and then fires the rules. */
export class ScenarioGame implements RestorableGame {
  readonly openingEvents: readonly GameEvent[];
  private readonly board: LetterDealer;
  private readonly referee: AnswerJudge;
  private random: RandomStream;
  private situation = freshSituation();
  private captions: readonly Speech[] = [];
  private question: readonly Speech[] = [];
  private cues = NO_CUES;
  private turn = 0;

  /** The scenario must be valid, and `inner` a new game on its maze if it has one. */
  constructor(
    private readonly scenario: Scenario,
    private readonly vocabulary: Vocabulary,
    readonly inner: MazeGame | QuizGame | undefined,
    private readonly options: { seed: string; category?: string; weights?: Record<string, number> },
  ) {
    const { seed, category, weights } = options;
    this.random = RandomStream.named('scenario', seed);
    this.board = new LetterDealer(scenario, vocabulary, () => this.random, category, weights);
    this.referee = new AnswerJudge(scenario, vocabulary, this.board);
    const value =
      scenario.start ?? ((scenario.maze === undefined && scenario.screens[0]?.name) || MAZE);
    this.openingEvents = this.direct((runner) => runner.perform([{ type: 'go', value }]));
  }

  /** Plays a key, an element's number, or the timer's expiry. Every accepted one is a turn. */
  step(input: string): StepResult {
    this.cues = NO_CUES;
    if (this.outcome !== 'playing') return refusal('game-over');
    const key = normalizeKey(input);
    const result = this.isAsking
      ? this.walk(key)
      : key === TIMER_KEY
        ? this.expire()
        : this.screen
          ? this.answer(key, this.screen)
          : this.walk(key);
    if (result.accepted) this.turn++;
    return this.situation.isWon && !this.hasEscapedMaze
      ? { ...result, events: [...result.events, { type: 'escaped' }] }
      : result;
  }

  /** On a screen a letter of any alphabet is accepted; those of the scenario's own are listed. */
  legalKeys(): string[] {
    if (this.outcome !== 'playing') return [];
    if (this.isAsking) return this.inner?.legalKeys() ?? [];
    const { timer } = this.situation;
    const letters = this.screen?.match ? [] : this.vocabulary.alphabet.map(upperOf);
    const keys = this.screen
      ? [...letters, ...this.referee.numbersIn(this.situation)]
      : (this.inner?.legalKeys() ?? []);
    return timer ? [...keys, TIMER_KEY] : keys;
  }

  /** A reseeded copy has the same question showing. */
  clone(options?: CloneOptions): ScenarioGame {
    const reseed = reseedOf(options);
    const maze = this.inner?.clone(options);
    const random = reseed === undefined ? this.random : RandomStream.named('scenario', reseed);
    // Taken first, as the opening screen of a new game may change its maze.
    const snapshot = {
      ...this.snapshot(),
      random: random.save(),
      maze: maze?.snapshot() as QuizSnapshot,
    };
    const copy = new ScenarioGame(this.scenario, this.vocabulary, maze, this.options);
    copy.restore(snapshot);
    return copy;
  }

  /** On a screen every letter is an answer, `Q` too. */
  isQuit(input: string): boolean {
    return (this.isAsking || !this.screen) && Boolean(this.inner?.isQuit(input));
  }

  /** A scenario is won in its maze, or by `win`. */
  get outcome(): Outcome {
    return this.situation.isWon || this.hasEscapedMaze ? 'escaped' : 'playing';
  }

  /** The maze's. */
  get tally(): Tally {
    return this.inner?.tally ?? { catches: 0, failures: 0 };
  }

  /** A fresh copy. */
  get state(): ScenarioState {
    const { screen, situation } = this;
    const elements = (screen ? shownElements(screen, situation.fills, this.vocabulary) : []).map(
      ({ show, text, isMarked, isHidden, isQuestion, isPicked, isMatched }) => ({
        show,
        text,
        ...(isMarked && { highlighted: true as const }),
        ...(isHidden && { hidden: true as const }),
        ...(isQuestion && { question: true as const }),
        ...(isPicked && { picked: true as const }),
        ...(isMatched && { matched: true as const }),
      }),
    );
    const inMaze = this.inner?.state ?? structuredClone(NO_MAZE);
    return {
      ...inMaze,
      ...this.progress(),
      screen: situation.place,
      target: situation.target?.letter ?? null,
      elements,
    };
  }

  /** The screen, or else the maze's own view. */
  get view(): View {
    const { screen, situation, cues, captions } = this;
    const timer = this.isAsking ? undefined : situation.timer;
    if (screen && !this.isAsking) {
      const [{ round }, { alphabet }] = [this.scenario, this.vocabulary];
      const hud = [{ label: TURN_LABEL, value: this.turn }];
      const letters = `${upperOf(alphabet[0])}-${upperOf(alphabet[alphabet.length - 1])}`;
      return {
        kind: 'screen',
        name: screen.name,
        elements: shownElements(screen, situation.fills, this.vocabulary),
        round: round
          ? { done: (situation.asked ?? 1) - Number(!situation.isWon), of: round }
          : undefined,
        captions,
        question: this.question,
        hud,
        keys: [
          { keys: letters, label: 'answer', help: 'Type a letter to answer' },
          { keys: '1-9', label: 'pick', help: 'Pick the element with that number' },
        ],
        timer,
        cues,
      };
    }
    const { view } = this.inner as MazeGame | QuizGame;
    return {
      ...view,
      hud: withTurn(view.hud, this.turn),
      ...(view.kind === 'grid' && { hearsAnyKey: true }),
      timer,
      cues,
    };
  }

  /** Plain data from which `restore` goes on exactly as this game would. */
  snapshot(): ScenarioSnapshot {
    const { situation, captions, question } = this;
    return JSON.parse(
      JSON.stringify({
        ...this.progress(),
        situation,
        captions,
        question,
        random: this.random.save(),
        maze: this.inner?.snapshot(),
      }),
    );
  }

  /** The snapshot must come from a game of the same scenario, options and seed. */
  restore(snapshot: ScenarioSnapshot): void {
    this.situation = structuredClone(snapshot.situation);
    this.random = RandomStream.restore(snapshot.random);
    this.captions = snapshot.captions;
    this.question = snapshot.question ?? snapshot.captions.slice(-1);
    this.cues = NO_CUES;
    this.turn = snapshot.turn;
    if (snapshot.maze) this.inner?.restore(snapshot.maze);
  }

  /** The screen that is showing, unless the maze is. */
  private get screen(): Screen | undefined {
    return this.scenario.screens.find(({ name }) => name === this.situation.place);
  }

  /** Whether a question is waiting, which comes before the screen and stops the timer. */
  private get isAsking(): boolean {
    return this.inner instanceof QuizGame && this.inner.isAsking;
  }

  /** Whether the Instructor was satisfied. */
  private get hasEscapedMaze(): boolean {
    return this.inner?.outcome === 'escaped';
  }

  /** The two fields in which the scenario overrules its maze. */
  private progress(): Pick<GameState, 'outcome' | 'turn'> {
    return { outcome: this.outcome, turn: this.turn };
  }

  /** The timer runs out, if it is running. */
  private expire(): StepResult {
    if (!this.situation.timer) return refusal('no-timer');
    this.situation.timer = undefined;
    return {
      accepted: true,
      events: this.direct((runner) => runner.fire((trigger) => trigger === 'timer')),
    };
  }

  /** A letter or an element's number, on a screen. */
  private answer(key: string, screen: Screen): StepResult {
    const judgement = this.referee.judge(key, screen, this.situation);
    if (!judgement) return refusal('unknown-key');
    const events = this.direct((runner) => {
      for (const happened of judgement.triggers)
        if (this.screen === screen) runner.fire((trigger) => trigger === happened);
    });
    this.cues = { ...this.cues, firstTry: judgement.firstTry };
    return { accepted: true, events };
  }

  /** A key of the classic game, or the answer to a question. */
  private walk(key: string): StepResult {
    const maze = this.inner as MazeGame | QuizGame;
    const { level, student } = maze.state;
    const result: StepResult = maze.step(key);
    const { marking, isNewScreen } = (maze instanceof QuizGame && maze.view.cues) || {};
    // After a catch or a failing grade, the cell that was stepped on is only in the event.
    const cell = result.events.find(({ at }) => at)?.at ?? maze.state.student;
    const hasStepped = directionOf(key) && stepsApart(cell, student) > 0;
    const entered = hasStepped ? placeOf(level, cell).join() : undefined;
    const said = this.direct((runner) =>
      runner.fire((trigger, { at }) =>
        trigger === 'enter'
          ? entered !== undefined && at?.join() === entered
          : result.events.some((event) => triggerOf(event) === trigger),
      ),
    );
    if (isNewScreen) this.cues = { ...this.cues, marking, isNewScreen };
    return { ...result, events: [...result.events, ...said] };
  }

  /** Lets a runner work, keeps its cues, and returns its events. */
  private direct(work: (runner: RuleRunner) => void): GameEvent[] {
    const runner = new RuleRunner(
      this.scenario,
      this.situation,
      this.board,
      this.random,
      this.inner,
    );
    const wasInMaze = !this.screen;
    work(runner);
    const { speech, fired, events, questionStart } = runner;
    const isNewScreen = questionStart !== undefined && !(wasInMaze && !this.screen);
    const isAsked = events.some(({ type }) => type === 'question');
    this.cues = { speech, fired: fired.map(describeRule), isNewScreen: isNewScreen || isAsked };
    if (isNewScreen)
      this.question = questionStart < speech.length ? speech.slice(questionStart) : speech;
    if (wasInMaze || speech.length > 0)
      this.captions = [...(wasInMaze ? [] : this.captions), ...speech].slice(
        -Math.max(CAPTIONS_KEPT, speech.length),
      );
    return events;
  }
}
