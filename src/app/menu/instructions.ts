// The menu's Instructions.
import type { Keymap } from '../../ui/Keymap.js';
import type { ModeUis } from '../ModeUis.js';

/** The rules of every mode, the keys as the player has bound them, and the rest of the game. */
export function instructionsFor(modeUis: ModeUis, keymap: Keymap): string[] {
  return [
    ...modeUis.help,
    'KEYS',
    ...Object.entries(keymap.meanings).map(
      ([key, meaning]) => `  ${keymap.pressedFor(key)}    ${meaning}`,
    ),
    '  Esc  pause',
    'The arrows step too, and a click on a cell travels there.',
    '',
    'SAVES AND RECORDS',
    'A game saves itself as you play; Continue brings it back. After a win you can keep it as a record, and watch it later. Records are ranked by turns over par: the fewest turns in which that seed can be won, by foreseeing every step of the TAs. A game with hints is not ranked.',
    '',
    'THE SAND',
    'Behind the menu, the left mouse button pours sand and the right one erases it.',
  ];
}
