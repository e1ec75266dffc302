// Drawing the maze.
import { clamp, stepsApart, type Position } from '../../core/geometry.js';
import { lineCells, rectangleCells } from '../../core/shapes.js';
import { describePosition } from '../../core/text/wording.js';
import type { MazeDefinition } from '../../maze/MazeDefinition.js';
import { SYMBOLS } from '../../maze/rules.js';
import { centred, type Canvas, type Rect } from '../../ui/draw/Canvas.js';
import type { ScenarioBench } from '../scenario/Draft.js';
import type { Pane } from '../Workbench.js';
import { pictureOf } from '../../ui/grid/overview.js';
import { CharacterView, roomyCellWidth } from '../../ui/grid/CharacterView.js';
import { cellHeightOf, faceOf, styleOf, type Viewport } from '../../ui/grid/Viewport.js';
import type { Mouse } from '../../ui/Host.js';
import { dispatch, type Command } from '../../ui/widgets/commands.js';
import { Doors, SHUT_DOOR } from '../../modes/quiz/Doors.js';
import { emptyMaze, fill, isMarker, paint, place, setMaze } from './mazeEdits.js';
import { placeDoor } from '../questions/quizEdits.js';
import type { Rule } from '../../modes/letters/LetterGame.js';
import { describeRule } from '../../modes/scenario/sentences.js';
import { askToGenerate, manageLevels, showDifficulty } from './mazeDialogs.js';

const BRUSHES = [
  { key: 'W', name: 'wall', symbol: SYMBOLS.wall },
  { key: 'F', name: 'floor', symbol: SYMBOLS.open },
  { key: 'S', name: 'start', symbol: SYMBOLS.start },
  { key: 'L', name: 'ladder', symbol: SYMBOLS.ladder },
  { key: 'I', name: 'Instructor', symbol: SYMBOLS.instructor },
  { key: 'O', name: 'door', symbol: SHUT_DOOR.symbol },
] as const;

/** A tool with a `shape` takes two corners. */
const TOOLS: readonly { key: string; name: string; shape?: typeof lineCells }[] = [
  { key: 'P', name: 'pencil' },
  { key: 'N', name: 'line', shape: lineCells },
  { key: 'R', name: 'rectangle', shape: rectangleCells },
  { key: 'B', name: 'fill' },
];

const MOVES = new Map<string, Position>(
  Object.entries({
    up: [-1, 0],
    down: [1, 0],
    left: [0, -1],
    right: [0, 1],
    pageup: [-10, 0],
    pagedown: [10, 0],
    home: [0, -10],
    end: [0, 10],
    'wheel-up': [-3, 0],
    'wheel-down': [3, 0],
  } as const),
);
const PALETTE_WIDTH = 20;

/** A brush says what to paint, and a tool in what shape. */
export class MazePane implements Pane {
  private brush: (typeof BRUSHES)[number] = BRUSHES[0];
  private tool = TOOLS[0];
  /** The first corner of a line or rectangle that is being drawn. */
  private anchor: Position | undefined;
  private stroke: object | undefined;
  /** The camera follows the keyboard, but holds still under the mouse. */
  private focus: Position = [0, 0];
  private viewport: Viewport | undefined;

  constructor(private readonly bench: ScenarioBench) {}

  /** The palette, the level, its cells with rules, its problems, the shape being drawn, and the cursor. */
  draw(canvas: Canvas, area: Rect): void {
    const { maze } = this.bench.draft;
    if (!maze)
      return canvas.centredText(
        area,
        centred(area, 1, 1).y,
        'There is no maze. Press A to add one.',
      );
    const { level, at } = this.cursorIn(maze);
    this.drawPalette(canvas, area, maze);
    const room = { ...area, x: area.x + PALETTE_WIDTH, width: area.width - PALETTE_WIDTH };
    const bare = pictureOf(maze.levels[level]);
    const doors = new Doors(this.bench.draft.scenario.doors ?? []);
    const picture = {
      ...bare,
      tileAt: (...cell: Position) => (doors.isShut(level, cell) ? SHUT_DOOR : bare.tileAt(...cell)),
    };
    const cellWidth = roomyCellWidth(canvas, room, maze);
    const columns = Math.min(maze.width, Math.floor(room.width / cellWidth));
    const rect = centred(room, cellWidth * columns, cellHeightOf(cellWidth) * maze.height);
    const framing = { rect, cellWidth, level: maze };
    let viewport = new CharacterView(canvas, { ...framing, focus: this.focus });
    if (!viewport.shows(...at))
      viewport = new CharacterView(canvas, { ...framing, focus: (this.focus = at) });
    (this.viewport = viewport).drawLevel(picture);
    const faceAt = (cell: Position): string => faceOf(picture.tileAt(...cell));
    const { rules } = this.bench.draft.scenario;
    const ruled = rules.filter((rule) => rule.when.includes('enter') && rule.at?.[0] === level + 1);
    const cellOf = ({ at: [, row, col] = [] }: Rule): Position => [row - 1, col - 1];
    for (const cell of ruled.map(cellOf)) {
      if (viewport.shows(...cell))
        viewport.paint(...cell, `${faceAt(cell)[0].trim() || '?'}?`, {
          fg: 'accent',
          reverse: true,
        });
    }
    const here = ruled.find((rule) => stepsApart(cellOf(rule), at) === 0);
    if (here)
      canvas.text(room.x, area.y + area.height - 1, describeRule(here), {
        fg: 'accent',
        bg: 'ground',
      });
    for (const problem of this.bench.problems) {
      if (problem.level === level && problem.at)
        viewport.paint(...problem.at, `${faceAt(problem.at)[0]}!`, {
          fg: 'enemy',
          reverse: true,
          bold: true,
        });
    }
    const shape = this.anchor && this.tool.shape?.(this.anchor, at);
    for (const cell of shape ?? [])
      viewport.paint(...cell, this.brush.symbol === SYMBOLS.wall ? '##' : '..', {
        fg: 'warning',
        bg: 'risky',
      });
    const tile = picture.tileAt(...at);
    viewport.paint(
      ...at,
      tile.role === 'floor' || tile.role === 'wall' ? '[]' : `${tile.symbol}]`,
      { ...styleOf(tile), fg: 'warning', bold: true },
    );
  }

  /** Those of the palette have no label, as the palette shows them. */
  commands(): Command[] {
    const { bench } = this;
    const { maze } = bench.draft;
    const generate = {
      keys: ['G'],
      label: 'generate',
      help: 'Start again from a generated maze',
      run: () => askToGenerate(bench),
    };
    if (!maze)
      return [
        {
          keys: ['A'],
          label: 'add a maze',
          run: () => bench.edit('add a maze', setMaze(emptyMaze())),
        },
        generate,
      ];
    const turnTo = (by: number): void => {
      bench.cursor = { ...bench.cursor, level: this.cursorIn(maze).level + by };
    };
    return [
      {
        keys: [' ', 'enter'],
        label: this.anchor ? 'finish' : 'paint',
        help: 'Paint at the cursor; a line or rectangle takes two presses',
        run: () => this.press(this.brush.symbol),
      },
      ...BRUSHES.map((brush) => ({
        keys: [brush.key],
        help: `Take the ${brush.name} brush`,
        run: () => ([this.brush, this.anchor] = [brush, undefined]),
      })),
      ...TOOLS.map((tool) => ({
        keys: [tool.key],
        help: `Take the ${tool.name} tool`,
        run: () => this.takeTool(tool),
      })),
      { keys: ['['], label: 'down', help: 'Show the level below', run: () => turnTo(-1) },
      { keys: [']'], label: 'up', help: 'Show the level above', run: () => turnTo(1) },
      {
        keys: ['V'],
        label: 'levels, size',
        help: 'Add, copy, reorder, resize or remove levels',
        run: () => manageLevels(bench),
      },
      generate,
      {
        keys: ['D'],
        label: 'difficulty',
        help: 'Let the bot play 100 games, and show its figures',
        run: () => showDifficulty(bench),
      },
    ];
  }

  /** Moves the cursor, or with Escape drops a shape. */
  onKey(key: string): boolean {
    const { maze } = this.bench.draft;
    const move = MOVES.get(key);
    if (maze && move) {
      const { level, at } = this.cursorIn(maze);
      this.bench.cursor = { level, at: [at[0] + move[0], at[1] + move[1]] };
      this.focus = this.cursorIn(maze).at;
    }
    const dropsShape = key === 'escape' && this.anchor !== undefined;
    if (dropsShape) this.anchor = undefined;
    return move !== undefined || dropsShape;
  }

  /** The left button uses the brush, and the right one erases. A drag undoes as one. */
  onMouse({ action, button, x, y }: Mouse): void {
    const { bench } = this;
    const { maze } = bench.draft;
    const at = this.viewport?.cellAt(x, y);
    if (!maze || (action === 'down' ? !at : !this.stroke)) return;
    const { level, at: last } = this.cursorIn(maze);
    const symbol = button === 'right' ? SYMBOLS.open : this.brush.symbol;
    bench.cursor = { level, at: at ?? last };
    if (action === 'down') {
      [this.stroke, this.anchor] = [{}, undefined];
      this.press(symbol);
    } else if (action === 'up') {
      if (this.anchor) this.press(symbol);
      this.stroke = undefined;
    } else if (at && isMarker(symbol)) {
      this.press(symbol);
    } else if (at && this.tool === TOOLS[0] && lineCells(last, at).length > 1) {
      bench.edit('paint', paint(level, lineCells(last, at), symbol), this.stroke);
    }
  }

  /** The cursor, brought back inside a maze that may have shrunk. A shape's corner is too. */
  private cursorIn({ levels, height, width }: MazeDefinition): ScenarioBench['cursor'] {
    const inside = ([row, col]: Position): Position => [
      clamp(row, 0, height - 1),
      clamp(col, 0, width - 1),
    ];
    const { level, at } = this.bench.cursor;
    this.anchor &&= inside(this.anchor);
    return (this.bench.cursor = { level: clamp(level, 0, levels.length - 1), at: inside(at) });
  }

  /** Shapes are of wall or floor, so a tool puts a marker's brush away. */
  private takeTool(tool: (typeof TOOLS)[number]): void {
    [this.tool, this.anchor] = [tool, undefined];
    if (isMarker(this.brush.symbol)) this.brush = BRUSHES[0];
  }

  /** Uses the tool at the cursor. */
  private press(symbol: string): void {
    const { bench, tool, anchor, stroke } = this;
    if (!bench.draft.maze) return;
    const { level, at } = this.cursorIn(bench.draft.maze);
    this.anchor = undefined;
    if (symbol === SHUT_DOOR.symbol) bench.edit('place a door', placeDoor(level, at), stroke);
    else if (isMarker(symbol))
      bench.edit(`place the ${this.brush.name}`, place(level, at, symbol), stroke);
    else if (tool === TOOLS[0]) bench.edit('paint', paint(level, [at], symbol), stroke);
    else if (!tool.shape) bench.edit('fill', fill(level, at, symbol), stroke);
    else if (anchor)
      bench.edit(`draw a ${tool.name}`, paint(level, tool.shape(anchor, at), symbol));
    else this.anchor = at;
  }

  /** The level, the cursor's place, and the brushes and tools as buttons. */
  private drawPalette(canvas: Canvas, { x, y }: Rect, maze: MazeDefinition): void {
    const { level, at } = this.cursorIn(maze);
    canvas.text(x + 1, y + 1, `Level ${level + 1} of ${maze.levels.length}`, {
      fg: 'bright',
      bold: true,
    });
    canvas.text(x + 1, y + 2, describePosition(at), { fg: 'soft' }, PALETTE_WIDTH - 1);
    let row = y + 3;
    for (const [heading, choices, chosen] of [
      ['Brush', BRUSHES, this.brush],
      ['Tool', TOOLS, this.tool],
    ] as const) {
      canvas.text(x + 1, ++row, heading, { fg: 'accent', bold: true });
      for (const choice of choices) {
        const rect = { x: x + 1, y: ++row, width: PALETTE_WIDTH - 4, height: 1 };
        canvas.text(
          rect.x,
          row,
          `${choice === chosen ? '>' : ' '} ${choice.key} ${choice.name}`.padEnd(rect.width),
          { reverse: choice === chosen },
        );
        canvas.onClick(rect, () => dispatch(this.commands(), choice.key));
      }
      row++;
    }
  }
}
