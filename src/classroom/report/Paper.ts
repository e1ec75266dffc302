// One game, marked by the sheet as it is now.
import { firstTries, type Answer, type Question } from '../../questions/Question.js';
import type { Entry } from '../inbox/Inbox.js';
import type { Edition } from '../matching/Edition.js';
import { Pairing, type Heard } from '../matching/Pairing.js';

/** An answer with its mark. */
export type MarkedAnswer = Answer & { readonly right: boolean };

/** The first try at a question, which is the one that earns its points. */
export interface FirstTry {
  readonly heard: Heard;
  readonly wasRight: boolean | undefined;
  /** Nothing if it counts for nobody. */
  readonly right: boolean | undefined;
}

/** A question that is gone, or whose answer cannot be told, is in neither the score nor what that is out of. */
export class Paper {
  /** With the ids that the questions have now. */
  readonly answers: MarkedAnswer[] = [];
  readonly firstTries: FirstTry[] = [];
  /** The ids that it drew and that count, whether or not it came to ask them. */
  readonly drawn = new Set<number>();
  /** The ids whose first answer cannot be told, though the question can. */
  readonly untold = new Set<number>();

  constructor(
    readonly entry: Entry,
    readonly edition: Edition,
    private readonly questions: readonly Question[],
  ) {
    const { questions: played, tries } = entry.sitting;
    const heard = played.map((each) => edition.heardAs(each));
    const pairings = heard
      .map((each) => edition.fates.get(each))
      .map((fate) => (fate instanceof Pairing ? fate : undefined));
    const asked = new Set<number>();
    for (const each of tries) {
      const pairing = pairings[each.at];
      const marked = pairing?.mark(each);
      if (!asked.has(each.at)) {
        asked.add(each.at);
        this.firstTries.push({
          heard: heard[each.at],
          wasRight: each.wasRight,
          right: marked?.right,
        });
        if (pairing && !marked) this.untold.add(pairing.id);
      }
      if (pairing && marked && !this.untold.has(pairing.id))
        this.answers.push({ question: pairing.id, ...marked });
    }
    for (const pairing of pairings)
      if (pairing && !this.untold.has(pairing.id)) this.drawn.add(pairing.id);
  }

  /** The points of the questions that were right first time. */
  get score(): number {
    const rights = firstTries(this.answers).filter(({ right }) => right);
    return pointsOf(rights.map(({ question }) => this.questions[question - 1]));
  }

  /** The points of those that it drew, and of so many more that it should have: average ones of `ids`. */
  outOf(more: number, ids: ReadonlySet<number>): number {
    const pointsAt = (some: readonly number[]): number =>
      pointsOf(some.map((id) => this.questions[id - 1]));
    const rest =
      more > 0 ? [...ids].filter((id) => !this.drawn.has(id) && !this.untold.has(id)) : [];
    return rounded(
      pointsAt([...this.drawn]) + pointsAt(rest) * Math.min(1, more / (rest.length || 1)),
      2,
    );
  }
}

/** What some questions weigh together. */
export function pointsOf(questions: readonly Question[]): number {
  return rounded(
    questions.reduce((sum, { points = 1 }) => sum + points, 0),
    2,
  );
}

/** To one decimal; null if it is out of nothing. */
export function percentOf(score: number, outOf: number): number | null {
  return outOf > 0 ? rounded((100 * score) / outOf, 1) : null;
}

/** A number with at most so many decimals. */
function rounded(value: number, decimals: number): number {
  return Number(value.toFixed(decimals));
}
