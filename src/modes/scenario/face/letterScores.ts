// How often each letter has been answered rightly, over all games in a terminal.
import * as v from 'valibot';
import { messageOf } from '../../../core/text/InputError.js';
import type { Cues } from '../../../core/view.js';
import type { Files } from '../../../store/Files.js';
import { HomeFile } from '../../../store/HomeFile.js';
import type { TimerId } from '../../../ui/timers.js';
import type { Ledger, Played } from '../../Face.js';

const DELAY_MS = 500;
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const schema = v.object({
  letters: v.record(v.string(), v.object({ right: count, answers: count })),
});

export const letterScoresFile = new HomeFile<v.InferOutput<typeof schema>>(
  'letters.json',
  { format: 'escape-letters', version: 1, noun: 'a file of letter scores', schema },
  { letters: {} },
);

/** Adds answers to the file a moment after they are given, so that no key waits for the disk. */
export class LetterScorer implements Ledger {
  private pending: NonNullable<Cues['answer']>[] = [];
  private timer: TimerId | undefined;

  constructor(
    private readonly files: Files,
    private readonly warn: (message: string) => void,
  ) {}

  /** Counts the answer of the last step, if it had one. */
  note({ game }: Played): void {
    const { cues } = game.view;
    if (!cues?.answer) return;
    this.pending.push(cues.answer);
    this.timer ??= setTimeout(() => this.flush(), DELAY_MS);
  }

  /** Writes what has been counted. A failure is a warning, and the answers wait for the next try. */
  flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.pending.length === 0) return;
    try {
      letterScoresFile.update(this.files, (stored) => {
        const letters = { ...stored.letters };
        for (const { letter, isRight } of this.pending) {
          letters[letter] = {
            right: (letters[letter]?.right ?? 0) + Number(isRight),
            answers: (letters[letter]?.answers ?? 0) + 1,
          };
        }
        return { letters };
      });
      this.pending = [];
    } catch (error) {
      this.warn(`Letter scores not kept: ${messageOf(error)}`);
    }
  }
}
