// The settings that most of a class played with, and what it means for a game to have others.
import { largestFirst } from '../../core/grouped.js';
import { listed, plural } from '../../core/text/phrases.js';
import { USUAL_DRAW } from '../../questions/draw.js';
import type { Sitting } from '../code/Sitting.js';

/** A whole sheet with this share of the usual questions was the teacher's own, before rows were added. */
const NEARLY = 0.75;
/** A game of fewer questions is seldom what a teacher has set. */
const FEW = 5;

/** What is usual in one class. */
export class Norm {
  private readonly usual: Sitting;
  /** How many questions a game should draw. */
  private readonly count: number;
  private readonly isOfOne: boolean;
  /** Whether half of the class, or more, has sat an exam. */
  private readonly hasExam: boolean;

  /**
   * Each list is one student's games, and there is at least one. `size` is the sheet's, and `set`
   * the count that the teacher has named. Of settings that are equally common, those with more questions count.
   */
  constructor(
    students: readonly (readonly Sitting[])[],
    size: number,
    private readonly set?: number,
  ) {
    const keyOf = ({ settings }: Sitting): string => JSON.stringify(settings);
    const examined = students.filter((games) => games.some(({ settings }) => settings.isExam));
    this.hasExam = 2 * examined.length >= students.length;
    this.isOfOne = students.length === 1;
    const all = students.flatMap((games) =>
      largestFirst(
        games.filter((game) => !this.isRehearsal(game, games)),
        keyOf,
      ).map(([one]) => one),
    );
    // One question of many is no quiz, however many play it, unless the teacher says so.
    const votes = all.filter(({ settings: { count }, size: had }) =>
      set ? count === Math.min(set, had) : count > 1 || (had === 1 && size < FEW),
    );
    const longestFirst = (votes.length > 0 ? votes : all).sort(
      (a, b) => b.settings.count - a.settings.count,
    );
    const [sameCount] = largestFirst(longestFirst, ({ settings }) => settings.count);
    [[this.usual]] = largestFirst(sameCount, keyOf);
    const { count, isExam } = this.usual.settings;
    const whole = this.usual.size > 1 ? this.usual.size : size;
    this.count = votes.length > 0 ? count : Math.min(whole, set ?? (isExam ? whole : USUAL_DRAW));
  }

  /** Whether some game drew as many questions as it should. */
  get isPlayed(): boolean {
    return this.usual.settings.count >= this.count;
  }

  /** Whether one of a student's games was only practice for an exam that they then sat with the class. */
  isRehearsal(game: Sitting, all: readonly Sitting[]): boolean {
    return this.hasExam && !game.settings.isExam && all.some(({ settings }) => settings.isExam);
  }

  /** How many questions a game should have drawn and did not. They count as missed, so that a short game is not full marks. */
  shortfallOf({ settings: { count }, size }: Sitting): number {
    return count === size && count >= NEARLY * this.count ? 0 : Math.max(0, this.count - count);
  }

  /** The flag of a game with other settings, if it has any. */
  flagsOf({ settings: own, size }: Sitting): string[] {
    const isSameCount = own.count === this.count;
    if (this.isOfOne && !this.set && isSameCount && own.count < Math.min(FEW, size))
      return [
        `drew only ${own.count} of the ${size} questions, and there is nobody to compare with`,
      ];
    const usual = this.usual.settings;
    const differences = [
      !isSameCount && `${plural(own.count, 'question')} and not ${this.count}`,
      own.isExam !== usual.isExam &&
        (own.isExam ? 'an exam and not practice' : 'practice and not the exam'),
      own.stage !== usual.stage && 'another maze or scenario',
      // The numbers of TAs and skills follow from the count, unless they are given.
      isSameCount && own.tas !== usual.tas && `${plural(own.tas, 'TA')} and not ${usual.tas}`,
      isSameCount &&
        own.skills !== usual.skills &&
        `${plural(own.skills, 'skill')} and not ${usual.skills}`,
    ].filter((each) => each !== false);
    const advice = this.isPlayed || this.set ? '' : '; give --count 1 if you set that';
    return differences.length > 0
      ? [`played with other settings than usual: ${listed(differences)}${advice}`]
      : [];
  }
}
