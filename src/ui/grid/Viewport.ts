// The camera: which cells of a level are in a rectangle of the screen, and drawing them.
import { windowStart, type Position } from '../../core/geometry.js';
import type { Grid, Tile } from '../../core/view.js';
import { contains, type Canvas, type Rect, type Style } from '../draw/Canvas.js';

/** What it takes to draw a level. */
export type Picture = Pick<Grid, 'height' | 'width' | 'tileAt'>;

const STYLES = new Map<Tile, Style>();

/** How a tile is drawn. The student is in reverse, to be found at a glance even without colour. */
export function styleOf(tile: Tile): Style {
  let style = STYLES.get(tile);
  if (!style) {
    if (tile.role === 'unseen') style = { bg: 'unseen' };
    else if (tile.isDim) style = { fg: 'faint', bg: tile.role === 'wall' ? 'panel' : 'unseen' };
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

/** A window on a level that centres on a cell, but stops at the level's edges. */
export class Viewport {
  readonly rows: number;
  readonly columns: number;
  readonly top: number;
  readonly left: number;

  /** `rect` is no larger than the level needs. */
  constructor(
    private readonly canvas: Canvas,
    readonly rect: Rect,
    private readonly cellWidth: number,
    level: Pick<Picture, 'height' | 'width'>,
    focus: Position,
  ) {
    this.rows = rect.height;
    this.columns = Math.floor(rect.width / cellWidth);
    this.top = windowStart(focus[0], this.rows, level.height);
    this.left = windowStart(focus[1], this.columns, level.width);
  }

  /** Draws the cells in the window, and looks at no others. */
  drawLevel(picture: Picture): void {
    for (let row = this.top; row < this.top + this.rows; row++) {
      for (let col = this.left; col < this.left + this.columns; col++) {
        const tile = picture.tileAt(row, col);
        this.paint(row, col, faceOf(tile), styleOf(tile));
        if (tile.role !== 'wall' && tile.role !== 'unseen') this.drawEdges(picture, row, col);
      }
    }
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

  /** Draws a face of two characters on a cell, if that is in the window. */
  paint(row: number, col: number, face: string, style: Style): void {
    if (!this.shows(row, col)) return;
    const x = this.rect.x + (col - this.left) * this.cellWidth;
    for (let half = 0; half < this.cellWidth; half++)
      this.canvas.put(x + half, this.rect.y + row - this.top, face[half], style);
  }

  /** The level's edge stops the student as a wall does, so it is drawn, on blank screen, where no wall marks it. */
  private drawEdges({ height, width }: Picture, row: number, col: number): void {
    if (row > 0 && row < height - 1 && col > 0 && col < width - 1) return;
    const { canvas, cellWidth } = this;
    const [x, y] = [this.rect.x + (col - this.left) * cellWidth, this.rect.y + row - this.top];
    const mark = (column: number, line: number, character: string): void => {
      if (line > 0 && canvas.characters[line * canvas.width + column] === ' ')
        canvas.put(column, line, character, { fg: 'wall' });
    };
    if (col === 0) mark(x - 1, y, '│');
    if (col === width - 1) mark(x + cellWidth, y, '│');
    for (let half = 0; half < cellWidth; half++) {
      if (row === 0) mark(x + half, y - 1, '─');
      if (row === height - 1) mark(x + half, y + 1, '─');
    }
  }

  /** The cell at a point of the screen, if the point is in the window. */
  cellAt(x: number, y: number): Position | undefined {
    if (!contains(this.rect, x, y)) return undefined;
    return [this.top + y - this.rect.y, this.left + Math.floor((x - this.rect.x) / this.cellWidth)];
  }
}
