// The changes that the editor can make to a semester.
import type { Position } from '../../core/geometry.js';
import {
  amendAt,
  append,
  changeAt,
  insertAt,
  moveAt,
  removeAt,
  type Change,
  type ListEdit,
} from '../../core/listEdits.js';
import { InputError } from '../../core/text/InputError.js';
import { MAX_SIDE } from '../../modes/semester/file/checkSemester.js';
import type { PlacedFloor, Puzzle, Semester, Week } from '../../modes/semester/file/Semester.js';
import {
  cellsOf,
  FLOOR,
  LADDER,
  POINTERS,
  START,
  withSymbol,
  type Rows,
} from '../../modes/rooms/pieces.js';
import { without } from '../../modes/semester/solver/measures.js';

/** What a new floor starts as. */
export const EMPTY_FLOOR: Puzzle = {
  rows: ['.........', '.........', '.@..$..^.', '.........', '.........'],
};

/** Changes the list of weeks. */
export function changeWeeks(edit: ListEdit<Week>): Change<Semester> {
  return (semester) => {
    const weeks = edit(semester.weeks);
    return weeks === semester.weeks ? semester : { ...semester, weeks };
  };
}

/** Changes one week's list of floors. */
export function changeFloors(week: number, edit: ListEdit<Puzzle>): Change<Semester> {
  return changeWeeks(changeAt(week, (old) => ({ ...old, floors: edit(old.floors) })));
}

/** Sets some fields of one floor. */
export function changeFloor(
  { week, index }: PlacedFloor,
  fields: Partial<Puzzle>,
): Change<Semester> {
  return changeFloors(week, amendAt(index, fields));
}

/** Moves a floor one place earlier or later, into the neighbouring week if it is at the end of its own. */
export function moveFloor({ week, index }: PlacedFloor, by: -1 | 1): Change<Semester> {
  return (semester) => {
    const { floors } = semester.weeks[week];
    if (index + by in floors) return changeFloors(week, moveAt(index, by))(semester);
    if (!(week + by in semester.weeks)) return semester;
    const add = by < 0 ? append(floors[index]) : insertAt(0, floors[index]);
    return changeFloors(week + by, add)(changeFloors(week, removeAt(index))(semester));
  };
}

/** A map with a symbol painted on some cells. The start and the ladder move, and a pointer takes the digit that is waiting for a twin. */
export function painted(rows: Rows, cells: readonly Position[], symbol: string): Rows {
  return cells.reduce((map, at) => {
    const old = map[at[0]][at[1]];
    if (POINTERS.includes(symbol)) {
      const count = (digit: string): number => cellsOf(map, digit).length;
      const digit =
        [...POINTERS].find((each) => count(each) === 1) ??
        [...POINTERS].find((each) => count(each) === 0);
      if (!digit) throw new InputError(`a floor has at most ${POINTERS.length} pairs of pointers`);
      return POINTERS.includes(old) ? map : withSymbol(map, at, digit);
    }
    if (old === symbol) return map;
    return withSymbol([START, LADDER].includes(symbol) ? without(map, symbol) : map, at, symbol);
  }, rows);
}

/** A map cut or filled out with floor, at its right and its bottom. Throws an InputError past the limits. */
export function resized(rows: Rows, height: number, width: number): Rows {
  if (Math.min(height, width) < 1 || Math.max(height, width) > MAX_SIDE)
    throw new InputError(`A floor has from 1 to ${MAX_SIDE} rows and columns.`);
  return Array.from({ length: height }, (_, row) =>
    (rows[row] ?? '').slice(0, width).padEnd(width, FLOOR),
  );
}
