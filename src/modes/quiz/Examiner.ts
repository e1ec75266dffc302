// Which question comes next, and what has been answered. It knows nothing of the maze.
import { typedIn } from '../../core/braces.js';
import { RandomStream } from '../../core/RandomStream.js';
import type { Verdict } from '../../questions/marking/mark.js';
import type { Answer, Question, Reply } from '../../questions/Question.js';
import { EXAM_RULES, type Posed } from './examRules.js';

/** A question as it is put. */
export interface Asked extends Posed {
  readonly id: number;
}

/** An answer, and what to tell the student of it. */
export interface Marked {
  readonly answer: Answer;
  readonly verdict: Verdict | undefined;
}

/** All that an examiner remembers. */
export interface ExaminerSnapshot {
  readonly deck: readonly number[];
  readonly answers: readonly Answer[];
  readonly asked?: Asked;
}

/** Holds a deck of questions. One that has been answered goes to its back, so a missed one comes again later; in an exam it does not. */
export class Examiner {
  /** The question that is waiting for its answer. */
  asked: Asked | undefined;
  answers: Answer[] = [];
  /** The ids that were drawn for this game. */
  deck: readonly number[];
  private settled = new Set<number>();

  /** Draws `count` of the questions by the seed. */
  constructor(
    readonly questions: readonly Question[],
    count: number,
    private readonly seed: string,
    private readonly rules = EXAM_RULES,
  ) {
    const ids = questions.map((_, index) => index + 1);
    this.deck = RandomStream.named('deck', seed).sample(ids, count);
  }

  /** Whether it says nothing of right and wrong. */
  get isExam(): boolean {
    return !this.rules.verdictOn;
  }

  /** Whether it has anything to ask. Practice goes round again once all is mastered. */
  get hasQuestion(): boolean {
    return !this.isExam || this.remaining > 0;
  }

  /** How many of the deck have not been answered rightly yet or, in an exam, at all. */
  get remaining(): number {
    return this.deck.filter((id) => !this.settled.has(id)).length;
  }

  /** Puts the question with an id: by default the next that is not settled or, with none left, the next. */
  ask(id = this.deck.find((each) => !this.settled.has(each)) ?? this.deck[0]): void {
    const random = RandomStream.named('choices', this.seed, this.answers.length);
    this.asked = { id, ...this.rules.pose(this.questions[id - 1], random) };
  }

  /** Marks an input, if it is a reply to the question that has been asked. */
  mark(input: string): Marked | undefined {
    const asked = this.asked as Asked;
    const { id } = asked;
    const reply = replyIn(input, asked);
    if (!reply) return undefined;
    const verdict = this.rules.verdictOn?.(this.questions[id - 1], reply);
    const answer = { question: id, ...reply, ...(verdict && { right: verdict === 'right' }) };
    this.answers.push(answer);
    if (goesOn(answer)) this.settled.add(id);
    if (this.deck.includes(id)) this.deck = [...this.deck.filter((each) => each !== id), id];
    this.asked = undefined;
    return { answer, verdict };
  }

  /** Plain data that later play leaves as it is. */
  snapshot(): ExaminerSnapshot {
    const { deck, answers, asked } = this;
    return { deck, answers: [...answers], ...(asked && { asked }) };
  }

  /** The snapshot must be of an examiner with the same questions. */
  restore({ deck, answers, asked }: ExaminerSnapshot): void {
    [this.deck, this.answers, this.asked] = [deck, [...answers], asked];
    this.settled = new Set(answers.filter(goesOn).map(({ question }) => question));
  }
}

/** Whether an answer lets the student go on: a right one does, and in an exam any. */
export function goesOn({ right }: Answer): boolean {
  return right !== false;
}

/** What an input says: a text in braces, the digit of a choice or, where many may be ticked, their digits in braces. */
function replyIn(input: string, { choices, many }: Asked): Reply | undefined {
  const typed = typedIn(input);
  if (choices.length === 0) return typed?.trim() ? { given: typed } : undefined;
  const digits = new Set(many && typed ? typed.replace(/[\s,]/g, '') : [input]);
  const ticks = choices.filter((_, index) => digits.has(String(index + 1))).sort();
  if (ticks.length === 0 || ticks.length < digits.size) return undefined;
  return { given: ticks.join('; '), ...(many && { ticks }) };
}
