// The camera: which cells of a level are in a rectangle of the screen, and drawing them.
import { isInside, windowStart, type Position } from '../../core/geometry.js';
import type { Grid, Landmark, Role, Tile } from '../../core/view.js';
import type { Canvas, Rect, Style } from '../draw/Canvas.js';
import { figureOf } from './figures.js';

/** What it takes to draw a level. */
export type Picture = Pick<Grid, 'height' | 'width' | 'tileAt'>;

type Size = Pick<Grid, 'height' | 'width'>;

/** A screen with so many rows is a large one. */
export const LARGE_HEIGHT = 30;
const CELL_WIDTHS = [6, 4, 2, 1];
const STYLES = new Map<Tile, Style>();

/** How a tile is drawn. The student is in reverse, to be found at a glance even without colour. */
export function styleOf(tile: Tile): Style {
  let style = STYLES.get(tile);
  if (!style) {
    if (tile.role === 'unseen') style = { bg: 'unseen' };
    else if (tile.isDim)
      style = tile.role === 'wall' ? { fg: 'wall', bg: 'tile' } : { fg: 'faint', bg: 'shade' };
    else if (tile.role === 'wall') style = { fg: 'wall', bg: 'stone' };
    else if (tile.role === 'floor') style = { fg: 'soft', bg: 'floor' };
    else
      style = {
        fg: tile.role,
        bg: 'floor',
        bold: tile.role !== 'calm',
        reverse: ['student', 'hazard', 'door'].includes(tile.role),
      };
    STYLES.set(tile, style);
  }
  return style;
}

/** What fills a tile's two columns. */
export function faceOf(tile: Tile): string {
  return tile.symbol + (tile.badge ?? (tile.role === 'wall' ? tile.symbol : ' '));
}

/** The rows of a cell so many columns wide. From two columns on, a cell is about square. */
export function cellHeightOf(cellWidth: number): number {
  return Math.max(1, cellWidth >> 1);
}

/** The widest cells, up to the largest that has figures, with which so many fit an area; 0 if none do. */
export function widestCells(area: Size, cells: Size): number {
  const fits = (width: number): boolean =>
    cells.width * width <= area.width && cells.height * cellHeightOf(width) <= area.height;
  return CELL_WIDTHS.find(fits) ?? 0;
}

/** Two columns, or on a large screen as many as let so many cells fit an area. */
export function roomyCellWidth(screen: Size, area: Size, cells: Size): number {
  return screen.height >= LARGE_HEIGHT ? Math.max(2, widestCells(area, cells)) : 2;
}

/** A window on a level that centres on a cell. It stops at the level's edges, unless the level is dark. */
export class Viewport {
  readonly rows: number;
  readonly columns: number;
  readonly top: number;
  readonly left: number;
  /** What `drawLevel` met, besides bare wall and floor. */
  readonly things: Landmark[] = [];
  private readonly cellHeight: number;

  /** `rect` is no larger than the level needs, unless that `isDark`: seen only by the student's light. */
  constructor(
    private readonly canvas: Canvas,
    readonly rect: Rect,
    private readonly cellWidth: number,
    private readonly level: Size,
    focus: Position,
    private readonly isDark = false,
  ) {
    this.cellHeight = cellHeightOf(cellWidth);
    this.rows = Math.floor(rect.height / this.cellHeight);
    this.columns = Math.floor(rect.width / cellWidth);
    this.top = isDark
      ? focus[0] - (this.rows >> 1)
      : windowStart(focus[0], this.rows, level.height);
    this.left = isDark
      ? focus[1] - (this.columns >> 1)
      : windowStart(focus[1], this.columns, level.width);
  }

  /** Visits each cell of the level that is in the window. */
  eachCell(visit: (row: number, col: number) => void): void {
    const { top, left, level } = this;
    for (let row = Math.max(0, top); row < Math.min(level.height, top + this.rows); row++) {
      for (let col = Math.max(0, left); col < Math.min(level.width, left + this.columns); col++)
        visit(row, col);
    }
  }

  /** Draws the cells in the window, and looks at no others. */
  drawLevel(picture: Picture): void {
    this.eachCell((row, col) => {
      const tile = picture.tileAt(row, col);
      this.paint(row, col, faceOf(tile), styleOf(tile), tile.role);
      if (tile.role === 'wall' || tile.role === 'unseen') return;
      if (tile.role !== 'floor') this.things.push({ at: [row, col], tile });
      this.drawEdges(row, col);
    });
  }

  /** Whether a cell is in the window. */
  shows(row: number, col: number): boolean {
    return (
      row >= this.top &&
      row < this.top + this.rows &&
      col >= this.left &&
      col < this.left + this.columns
    );
  }

  /** Draws a face of two characters on a cell, if that is in the window. A large cell has the figure of a `role`. */
  paint(row: number, col: number, face: string, style: Style, role?: Role): void {
    if (!this.shows(row, col)) return;
    const { canvas, cellWidth, cellHeight } = this;
    const [x, y] = this.cornerOf(row, col);
    const lit: Style = this.isDark && style.bg === 'floor' ? { ...style, bg: 'lit' } : style;
    const figure = cellHeight > 1 ? figureOf(face, cellHeight, role) : undefined;
    for (let down = 0; down < cellHeight; down++) {
      for (let across = 0; across < cellWidth; across++)
        canvas.put(x + across, y + down, (figure?.[down] ?? face)[across], lit);
    }
  }

  /** The cell of the level at a point of the screen, if the window shows one there. */
  cellAt(x: number, y: number): Position | undefined {
    const row = this.top + Math.floor((y - this.rect.y) / this.cellHeight);
    const col = this.left + Math.floor((x - this.rect.x) / this.cellWidth);
    return this.shows(row, col) && isInside(this.level, row, col) ? [row, col] : undefined;
  }

  /** The column and row of the screen at a cell's top left. */
  private cornerOf(row: number, col: number): [x: number, y: number] {
    return [
      this.rect.x + (col - this.left) * this.cellWidth,
      this.rect.y + (row - this.top) * this.cellHeight,
    ];
  }

  /** The level's edge stops the student as a wall does, so it is drawn, on blank screen, where no wall marks it. */
  private drawEdges(row: number, col: number): void {
    const { canvas, cellWidth, cellHeight, level } = this;
    if (row > 0 && row < level.height - 1 && col > 0 && col < level.width - 1) return;
    const [x, y] = this.cornerOf(row, col);
    const mark = (column: number, line: number, character: string): void => {
      if (line > 0 && canvas.characters[line * canvas.width + column] === ' ')
        canvas.put(column, line, character, { fg: 'wall' });
    };
    for (let down = 0; down < cellHeight; down++) {
      if (col === 0) mark(x - 1, y + down, '│');
      if (col === level.width - 1) mark(x + cellWidth, y + down, '│');
    }
    for (let across = 0; across < cellWidth; across++) {
      if (row === 0) mark(x + across, y - 1, '─');
      if (row === level.height - 1) mark(x + across, y + cellHeight, '─');
    }
  }
}
