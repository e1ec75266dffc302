// The sounds of Anki's cards, which an export names and does not hold.
import { SOUND } from '../QuestionCollector.js';

/** A front with no words, or with words that tell the student what to do with its sound. */
const ABOUT_SOUND =
  /^[^\p{L}\p{N}]*$|:\s*$|\b(listen|hear|sounds?|audio|clip|recording|(name|play|say) th\w+|identify|translate|spell|type|write|repeat|dictation|escuch\w+|oyes|entend\w+|hör\w*|ascolta)\b|écoute|слуша/iu;

/** A side without its sounds. */
export function muted(side: string): string {
  return side.replace(SOUND, '');
}

/** Tells a sound that is the question from one that only reads a front's words aloud. */
export class Sounds {
  /** The fronts that have a sound, by their words. */
  private readonly fronts = new Map<string, Set<string>>();

  constructor(fronts: readonly string[]) {
    for (const front of fronts.filter((each) => muted(each) !== each))
      this.fronts.set(muted(front), (this.fronts.get(muted(front)) ?? new Set()).add(front));
  }

  /** Whether a front, whose plain text is `asked`, cannot be answered in silence. */
  isNeeded(front: string, asked: string, answer: string): boolean {
    if (muted(front) === front) return false;
    const isOneOfSeveral = (this.fronts.get(muted(front))?.size ?? 0) > 1;
    // A question that is answered by a question is one to translate.
    const asks = /[?？]/.test(asked) && !/[?？]/.test(answer);
    return isOneOfSeveral || asks || ABOUT_SOUND.test(asked);
  }
}
