// Running a scenario's rules and actions.
import type { GameEvent } from '../../core/Game.js';
import type { RandomStream } from '../../core/RandomStream.js';
import type { Speech } from '../../core/view.js';
import type { MazeGame } from '../../maze/view/MazeGame.js';
import { QuizGame } from '../quiz/QuizGame.js';
import { actionTypeOf, type Performer } from './actions.js';
import type { LetterDealer } from '../letters/LetterDealer.js';
import { questionsAmong } from '../letters/elements.js';
import {
  hasNewRules,
  rewardOf,
  type Action,
  type Rule,
  type Screen,
} from '../letters/LetterGame.js';
import { MAZE, type Scenario } from './Scenario.js';
import type { Situation } from './Situation.js';
import { speechOf } from './speech.js';

/** The performance of one input: it changes the situation, and notes what was said and what fired. */
export class RuleRunner implements Performer {
  readonly events: (GameEvent & { text?: string })[] = [];
  readonly speech: Speech[] = [];
  readonly fired: Rule[] = [];
  /** If another screen or question has come up, how many lines had been said before it. */
  questionStart: number | undefined;
  private destination: string | undefined;
  private isRoundOver = false;

  constructor(
    private readonly scenario: Scenario,
    private readonly situation: Situation,
    private readonly board: LetterDealer,
    private readonly random: RandomStream,
    private readonly inner: MazeGame | QuizGame | undefined,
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
      for (const action of actions)
        if (!this.isRoundOver) actionTypeOf(action)?.run(this, action.value ?? '');
      if (this.destination === undefined || situation.isWon) return;
      if (this.destination === MAZE && this.endsRound()) return;
      situation.place = this.destination;
      situation.timer = undefined;
      this.questionStart = this.speech.length;
      this.refill();
    }
  }

  /** Shows and speaks a text. To name the target is help, unless it is a part of the question. */
  say(template: string): void {
    const { situation } = this;
    const { target, typed } = situation;
    const blanks = { target: target?.letter ?? '', typed, word: target?.word?.word ?? '' };
    const speech = speechOf(template, blanks, this.board.vocabulary);
    const isPrompt = this.questionStart !== undefined;
    if (isPrompt && template.includes('{target}')) situation.askedBy = 'name';
    else if (isPrompt && template.includes('{sound}')) situation.askedBy = 'sound';
    const givesAnswer = this.answerBlanks.some((blank) => template.includes(blank));
    if (!isPrompt && givesAnswer && !this.screen?.onShow.some(({ value }) => value === template))
      this.help();
    this.speech.push(
      isPrompt && givesAnswer && hasNewRules(this.scenario) ? { ...speech, givesAnswer } : speech,
    );
    this.events.push({ type: 'say', text: speech.text });
  }

  /** Draws or fixes the target, and fills the elements; or ends a round that has had all its questions. */
  chooseTarget(letter?: string): void {
    const { situation, board } = this;
    if (this.endsRound()) return;
    this.questionStart ??= this.speech.length;
    situation.target = board.chooseTarget(
      this.screen,
      situation.target,
      letter && board.vocabulary.letterOf(letter),
    );
    situation.asked = (situation.asked ?? 0) + 1;
    situation.firstTry = 'unaided';
    situation.askedBy = undefined;
    this.refill();
  }

  /** Marks the target's elements. */
  highlightTarget(): void {
    this.help();
    this.situation.fills = this.situation.fills.map((fill) =>
      fill.isTarget && !fill.isQuestion ? { ...fill, isMarked: true } : fill,
    );
  }

  /** Hides one wrong element, if any is left. */
  hideWrong(): void {
    if (this.screen?.match) return;
    this.help();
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
    this.inner?.maze.student.addSkills(count);
  }

  /** Does nothing without a maze. */
  appeaseTas(turns: number): void {
    this.inner?.maze.building.floor.appeaseTas(turns);
  }

  /** Does nothing while another question is waiting. */
  ask(id?: number): void {
    if (this.inner instanceof QuizGame) this.events.push(...this.inner.ask({ by: 'rule' }, id));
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

  /** The blanks of a text that spell out what the child has to pick. */
  private get answerBlanks(): string[] {
    const elements = this.screen?.elements ?? [];
    const isQuestion = questionsAmong(elements);
    const kinds = elements.flatMap(({ show }, index) => (isQuestion[index] ? [] : [show]));
    if (this.screen?.match) return [];
    return [
      ...(kinds.length === 0 || kinds.includes('letter') ? ['{target}'] : []),
      ...(kinds.includes('word') ? ['{word}'] : []),
    ];
  }

  /** Notes that the first try, if it is still to come, will not be unaided. */
  private help(): void {
    this.situation.firstTry &&= 'helped';
  }

  /** If the round has had all its questions, says the reward, wins, and returns true. */
  private endsRound(): boolean {
    const { scenario, situation } = this;
    if ((situation.asked ?? 0) < (scenario.round ?? Infinity)) return false;
    this.say(rewardOf(scenario));
    return (situation.isWon = this.isRoundOver = true);
  }

  /** Deals the present screen's elements for the present target. */
  private refill(): void {
    const { screen, situation } = this;
    situation.fills = screen && situation.target ? this.board.fill(screen, situation.target) : [];
  }
}
