// Records as lines of a table, for `escape records` and for the menu.
import { clean } from '../core/text/clean.js';
import { padded, shortened } from '../core/text/width.js';
import { spanOf, tickRateOf } from '../catalog/modes.js';
import type { JudgedRecord } from './ranking.js';

const NAME_COLUMNS = 25;
const SEED_COLUMNS = 10;

/** The names of the columns of a table, which has at least one record. */
export function recordHeading([{ recording }]: readonly JudgedRecord[]): string {
  const figures = tickRateOf(recording.spec) ? ['Time', 'Kills', ''] : ['Turns', 'Par', 'Over'];
  return ` #  ${'Name'.padEnd(NAME_COLUMNS)}${inColumns(figures)}  ${'Seed'.padEnd(SEED_COLUMNS)} Date`;
}

/** Figures, each at the right of its column. */
function inColumns(figures: readonly (string | number)[]): string {
  return figures.map((figure) => String(figure).padStart(6)).join('');
}

/** One clean line, under `recordHeading`. An unranked record says why in place of its seed. */
export function recordLine({ recording, rank, turns, par, tally, unranked }: JudgedRecord): string {
  const cell = (text: string, columns: number): string =>
    padded(shortened(clean(text), columns), columns);
  const figures = tickRateOf(recording.spec)
    ? [spanOf(recording.spec, turns), tally?.kills ?? '-', '']
    : [turns, par ?? '-', par === undefined ? '-' : overPar(turns, par)];
  const rest = unranked
    ? clean(unranked)
    : `${cell(recording.spec.seed, SEED_COLUMNS)} ${clean(recording.date?.slice(0, 10) ?? '')}`;
  return `${String(rank ?? '-').padStart(2)}  ${cell(recording.name ?? '', NAME_COLUMNS)}${inColumns(figures)}  ${rest}`;
}

/** The turns above par, with a sign. */
export function overPar(turns: number, par: number): string {
  return turns >= par ? `+${turns - par}` : String(turns - par);
}
