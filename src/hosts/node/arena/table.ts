// A contest's result, for people.
import type { ChalkInstance } from 'chalk';
import { clean } from '../../../core/text/clean.js';
import { capitalized, plural, withCommas } from '../../../core/text/phrases.js';
import { tableLines } from '../../../core/text/table.js';
import { isTooClose, RESULTS, type Standing } from '../../../engine/bots/standings.js';

/** The ranking, and a line for each two neighbours that it cannot tell apart. */
export function standingsLines(standings: readonly Standing[], chalk: ChalkInstance): string[] {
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
  const [heading, ...lines] = tableLines(
    rows,
    rows[0].map((title, index) => ({ gap: index === 0 ? 0 : 2, alignsRight: title !== 'Bot' })),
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
