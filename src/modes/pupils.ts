// Between a game that teaches letters and the progress of the child who plays it.
import { messageOf } from '../core/text/InputError.js';
import type { FirstTry } from '../core/view.js';
import type { Files } from '../store/Files.js';
import { childNamed, readChildren, updateChild, withTry } from '../store/progress.js';
import { weightsOf } from '../store/progressFigures.js';
import type { TimerId } from '../ui/timers.js';
import type { Ledger, Played } from './Face.js';
import { prepareGame } from './modes.js';
import { isLesson, type Lesson, type PreparedGame } from './Rules.js';

const DELAY_MS = 500;

/** For a named child, the same game with the weak letters weighted in its spec. An unreadable file is a warning. */
export async function fittedToChild(
  prepared: PreparedGame,
  files: Files,
  warn: (message: string) => void,
): Promise<PreparedGame> {
  if (!isLesson(prepared) || prepared.lesson.player === undefined) return prepared;
  const { spec, lesson } = prepared;
  try {
    const scores =
      childNamed(readChildren(files), lesson.player).child.languages[lesson.language] ?? {};
    return await prepareGame({
      ...spec,
      options: { ...spec.options, weights: weightsOf(scores, lesson.letters) },
    });
  } catch (error) {
    warn(`Playing without the child's progress: ${messageOf(error)}`);
    return prepared;
  }
}

/** Adds first tries to the file a moment after they are made, so that no key waits for the disk. */
export class ProgressLedger implements Ledger {
  private pending: FirstTry[] = [];
  private timer: TimerId | undefined;

  constructor(
    private readonly files: Files,
    private readonly warn: (message: string) => void,
    private readonly lesson: Lesson['lesson'],
  ) {}

  /** Counts the first try of the last step, if it had one. */
  note({ game }: Played, wasAnswerShown = false): void {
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
