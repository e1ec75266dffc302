// The camera: which cells of a level are in a rectangle of the screen, and what is to be drawn there.
import { isInside, windowStart, type Direction, type Position } from '../../core/geometry.js';
import type { Grid, Tile } from '../../core/view.js';
import type { Look } from '../art/Art.js';
import type { Canvas, Rect, Style } from '../draw/Canvas.js';
import type { Ink } from '../draw/palette.js';
import type { Motion } from './Motion.js';

/** A tile, with whatever it has of a look of its own. */
export type Piece = Tile & Partial<Look>;

/** So many rows and columns. */
export type Size = Pick<Grid, 'height' | 'width'>;

/** What it takes to draw a level. */
export interface Picture extends Size {
  tileAt(row: number, col: number): Piece;
}

/** A piece on a cell. */
export interface Placed {
  readonly at: Position;
  readonly tile: Piece;
}

/** Something that is told of a cell. It goes on the floor, and never over what is there. */
export interface Mark {
  readonly at: Position;
  readonly ink: Ink;
  /** The character that stands for it. */
  readonly face: string;
  /** A `warning` is a wash that shows its face even among tiles. A direction is an arrow. */
  readonly shape: 'wash' | 'warning' | 'hatch' | 'spot' | Direction;
}

/** What a level is drawn with. */
export interface Extras {
  /** Pieces that the level's own tile may cover, the lowest first. */
  readonly beneath?: readonly Placed[];
  readonly marks?: readonly Mark[];
  /** With it, people face their way and slide. */
  readonly motion?: Motion;
  /** Whether the level's edge is drawn already. */
  readonly isFramed?: boolean;
  /** Draws over the level, and under its labels. */
  readonly effects?: () => void;
}

/** A level, and where a window on it is. */
export interface Framing {
  /** No larger than the level needs, unless that is dark. */
  readonly rect: Rect;
  /** Columns to a cell. */
  readonly cellWidth: number;
  readonly level: Size;
  /** The cell to centre on. */
  readonly focus: Position;
  /** Set if the level is dark: how many cells the light reaches from the focus. */
  readonly sight?: number;
}

/** A screen with so many rows is a large one. */
export const LARGE_HEIGHT = 30;
const STYLES = new WeakMap<Piece, Style>();

/** How a tile is drawn in characters. The student is in reverse, to be found at a glance even without colour. */
export function styleOf(tile: Piece): Style {
  let style = STYLES.get(tile);
  if (!style) {
    if (tile.role === 'unseen') style = { bg: 'unseen' };
    else if (tile.isDim)
      style = tile.role === 'wall' ? { fg: 'wall', bg: 'tile' } : { fg: 'faint', bg: 'shade' };
    else if (tile.role === 'wall') style = { fg: 'wall', bg: 'stone' };
    else if (tile.role === 'floor') style = { fg: 'soft', bg: 'floor' };
    else
      style = {
        fg: tile.ink ?? tile.role,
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

/** The first of some widths with which so many cells fit an area; 0 if none do. */
export function widestOf(widths: readonly number[], area: Size, cells: Size): number {
  const fits = (width: number): boolean =>
    cells.width * width <= area.width && cells.height * cellHeightOf(width) <= area.height;
  return widths.find(fits) ?? 0;
}

/** A window on a level that centres on a cell. It stops at the level's edges, unless the level is dark. */
export abstract class Viewport {
  readonly rect: Rect;
  readonly cellWidth: number;
  readonly cellHeight: number;
  readonly rows: number;
  readonly columns: number;
  readonly top: number;
  readonly left: number;
  /** What `drawLevel` met, besides bare wall and floor. */
  readonly things: Placed[] = [];

  constructor(
    readonly canvas: Canvas,
    protected readonly framing: Framing,
  ) {
    const { rect, cellWidth, level, focus, sight } = framing;
    const start = (at: number, window: number, cells: number): number =>
      sight ? at - (window >> 1) : windowStart(at, window, cells);
    [this.rect, this.cellWidth, this.cellHeight] = [rect, cellWidth, cellHeightOf(cellWidth)];
    this.rows = Math.floor(rect.height / this.cellHeight);
    this.columns = Math.floor(rect.width / cellWidth);
    this.top = start(focus[0], this.rows, level.height);
    this.left = start(focus[1], this.columns, level.width);
  }

  /** Draws the cells in the window. Its cost does not depend on the level's size. */
  abstract drawLevel(picture: Picture, extras?: Extras): void;

  /** Draws a face of two characters on a cell, if that is in the window. */
  abstract paint(row: number, col: number, face: string, style: Style): void;

  /** Writes a few characters by whatever is on a cell, on one side of it or else at its top, so that it still shows. */
  abstract label(at: Position, text: string, style: Style, towards?: Direction): void;

  /** Marks a cell with an arrow towards a tile that is out of the window. */
  pointTo(at: Position, arrow: string, tile: Piece): void {
    this.paint(...at, arrow + tile.symbol, { ...styleOf(tile), reverse: true });
  }

  /** Visits each cell of the level that is in the window. */
  eachCell(visit: (row: number, col: number) => void): void {
    const { top, left } = this;
    const { level } = this.framing;
    for (let row = Math.max(0, top); row < Math.min(level.height, top + this.rows); row++) {
      for (let col = Math.max(0, left); col < Math.min(level.width, left + this.columns); col++)
        visit(row, col);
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

  /** The cell of the level at a point of the screen, if the window shows one there. */
  cellAt(x: number, y: number): Position | undefined {
    const row = this.top + Math.floor((y - this.rect.y) / this.cellHeight);
    const col = this.left + Math.floor((x - this.rect.x) / this.cellWidth);
    return this.shows(row, col) && isInside(this.framing.level, row, col) ? [row, col] : undefined;
  }

  /** The column and row of the screen at a cell's top left. */
  cornerOf(row: number, col: number): [x: number, y: number] {
    return [
      this.rect.x + (col - this.left) * this.cellWidth,
      this.rect.y + (row - this.top) * this.cellHeight,
    ];
  }
}
