// The row to which each picture that floats over a sheet belongs.
import { InputError } from '../../core/text/InputError.js';
import { withCommas } from '../../core/text/phrases.js';
import type { Remark } from '../rows.js';
import { drawnIn, POINT, type Corner, type Drawn } from './drawings.js';
import type { Parts } from './Parts.js';

const MOST_DRAWN = 50_000;
/** Past so many, shapes are no labels of a picture. */
const MOST_SHAPES = 1000;

/** A remark for each picture over the sheet at a path. `heightOf` gives a line's, in points. Throws an InputError past the limit. */
export function floatingOver(
  parts: Parts,
  path: string,
  heightOf: (line: number) => number,
): (Remark & { line: number })[] {
  const drawn = drawnIn(parts, parts.linksOf(path).find(({ type }) => type === 'drawing')?.path);
  if (drawn.length > MOST_DRAWN)
    throw new InputError(`too many pictures; the limit is ${withCommas(MOST_DRAWN)}`);
  const shapes = drawn.filter(({ pictured }) => !pictured).slice(0, MOST_SHAPES);
  return drawn.flatMap((each) => {
    const { from, to, pictured } = each;
    if (!pictured || !from) return [];
    const line = lineOf(from, each, heightOf);
    if (shapes.some((shape) => isOver(shape, each)))
      return { line, fault: 'a shape is drawn over its picture; paste them as one picture' };
    return { line, column: to?.col === from.col ? from.col : undefined, ...pictured };
  });
}

/** That in which a picture begins, unless it only pokes into that from the next. */
function lineOf(from: Corner, drawn: Drawn, heightOf: (line: number) => number): number {
  const line = from.row + 1;
  const inFirst = heightOf(line) - from.rowOff / POINT;
  const inNext = Math.min(heightOf(line + 1), pointsHigh(drawn, heightOf) - inFirst);
  return inFirst < heightOf(line) / 2 && inFirst < inNext ? line + 1 : line;
}

/** How high something drawn is, in points. */
function pointsHigh({ from, to, height }: Drawn, heightOf: (line: number) => number): number {
  if (!from || !to) return height / POINT;
  if (to.row > from.row + 1) return Infinity;
  return (to.row > from.row ? heightOf(from.row + 1) : 0) + (to.rowOff - from.rowOff) / POINT;
}

/** Whether a corner of a shape lies in the cells that a picture spans. */
function isOver(shape: Drawn, { from, to = from }: Drawn): boolean {
  return [shape.from, shape.to].some(
    (corner) =>
      corner &&
      from &&
      to &&
      (['row', 'col'] as const).every((way) => corner[way] >= from[way] && corner[way] <= to[way]),
  );
}
