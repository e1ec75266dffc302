// A simulation's figures, histogram and catch map as lines of text.
import { plural } from '../../core/text/phrases.js';
import { SYMBOLS } from '../../maze/rules.js';
import type { Summary } from './summary.js';

const BAR_COLUMNS = 40;
const MAP_ROWS = 40;
const MAP_COLUMNS = 76;
const MOST_MAPS = 10;

/** The headline figures. */
export function figureLines(summary: Summary): string[] {
  const { games, escaped, defeated, medianTurns } = summary;
  const share = (count: number): string => `${count} (${((100 * count) / games).toFixed(1)}%)`;
  const gaveUp = games - escaped - defeated;
  return [
    `Games             ${games}`,
    `Escaped           ${share(escaped)}`,
    ...(defeated > 0
      ? [`Defeated          ${share(defeated)}`]
      : [`With no catch     ${share(summary.escapedUncaught)}`]),
    ...(gaveUp > 0 ? [`Given up          ${share(gaveUp)}`] : []),
    ...(medianTurns === null
      ? []
      : [`Turns to escape   median ${medianTurns}, 90th percentile ${summary.p90Turns}`]),
    ...(defeated > 0
      ? []
      : [
          `Catches per game  ${summary.meanCatches.toFixed(2)}`,
          `Failing grades    ${summary.meanFailures.toFixed(2)} per game`,
        ]),
  ];
}

/** How many turns the escapes took. */
export function histogramLines({ histogram }: Summary): string[] {
  const tallest = Math.max(...histogram.map((bar) => bar.games));
  return histogram.map(({ from, to, games }) => {
    const bar = '='.repeat(Math.ceil((BAR_COLUMNS * games) / tallest));
    return `${`${from}-${to}`.padStart(11)} | ${bar}${games > 0 ? ` ${games}` : ''}`;
  });
}

/** The levels with the most catches, each with digits from 1 (few) to 9 (the most) on its cells. */
export function catchMapLines(
  { catchMap }: Summary,
  levels: readonly (readonly string[])[],
): string[] {
  const worstLevels = [...new Set(catchMap.map(({ level }) => level))].slice(0, MOST_MAPS);
  return worstLevels
    .sort((a, b) => a - b)
    .flatMap((level) => {
      const rows = levels[level];
      const scale = Math.ceil(Math.max(rows.length / MAP_ROWS, rows[0].length / MAP_COLUMNS));
      const sampled = <T>(items: Iterable<T>): T[] =>
        [...items].filter((_, index) => index % scale === 0);
      const map = sampled(rows).map((text) => sampled(text));
      const counts = map.map((cells) => cells.map(() => 0));
      const here = catchMap.filter((cell) => cell.level === level);
      for (const { at, catches } of here)
        counts[Math.floor(at[0] / scale)][Math.floor(at[1] / scale)] += catches;
      const most = Math.max(...counts.flat());
      const total = here.reduce((sum, cell) => sum + cell.catches, 0);
      const drawn = map.map((cells, row) =>
        cells
          .map((symbol = SYMBOLS.open, col) =>
            counts[row][col] ? Math.ceil((9 * counts[row][col]) / most) : symbol,
          )
          .join(''),
      );
      const note = scale > 1 ? `; a character stands for ${plural(scale * scale, 'cell')}` : '';
      return [
        `Level ${level + 1}: ${total} in all; 9 marks the worst place, with ${most}${note}`,
        ...drawn,
      ];
    });
}
