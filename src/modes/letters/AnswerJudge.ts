// What a letter or an element's number means on a screen.
import type { FirstTry } from '../../core/view.js';
import type { LetterDealer, Choice, Fill } from './LetterDealer.js';
import { questionsAmong } from './elements.js';
import { hasNewRules, type LetterGame, type Screen } from './LetterGame.js';
import type { Vocabulary } from './Vocabulary.js';

/** The letter that is being asked for, and how the child is doing at it. */
export interface Asking {
  target?: Choice;
  fills: Fill[];
  typed: string;
  /** Until the first try at the target: whether the child has had help with it. */
  firstTry?: 'unaided' | 'helped';
  /** What the question has given of the target, if it has given either. */
  askedBy?: 'name' | 'sound';
}

/** What came of an answer. */
export interface Judgement {
  /** The triggers that it sets off, one after another. */
  readonly triggers: readonly string[];
  readonly firstTry?: FirstTry;
}

/** Judges the answers of one scenario, and notes them in the situation. */
export class AnswerJudge {
  constructor(
    private readonly scenario: LetterGame,
    private readonly vocabulary: Vocabulary,
    private readonly board: LetterDealer,
  ) {}

  /** The numbers of the elements that can be picked. */
  numbersIn({ fills }: Asking): string[] {
    return fills.flatMap((fill, index) =>
      fill.isHidden || fill.isQuestion || fill.isMatched ? [] : [String(index + 1)],
    );
  }

  /** Nothing if the key is no answer. */
  judge(key: string, screen: Screen, situation: Asking): Judgement | undefined {
    const isNew = hasNewRules(this.scenario);
    const isLetter = /^\p{L}$/u.test(isNew ? key.normalize() : key);
    if (!isLetter && !this.numbersIn(situation).includes(key)) return undefined;
    const index = isLetter ? undefined : Number(key) - 1;
    const letter =
      isNew || !isLetter
        ? this.vocabulary.letterOf(situation.fills[index ?? -1]?.letter ?? key)
        : key.toLowerCase();
    if (screen.match)
      return this.pair(screen, situation, index ?? wordWith(letter, screen, situation.fills));
    const target = situation.target?.letter;
    const clicked: Fill | undefined = situation.fills[index ?? -1];
    const isRight = clicked
      ? clicked.isTarget
      : isNew
        ? letter === this.vocabulary.letterOf(target ?? '')
        : key === target?.toUpperCase();
    situation.typed = clicked?.letter ?? this.board.cased(isNew ? letter : key, target ?? key);
    const triggers = [`${isRight ? 'target' : 'wrong'}-${clicked ? 'click' : 'key'}`];
    // The first rules take a click on the question's own picture for right, but it shows no knowledge.
    const isTry = isAsking(screen, situation) && !questionsAmong(screen.elements)[index ?? -1];
    const isCopied =
      isLetter &&
      screen.elements.some(({ show }, at) => show === 'letter' && situation.fills[at]?.isQuestion);
    const hasNoChoice = clicked && situation.fills.every(({ isTarget }) => isTarget);
    const firstTry =
      situation.firstTry && (isCopied || hasNoChoice ? 'helped' : situation.firstTry);
    if (!isTry || !firstTry || !target) return { triggers };
    situation.firstTry = undefined;
    // To pick a word or a picture takes more than a letter's name or sound.
    const isOfLetter = index === undefined || screen.elements[index].show === 'letter';
    const asked = {
      letter: this.vocabulary.letterOf(target),
      by: isOfLetter ? situation.askedBy : undefined,
    };
    return {
      triggers,
      firstTry: isRight
        ? { ...asked, result: firstTry }
        : { ...asked, result: 'missed', given: letter },
    };
  }

  /** On a screen of matching, picks an element, or tries it against the one of the other kind that is picked. */
  private pair({ elements }: Screen, situation: Asking, index: number): Judgement | undefined {
    const { fills } = situation;
    const [fill, other] = [fills[index], fills.findIndex(({ isPicked }) => isPicked)];
    if (!fill) return undefined;
    situation.typed = fill.letter;
    if (other < 0 || elements[other].show === elements[index].show) {
      situation.target = { letter: fill.letter, word: fill.word };
      situation.fills = fills.map((each, at) => ({
        ...each,
        isPicked: at === index,
        isMarked: false,
        isTarget: each.letter === fill.letter,
      }));
      return { triggers: ['pick'] };
    }
    if (!fill.isTarget) return { triggers: ['wrong-click'] };
    situation.fills = fills.map((each) => ({
      ...each,
      isPicked: false,
      isMarked: false,
      isTarget: false,
      isMatched: each.isMatched || each.isTarget,
    }));
    return {
      triggers: [
        'target-click',
        ...(situation.fills.every(({ isMatched }) => isMatched) ? ['all-matched'] : []),
      ],
    };
  }
}

/** Whether a screen asks for its target, and does not just wait for any key. */
function isAsking({ rules }: Screen, { fills }: Asking): boolean {
  return (
    fills.length > 0 ||
    rules.some(({ when }) => when.includes('target-key') && !when.includes('wrong-key'))
  );
}

/** The index of the word, not yet matched, that a letter stands for; -1 if there is none. */
function wordWith(letter: string, { elements }: Screen, fills: readonly Fill[]): number {
  return fills.findIndex(
    (fill, index) =>
      elements[index].show !== 'picture' && !fill.isMatched && fill.letter.toLowerCase() === letter,
  );
}
