// Telling which question of the sheet as it is now each one of the sheet as it was played has become.
import leven from 'leven';
import { grouped } from '../../core/grouped.js';
import type { Question } from '../../questions/Question.js';
import { byteOf, exhibitOf, fingerprintOf, wordingOf, type Wording } from '../code/fingerprints.js';
import type { Played, Sitting } from '../code/Sitting.js';
import { Pairing, type Heard } from './Pairing.js';
import { Slips, type Depth } from './Slips.js';

/** Typos change a text's length by no more. */
const MOST_LETTERS = 12;
/** Typos are sought in so many questions at most, those nearest to their old places first. */
const MOST_SEARCHED = 200;
/** More slips than one are sought in so many of them for each played question. */
const MOST_LIKELY = 20;
/** Two slips in a word are sought if so few played questions are left, and for each in so many of the sheet's. */
const MOST_TWOFOLD = { played: 20, candidates: 3 };

/** Why a played question counts for nobody. */
export type Reason =
  /** Nothing in the sheet is like it. */
  | 'deleted'
  /** The suspect has its choices, its answer or its place, but differs by more than a typo; or in a digit, its code or its picture. */
  | 'reworded'
  | 'other figures'
  /** The suspect has its words. */
  | 'other choices'
  | 'right choice'
  /** The suspect is a letter away, but may well ask something else. */
  | 'other word'
  /** It could be more than one question, or the suspect more than one of those played. */
  | 'twins';

/** A played question that is none of the sheet's for certain. */
export interface Loss {
  readonly reason: Reason;
  /** The id of the question that it may have become. */
  readonly suspect?: number;
  /** Its text, where that could be worked out. */
  readonly was?: string;
}

/** One state of the teacher's sheet, as the games that were played on it show it. */
export class Edition {
  /** What became of each question that some game drew. */
  readonly fates = new Map<Heard, Pairing | Loss>();
  /** How many questions it had. */
  readonly size: number;
  private readonly heard = new Map<string, Heard>();
  /** The ids that no played question has been taken for. */
  private readonly free: Set<number>;
  private readonly slips = new Map<number, Slips>();

  /** The sittings must all be of one edition. The surest matches are made first, so that a doubtful one takes no other's question. */
  constructor(
    private readonly sittings: readonly Sitting[],
    private readonly questions: readonly Question[],
  ) {
    this.size = sittings[0].size;
    this.free = new Set(questions.map((_, index) => index + 1));
    for (const sitting of sittings) this.hear(sitting);
    const byPrint = grouped(this.free, (id) => this.wordingAt(id).print);
    const withWords = (heard: Heard): number[] =>
      (byPrint.get(heard.print) ?? []).filter((id) => this.free.has(id));
    this.matchUnchanged((heard) => byPrint.get(heard.print) ?? []);
    this.matchChanged((heard) => withWords(heard).map((id) => this.pair(heard, id)));
    this.matchChanged((heard) => this.withTypos(heard, this.nearTo(heard), 'one slip'));
    this.matchChanged((heard) => this.withTypos(heard, this.likeliestFor(heard), 'two words'));
    if (this.unmatched.length <= MOST_TWOFOLD.played)
      this.matchChanged((heard) => this.withTypos(heard, this.nearestTo(heard), 'one word twice'));
    for (const heard of this.unmatched) this.fates.set(heard, this.lossOf(heard, withWords(heard)));
  }

  /** Whether it shares at least half of its questions with the sheet, or the sheet half of its own with it. */
  get isSameQuiz(): boolean {
    const isKept = (played: Played): boolean => {
      const fate = this.fates.get(this.heardAs(played));
      return (
        fate instanceof Pairing ||
        ['twins', 'right choice', 'other word'].some((reason) => reason === fate?.reason)
      );
    };
    // Each game has one vote, so that a made-up code cannot spoil the others.
    const votes = this.sittings.map(
      ({ questions }) => (this.size * questions.filter(isKept).length) / (questions.length || 1),
    );
    const shared = votes.reduce((sum, vote) => sum + vote, 0) / votes.length;
    return shared > 0 && 2 * shared >= Math.min(this.size, this.questions.length);
  }

  /** The ids of the questions that are new in the sheet; none unless the class has met every old one. */
  get added(): number[] {
    return this.isAllHeard ? [...this.free] : [];
  }

  /** Whether the questions that are still there stand in another order. */
  get isSorted(): boolean {
    const pairings = [...this.fates.values()].filter((fate) => fate instanceof Pairing);
    const ids = pairings.sort((a, b) => a.heard.id - b.heard.id).map(({ id }) => id);
    return ids.some((id, at) => id < ids[at - 1]);
  }

  /** Whether each of its questions was drawn in some game. */
  get isAllHeard(): boolean {
    return this.heard.size >= this.size;
  }

  /** A question of one of its sittings, as `fates` knows it. */
  heardAs(played: Played): Heard {
    return this.heard.get(keyOf(played)) as Heard;
  }

  /** Notes a game's questions and answers. */
  private hear({ questions, tries }: Sitting): void {
    const own = questions.map((played) => {
      const heard = this.heard.get(keyOf(played)) ?? { ...played, tries: [], firsts: [] };
      this.heard.set(keyOf(played), heard);
      // A question that no game drew was left out of each, so the widest clearance holds.
      return Object.assign(heard, { clearance: Math.max(heard.clearance, played.clearance) });
    });
    const asked = new Set<number>();
    for (const each of tries) {
      own[each.at].tries.push(each);
      if (!asked.has(each.at)) own[each.at].firsts.push(each);
      asked.add(each.at);
    }
  }

  /** Matches the questions that have their very words and choices. Of several such, any will do if they mark alike. */
  private matchUnchanged(withWords: (heard: Heard) => number[]): void {
    for (const heard of this.unmatched.sort((a, b) => a.id - b.id)) {
      const { twins, choices } = heard;
      const same = withWords(heard).filter(
        (id) =>
          String(this.wordingAt(id).choices) === String(choices) && !this.pair(heard, id).lost,
      );
      if (same.length === 0) continue;
      const areAlike = (ids: number[]): boolean =>
        new Set(ids.map((id) => markingOf(this.questions[id - 1]))).size === 1;
      const own = same.filter(
        (id) => !twins || byteOf(this.questions[id - 1].topic) === twins.topic,
      );
      const sure =
        own.length >= (twins?.count ?? 1) && areAlike(own)
          ? own
          : own.filter((id) => this.pair(heard, id).hasKeptKey);
      const id = areAlike(sure) ? sure.find((each) => this.free.has(each)) : undefined;
      if (id) this.accept(this.pair(heard, id));
      else this.fates.set(heard, { reason: 'twins', suspect: same[0] });
    }
    for (const fate of this.fates.values())
      if ('reason' in fate) this.free.delete(fate.suspect ?? 0);
  }

  /** Matches each question that has one candidate, and no rival for it, unless there is other cause for doubt. */
  private matchChanged(candidatesOf: (heard: Heard) => Pairing[]): void {
    const all = this.unmatched.flatMap(candidatesOf).filter((each) => each.hasLikeChoices);
    const rivals = grouped(all, ({ id }) => id);
    for (const [heard, [pairing, other]] of grouped(all, (each) => each.heard)) {
      const { id, typo } = pairing;
      const reason = other || rivals.get(id)?.length !== 1 ? 'twins' : this.doubtOf(pairing);
      if (reason) this.fates.set(heard, { reason, suspect: id, was: typo?.was });
      else this.accept(pairing);
    }
    for (const id of rivals.keys()) this.free.delete(id);
  }

  /** Why a changed question's only candidate may yet be another question. */
  private doubtOf(pairing: Pairing): Reason | undefined {
    const { heard, question, typo } = pairing;
    const distance = typo ? leven(typo.was, question.text) : 0;
    // It may have been in the sheet all along, and drawn by nobody.
    if (heard.twins || (!this.isAllHeard && distance >= heard.clearance)) return 'twins';
    if (!pairing.isBorneOut) return 'other word';
    return pairing.lacksRightChoice ? 'right choice' : undefined;
  }

  /** The free ids that may be a played question with its typos mended, the nearest to its old place first. */
  private nearTo(heard: Heard): number[] {
    // Its choices may all have been mended too, which takes longer to see.
    const areFew = this.free.size <= MOST_LIKELY;
    return [...this.free]
      .filter((id) => mayBeTypoOf(heard, this.wordingAt(id)))
      .filter((id) => areFew || sharesChoices(heard, this.wordingAt(id)))
      .sort((a, b) => Math.abs(a - heard.id) - Math.abs(b - heard.id));
  }

  /** The first of those, with any that have its choices or one of its answers before the rest. */
  private likeliestFor(heard: Heard): number[] {
    const near = this.nearTo(heard).slice(0, MOST_SEARCHED);
    const alike = near.filter((id) => this.isAnsweredAlike(heard, id));
    return [...new Set([...alike, ...near])].slice(0, MOST_LIKELY);
  }

  /** Whether a question has half of a played one's choices or, if that was typed, one of its answers. */
  private isAnsweredAlike(heard: Heard, id: number): boolean {
    return heard.choices.length > 0
      ? sharesChoices(heard, this.wordingAt(id))
      : this.pair(heard, id).fitsAnAnswer;
  }

  /** The first few that are answered alike, and have its length but for two letters. */
  private nearestTo(heard: Heard): number[] {
    return this.nearTo(heard)
      .slice(0, MOST_SEARCHED)
      .filter(
        (id) => lettersApart(heard, this.wordingAt(id)) <= 2 && this.isAnsweredAlike(heard, id),
      )
      .slice(0, MOST_TWOFOLD.candidates);
  }

  /** Those of some questions that a played one is, but for typos. */
  private withTypos(heard: Heard, ids: readonly number[], depth: Depth): Pairing[] {
    return ids.flatMap((id) => {
      const question = this.questions[id - 1];
      const printOf = (text: string): number => fingerprintOf(text, exhibitOf(question));
      if (!this.slips.has(id) && this.slips.size < MOST_SEARCHED)
        this.slips.set(id, new Slips(question.text, printOf));
      const typo = this.slips.get(id)?.find(heard.print, depth);
      return typo ? [new Pairing(heard, question, id, typo)] : [];
    });
  }

  /** Why a question that matched none is lost. `withWords` are the free ids that have its text. */
  private lossOf(heard: Heard, withWords: readonly number[]): Loss {
    const isNew = (id: number): boolean =>
      this.free.has(id) && (this.isAllHeard || heard.clearance > 0);
    if (withWords.some(isNew)) return { reason: 'other choices', suspect: withWords.find(isNew) };
    const hasItsChoices = (id: number): boolean =>
      heard.choices.length > 2 && String(this.wordingAt(id).choices) === String(heard.choices);
    const hasItsAnswer = (id: number): boolean =>
      heard.choices.length === 0 && this.pair(heard, id).hasKeptKey === true;
    const added = this.added.slice(0, MOST_SEARCHED);
    const suspect =
      [...this.free].find(hasItsChoices) ??
      added.find(hasItsAnswer) ??
      (added.includes(heard.id) && !this.isSorted ? heard.id : undefined);
    if (!suspect) return { reason: 'deleted' };
    return {
      reason: this.wordingAt(suspect).fixed === heard.fixed ? 'reworded' : 'other figures',
      suspect,
    };
  }

  /** The played questions that have no fate yet. */
  private get unmatched(): Heard[] {
    return [...this.heard.values()].filter((heard) => !this.fates.has(heard));
  }

  /** A played question beside the one with an id. */
  private pair(heard: Heard, id: number): Pairing {
    return new Pairing(heard, this.questions[id - 1], id);
  }

  /** Takes a pairing for true. */
  private accept(pairing: Pairing): void {
    this.fates.set(pairing.heard, pairing);
    this.free.delete(pairing.id);
  }

  /** That of the question with an id. */
  private wordingAt(id: number): Wording {
    return wordingOf(this.questions[id - 1]);
  }
}

/** What the sittings of one edition agree on for a question, unless one of them is forged. */
function keyOf({ id, print }: Played): string {
  return `${id} ${print}`;
}

/** A text that questions share if they give the same marks. */
function markingOf({ answers, tolerance, kind, wildcards, points }: Question): string {
  return JSON.stringify([answers.toSorted(), tolerance, kind, wildcards, points]);
}

/** Whether it is worth looking for a typo: the digits and the code are the same, the length nearly so, and both or neither are typed. */
function mayBeTypoOf(then: Wording, now: Wording): boolean {
  return (
    then.fixed === now.fixed &&
    lettersApart(then, now) <= MOST_LETTERS &&
    (then.choices.length === 0) === (now.choices.length === 0)
  );
}

/** Whether half of the choices are as they were. */
function sharesChoices(then: Wording, now: Wording): boolean {
  const shared = then.choices.filter((tag) => now.choices.includes(tag)).length;
  return 2 * shared >= Math.min(then.choices.length, now.choices.length);
}

/** By how much two texts differ in length, as far as a byte can tell. */
function lettersApart(then: Wording, now: Wording): number {
  const apart = Math.abs(then.length - now.length);
  return Math.min(apart, 256 - apart);
}
