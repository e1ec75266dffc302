// A contest's result, for people.
import type { ChalkInstance } from 'chalk';
import { clean } from '../../../core/text/clean.js';
import { capitalized, plural, withCommas } from '../../../core/text/phrases.js';
import { widthOf } from '../../../core/text/width.js';
import { isTooClose, RESULTS, type Standing } from '../../../engine/bots/standings.js';

/** The ranking, and a line for each two neighbours that it cannot tell apart. */
export function tableLines(standings: readonly Standing[], chalk: ChalkInstance): string[] {
  const rows = [
    ['', 'Bot', ...RESULTS.map(capitalized), 'Turns', 'Over par'],
    ...standings.map(({ name, counts, turns, overPar }, index) => [
      String(index + 1),
      clean(name),
      ...RESULTS.map((result) => withCommas(counts[result])),
      turns === undefined ? '-' : withCommas(Math.round(turns)),
      overPar === undefined ? '-' : `${overPar.toFixed(2)}x`,
    ]),
  ];
  const widths = rows[0].map((_, col) => Math.max(...rows.map((row) => widthOf(row[col]))));
  const [heading, ...lines] = rows.map((row) =>
    row
      .map((cell, col) => {
        const gap = ' '.repeat(widths[col] - widthOf(cell));
        return col === 1 ? cell + gap : gap + cell;
      })
      .join('  '),
  );
  const doubts = standings.slice(1).flatMap((below, index) => {
    const above = standings[index];
    const games = plural(above.bouts.length, 'game');
    return isTooClose(above, below)
      ? chalk.yellow(clean(`${above.name} and ${below.name} are too close to call after ${games}.`))
      : [];
  });
  return [chalk.bold(heading), ...lines, ...doubts];
}
