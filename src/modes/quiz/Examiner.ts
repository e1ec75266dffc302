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
  readonly verdict: Verdict;
}

/** All that an examiner remembers. */
export interface ExaminerSnapshot {
  readonly deck: readonly number[];
  readonly answers: readonly Answer[];
  readonly asked?: Asked;
}

/** Holds a deck of questions. One that has been answered goes to its back, so a missed one comes again later. */
export class Examiner {
  /** The question that is waiting for its answer. */
  asked: Asked | undefined;
  answers: Answer[] = [];
  /** The ids that were drawn for this game. */
  deck: readonly number[];
  private mastered = new Set<number>();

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

  /** How many of the deck have not been answered rightly yet. */
  get remaining(): number {
    return this.deck.filter((id) => !this.mastered.has(id)).length;
  }

  /** Puts the question with an id: by default the next that is not mastered or, with none left, the next. */
  ask(id = this.deck.find((each) => !this.mastered.has(each)) ?? this.deck[0]): void {
    const random = RandomStream.named('choices', this.seed, this.answers.length);
    this.asked = { id, ...this.rules.pose(this.questions[id - 1], random) };
  }

  /** Marks an input, if it is a reply to the question that has been asked. */
  mark(input: string): Marked | undefined {
    const asked = this.asked as Asked;
    const { id } = asked;
    const reply = replyIn(input, asked);
    if (!reply) return undefined;
    const verdict = this.rules.verdictOn(this.questions[id - 1], reply);
    const answer = { question: id, ...reply, right: verdict === 'right' };
    this.answers.push(answer);
    if (answer.right) this.mastered.add(id);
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
    this.mastered = new Set(answers.flatMap(({ question, right }) => (right ? [question] : [])));
  }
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
