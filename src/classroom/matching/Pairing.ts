// A question as it was played, beside one of the sheet as it is now: which choice is which, and what each answer earns.
import { isRight } from '../../questions/marking/mark.js';
import type { Question, Reply } from '../../questions/Question.js';
import { fingerprintOf, tagOf, type Fingerprint } from '../code/fingerprints.js';
import type { Played, Try } from '../code/Sitting.js';
import { Slips, type Typo } from './Slips.js';

/** What a student chose, once it is not in the sheet. A code does not hold its text. */
export const LOST_CHOICE = '(a choice that is no longer in the sheet)';

/** A question as it was played, with the whole class's answers to it. */
export interface Heard extends Played {
  readonly tries: Try[];
  /** Each game's first. */
  readonly firsts: Try[];
}

/** A reply, with its mark by the sheet as it is now. */
export interface Marked extends Reply {
  readonly right: boolean;
}

/** A question is marked as it was asked: typed, chosen or ticked, and on the choices that were offered. */
export class Pairing {
  /** The choices whose typo was mended. */
  readonly mended = new Map<string, Typo>();
  /** The choices that the sheet has now, and that were not offered under any spelling that is known. */
  readonly fresh: readonly string[];
  /** How many of those that were offered it no longer has. */
  readonly lost: number;
  private readonly choices = new Map<Fingerprint, string>();

  /** `id` is the question's place in the sheet now, and `typo` what was mended in its text. */
  constructor(
    readonly heard: Heard,
    readonly question: Question,
    readonly id: number,
    readonly typo?: Typo,
  ) {
    const unmet = [...heard.choices];
    const fresh: string[] = [];
    for (const choice of unmet.length > 0 ? [...question.answers, ...question.wrong] : []) {
      const print = fingerprintOf(choice);
      this.choices.set(print, choice);
      if (unmet.includes(tagOf(print))) unmet.splice(unmet.indexOf(tagOf(print)), 1);
      else fresh.push(choice);
    }
    if (fresh.length > 0) this.findTypos(fresh, fresh.length >= unmet.length);
    this.fresh = fresh.filter((choice) => !this.mended.has(choice));
    this.lost = unmet.length - this.mended.size;
  }

  /** Whether it has kept at least half of its choices. */
  get hasLikeChoices(): boolean {
    const offered = this.heard.choices.length;
    return (
      offered === 0 ||
      2 * (offered - this.lost) >= Math.min(offered, this.choices.size - this.mended.size)
    );
  }

  /** Whether nobody can be marked, as what is right now was not offered, or cannot be told from what some chose. */
  get lacksRightChoice(): boolean {
    const { heard, question, fresh, lost } = this;
    const isLost = ({ given }: Try): boolean =>
      printsIn(given).some((print) => !this.choices.has(print));
    return (
      question.answers.every((answer) => fresh.includes(answer)) &&
      (lost === 0 || heard.tries.some(isLost))
    );
  }

  /** Whether every answer that the game took for right still is; nothing if there was none. */
  get hasKeptKey(): boolean | undefined {
    const rights = this.heard.tries.filter(({ wasRight }) => wasRight);
    return rights.length > 0 ? rights.every((each) => this.mark(each)?.right) : undefined;
  }

  /** The share of the class that is right first time. */
  get shareRight(): number {
    const { firsts } = this.heard;
    return firsts.filter((each) => this.mark(each)?.right).length / Math.max(1, firsts.length);
  }

  /** An answer's mark; nothing if that cannot be told. */
  mark({ given, wasRight }: Try): Marked | undefined {
    const { question, fresh } = this;
    if (typeof given === 'string') {
      const kind = question.kind === 'all' ? undefined : question.kind;
      return { given, right: isRight({ ...question, wrong: [], kind }, { given }) };
    }
    const hasNewRight = question.answers.some((answer) => fresh.includes(answer));
    if (typeof given === 'number') {
      const choice = this.choices.get(given);
      if (choice !== undefined) return { given: choice, right: question.answers.includes(choice) };
      return hasNewRight ? undefined : { given: LOST_CHOICE, right: false };
    }
    const ticks = given.map((print) => this.choices.get(print) ?? LOST_CHOICE).sort();
    const right = isRight(
      {
        ...question,
        kind: 'all',
        answers: question.answers.filter((each) => !fresh.includes(each)),
      },
      { given: '', ticks: ticks.filter((tick) => tick !== LOST_CHOICE) },
    );
    // Whether a choice that is gone should have been ticked, only the game knew.
    const hangsOnLost = ticks.includes(LOST_CHOICE) || (hasNewRight && this.lost > 0);
    return right && hangsOnLost && !wasRight
      ? undefined
      : { given: ticks.join('; '), ticks, right };
  }

  /** Finds the new spelling of each choice that somebody took and that is gone. It is never one that was offered beside it. */
  private findTypos(fresh: readonly string[], isNoneDeleted: boolean): void {
    const verdicts = new Map<Fingerprint, boolean | undefined>();
    for (const { given, wasRight } of this.heard.tries)
      for (const print of printsIn(given).filter((each) => !this.choices.has(each)))
        // Of wrong ticks, it is not known which was wrong.
        verdicts.set(
          print,
          verdicts.get(print) ?? (given === print ? wasRight : wasRight || undefined),
        );
    const slips = verdicts.size > 0 ? fresh.map((choice) => new Slips(choice)) : [];
    const found = [...verdicts].flatMap(([print, wasRight]) =>
      slips.flatMap((each, at) => {
        const typo = each.find(print);
        return typo ? [{ print, wasRight, typo, choice: fresh[at] }] : [];
      }),
    );
    for (const { print, wasRight, typo, choice } of found) {
      const isOnly =
        found.filter((each) => each.print === print || each.choice === choice).length === 1;
      const keepsMark = wasRight === this.question.answers.includes(choice);
      if (!isOnly || !(keepsMark || (isNoneDeleted && (typo.isSlip || wasRight === undefined))))
        continue;
      this.choices.set(print, choice);
      this.mended.set(choice, typo);
    }
  }
}

/** The choices in what was given; none if it was typed. */
function printsIn(given: Try['given']): readonly Fingerprint[] {
  return typeof given === 'string' ? [] : [given].flat();
}
