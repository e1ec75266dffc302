// Laying cells of text out in columns.
import { widthOf } from './width.js';

/** How one column is laid out. */
export interface Column {
  /** By default, that of its widest cell. A cell that is wider pushes the rest of its row along. */
  readonly width?: number;
  /** The spaces before it; by default two. */
  readonly gap?: number;
  readonly alignsRight?: boolean;
}

/** A line for each row of clean cells, with no spaces at its end. A column that is not described has the defaults. */
export function tableLines(
  rows: readonly (readonly string[])[],
  columns: readonly Column[] = [],
): string[] {
  const widths = rows[0].map(
    (_, index) =>
      columns[index]?.width ?? rows.reduce((most, row) => Math.max(most, widthOf(row[index])), 0),
  );
  const laidOut = (cell: string, index: number): string => {
    const { gap = 2, alignsRight = false } = columns[index] ?? {};
    const filling = ' '.repeat(Math.max(0, widths[index] - widthOf(cell)));
    return ' '.repeat(gap) + (alignsRight ? filling + cell : cell + filling);
  };
  return rows.map((row) => row.map(laidOut).join('').trimEnd());
}
