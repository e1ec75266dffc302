// A cell that is larger than two characters, as ASCII art round its own symbol.
import type { Role } from '../../core/view.js';

/** By role, for cells two and three rows high. `1` and `2` stand for the tile's two characters. */
const FIGURES: Partial<Record<Role, readonly (readonly string[])[]>> = {
  student: [
    ['(12)', '/||\\'],
    [' (12) ', '/|  |\\', ' /  \\ '],
  ],
  enemy: [
    ['[12]', '/||\\'],
    [' [12] ', '<|##|>', ' /  \\ '],
  ],
  calm: [
    ['(12)', ' || '],
    [' (12) ', ' |  | ', ' |__| '],
  ],
  instructor: [
    ['<12>', '/##\\'],
    [' <12> ', ' /##\\ ', '/####\\'],
  ],
  prize: [
    ['/12\\', '\\12/'],
    ['  /\\  ', ' <12> ', '  \\/  '],
  ],
  exit: [
    ['|12|', '|--|'],
    [' |12| ', ' |--| ', ' |--| '],
  ],
};

/** The rows of a cell `rows` high and twice as wide. With no figure, a face of two like characters is a pattern, and any other stands once. */
export function figureOf(face: string, rows: number, role?: Role): readonly string[] {
  const [symbol, badge] = face;
  const figure = role && FIGURES[role]?.[rows - 2];
  if (figure)
    return figure.map((row) => row.replace('12', () => symbol + (badge === ' ' ? symbol : badge)));
  const margin = ' '.repeat(rows - 1);
  return Array.from({ length: rows }, (_, row) =>
    symbol === badge ? face.repeat(rows) : margin + (row === rows >> 1 ? face : '  ') + margin,
  );
}
