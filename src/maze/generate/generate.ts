// Making a whole maze file from a style, a size and a seed.
import { RandomStream } from '../../core/RandomStream.js';
import { InputError, oneOf } from '../../core/text/InputError.js';
import { brokenLimit, MAX_CELLS, type MazeSize } from '../format/limits.js';
import { formatMaze } from '../format/readDraft.js';
import { SYMBOLS } from '../rules.js';
import { Terrain } from '../search/Terrain.js';
import { carveCave } from './cave.js';
import { carveCorridors } from './corridors.js';
import { Plot } from './Plot.js';
import { carveScatter } from './scatter.js';
import { MAZE_STYLES, type MazeStyle } from './styles.js';

/** What to generate. Without a size, it is three levels that fit an 80×24 terminal. */
export interface GenerateOptions {
  /** Any text. The same options give the same maze within one release. */
  readonly seed: string;
  /** The default is `maze`. */
  readonly style?: MazeStyle;
  readonly levels?: number;
  readonly height?: number;
  readonly width?: number;
}

const CARVERS: Record<MazeStyle, (plot: Plot, random: RandomStream) => void> = {
  maze: carveCorridors,
  cave: carveCave,
  scatter: carveScatter,
};

const DEFAULT_SIZE: MazeSize = { levels: 3, height: 19, width: 28 };
/** Three open cells across are the fewest in which one can walk past a TA and never be beside it. */
const LEAST_SIDE = 5;
const LEAST_LONG_SIDE = 8;

/** The text of a valid maze file. Throws, naming the limit, if the size is too small or large. */
export function generate(options: GenerateOptions): string {
  if (typeof options?.seed !== 'string') throw new TypeError('a seed is required, as a string');
  const { seed, style = 'maze' } = options;
  const carve = CARVERS[oneOf('style', style, MAZE_STYLES)];
  const { levels, height, width } = resolveSize(options);
  return formatMaze({
    height,
    width,
    levels: Array.from({ length: levels }, (_, level) => {
      const random = RandomStream.named('generate', style, seed, level);
      const plot = new Plot(height, width);
      carve(plot, random);
      return withEnds(
        plot.rows(),
        level === levels - 1 ? SYMBOLS.instructor : SYMBOLS.ladder,
        random,
      );
    }),
  });
}

/** Fills in the default size, with fewer levels where three would be too many cells. */
function resolveSize(options: GenerateOptions): MazeSize {
  const { height = DEFAULT_SIZE.height, width = DEFAULT_SIZE.width } = options;
  const {
    levels = Math.max(1, Math.min(DEFAULT_SIZE.levels, Math.floor(MAX_CELLS / (height * width)))),
  } = options;
  const size = { levels, height, width };
  if (!Object.values(size).every((value) => Number.isInteger(value) && value > 0)) {
    throw new InputError('levels, height and width must be whole numbers above 0');
  }
  if (Math.min(height, width) < LEAST_SIDE || Math.max(height, width) < LEAST_LONG_SIDE) {
    throw new InputError(
      `${height}x${width} is too small to get past a TA in; the least that works is ${LEAST_SIDE}x${LEAST_LONG_SIDE}: ${LEAST_SIDE} cells on one side and ${LEAST_LONG_SIDE} on the other`,
    );
  }
  const problem = brokenLimit(size);
  if (problem) throw new InputError(problem);
  return size;
}

/** Marks a start and an exit far apart: each is the farthest cell from the one chosen before. */
function withEnds(rows: string[], exitSymbol: string, random: RandomStream): string[] {
  const terrain = new Terrain(rows);
  const farthestFrom = (cell: number): number => {
    const distances = terrain.distancesFrom([cell]);
    return distances.indexOf(distances.reduce((a, b) => Math.max(a, b)));
  };
  let anywhere = 0;
  while (!terrain.open[anywhere]) anywhere = random.below(terrain.open.length);
  const start = farthestFrom(anywhere);
  for (const [cell, symbol] of [
    [start, SYMBOLS.start],
    [farthestFrom(start), exitSymbol],
  ] as const) {
    const [row, col] = terrain.positionOf(cell);
    rows[row] = rows[row].slice(0, col) + symbol + rows[row].slice(col + 1);
  }
  return rows;
}
