// Digits and signs of three pixels by five, for a board on which a character would look tiny.
import type { Dot } from './Sprite.js';

const SIGNS = '0123456789-+!?xXz↑←↓→↕↔';
const SHEET = `
  ### .#. ### ### #.# ### ### ### ### ### ... ... .#. ##. ... #.# ... .#. ..# .#. #.. .#. ...
  #.# ##. ..# ..# #.# #.. #.. ..# #.# #.# ... .#. .#. ..# #.# #.# ### ### .## .#. ##. ### #.#
  #.# .#. ### .## ### ### ### .#. ### ### ### ### .#. .#. .#. .#. ..# .#. ### .#. ### .#. ###
  #.# .#. #.. ..# ..# ..# #.# .#. #.# ..# ... .#. ... ... #.# #.# .#. .#. .## ### ##. ### #.#
  ### ### ### ### ..# ### ### .#. ### ### ... ... .#. .#. ... #.# ### .#. ..# .#. #.. .#. ...`;
const ROWS = SHEET.trim().split(/\n\s*/);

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
