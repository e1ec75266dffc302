// Drawing a floor as large as a rectangle of the screen allows.
import {
  clamp,
  DIRECTIONS,
  moved,
  stepsApart,
  windowStart,
  type Direction,
  type Position,
} from '../../../core/geometry.js';
import { centred, contains, type Canvas, type Rect, type Style } from '../../../ui/draw/Canvas.js';
import { cellsOf, PATROLLERS, PROCTORS, type Rows } from '../pieces.js';
import { drawCell, isInPixels, type Look, type Step } from './drawCell.js';

/** Rows to a cell, the largest first. A cell has twice as many columns, so it is square. */
const CELL_ROWS = [9, 8, 7, 6, 5, 4, 3, 2];
const ARROWS = '↑←↓→';

/** The ink of the walls in each theme. */
const THEMES = { school: 'wall', autumn: 'wood', winter: 'accent', spring: 'calm' } as const;

/** The colours of a board's walls and floor. */
export type Theme = keyof typeof THEMES;

/** Where the cells are. A floor too large for the smallest pictures is drawn in symbols, and scrolls. */
export class FloorBoard {
  readonly rect: Rect;
  readonly cellRows: number;
  private readonly top: number;
  private readonly left: number;

  /** `focus` is the cell to keep in view. */
  constructor(
    private readonly canvas: Canvas,
    area: Rect,
    size: { height: number; width: number },
    focus: Position = [0, 0],
    private readonly theme: Theme = 'school',
  ) {
    const cellRows = (this.cellRows =
      CELL_ROWS.find(
        (rows) => rows * size.height <= area.height && 2 * rows * size.width <= area.width,
      ) ?? 1);
    const rows = clamp(Math.floor(area.height / cellRows), 0, size.height);
    const columns = clamp(Math.floor(area.width / (2 * cellRows)), 0, size.width);
    this.rect = centred(area, 2 * cellRows * columns, cellRows * rows);
    [this.top, this.left] = [
      windowStart(focus[0], rows, size.height),
      windowStart(focus[1], columns, size.width),
    ];
  }

  /** Draws a frame round it, on each side that the area has room for. The floor's edge is a wall. */
  drawFrame(area: Rect): void {
    const { canvas, rect } = this;
    const frame = { x: rect.x - 1, y: rect.y - 1, width: rect.width + 2, height: rect.height + 2 };
    const isPixels = canvas.hasColour && canvas.unicode;
    const edge = (x: number, y: number, block: string, line: string): void => {
      if (y >= area.y && y < area.y + area.height)
        canvas.put(x, y, isPixels ? block : line, { fg: THEMES[this.theme] });
    };
    for (let x = frame.x; x < frame.x + frame.width; x++) {
      edge(x, frame.y, '▄', '─');
      edge(x, rect.y + rect.height, '▀', '─');
    }
    for (let y = rect.y; y < rect.y + rect.height; y++)
      for (const x of [frame.x, rect.x + rect.width]) edge(x, y, '█', '│');
  }

  /** Draws every cell that is in view. A step is an arrowhead in the cell that it leads to, or else an arrow on the one who takes it. */
  draw(lookAt: (at: Position) => Look, steps: readonly Step[] = []): void {
    const { rect, cellRows, canvas } = this;
    for (let y = rect.y; y < rect.y + rect.height; y += cellRows) {
      for (let x = rect.x; x < rect.x + rect.width; x += 2 * cellRows) {
        const at = this.cellAt(x, y) as Position;
        const arrivals = steps.filter(
          ({ from, direction }) => stepsApart(moved(from, direction), at) === 0,
        );
        const look = lookAt(at);
        const ink = look.symbols === '#' ? THEMES[this.theme] : look.ink;
        drawCell(
          canvas,
          x,
          y,
          cellRows,
          { ...look, ink, arrivals },
          (at[0] + at[1]) % 2 ? 'tile' : 'panel',
        );
      }
    }
    if (!isInPixels(canvas, cellRows))
      for (const { from, direction } of steps) this.point(from, direction);
  }

  /** Writes one or two characters on a cell: at its edge in a direction, or else in its top right corner. Over ASCII art they go in the middle. */
  label(at: Position, text: string, style: Style, towards?: Direction): void {
    const { rect, cellRows, canvas } = this;
    const [x, y] = this.cornerOf(at);
    if (!contains(rect, x, y)) return;
    const [right, bottom] = [2 * cellRows - text.length, cellRows - 1];
    const isSmall = !isInPixels(canvas, cellRows);
    const [across, down] = !towards
      ? [right, 0]
      : isSmall
        ? [cellRows === 1 ? 1 : right >> 1, Math.min(bottom, cellRows >> 1)]
        : [(right * (1 + towards.cols)) >> 1, (bottom * (1 + towards.rows) + 1) >> 1];
    [...text].forEach((character, index) =>
      canvas.put(x + across + index, y + down, character, style),
    );
  }

  /** Marks both sides of a cell, as a cursor. */
  bracket(at: Position, style: Style): void {
    const { rect, cellRows, canvas } = this;
    const [x, y] = this.cornerOf(at);
    if (!contains(rect, x, y)) return;
    if (cellRows > 1) canvas.fill({ x, y, width: 1, height: cellRows }, style, '[');
    canvas.fill({ x: x + 2 * cellRows - 1, y, width: 1, height: cellRows }, style, ']');
  }

  /** Shows a direction on a cell. */
  point(at: Position, direction: Direction): void {
    const arrow = ARROWS[DIRECTIONS.indexOf(direction)];
    this.label(
      at,
      arrow.repeat(Math.min(2, this.cellRows)),
      { fg: 'ground', bg: 'bright', bold: true },
      direction,
    );
  }

  /** The cell at a point of the screen, if the point is on the board. */
  cellAt(x: number, y: number): Position | undefined {
    const { rect, cellRows } = this;
    if (!contains(rect, x, y)) return undefined;
    return [
      this.top + Math.floor((y - rect.y) / cellRows),
      this.left + Math.floor((x - rect.x) / (2 * cellRows)),
    ];
  }

  /** The point of the screen at a cell's top left: the inverse of `cellAt`. */
  private cornerOf([row, col]: Position): [x: number, y: number] {
    const { rect, cellRows } = this;
    return [rect.x + (col - this.left) * 2 * cellRows, rect.y + (row - this.top) * cellRows];
  }

  /** Draws a map as its file has it, with the way that each TA faces. */
  drawMap(rows: Rows): void {
    this.draw(([row, col]) => ({ symbols: rows[row][col] }));
    for (const facings of [PATROLLERS, PROCTORS]) {
      for (const at of cellsOf(rows, facings))
        this.point(at, DIRECTIONS[facings.indexOf(rows[at[0]][at[1]])]);
    }
  }
}
