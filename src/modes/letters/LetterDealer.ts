// The target letter, and what fills a screen's elements.
import type { RandomStream } from '../../core/RandomStream.js';
import { ELEMENTS, elementTypeOf, questionsAmong, type ElementType } from './elements.js';
import { hasNewRules, type LetterGame, type Screen, type Word } from './LetterGame.js';
import { upperOf, type Vocabulary } from './Vocabulary.js';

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
  readonly isQuestion?: boolean;
  readonly isPicked?: boolean;
  readonly isMatched?: boolean;
}

/** Deals letters and words. It holds no state of its own but the stream's. */
export class LetterDealer {
  /** With a `category`, targets come from that category's words while any can be shown. `weights` are by letter. */
  constructor(
    private readonly scenario: LetterGame,
    readonly vocabulary: Vocabulary,
    private readonly random: () => RandomStream,
    private readonly category?: string,
    private readonly weights?: Readonly<Record<string, number>>,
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
    const pool =
      [...pools.map((letters) => this.sayable(letters, screen)), ...pools].find(
        (letters) => letters.length > 0,
      ) ?? [];
    const fresh = pool.filter((letter) => letter !== last?.letter.toLowerCase());
    return this.choiceOf(
      fixed ??
        this.random().pick(
          (fresh.length > 0 ? fresh : pool).flatMap((letter) =>
            new Array<string>(this.weights?.[letter] ?? 1).fill(letter),
          ),
        ),
      kinds,
      this.category,
    );
  }

  /** A fill for each element: in each kind the target's at a random place, and different letters elsewhere. */
  fill(screen: Screen, target: Choice): Fill[] {
    const { elements, shuffle, match } = screen;
    const isBySound = hasNewRules(this.scenario) && says(screen, '{sound}');
    const isQuestion = hasNewRules(this.scenario)
      ? questionsAmong(elements)
      : elements.map(({ question }) => question);
    const slotsOf = (kind: ElementType): number[] =>
      elements.flatMap((element, index) =>
        elementTypeOf(element) === kind && !isQuestion[index] ? [index] : [],
      );
    const worded = ELEMENTS.filter(({ suits }) => suits);
    const arePaired = new Set(worded.map((kind) => slotsOf(kind).length)).size === 1;
    const groups = match
      ? [ELEMENTS.filter((kind) => slotsOf(kind).length > 0)]
      : arePaired
        ? [...ELEMENTS.filter(({ suits }) => !suits).map((kind) => [kind]), worded]
        : ELEMENTS.map((kind) => [kind]);
    const fills: Fill[] = [];
    for (const kinds of groups) {
      const hand = this.deal(kinds, slotsOf(kinds[0]).length, target, isBySound);
      for (const kind of kinds) {
        const order = shuffle || match ? this.random().sample(hand, hand.length) : hand;
        slotsOf(kind).forEach((slot, index) => (fills[slot] = order[index]));
      }
    }
    elements.forEach((element, index) => {
      if (isQuestion[index])
        fills[index] = {
          ...this.deal([elementTypeOf(element) as ElementType], 1, target)[0],
          isQuestion: true,
        };
    });
    return match ? fills.map((fill) => ({ ...fill, isTarget: false })) : fills;
  }

  /** A letter in the scenario's case. Where that is mixed, `like` decides, or else a draw. */
  cased(letter: string, like?: string): string {
    const { case: letterCase = 'upper' } = this.scenario;
    const isUpper =
      letterCase === 'mixed'
        ? like
          ? like === like.toUpperCase()
          : this.random().next() < 0.5
        : letterCase !== 'lower';
    return isUpper
      ? hasNewRules(this.scenario)
        ? upperOf(letter)
        : letter.toUpperCase()
      : letter.toLowerCase();
  }

  /** Under the new rules, those of some letters that have the sound and the word that a screen speaks of. */
  private sayable(letters: readonly string[], screen: Screen | undefined): readonly string[] {
    if (!screen || !hasNewRules(this.scenario)) return letters;
    const { vocabulary } = this;
    const [saysSound, saysWord] = [says(screen, '{sound}'), says(screen, '{word}')];
    return letters.filter(
      (letter) =>
        (!saysSound || vocabulary.pronunciationOf(letter).sound) &&
        (!saysWord || vocabulary.wordsOf(letter).length > 0),
    );
  }

  /** The target and other letters, `count` in all, in a random order. With `isBySound`, none sounds like it if that can be helped. */
  private deal(
    kinds: readonly ElementType[],
    count: number,
    target: Choice,
    isBySound = false,
  ): Fill[] {
    if (count === 0) return [];
    const others = this.vocabulary
      .lettersFor(kinds)
      .filter((letter) => letter !== target.letter.toLowerCase());
    const soundOf = (letter: string): unknown => {
      const { sound } = this.vocabulary.pronunciationOf(letter.toLowerCase());
      return sound?.piece ?? sound?.text;
    };
    const unlike = isBySound
      ? others.filter((letter) => soundOf(letter) !== soundOf(target.letter))
      : others;
    const hand: Fill[] = this.random()
      .sample(unlike.length >= count - 1 ? unlike : others, count - 1)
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

/** Whether any action of a screen has a blank in its text. */
function says({ onShow, rules }: Screen, blank: string): boolean {
  return [onShow, ...rules.map((rule) => rule.do)]
    .flat()
    .some(({ value }) => value?.includes(blank));
}
