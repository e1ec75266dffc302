// Which question comes next, and what has been answered. It knows nothing of the maze.
import { typedIn } from '../../core/braces.js';
import { RandomStream } from '../../core/RandomStream.js';
import { isRight } from '../../questions/marking/mark.js';
import type { Answer, Question } from '../../questions/Question.js';

/** A choice that only makes sense after the others. */
const SUMMING_UP = /^(all|none|both|neither) of (the (above|mentioned|others)|these|them)\b/i;

/** A question as it is put. */
export interface Asked {
  readonly id: number;
  /** In the order shown; none if the answer is typed. */
  readonly choices: readonly string[];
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
    this.asked = { id, choices: choicesOf(this.questions[id - 1], random) };
  }

  /** Marks an input, if it is the digit of a choice or, where there are none, a text in braces. A question must have been asked. */
  mark(input: string): Answer | undefined {
    const { id, choices } = this.asked as Asked;
    const given =
      choices.length > 0 ? choices.find((_, index) => input === String(index + 1)) : typedIn(input);
    if (!given?.trim()) return undefined;
    const question = this.questions[id - 1];
    const right = isRight(question, { given });
    const answer = { question: id, given, right };
    this.answers.push(answer);
    if (right) this.mastered.add(id);
    if (this.deck.includes(id)) this.deck = [...this.deck.filter((each) => each !== id), id];
    this.asked = undefined;
    return answer;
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

/** A question's choices, shuffled. "True" stays before "False", and "All of the above" below the others. */
function choicesOf({ answers, wrong }: Question, random: RandomStream): string[] {
  const all = wrong.length > 0 ? [...answers, ...wrong] : [];
  const rankOf = (choice: string): number =>
    Number(SUMMING_UP.test(choice) || (all.length === 2 && /^false$/i.test(choice)));
  return random.sample(all, all.length).sort((a, b) => rankOf(a) - rankOf(b));
}
