// Running a scenario's rules and actions.
import type { GameEvent } from '../../core/Game.js';
import type { RandomStream } from '../../core/RandomStream.js';
import type { Speech } from '../../core/view.js';
import type { Maze } from '../../maze/Maze.js';
import { QuizGame } from '../quiz/QuizGame.js';
import { actionTypeOf, type Performer } from './actions.js';
import type { Board, Choice, Fill } from './Board.js';
import { MAZE, type Action, type Rule, type Scenario, type Screen } from './Scenario.js';
import { speechOf } from './speech.js';
import { soundOf } from './Vocabulary.js';

/** Everything about a scenario that changes as it is played, as plain data. */
export interface Situation {
  /** A screen's name, or MAZE. */
  place: string;
  target?: Choice;
  fills: Fill[];
  typed: string;
  /** The running timer. `id` tells one start of it from the next. */
  timer?: { seconds: number; id: number };
  timersStarted: number;
  /** The `once` rules that have fired, each as its index and its place. */
  spent: string[];
  isWon: boolean;
}

/** The situation before anything has happened. */
export function freshSituation(): Situation {
  return { place: MAZE, fills: [], typed: '', timersStarted: 0, spent: [], isWon: false };
}

/** The performance of one input: it changes the situation, and notes what was said and what fired. */
export class Director implements Performer {
  readonly events: (GameEvent & { text?: string })[] = [];
  readonly speech: Speech[] = [];
  readonly fired: Rule[] = [];
  /** If another screen or question has come up, how many lines had been said before it. */
  questionStart: number | undefined;
  private destination: string | undefined;

  constructor(
    private readonly scenario: Scenario,
    private readonly situation: Situation,
    private readonly board: Board,
    private readonly random: RandomStream,
    private readonly maze: Maze | QuizGame | undefined,
  ) {}

  /** Runs, in the file's order, the rules of the present place that `isTriggered` picks. */
  fire(isTriggered: (trigger: string, rule: Rule) => boolean): void {
    const { place, spent } = this.situation;
    const spentBefore = new Set(spent);
    (this.screen?.rules ?? this.scenario.rules).forEach((rule, index) => {
      const name = `${index} ${place}`;
      if (
        this.situation.isWon ||
        spentBefore.has(name) ||
        !rule.when.some((trigger) => isTriggered(trigger, rule))
      )
        return;
      if (rule.once) spent.push(name);
      this.fired.push(rule);
      this.perform(rule.do);
    });
  }

  /** Runs a list of actions, and then the `on-show` of each screen that it leads to. */
  perform(list: readonly Action[]): void {
    const { situation } = this;
    for (let actions = list; ; actions = this.screen?.onShow ?? []) {
      this.destination = undefined;
      for (const action of actions) actionTypeOf(action)?.run(this, action.value ?? '');
      if (this.destination === undefined || situation.isWon) return;
      situation.place = this.destination;
      situation.timer = undefined;
      this.questionStart = this.speech.length;
      this.refill();
    }
  }

  /** Shows and speaks a text. */
  say(template: string): void {
    const { target, typed } = this.situation;
    const letter = target?.letter ?? '';
    const speech = speechOf(template, {
      target: letter,
      typed,
      word: target?.word?.word ?? '',
      sound: letter && soundOf(letter.toLowerCase()),
    });
    this.speech.push(speech);
    this.events.push({ type: 'say', text: speech.text });
  }

  /** Draws or fixes the target, and fills the elements. */
  chooseTarget(letter?: string): void {
    this.questionStart ??= this.speech.length;
    this.situation.target = this.board.chooseTarget(this.screen, this.situation.target, letter);
    this.refill();
  }

  /** Marks the target's elements. */
  highlightTarget(): void {
    this.situation.fills = this.situation.fills.map((fill) =>
      fill.isTarget ? { ...fill, isMarked: true } : fill,
    );
  }

  /** Hides one wrong element, if any is left. */
  hideWrong(): void {
    const { fills } = this.situation;
    const wrong = fills.flatMap((fill, index) => (fill.isTarget || fill.isHidden ? [] : [index]));
    for (const index of this.random.sample(wrong, 1))
      fills[index] = { ...fills[index], isHidden: true };
  }

  /** Starts the timer afresh. */
  startTimer(seconds: number): void {
    this.situation.timer = { seconds, id: ++this.situation.timersStarted };
  }

  /** Of several in one list, the last wins. */
  goTo(place: string): void {
    this.destination = place;
  }

  /** Does nothing without a maze. */
  giveSkills(count: number): void {
    this.maze?.giveSkills(count);
  }

  /** Does nothing without a maze. */
  appeaseTas(turns: number): void {
    this.maze?.appeaseTas(turns);
  }

  /** Does nothing while another question is waiting. */
  ask(id?: number): void {
    if (this.maze instanceof QuizGame) this.events.push(...this.maze.ask({ by: 'rule' }, id));
  }

  /** Ends the game, once the rest of this list has run. */
  win(): void {
    this.situation.isWon = true;
  }

  /** The screen that is showing, unless the maze is. */
  private get screen(): Screen | undefined {
    const { place } = this.situation;
    return place === MAZE ? undefined : this.scenario.screens.find(({ name }) => name === place);
  }

  /** Deals the present screen's elements for the present target. */
  private refill(): void {
    const { screen, situation } = this;
    situation.fills = screen && situation.target ? this.board.fill(screen, situation.target) : [];
  }
}
