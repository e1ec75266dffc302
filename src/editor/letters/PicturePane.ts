// Drawing a word's picture by typing, or pasting one.
import { clamp } from '../../core/geometry.js';
import { amendAt } from '../../core/listEdits.js';
import { clean } from '../../core/text/clean.js';
import { graphemes, widthOf } from '../../core/text/width.js';
import { centred, contains, type Canvas, type Rect } from '../../ui/draw/Canvas.js';
import { drawBox } from '../../ui/draw/frame.js';
import type { ScenarioBench } from '../scenario/Draft.js';
import type { Pane } from '../Workbench.js';
import type { Mouse } from '../../ui/Host.js';
import type { Command } from '../../ui/widgets/commands.js';
import { changeWords } from '../scenario/scenarioEdits.js';
import type { Word } from '../../modes/letters/LetterGame.js';
import { Vocabulary } from '../../modes/letters/Vocabulary.js';

const ROWS = 15;
const COLUMNS = 60;

/** Typing overwrites, as on squared paper. A drag repeats the last character typed. */
export class PicturePane implements Pane {
  readonly takesText = true;
  private row = 0;
  private col = 0;
  private ink = '#';
  private stroke: object = {};
  private paper: Rect = { x: 0, y: 0, width: 0, height: 0 };

  /** `index` is the word's. */
  constructor(
    private readonly bench: ScenarioBench,
    private readonly index: number,
  ) {}

  /** While the word is there. */
  isValid(): boolean {
    return this.word !== undefined;
  }

  /** The paper and the cursor. */
  draw(canvas: Canvas, area: Rect): void {
    const paper = (this.paper = drawBox(
      canvas,
      centred(area, COLUMNS + 4, ROWS + 2),
      `Type or paste a picture of "${this.word?.word}"`,
    ));
    const rows = this.rows();
    rows
      .slice(0, paper.height)
      .forEach((cells, row) =>
        canvas.text(paper.x, paper.y + row, cells.join(''), { fg: 'prize' }, paper.width),
      );
    const cells = rows[this.row] ?? [];
    canvas.text(
      paper.x +
        widthOf(clean(cells.slice(0, this.col).join(''))) +
        Math.max(0, this.col - cells.length),
      paper.y + this.row,
      cells[this.col] ?? ' ',
      { reverse: true },
    );
  }

  /** Clearing; every other key draws or moves. */
  commands(): Command[] {
    return [
      { keys: ['ctrl-k'], label: 'clear', help: 'Clear the picture', run: () => this.store([]) },
    ];
  }

  /** Takes every character, and the keys that move. */
  onKey(key: string): boolean {
    const { row, col } = this;
    const moves: Record<string, [number, number]> = {
      up: [row - 1, col],
      down: [row + 1, col],
      left: [row, col - 1],
      right: [row, col + 1],
      home: [row, 0],
      enter: [row + 1, 0],
      backspace: [row, col - 1],
    };
    const isInk = [...key].length === 1 && clean(key) === key;
    if (!isInk && key !== 'delete' && !Object.hasOwn(moves, key)) return false;
    if (isInk) this.write(key);
    if (isInk && key !== ' ') this.ink = key;
    this.moveTo(...(isInk ? ([row, col + 1] as const) : (moves[key] ?? [row, col])));
    if (key === 'backspace' || key === 'delete') this.write(' ');
    return true;
  }

  /** A click moves the cursor, a drag draws, and the right button erases. */
  onMouse({ action, button, x, y }: Mouse): void {
    if (action === 'up' || !contains(this.paper, x, y)) return;
    if (action === 'down') this.stroke = {};
    else if (button === 'left') this.write(this.ink, this.stroke);
    this.moveTo(y - this.paper.y, x - this.paper.x);
    if (action === 'drag' || button === 'right')
      this.write(button === 'left' ? this.ink : ' ', this.stroke);
  }

  /** A paste becomes the whole picture. */
  onPaste(text: string): void {
    const lines = text
      .replaceAll('\t', '    ')
      .replace(/^\s*\n/, '')
      .trimEnd()
      .split('\n');
    this.store(lines.map((line) => graphemes(line).filter((each) => clean(each) === each)));
    if (lines.length > ROWS || lines.some((line) => line.length > COLUMNS))
      this.bench.tell('This picture is kept whole, but a small screen will shrink it.');
  }

  /** The word as the draft now has it. */
  private get word(): Word | undefined {
    return new Vocabulary(this.bench.draft.scenario).words[this.index];
  }

  /** The picture's characters, row by row. */
  private rows(): string[][] {
    return (this.word?.picture ?? '').split('\n').map(graphemes);
  }

  /** Moves the cursor, within the paper. */
  private moveTo(row: number, col: number): void {
    [this.row, this.col] = [clamp(row, 0, ROWS - 1), clamp(col, 0, COLUMNS - 1)];
  }

  /** Puts a character under the cursor. */
  private write(character: string, stroke?: object): void {
    const rows = this.rows();
    while (rows.length <= this.row) rows.push([]);
    while (rows[this.row].length < this.col) rows[this.row].push(' ');
    rows[this.row][this.col] = character;
    this.store(rows, stroke);
  }

  /** Makes these rows the picture, less the blanks after them. */
  private store(rows: readonly string[][], stroke?: object): void {
    const text = rows
      .map((cells) => cells.join('').replaceAll('\xa0', ' ').trimEnd())
      .join('\n')
      .trimEnd();
    const picture = text === '' ? undefined : `${text}\n`;
    if (picture !== this.word?.picture)
      this.bench.edit(
        'draw',
        changeWords(amendAt(this.index, { picture, drawing: undefined })),
        stroke,
      );
  }
}
