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
  const heading = ['#', 'Name', ...Object.keys(figuresOf(table[0])), 'Seed', 'Date'];
  return tableLines([heading, ...table.map(rowOf)], COLUMNS);
}

/** A record's three figures, by their headings. */
function figuresOf(record: JudgedRecord): Record<string, string | number> {
  const {
    recording: { spec },
    turns,
    par,
    tally,
  } = record;
  if (record.isScored)
    return { Depth: tally?.depth ?? '-', Score: tally?.score ?? '-', Turns: turns };
  if (tickRateOf(spec)) return { Time: spanOf(spec, turns), Kills: tally?.kills ?? '-', '': '' };
  return { Turns: turns, Par: par ?? '-', Over: par === undefined ? '-' : overPar(turns, par) };
}

/** An unranked record says why in place of its seed and date. */
function rowOf(record: JudgedRecord): string[] {
  const { recording, rank, unranked } = record;
  const { spec, name = '', date = '' } = recording;
  const figures = Object.values(figuresOf(record));
  const origin = unranked
    ? [clean(unranked)]
    : [shortened(clean(spec.seed), SEED_COLUMNS), clean(date.slice(0, 10))];
  return [rank ?? '-', shortened(clean(name), NAME_COLUMNS), ...figures, ...origin].map(String);
}

/** The turns above par, with a sign. */
export function overPar(turns: number, par: number): string {
  return turns >= par ? `+${turns - par}` : String(turns - par);
}
