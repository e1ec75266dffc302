// Drawing a floor as large as a rectangle of the screen allows.
import { DIRECTIONS, type Direction, type Position } from '../../../core/geometry.js';
import { MAZE_ART } from '../../../ui/art/Art.js';
import { THEMES, type Theme } from '../../../ui/art/Masonry.js';
import { centred, type Canvas, type Rect, type Style } from '../../../ui/draw/Canvas.js';
import { numberOf } from '../../../ui/draw/colours.js';
import type { Motion } from '../../../ui/grid/Motion.js';
import { TILE_WIDTHS, TileView } from '../../../ui/grid/TileView.js';
import {
  widestOf,
  type Mark,
  type Piece,
  type Placed,
  type Size,
  type Viewport,
} from '../../../ui/grid/Viewport.js';
import { drawPiece, windowOn } from '../../../ui/grid/windows.js';
import { cellsOf, FLOOR, PATROLLERS, PROCTORS, type Rows } from '../pieces.js';
import { spriteOf } from './sprites.js';

/** The least that a stage has, which is a usual terminal between its two bars. */
const STAGE = { width: 80, height: 22 };
/** On a large screen, the rows of a stage that are not the floor's. */
const TEXT_ROWS = 4;
const ARROWS = '↑←↓→';
const BARE: Piece = { symbol: FLOOR, role: 'floor', name: 'floor' };

/** A colour for the floor of a cell, the character that stands for it, and how it is laid on if not as a wash. */
export type Tint = readonly [Mark['ink'], Mark['face'], Mark['shape']?];

/** What one cell shows. */
export interface Look {
  /** The symbols of its tile and of whatever stands there, the topmost last. */
  readonly symbols: string;
  readonly tint?: Tint;
  /** Changes to the pieces there, by their symbols. */
  readonly changes?: Readonly<Record<string, Partial<Piece>>>;
}

/** Where the cells are. A floor too large for the smallest tiles is drawn in characters, and scrolls. */
export class FloorBoard {
  readonly rect: Rect;
  readonly cellRows: number;
  private readonly view: Viewport;

  /** `focus` is the cell to keep in view. */
  constructor(
    private readonly canvas: Canvas,
    area: Rect,
    private readonly size: Size,
    focus?: Position,
    private readonly theme: Theme = 'school',
  ) {
    this.view = windowOn(canvas, area, size, { ...MAZE_ART, ground: THEMES[theme] }, focus);
    ({ rect: this.rect, cellHeight: this.cellRows } = this.view);
  }

  /** Draws a frame round it, on each side that the area has room for. The floor's edge is a wall. */
  drawFrame(area: Rect): void {
    const { canvas, rect } = this;
    const [rim, ground] = [THEMES[this.theme].colours.rim, canvas.colourOf('ground')].map(numberOf);
    const edge = (x: number, y: number, upper: number, lower: number, line: string): void => {
      if (y < area.y || y >= area.y + area.height) return;
      if (this.view instanceof TileView) canvas.putPixels(x, y, upper, lower);
      else canvas.put(x, y, line, { fg: 'wall' });
    };
    for (let x = rect.x - 1; x <= rect.x + rect.width; x++) {
      const part = x < rect.x ? 0 : x < rect.x + rect.width ? 1 : 2;
      edge(x, rect.y - 1, ground, rim, '┌─┐'[part]);
      edge(x, rect.y + rect.height, rim, ground, '└─┘'[part]);
    }
    for (let y = rect.y; y < rect.y + rect.height; y++)
      for (const x of [rect.x - 1, rect.x + rect.width]) edge(x, y, rim, rim, '│');
  }

  /** Draws every cell that is in view. In characters, what is covered shows beside the symbol on top. */
  draw(lookAt: (at: Position) => Look, more: readonly Mark[] = [], motion?: Motion): void {
    const [tops, beneath, marks] = [new Map<string, Piece>(), [] as Placed[], [] as Mark[]];
    this.view.eachCell((...at) => {
      const { symbols, tint, changes } = lookAt(at);
      const pieces = [...symbols].flatMap((symbol) => {
        const piece = spriteOf(symbol);
        return piece ? [{ ...piece, ...changes?.[symbol] }] : [];
      });
      const top = pieces.pop();
      if (top) tops.set(String(at), { ...top, badge: pieces.at(-1)?.symbol ?? top.badge });
      beneath.push(...pieces.map((tile) => ({ at, tile })));
      if (tint) marks.push({ at, ink: tint[0], face: tint[1], shape: tint[2] ?? 'wash' });
    });
    const { height, width } = this.size;
    this.view.drawLevel(
      { height, width, tileAt: (...at) => tops.get(String(at)) ?? BARE },
      { beneath, marks: [...marks, ...more], motion, isFramed: true },
    );
  }

  /** Writes a few characters by whatever is on a cell: on its side in a direction, or else near its top. */
  label(at: Position, text: string, style: Style, towards?: Direction): void {
    this.view.label(at, text, style, towards);
  }

  /** Marks both sides of a cell, as a cursor. */
  bracket(at: Position, style: Style): void {
    const { view, cellRows, canvas } = this;
    if (!view.shows(...at)) return;
    const [x, y] = view.cornerOf(...at);
    if (cellRows > 1) canvas.fill({ x, y, width: 1, height: cellRows }, style, '[');
    canvas.fill({ x: x + 2 * cellRows - 1, y, width: 1, height: cellRows }, style, ']');
  }

  /** Shows a direction on a cell. */
  point(at: Position, direction: Direction): void {
    this.label(at, arrowOf(direction), { fg: 'ground', bg: 'bright', bold: true }, direction);
  }

  /** The cell at a point of the screen, if the point is on the board. */
  cellAt(x: number, y: number): Position | undefined {
    return this.view.cellAt(x, y);
  }

  /** Draws a map as its file has it. */
  drawMap(rows: Rows): void {
    this.draw(([row, col]) => ({ symbols: rows[row][col] }));
  }

  /** Shows the way that each TA of a map faces. */
  pointFacings(rows: Rows): void {
    for (const facings of [PATROLLERS, PROCTORS]) {
      for (const at of cellsOf(rows, facings))
        this.point(at, DIRECTIONS[facings.indexOf(rows[at[0]][at[1]])]);
    }
  }
}

/** The part of a screen that a floor and its words need, with a panel of some size, so that the words stand by the floor. */
export function stageOf({ bounds }: Canvas, size: Size, panel: number, panelRows = 0): Rect {
  const body = { ...bounds, y: 1, height: bounds.height - 2 };
  const room = { width: body.width - panel, height: body.height - TEXT_ROWS };
  const cellWidth = widestOf(TILE_WIDTHS, room, size);
  if (!cellWidth) return body;
  const [width, height] = [
    cellWidth * size.width + panel + 2,
    (cellWidth * size.height) / 2 + TEXT_ROWS,
  ];
  return centred(body, Math.max(STAGE.width, width), Math.max(STAGE.height, height, panelRows));
}

/** The character that points one way. */
export function arrowOf(direction: Direction): string {
  return ARROWS[DIRECTIONS.indexOf(direction)];
}

/** The piece of a symbol by itself, seen from the front, for a legend. */
export function drawSymbol(canvas: Canvas, area: Rect, symbol: string): void {
  drawPiece(canvas, area, { ...(spriteOf(symbol) ?? BARE), facing: undefined }, MAZE_ART);
}
