// A level in characters. A cell that is larger than two of them is ASCII art round its own symbol.
import { stepsApart, type Direction, type Position } from '../../core/geometry.js';
import type { Role } from '../../core/view.js';
import type { Style } from '../draw/Canvas.js';
import {
  faceOf,
  LARGE_HEIGHT,
  styleOf,
  Viewport,
  widestOf,
  type Extras,
  type Mark,
  type Picture,
  type Size,
} from './Viewport.js';

/** The columns that a cell may have, up to the most that there are figures for. */
export const CHARACTER_WIDTHS = [6, 4, 2, 1];

/** By role, for cells two and three rows high. `1` and `2` stand for the tile's two characters. */
const FIGURES: Partial<Record<Role, readonly (readonly string[])[]>> = {
  student: [
    ['(12)', '/||\\'],
    [' (12) ', '/|  |\\', ' /  \\ '],
  ],
  enemy: [
    ['[12]', '/||\\'],
    [' [12] ', '<|##|>', ' /  \\ '],
  ],
  calm: [
    ['(12)', ' || '],
    [' (12) ', ' |  | ', ' |__| '],
  ],
  instructor: [
    ['<12>', '/##\\'],
    [' <12> ', ' /##\\ ', '/####\\'],
  ],
  prize: [
    ['/12\\', '\\12/'],
    ['  /\\  ', ' <12> ', '  \\/  '],
  ],
  exit: [
    ['|12|', '|--|'],
    [' |12| ', ' |--| ', ' |--| '],
  ],
};

/** Two columns, or on a large screen as many as let so many cells fit an area. */
export function roomyCellWidth(screen: Size, area: Size, cells: Size): number {
  return screen.height >= LARGE_HEIGHT ? Math.max(2, widestOf(CHARACTER_WIDTHS, area, cells)) : 2;
}

/** It serves on any screen, with or without colour. */
export class CharacterView extends Viewport {
  private readonly labelled: Position[] = [];

  /** Only the topmost tile of a cell shows, and nothing slides. */
  drawLevel(picture: Picture, { marks = [], effects, isFramed }: Extras = {}): void {
    this.eachCell((row, col) => {
      const tile = picture.tileAt(row, col);
      this.paint(row, col, faceOf(tile), styleOf(tile), tile.role);
      if (tile.role === 'wall' || tile.role === 'unseen') return;
      if (tile.role !== 'floor') this.things.push({ at: [row, col], tile });
      if (!isFramed) this.drawEdges(row, col);
    });
    for (const mark of marks) if (this.shows(...mark.at)) this.drawMark(picture, mark);
    effects?.();
  }

  /** A large cell has the figure of a `role`. */
  paint(row: number, col: number, face: string, style: Style, role?: Role): void {
    if (!this.shows(row, col)) return;
    const { canvas, cellWidth, cellHeight } = this;
    const [x, y] = this.cornerOf(row, col);
    const lit: Style = this.framing.sight && style.bg === 'floor' ? { ...style, bg: 'lit' } : style;
    const figure = cellHeight > 1 ? figureOf(face, cellHeight, role) : undefined;
    for (let down = 0; down < cellHeight; down++) {
      for (let across = 0; across < cellWidth; across++)
        canvas.put(x + across, y + down, (figure?.[down] ?? face)[across], lit);
    }
  }

  /** One character goes in the cell, beside the symbol. More go on the nearest cells that have only wall or floor. */
  label(at: Position, text: string, style: Style, towards?: Direction): void {
    if (!this.shows(...at)) return;
    const { canvas, cellWidth, cellHeight, labelled } = this;
    const [x, y] = this.cornerOf(...at);
    if (text.length === 1)
      return canvas.put(
        x + Math.max(1, cellWidth - 1),
        y + (towards?.rows === 1 ? cellHeight - 1 : 0),
        text,
        style,
      );
    // With a column to spare, so that two labels never read as one.
    const span = Math.ceil((text.length + 1) / cellWidth);
    const cellsAt = ([down, right]: readonly number[]): Position[] =>
      Array.from({ length: span }, (_, index) => [at[0] + down, at[1] + right + index]);
    const isFree = (cell: Position): boolean =>
      this.shows(...cell) &&
      ![...labelled, ...this.things.map((thing) => thing.at)].some(
        (other) => stepsApart(cell, other) === 0,
      );
    const offsets = [
      [-1, 0],
      [1, 0],
      [0, 1],
      [0, -span],
      [-2, 0],
      [2, 0],
    ];
    const [down, right] = offsets.find((offset) => cellsAt(offset).every(isFree)) ?? offsets[0];
    labelled.push(...cellsAt([down, right]));
    canvas.text(
      x + right * cellWidth,
      y + (down < 0 ? (down + 1) * cellHeight - 1 : down * cellHeight),
      text,
      style,
    );
  }

  /** On bare floor it is its face. Anything else keeps its symbol, with the face beside that. */
  private drawMark(picture: Picture, { at, ink, face, shape }: Mark): void {
    const tile = picture.tileAt(...at);
    const style: Style = typeof shape === 'string' && shape !== 'spot' ? { bg: ink } : {};
    if (tile.role === 'floor')
      this.paint(...at, `${face} `, { fg: style.bg ? 'bright' : ink, ...style });
    else if (shape !== 'spot' && tile.role !== 'wall')
      this.paint(
        ...at,
        tile.symbol + (tile.badge ?? face),
        { ...styleOf(tile), ...style },
        tile.role,
      );
  }

  /** The level's edge stops the student as a wall does, so it is drawn, on blank screen, where no wall marks it. */
  private drawEdges(row: number, col: number): void {
    const { canvas, cellWidth, cellHeight } = this;
    const { level } = this.framing;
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

/** The rows of a cell `rows` high and twice as wide. With no figure, a face of two like characters is a pattern, and any other stands once. */
function figureOf(face: string, rows: number, role?: Role): readonly string[] {
  const [symbol, badge] = face;
  const figure = role && FIGURES[role]?.[rows - 2];
  if (figure)
    return figure.map((row) => row.replace('12', () => symbol + (badge === ' ' ? symbol : badge)));
  const margin = ' '.repeat(rows - 1);
  return Array.from({ length: rows }, (_, row) =>
    symbol === badge ? face.repeat(rows) : margin + (row === rows >> 1 ? face : '  ') + margin,
  );
}
