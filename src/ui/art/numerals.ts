// Digits, signs and the capitals of the cards' names, in three pixels by five, for a board on which a
// character would look tiny.
import type { Dot } from './Sprite.js';

const SIGNS = '0123456789-+!?xXz↑←↓→↕ABCEFGHIKLMNOPRSTUW';
const SHEET = `
  ### .#. ### ### #.# ### ### ### ### ### ... ... .#. ##. ... #.# ... .#. ..# .#. #.. .#.
  #.# ##. ..# ..# #.# #.. #.. ..# #.# #.# ... .#. .#. ..# #.# #.# ### ### .## .#. ##. ###
  #.# .#. ### .## ### ### ### .#. ### ### ### ### .#. .#. .#. .#. ..# .#. ### .#. ### .#.
  #.# .#. #.. ..# ..# ..# #.# .#. #.# ..# ... .#. ... ... #.# #.# .#. .#. .## ### ##. ###
  ### ### ### ### ..# ### ### .#. ### ### ... ... .#. .#. ... #.# ### .#. ..# .#. #.. .#.`;
const CAPITALS = `
  .#. ##. .## ### ### .## #.# ### #.# #.. #.# ##. .#. ##. ##. .## ### #.# #.#
  #.# #.# #.. #.. #.. #.. #.# .#. #.# #.. ### #.# #.# #.# #.# #.. .#. #.# #.#
  ### ##. #.. ##. ##. #.# ### .#. ##. #.. ### #.# #.# ##. ##. .#. .#. #.# ###
  #.# #.# #.. #.. #.. #.# #.# .#. #.# #.. #.# #.# #.# #.. #.# ..# .#. #.# ###
  #.# ##. .## ### #.. .## #.# ### #.# ### #.# #.# .#. #.. #.# ##. .#. ### #.#`;
const [OF_SIGNS, OF_CAPITALS] = [SHEET, CAPITALS].map((sheet) => sheet.trim().split(/\n\s*/));
const ROWS = OF_SIGNS.map((row, index) => `${row} ${OF_CAPITALS[index]}`);

/** The pixels of a text, four to a character, if there is a shape for each. */
export function numeralsOf(text: string, colour: number): Dot[] | undefined {
  const places = [...text].map((sign) => SIGNS.indexOf(sign));
  if (places.includes(-1)) return undefined;
  return ROWS.flatMap((row, down) =>
    [...places.map((place) => row.slice(4 * place, 4 * place + 3)).join(' ')].flatMap(
      (mark, right): Dot[] => (mark === '#' ? [[right, down, colour]] : []),
    ),
  );
}
