// The settings that most of a class played with, and what it means for a game to have others.
import { largestFirst } from '../../core/grouped.js';
import { listed, plural } from '../../core/text/phrases.js';
import type { Sitting } from '../code/Sitting.js';

/** A whole sheet with this share of the usual questions was the teacher's own, before rows were added. */
const NEARLY = 0.75;
/** A game of fewer questions is seldom what a teacher has set. */
const FEW = 5;

/** What is usual in one class. */
export class Norm {
  private readonly usual: Sitting;
  private readonly isOfOne: boolean;
  /** Whether half of the class, or more, has sat an exam. */
  private readonly hasExam: boolean;

  /** Each list is one student's games, and there is at least one. Of settings that are equally common, those with more questions count. */
  constructor(students: readonly (readonly Sitting[])[]) {
    const keyOf = ({ settings }: Sitting): string => JSON.stringify(settings);
    const examined = students.filter((games) => games.some(({ settings }) => settings.isExam));
    this.hasExam = 2 * examined.length >= students.length;
    const votes = students.flatMap((games) =>
      largestFirst(
        games.filter((game) => !this.isRehearsal(game, games)),
        keyOf,
      ).map(([one]) => one),
    );
    const longestFirst = votes.sort((a, b) => b.settings.count - a.settings.count);
    const [sameCount] = largestFirst(longestFirst, ({ settings }) => settings.count);
    [[this.usual]] = largestFirst(sameCount, keyOf);
    this.isOfOne = students.length === 1;
  }

  /** Whether one of a student's games was only practice for an exam that they then sat with the class. */
  isRehearsal(game: Sitting, all: readonly Sitting[]): boolean {
    return this.hasExam && !game.settings.isExam && all.some(({ settings }) => settings.isExam);
  }

  /** How many questions a game usually drew. */
  private get count(): number {
    return this.usual.settings.count;
  }

  /** How many questions a game should have drawn and did not. They count as missed, so that a short game is not full marks. */
  shortfallOf({ settings: { count }, size }: Sitting): number {
    // With nobody to compare with, one question of many is still no quiz.
    if (this.isOfOne && count === 1) return size - 1;
    return count === size && count >= NEARLY * this.count ? 0 : Math.max(0, this.count - count);
  }

  /** The flag of a game with other settings, if it has any. */
  flagsOf({ settings: own, size }: Sitting): string[] {
    if (this.isOfOne && own.count < Math.min(FEW, size))
      return [
        `drew only ${own.count} of the ${size} questions, and there is nobody to compare with`,
      ];
    const usual = this.usual.settings;
    // The numbers of TAs and skills follow from the count, unless they are given.
    const isSameCount = own.count === usual.count;
    const differences = [
      !isSameCount && `${plural(own.count, 'question')} and not ${usual.count}`,
      own.isExam !== usual.isExam &&
        (own.isExam ? 'an exam and not practice' : 'practice and not the exam'),
      own.stage !== usual.stage && 'another maze or scenario',
      isSameCount && own.tas !== usual.tas && `${plural(own.tas, 'TA')} and not ${usual.tas}`,
      isSameCount &&
        own.skills !== usual.skills &&
        `${plural(own.skills, 'skill')} and not ${usual.skills}`,
    ].filter((each) => each !== false);
    return differences.length > 0
      ? [`played with other settings than most: ${listed(differences)}`]
      : [];
  }
}
