// Every edit of the maze.
import type { Position } from '../../core/geometry.js';
import type { ListEdit } from '../../core/listEdits.js';
import { flooded } from '../../core/shapes.js';
import { InputError } from '../../core/text/InputError.js';
import { brokenLimit, type MazeSize } from '../../maze/format/limits.js';
import type { MazeDefinition } from '../../maze/MazeDefinition.js';
import { SYMBOLS } from '../../maze/rules.js';
import type { Draft, Edit } from '../scenario/Draft.js';

type Rows = readonly string[];

/** Stands in a list of levels for a new, empty one. */
export const NEW_LEVEL = -1;

/** Whether a symbol is one that a level has only one of. */
export function isMarker(symbol: string): boolean {
  return symbol !== SYMBOLS.wall && symbol !== SYMBOLS.open;
}

/** A maze of one empty room, with the start and the Instructor in opposite corners. */
export function emptyMaze(height = 13, width = 21): MazeDefinition {
  const rim = Math.min(height, width) > 3 ? 1 : 0;
  const room = Array.from({ length: height }, (_, row) =>
    row < rim || row >= height - rim
      ? SYMBOLS.wall.repeat(width)
      : SYMBOLS.wall.repeat(rim) + SYMBOLS.open.repeat(width - 2 * rim) + SYMBOLS.wall.repeat(rim),
  );
  const ended = painted(room, [[height - 1 - rim, width - 1 - rim]], SYMBOLS.instructor);
  return { height, width, levels: [painted(ended, [[rim, rim]], SYMBOLS.start)] };
}

/** Replaces the whole maze, or removes it. Its doors go with it. */
export function setMaze(maze: MazeDefinition | undefined): Edit {
  return (draft) => withDoors({ ...draft, maze }, () => []);
}

/** Paints wall or floor on some cells. The start and the exit stay, unless a single cell is painted; doors go. */
export function paint(level: number, cells: readonly Position[], symbol: string): Edit {
  const isSpared = (door: readonly number[]): boolean =>
    !cells.some(
      ([row, col]) => door[0] === level + 1 && door[1] === row + 1 && door[2] === col + 1,
    );
  const painting = changeLevel(level, (rows) =>
    painted(
      rows,
      cells.length > 1 ? cells.filter(([row, col]) => !isMarker(rows[row][col])) : cells,
      symbol,
    ),
  );
  return (draft) =>
    withDoors(painting(draft), (doors) => (doors.every(isSpared) ? doors : doors.filter(isSpared)));
}

/** Fills the patch of wall or floor that a cell is in. */
export function fill(level: number, at: Position, symbol: string): Edit {
  return changeLevel(level, (rows) => flooded(rows, at, symbol));
}

/** Moves the start, or the level's one way out, to a cell. */
export function place(level: number, at: Position, symbol: string): Edit {
  const rivals = symbol === SYMBOLS.start ? /@/g : /[%^]/g;
  return changeLevel(level, (rows) =>
    painted(
      rows.map((text) => text.replace(rivals, SYMBOLS.open)),
      [at],
      symbol,
    ),
  );
}

/**
 * Adds, copies, reorders or removes levels: `change` edits the list of their numbers. The last
 * level gets the Instructor and the others ladders, and doors and rules about a cell follow their level.
 */
export function arrangeLevels(change: ListEdit<number>): Edit {
  return (draft) => {
    const { maze, scenario } = draft;
    if (!maze) return draft;
    const before = maze.levels.map((_, index) => index);
    const order = change(before);
    if (order === before) return draft;
    checkSize({ ...maze, levels: order.length });
    const levels = order.map((old, index) => {
      const rows = maze.levels[old] ?? emptyMaze(maze.height, maze.width).levels[0];
      const [exit, wrong] =
        index === order.length - 1
          ? [SYMBOLS.instructor, SYMBOLS.ladder]
          : [SYMBOLS.ladder, SYMBOLS.instructor];
      return rows.some((text) => text.includes(wrong))
        ? rows.map((text) => text.replaceAll(wrong, exit))
        : rows;
    });
    // A rule whose level has gone gets level 0, which the check reports.
    const rules = scenario.rules.map((rule) =>
      rule.at?.length
        ? { ...rule, at: rule.at.with(0, rule.at[0] > 0 ? order.indexOf(rule.at[0] - 1) + 1 : 0) }
        : rule,
    );
    return withDoors(
      { ...draft, maze: { ...maze, levels }, scenario: { ...scenario, rules } },
      (doors) =>
        order.flatMap((old, index) =>
          doors.filter(([level]) => level === old + 1).map((door) => door.with(0, index + 1)),
        ),
    );
  };
}

/** Gives every level a new size. A solid wall at the bottom or the right moves with the edge, and doors beyond it go. */
export function resize(height: number, width: number): Edit {
  return (draft) => {
    const { maze } = draft;
    if (!maze || (height === maze.height && width === maze.width)) return draft;
    checkSize({ levels: maze.levels.length, height, width });
    const levels = maze.levels.map((rows) => {
      const [hasTop, hasBottom] = [rows[0], rows[rows.length - 1]].map(
        (text) => !/[^#]/.test(text),
      );
      const [hasLeft, hasRight] = [0, maze.width - 1].map((col) =>
        rows.every((text) => text[col] === SYMBOLS.wall),
      );
      const wall = (isThere: boolean): string => (isThere ? SYMBOLS.wall : '');
      return Array.from({ length: height }, (_, row) => {
        if ((hasTop && row === 0) || (hasBottom && row === height - 1))
          return SYMBOLS.wall.repeat(width);
        const kept =
          row < rows.length - Number(hasBottom)
            ? rows[row].slice(0, maze.width - Number(hasRight))
            : wall(hasLeft);
        return kept.padEnd(width).slice(0, width - Number(hasRight)) + wall(hasRight);
      });
    });
    return withDoors({ ...draft, maze: { height, width, levels } }, (doors) =>
      doors.filter(([, row, col]) => row <= height && col <= width),
    );
  };
}

/** Throws an InputError for a size that no maze file can have. */
function checkSize(size: MazeSize): void {
  const problem =
    Math.min(size.levels, size.height, size.width) < 1
      ? 'a maze needs at least one level, row and column'
      : brokenLimit(size);
  if (problem) throw new InputError(problem);
}

/** A draft with its doors changed, if it has any. */
function withDoors(draft: Draft, change: ListEdit<readonly number[]>): Draft {
  const { scenario } = draft;
  const doors = scenario.doors && change(scenario.doors);
  return doors === scenario.doors
    ? draft
    : { ...draft, scenario: { ...scenario, doors: doors?.length ? doors : undefined } };
}

/** An edit of one level's rows. */
function changeLevel(level: number, change: (rows: Rows) => Rows): Edit {
  return (draft) => {
    const { maze } = draft;
    const before = maze?.levels[level];
    const after = before && change(before);
    if (!maze || !after || after.every((text, row) => text === before[row])) return draft;
    return { ...draft, maze: { ...maze, levels: maze.levels.with(level, after) } };
  };
}

/** The rows with a symbol on some cells. */
function painted(rows: Rows, cells: readonly Position[], symbol: string): Rows {
  const result = [...rows];
  for (const [row, col] of cells)
    result[row] = result[row].slice(0, col) + symbol + result[row].slice(col + 1);
  return result;
}
