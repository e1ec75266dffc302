// Records as lines of a table, for `escape records` and for the menu.
import { clean } from '../core/text/clean.js';
import { tableLines, type Column } from '../core/text/table.js';
import { shortened } from '../core/text/width.js';
import { spanOf, tickRateOf } from '../catalog/modes.js';
import type { JudgedRecord } from './ranking.js';

const NAME_COLUMNS = 25;
const SEED_COLUMNS = 10;
const FIGURE: Column = { width: 6, gap: 0, alignsRight: true };
/** The same for every table, so that one lines up with the next. */
const COLUMNS: readonly Column[] = [
  { width: 2, gap: 0, alignsRight: true },
  { width: NAME_COLUMNS },
  ...[FIGURE, FIGURE, FIGURE],
  { width: SEED_COLUMNS },
  { width: 10, gap: 1 },
];

/** A heading, and then a clean line for each record of a table, which has at least one. */
export function recordLines(table: readonly JudgedRecord[]): string[] {
  const isTimed = tickRateOf(table[0].recording.spec);
  const figures = isTimed ? ['Time', 'Kills', ''] : ['Turns', 'Par', 'Over'];
  return tableLines([['#', 'Name', ...figures, 'Seed', 'Date'], ...table.map(rowOf)], COLUMNS);
}

/** An unranked record says why in place of its seed and date. */
function rowOf({ recording, rank, turns, par, tally, unranked }: JudgedRecord): string[] {
  const { spec, name = '', date = '' } = recording;
  const figures = tickRateOf(spec)
    ? [spanOf(spec, turns), tally?.kills ?? '-', '']
    : [turns, par ?? '-', par === undefined ? '-' : overPar(turns, par)];
  const origin = unranked
    ? [clean(unranked)]
    : [shortened(clean(spec.seed), SEED_COLUMNS), clean(date.slice(0, 10))];
  return [rank ?? '-', shortened(clean(name), NAME_COLUMNS), ...figures, ...origin].map(String);
}

/** The turns above par, with a sign. */
export function overPar(turns: number, par: number): string {
  return turns >= par ? `+${turns - par}` : String(turns - par);
}
