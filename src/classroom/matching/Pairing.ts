// A question as it was played, beside one of the sheet as it is now: which choice is which, and what each answer earns.
import { largestFirst } from '../../core/grouped.js';
import { isRight } from '../../questions/marking/mark.js';
import { withoutAccents } from '../../questions/marking/spelling.js';
import type { Question, Reply } from '../../questions/Question.js';
import { choicePrintOf, tagOf, type Fingerprint } from '../code/fingerprints.js';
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
  private readonly choices: Map<Fingerprint, string>;

  /** `id` is the question's place in the sheet now, and `typo` what was mended in its text. */
  constructor(
    readonly heard: Heard,
    readonly question: Question,
    readonly id: number,
    readonly typo?: Typo,
  ) {
    const all = heard.choices.length > 0 ? [...question.answers, ...question.wrong] : [];
    this.choices = new Map(all.map((choice) => [choicePrintOf(choice), choice]));
    // A tag is short, so it speaks only for a choice that nobody took.
    const taken = new Set(
      all.length > 0 ? heard.tries.flatMap(({ given }) => printsIn(given)) : [],
    );
    const tags = [...heard.choices];
    const spends = (print: Fingerprint): boolean =>
      tags.includes(tagOf(print)) && tags.splice(tags.indexOf(tagOf(print)), 1).length > 0;
    taken.forEach(spends);
    const fresh = [...this.choices].flatMap(([print, choice]) =>
      taken.has(print) || spends(print) ? [] : choice,
    );
    const unmet = heard.choices.length - (all.length - fresh.length);
    if (fresh.length > 0) this.findTypos(fresh, fresh.length >= unmet);
    // Those that nobody took may have been tidied along with the rest.
    for (const choice of fresh) {
      const isSought = tags.length > 0 && !this.mended.has(choice);
      const typo = isSought && new Slips(choice, choicePrintOf).findByTag(tags);
      if (typo && spends(choicePrintOf(typo.was))) this.mended.set(choice, typo);
    }
    this.fresh = fresh.filter((choice) => !this.mended.has(choice));
    this.lost = unmet - this.mended.size;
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

  /** Whether anybody's answer is right by it. */
  get fitsAnAnswer(): boolean {
    return this.heard.tries.some((each) => this.mark(each)?.right);
  }

  /** Whether it is the question that was played, though its text has changed. Where the words cannot tell, the answers must. */
  get isBorneOut(): boolean {
    const { heard, typo, hasKeptKey } = this;
    if (!typo || typo.look === 'slip') return true;
    // `alkane` may have become `alkene` in the question, and `ethane` `ethene` in its answer.
    const hasOtherKey = this.question.answers.some((each) => {
      const mend = this.mended.get(each);
      return mayBeWord(mend) && withoutAccents(mend?.was ?? '') !== withoutAccents(each);
    });
    if (typo.look === 'contrast' || (hasOtherKey && mayBeWord(typo))) return false;
    // Of two choices, another question has the same key as often as not.
    if (typo.look === 'word') return hasKeptKey === true && heard.choices.length !== 2;
    if (heard.tries.some(({ wasRight }) => wasRight !== undefined)) return hasKeptKey === true;
    // An exam's codes hold no key, so only the class can say what was asked.
    return (
      this.lost + this.fresh.length === 0 && this.isFavoured((each) => !!this.mark(each)?.right)
    );
  }

  /** An answer's mark; nothing if that cannot be told. */
  mark({ given, wasRight }: Try): Marked | undefined {
    const { question, fresh } = this;
    if (typeof given === 'string') {
      const kind = question.kind === 'all' ? undefined : question.kind;
      return { given, right: isRight({ ...question, wrong: [], kind }, { given }) };
    }
    const hasNewRight = question.answers.some((answer) => fresh.includes(answer));
    const ticks = printsIn(given)
      .map((print) => this.choices.get(print) ?? LOST_CHOICE)
      .sort();
    const reply = { given: ticks.join('; '), ticks };
    // An exam may have boxes to tick where one choice will do.
    if (typeof given === 'number' || question.kind !== 'all') {
      if (hasNewRight && ticks.includes(LOST_CHOICE)) return undefined;
      const right = ticks.length > 0 && ticks.every((tick) => question.answers.includes(tick));
      return ticks.length === 1 ? { given: ticks[0], right } : { ...reply, right };
    }
    const right = isRight(
      {
        ...question,
        answers: question.answers.filter((each) => !fresh.includes(each)),
      },
      { given: '', ticks: ticks.filter((tick) => tick !== LOST_CHOICE) },
    );
    // Whether a choice that is gone should have been ticked, only the game knew.
    const hangsOnLost = ticks.includes(LOST_CHOICE) || (hasNewRight && this.lost > 0);
    return right && hangsOnLost && !wasRight ? undefined : { ...reply, right };
  }

  /** Whether the first answers that pass a test are most, are several, and are at least twice as many as any other. */
  private isFavoured(passes: (each: Try) => boolean): boolean {
    const others = this.heard.firsts.filter((each) => !passes(each));
    const [rival = []] = largestFirst(others, ({ given }) => String(given).toLowerCase());
    const passed = this.heard.firsts.length - others.length;
    return passed > Math.max(1, others.length) && passed >= 2 * rival.length;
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
    const depth = 2 * fresh.length <= this.heard.choices.length ? 'one word twice' : 'two words';
    const slips =
      verdicts.size > 0
        ? fresh.map((choice) => new Slips(choice, choicePrintOf, { isChoice: true }))
        : [];
    const found = [...verdicts].flatMap(([print, wasRight]) =>
      slips.flatMap((each, at) => {
        const typo = each.find(print, depth);
        return typo ? [{ print, wasRight, typo, choice: fresh[at] }] : [];
      }),
    );
    for (const { print, wasRight, typo, choice } of found) {
      const isOnly =
        found.filter((each) => each.print === print || each.choice === choice).length === 1;
      const isRightNow = this.question.answers.includes(choice);
      const isFavoured = this.isFavoured(({ given }) => printsIn(given).includes(print));
      // An exam gave no marks, so only the class can say that a word is the one which was meant.
      const isMeant = wasRight === undefined && (!isRightNow || isFavoured);
      const isSame = wasRight === isRightNow || (isNoneDeleted && (isMeant || !mayBeWord(typo)));
      if (!isOnly || typo.look === 'contrast' || !isSame) continue;
      this.choices.set(print, choice);
      this.mended.set(choice, typo);
    }
  }
}

/** Whether what stood there before a mend may as well have been another word. */
function mayBeWord(typo: Typo | undefined): boolean {
  return typo?.look === 'word' || typo?.look === 'unsure';
}

/** The choices in what was given; none if it was typed. */
function printsIn(given: Try['given']): readonly Fingerprint[] {
  return typeof given === 'string' ? [] : [given].flat();
}
