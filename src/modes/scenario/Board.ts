// The target letter, and what fills a screen's elements.
import type { RandomStream } from '../../core/RandomStream.js';
import { ELEMENTS, elementTypeOf, type ElementType } from './elements.js';
import type { Scenario, Screen, Word } from './Scenario.js';
import type { Vocabulary } from './Vocabulary.js';

/** A letter, as it is shown, with one of its words if it has any. */
export interface Choice {
  readonly letter: string;
  readonly word?: Word;
}

/** What one element shows. */
export interface Fill extends Choice {
  readonly isTarget: boolean;
  readonly isMarked?: boolean;
  readonly isHidden?: boolean;
}

/** Deals letters and words. It holds no state of its own but the stream's. */
export class Board {
  /** With a `category`, targets come from that category's words while any can be shown. */
  constructor(
    private readonly scenario: Scenario,
    private readonly vocabulary: Vocabulary,
    private readonly random: () => RandomStream,
    private readonly category?: string,
  ) {}

  /** A target that `screen` can show, and that differs from the last where there is a choice. */
  chooseTarget(screen: Screen | undefined, last: Choice | undefined, fixed?: string): Choice {
    // Chosen with nothing showing, the target is for some later screen.
    const kinds = kindsOn(screen?.elements.length ? [screen] : this.scenario.screens);
    const pools = [
      this.vocabulary.lettersFor(kinds, this.category),
      this.vocabulary.lettersFor(kinds),
      this.vocabulary.letters,
    ];
    const pool = pools.find((letters) => letters.length > 0) ?? [];
    const fresh = pool.filter((letter) => letter !== last?.letter.toLowerCase());
    return this.choiceOf(
      fixed ?? this.random().pick(fresh.length > 0 ? fresh : pool),
      kinds,
      this.category,
    );
  }

  /** A fill for each element: in each kind the target's at a random place, and different letters elsewhere. */
  fill({ elements, shuffle }: Screen, target: Choice): Fill[] {
    const slotsOf = (kind: ElementType): number[] =>
      elements.flatMap((element, index) => (elementTypeOf(element) === kind ? [index] : []));
    const worded = ELEMENTS.filter(({ suits }) => suits);
    const arePaired = new Set(worded.map((kind) => slotsOf(kind).length)).size === 1;
    const groups = arePaired
      ? [...ELEMENTS.filter(({ suits }) => !suits).map((kind) => [kind]), worded]
      : ELEMENTS.map((kind) => [kind]);
    const fills: Fill[] = [];
    for (const kinds of groups) {
      const hand = this.deal(kinds, slotsOf(kinds[0]).length, target);
      for (const kind of kinds) {
        const order = shuffle ? this.random().sample(hand, hand.length) : hand;
        slotsOf(kind).forEach((slot, index) => (fills[slot] = order[index]));
      }
    }
    return fills;
  }

  /** A letter in the scenario's case. Where that is mixed, `like` decides, or else a draw. */
  cased(letter: string, like?: string): string {
    const { case: letterCase = 'upper' } = this.scenario;
    const isUpper =
      letterCase === 'mixed'
        ? like
          ? like === like.toUpperCase()
          : this.random().next() < 0.5
        : letterCase === 'upper';
    return isUpper ? letter.toUpperCase() : letter.toLowerCase();
  }

  /** The target and other letters, `count` in all, in a random order. */
  private deal(kinds: readonly ElementType[], count: number, target: Choice): Fill[] {
    if (count === 0) return [];
    const others = this.vocabulary
      .lettersFor(kinds)
      .filter((letter) => letter !== target.letter.toLowerCase());
    const hand: Fill[] = this.random()
      .sample(others, count - 1)
      .map((letter) => ({ ...this.choiceOf(letter, kinds), isTarget: false }));
    const suits = kinds.every((kind) => !kind.suits || (target.word && kind.suits(target.word)));
    const word = suits
      ? target.word
      : (this.choiceOf(target.letter.toLowerCase(), kinds).word ?? target.word);
    return hand.toSpliced(this.random().below(count), 0, { ...target, word, isTarget: true });
  }

  /** A letter with the best word that it has for some kinds of element. */
  private choiceOf(letter: string, kinds: readonly ElementType[], category?: string): Choice {
    const { vocabulary } = this;
    const words = [
      vocabulary.wordsOf(letter, kinds, category),
      vocabulary.wordsOf(letter, kinds),
      vocabulary.wordsOf(letter),
    ].find((each) => each.length > 0);
    return { letter: this.cased(letter), word: words && this.random().pick(words) };
  }
}

/** The kinds of element that any of some screens has. */
function kindsOn(screens: readonly Screen[]): ElementType[] {
  return ELEMENTS.filter(({ name }) =>
    screens.some(({ elements }) => elements.some(({ show }) => show === name)),
  );
}
