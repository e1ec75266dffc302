// Whose a game is.
import { isQuiz, isLetterGame, type GameSpec, type PreparedGame } from './Rules.js';

/** Whether what is done in a game counts for one person: as a mark, or as a child's progress. */
export function isPersonal(prepared: PreparedGame): boolean {
  return isQuiz(prepared) || (isLetterGame(prepared) && prepared.lesson.isCounted);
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
