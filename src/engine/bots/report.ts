// A simulation's figures, histogram and catch map as lines of text.
import { minutesAndSeconds, plural } from '../../core/text/phrases.js';
import { SYMBOLS } from '../../maze/rules.js';
import type { Summary } from './summary.js';

const BAR_COLUMNS = 40;
const MAP_ROWS = 40;
const MAP_COLUMNS = 76;
const MOST_MAPS = 10;

/** The headline figures. With a `tickRate` the turns are ticks, and are told as times. */
export function figureLines(summary: Summary, tickRate?: number): string[] {
  const { games, escaped, defeated, medianTurns } = summary;
  const share = (count: number): string => `${count} (${((100 * count) / games).toFixed(1)}%)`;
  const hasCatches = defeated === 0 && !tickRate;
  const gaveUp = games - escaped - defeated;
  return [
    `Games             ${games}`,
    `Escaped           ${share(escaped)}`,
    hasCatches
      ? `With no catch     ${share(summary.escapedUncaught)}`
      : `Defeated          ${share(defeated)}`,
    ...(gaveUp > 0 ? [`Given up          ${share(gaveUp)}`] : []),
    ...(medianTurns === null
      ? []
      : [
          `${lengthHeading(tickRate).padEnd(17)} median ${told(medianTurns, tickRate)}, 90th percentile ${told(summary.p90Turns ?? 0, tickRate)}`,
        ]),
    ...(!hasCatches
      ? []
      : [
          `Catches per game  ${summary.meanCatches.toFixed(2)}`,
          `Failing grades    ${summary.meanFailures.toFixed(2)} per game`,
        ]),
  ];
}

/** What the histogram is of. */
export function lengthHeading(tickRate?: number): string {
  return `${tickRate ? 'Time' : 'Turns'} to escape`;
}

/** A number of turns or, if they are ticks, their time. */
function told(turns: number, tickRate?: number): string {
  return tickRate ? minutesAndSeconds(turns / tickRate) : String(turns);
}

/** How long the escapes took. */
export function histogramLines({ histogram }: Summary, tickRate?: number): string[] {
  const tallest = Math.max(...histogram.map((bar) => bar.games));
  return histogram.map(({ from, to, games }) => {
    const bar = '='.repeat(Math.ceil((BAR_COLUMNS * games) / tallest));
    return `${`${told(from, tickRate)}-${told(to, tickRate)}`.padStart(11)} | ${bar}${games > 0 ? ` ${games}` : ''}`;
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
