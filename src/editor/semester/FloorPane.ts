// Drawing one floor of a semester.
import { clamp, DIRECTIONS, moved, type Position } from '../../core/geometry.js';
import { lineCells } from '../../core/shapes.js';
import { capitalized } from '../../core/text/phrases.js';
import { describePosition } from '../../core/text/wording.js';
import { centred, type Canvas, type Rect } from '../../ui/draw/Canvas.js';
import type { Pane, Workbench } from '../Workbench.js';
import type { Mouse } from '../../ui/Host.js';
import { askNumbers, askText } from '../../ui/widgets/ask.js';
import type { Command } from '../../ui/widgets/commands.js';
import { floorsOf, type PlacedFloor, type Semester } from '../../modes/semester/file/Semester.js';
import {
  BOX,
  FLOOR,
  LADDER,
  PATROLLERS,
  POINTERS,
  PROCTORS,
  SKILL,
  START,
} from '../../modes/rooms/pieces.js';
import { FloorBoard } from '../../modes/rooms/ui/FloorBoard.js';
import { spriteOf } from '../../modes/rooms/ui/sprites.js';
import { FloorAnalysis } from './FloorAnalysis.js';
import { changeFloor, painted, resized } from './semesterEdits.js';

/** The digits belong to the tabs, so this key stands for the next pointer. */
const POINTER_KEY = 'P';
/** A brush's key is its symbol in the file, and those of one row differ only in the way that they face. */
const BRUSHES = [
  '#',
  FLOOR,
  START,
  LADDER,
  SKILL,
  PATROLLERS,
  'C',
  PROCTORS,
  'M',
  POINTER_KEY,
  BOX,
  '_',
  '=',
  '~',
];
/** What a drag goes on painting. */
const SPREADS = `#${FLOOR}~`;
const PALETTE_WIDTH = 20;

/** The floor at the bench's cursor, whose `level` counts through the whole file. */
export class FloorPane implements Pane {
  private brush = '#';
  private board: FloorBoard | undefined;
  private stroke: object | undefined;
  /** The camera follows the keyboard, but holds still under the mouse. */
  private focus: Position = [0, 0];
  private readonly analysis: FloorAnalysis;

  constructor(private readonly bench: Workbench<Semester>) {
    this.analysis = new FloorAnalysis(bench);
  }

  /** The palette, the floor with its faults and idle pieces marked, and what the solver says. */
  draw(canvas: Canvas, area: Rect): void {
    const { bench, analysis, floor } = this;
    if (!floor)
      return canvas.centredText(
        area,
        centred(area, 1, 1).y,
        'There is no floor. Add one under Weeks.',
      );
    const { rows, number, week, name } = floor;
    analysis.follow(rows);
    this.drawPalette(canvas, area);
    const side = { ...area, x: area.x + PALETTE_WIDTH, width: area.width - PALETTE_WIDTH - 1 };
    const room = { ...side, y: side.y + 1, height: side.height - 2 };
    const board = (this.board = new FloorBoard(
      canvas,
      room,
      { height: rows.length, width: rows[0].length },
      this.focus,
    ));
    board.drawFrame(room);
    board.drawMap(rows);
    board.pointFacings(rows);
    for (const at of analysis.idle ?? [])
      board.label(at, '?', { fg: 'warning', reverse: true, bold: true });
    for (const { level, at } of bench.problems)
      if (level === number - 1 && at)
        board.label(at, '!', { fg: 'enemy', reverse: true, bold: true });
    board.bracket(bench.cursor.at, { fg: 'prize', reverse: true, bold: true });
    const heading = `Week ${week + 1}, floor ${number} of ${floorsOf(bench.draft).length}${name ? `: ${name}` : ''}`;
    canvas.centredText(side, side.y, heading, { fg: 'bright', bold: true });
    canvas.centredText(side, side.y + side.height - 1, analysis.summary, {
      fg: analysis.best === 'none' ? 'enemy' : 'accent',
      bold: true,
    });
  }

  /** Those of the palette have no label, as the palette shows them. */
  commands(): Command[] {
    const { bench, floor } = this;
    if (!floor) return [];
    const turnBy = (by: number): void =>
      void (bench.cursor = { ...bench.cursor, level: floor.number - 1 + by });
    const resize = (): void =>
      askNumbers(
        bench.app,
        'Size',
        'How many rows, and how many columns? 10 by 15 fits any terminal.',
        [floor.rows.length, floor.rows[0].length],
        ([height, width]) =>
          bench.edit('resize', changeFloor(floor, { rows: resized(floor.rows, height, width) })),
      );
    return [
      {
        keys: [' ', 'enter'],
        label: 'paint',
        help: 'Paint at the cursor',
        run: () => this.paint([bench.cursor.at], this.brush),
      },
      {
        keys: ['delete', 'backspace'],
        label: 'erase',
        help: 'Make the cell plain floor',
        run: () => this.paint([bench.cursor.at], FLOOR),
      },
      {
        keys: [...BRUSHES.join('')],
        shown: 'A symbol',
        help: 'Take the brush that the palette shows it beside',
        run: (key) => (this.brush = key),
      },
      { keys: ['['], label: 'earlier', help: 'Show the floor before', run: () => turnBy(-1) },
      { keys: [']'], label: 'later', help: 'Show the floor after', run: () => turnBy(1) },
      { keys: ['R'], label: 'resize', help: 'Change its size', run: resize },
      ...wordCommands(bench, floor),
    ];
  }

  /** Moves the cursor. */
  onKey(key: string): boolean {
    const { bench } = this;
    const direction = DIRECTIONS.find(({ name }) => name === key);
    if (direction && this.floor)
      bench.cursor = { ...bench.cursor, at: moved(bench.cursor.at, direction) };
    if (direction && this.floor) this.focus = bench.cursor.at;
    return direction !== undefined;
  }

  /** The left button uses the brush, and the right one erases. A drag undoes as one. */
  onMouse({ action, button, x, y }: Mouse): void {
    const { bench } = this;
    const at = this.board?.cellAt(x, y);
    const symbol = button === 'right' ? FLOOR : this.brush;
    if (action !== 'drag') this.stroke = action === 'down' && at ? {} : undefined;
    if (!at || !this.stroke || !this.floor || (action === 'drag' && !SPREADS.includes(symbol)))
      return;
    const cells = action === 'drag' ? lineCells(bench.cursor.at, at) : [at];
    bench.cursor = { ...bench.cursor, at };
    this.paint(cells, symbol, this.stroke);
  }

  /** The floor in hand. Asking for it brings the cursor back inside a semester that may have shrunk. */
  private get floor(): PlacedFloor | undefined {
    const { bench } = this;
    const floor = floorAt(bench.draft, bench.cursor.level);
    const [row, col] = bench.cursor.at;
    if (floor)
      bench.cursor = {
        level: floor.number - 1,
        at: [clamp(row, 0, floor.rows.length - 1), clamp(col, 0, floor.rows[0].length - 1)],
      };
    return floor;
  }

  /** Paints cells, unless that would change nothing. */
  private paint(cells: readonly Position[], brush: string, stroke?: object): void {
    const { floor } = this;
    const rows = floor && painted(floor.rows, cells, brush === POINTER_KEY ? POINTERS[0] : brush);
    if (rows && rows !== floor.rows) this.bench.edit('paint', changeFloor(floor, { rows }), stroke);
  }

  /** The brushes as buttons. A second click on a row takes its next symbol. */
  private drawPalette(canvas: Canvas, { x, y }: Rect): void {
    canvas.text(
      x + 1,
      y,
      describePosition(this.bench.cursor.at),
      { fg: 'soft' },
      PALETTE_WIDTH - 1,
    );
    BRUSHES.forEach((symbols, index) => {
      const rect = { x: x + 1, y: y + 2 + index, width: PALETTE_WIDTH - 3, height: 1 };
      const place = symbols.indexOf(this.brush);
      const sprite = spriteOf(symbols === POINTER_KEY ? POINTERS[0] : symbols[0]);
      const name = symbols === START ? 'start' : (sprite?.name ?? 'floor');
      const text = `${place < 0 ? ' ' : '>'} ${(place < 0 ? symbols : this.brush).padEnd(4)} ${name}`;
      canvas.text(rect.x, rect.y, text.padEnd(rect.width), {
        fg: sprite?.ink,
        reverse: place >= 0,
      });
      canvas.onClick(rect, () => (this.brush = symbols[(place + 1) % symbols.length]));
    });
  }
}

/** The floor with an index through the whole file, or the nearest that there is. */
export function floorAt(semester: Semester, index: number): PlacedFloor | undefined {
  const floors = floorsOf(semester);
  return floors[clamp(index, 0, floors.length - 1)];
}

/** The keys that change a floor's name and its note. */
export function wordCommands(bench: Workbench<Semester>, floor: PlacedFloor): Command[] {
  const asking = (key: string, field: 'name' | 'note', question: string): Command => ({
    keys: [key],
    label: field,
    help: `Change the floor's ${field}`,
    run: () =>
      askText(bench.app, capitalized(field), question, floor[field], (text) =>
        bench.edit(
          `change the ${field}`,
          changeFloor(floor, { [field]: text.replace(/\s+/g, ' ') || undefined }),
        ),
      ),
  });
  return [
    asking('I', 'name', 'What is this floor called?'),
    asking('J', 'note', 'Which line is shown above it?'),
  ];
}
