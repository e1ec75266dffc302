// Fitting a game that teaches letters to the child who plays it.
import { messageOf } from '../../../core/text/InputError.js';
import type { Files } from '../../../store/Files.js';
import { childNamed, readChildren } from './progress.js';
import { weightsOf } from './progressFigures.js';
import { isLetterGame, type PreparedGame } from '../../../engine/Rules.js';

/** For a named child, the same game with the weak letters weighted in its spec. An unreadable file is a warning. */
export function fittedToChild(
  prepared: PreparedGame,
  files: Files,
  warn: (message: string) => void,
): PreparedGame {
  if (!isLetterGame(prepared) || prepared.lesson.player === undefined) return prepared;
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
