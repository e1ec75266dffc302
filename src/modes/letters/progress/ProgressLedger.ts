// Keeping a child's first tries as a game goes on.
import type { Game } from '../../../core/Game.js';
import { messageOf } from '../../../core/text/InputError.js';
import type { FirstTry } from '../../../core/view.js';
import type { Files } from '../../../store/Files.js';
import { updateChild, withTry } from './progress.js';

const DELAY_MS = 500;

/** Adds first tries to the file a moment after they are made, so that no key waits for the disk. */
export class ProgressLedger {
  private pending: FirstTry[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly files: Files,
    private readonly warn: (message: string) => void,
    private readonly lesson: { readonly player: string | undefined; readonly language: string },
  ) {}

  /** Counts the first try of the last step, if it had one. */
  note({ game }: { game: Game }, wasAnswerShown = false): void {
    const tried = game.view.cues?.firstTry;
    if (!tried) return;
    this.pending.push(
      wasAnswerShown && tried.result === 'unaided' ? { ...tried, result: 'helped' } : tried,
    );
    this.timer ??= setTimeout(() => this.flush(), DELAY_MS);
  }

  /** Writes what has been counted. A failure is a warning, and the tries wait for the next time. */
  flush(): void {
    const { player, language } = this.lesson;
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.pending.length === 0) return;
    try {
      updateChild(this.files, player, (child) =>
        this.pending.reduce((last, tried) => withTry(last, language, tried), child),
      );
      this.pending = [];
    } catch (error) {
      this.warn(`Progress not kept: ${messageOf(error)}`);
    }
  }
}
