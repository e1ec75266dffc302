// Records as lines of a table, for `escape records` and for the menu.
import { clean } from '../core/text/clean.js';
import { padded, shortened } from '../core/text/width.js';
import type { JudgedRecord } from './ranking.js';

const NAME_COLUMNS = 25;
const SEED_COLUMNS = 10;

export const RECORD_HEADING = ` #  ${'Name'.padEnd(NAME_COLUMNS)} Turns   Par  Over  ${'Seed'.padEnd(SEED_COLUMNS)} Date`;

/** One clean line, in the columns of RECORD_HEADING. An unranked record says why in place of its seed. */
export function recordLine({ recording, rank, turns, par, unranked }: JudgedRecord): string {
  const cell = (text: string, columns: number): string =>
    padded(shortened(clean(text), columns), columns);
  const figures = [turns, par ?? '-', par === undefined ? '-' : overPar(turns, par)];
  const rest = unranked
    ? clean(unranked)
    : `${cell(recording.spec.seed, SEED_COLUMNS)} ${clean(recording.date?.slice(0, 10) ?? '')}`;
  return `${String(rank ?? '-').padStart(2)}  ${cell(recording.name ?? '', NAME_COLUMNS)}${figures.map((figure) => String(figure).padStart(6)).join('')}  ${rest}`;
}

/** The turns above par, with a sign. */
export function overPar(turns: number, par: number): string {
  return turns >= par ? `+${turns - par}` : String(turns - par);
}
