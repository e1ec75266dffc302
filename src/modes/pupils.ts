// Whose a game is, and fitting one that teaches letters to the child who plays it.
import { messageOf } from '../core/text/InputError.js';
import type { Files } from '../store/Files.js';
import { childNamed, readChildren } from '../store/progress.js';
import { weightsOf } from '../store/progressFigures.js';
import { isExamined, isLesson, type GameSpec, type PreparedGame } from './Rules.js';

/** Whether what is done in a game counts for one person: as a mark, or as a child's progress. */
export function isPersonal(prepared: PreparedGame): boolean {
  return isExamined(prepared) || (isLesson(prepared) && prepared.lesson.isCounted);
}

/** A typed name without what cannot be seen at its ends. Nothing, if it has no letter or digit to tell its owner by. */
export function nameIn(typed: string | undefined): string | undefined {
  const name = typed?.replace(/^[\s\p{DI}]+|[\s\p{DI}]+$/gu, '');
  return name && /[\p{L}\p{N}]/u.test(name) ? name : undefined;
}

/** The name that was given for a game, or else its child's. */
export function playerOf({ name, spec }: { name?: string; spec: GameSpec }): string | undefined {
  return name || spec.options.player?.toString();
}

/** For a named child, the same game with the weak letters weighted in its spec. An unreadable file is a warning. */
export function fittedToChild(
  prepared: PreparedGame,
  files: Files,
  warn: (message: string) => void,
): PreparedGame {
  if (!isLesson(prepared) || prepared.lesson.player === undefined) return prepared;
  const { spec, lesson } = prepared;
  try {
    const scores =
      childNamed(readChildren(files), lesson.player).child.languages[lesson.language] ?? {};
    return prepared.rules.prepare({
      ...spec,
      options: { ...spec.options, weights: weightsOf(scores, lesson.letters) },
    });
  } catch (error) {
    warn(`Playing without the child's progress: ${messageOf(error)}`);
    return prepared;
  }
}
