// Floors written on one line, with a space between their rows.
import { Attempt } from '../../src/modes/semester/Attempt.js';
import { floorsOf, formatSemester } from '../../src/modes/semester/file/Semester.js';
import { SemesterFile } from '../../src/modes/semester/file/SemesterFile.js';
import { read } from './files.js';

export const CAMPAIGN = new SemesterFile(read('mazes/semester.yaml')).semester;
export const FLOORS = floorsOf(CAMPAIGN);
export const rowsOf = (map) => map.split(' ');

/** The text of a semester, from a list of maps for each week. */
export const semesterOf = (...weeks) =>
  formatSemester({
    weeks: weeks.map((maps) => ({ floors: maps.map((map) => ({ rows: rowsOf(map) })) })),
  });

/** A game on a map, after some keys. */
export function attempt(map, keys = '') {
  const game = new Attempt({ rows: rowsOf(map), number: 1, week: 0, index: 0 });
  for (const key of keys) game.step(key);
  return game;
}

/** A game's floor as it stands, in the same form. */
export function pictureOf({ view: { grid } }) {
  return Array.from({ length: grid.height }, (_, row) =>
    Array.from({ length: grid.width }, (_, col) => grid.characterAt(row, col)).join(''),
  ).join(' ');
}
