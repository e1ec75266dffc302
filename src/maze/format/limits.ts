// How large a maze may be.
import { withCommas } from '../../core/text/phrases.js';

const MAX_LEVELS = 1000;
const MAX_SIDE = 4096;
export const MAX_CELLS = 4_194_304;

/** The three numbers of a header. */
export interface MazeSize {
  readonly levels: number;
  readonly height: number;
  readonly width: number;
}

/** Names the limit that a size breaks, if it breaks one. */
export function brokenLimit({ levels, height, width }: MazeSize): string | undefined {
  if (levels > MAX_LEVELS) return `too many levels; the limit is ${withCommas(MAX_LEVELS)}`;
  if (Math.max(height, width) > MAX_SIDE) {
    return `the levels are too ${height > width ? 'high' : 'wide'}; the limit is ${withCommas(MAX_SIDE)} cells a side`;
  }
  if (levels * height * width > MAX_CELLS) {
    return `${withCommas(levels * height * width)} cells are too many; the limit is ${withCommas(MAX_CELLS)} cells in all`;
  }
  return undefined;
}
