// The top of the last ladder: the student walks between the TAs to the Instructor, who has the last word.
import { DIRECTIONS, type Position } from '../../../core/geometry.js';
import type { App } from '../../../ui/App.js';
import { OPEN_DOOR, SHUT_DOOR } from '../../../ui/art/cast.js';
import { centred, type Canvas, type Rect } from '../../../ui/draw/Canvas.js';
import { drawTitleBar } from '../../../ui/draw/frame.js';
import type { Ink } from '../../../ui/draw/palette.js';
import type { Form } from '../../../ui/Form.js';
import { Motion } from '../../../ui/grid/Motion.js';
import { PAGE_GRAIN } from '../../../ui/grid/TileView.js';
import type { Scene } from '../../../ui/Scene.js';
import { dispatch, drawHintBar, type Command } from '../../../ui/widgets/commands.js';
import { closingFirst, List, type Item } from '../../../ui/widgets/List.js';
import { wrapParagraphs } from '../../../ui/widgets/paragraphs.js';
import { INSTRUCTOR, STUDENT } from '../../rooms/pieces.js';
import { FloorBoard, type Look } from '../../rooms/ui/FloorBoard.js';

const HALL = ['#C.V.S.M#', '^......%=', '#$.$.$.$#'];
const SIZE = { height: HALL.length, width: HALL[0].length };
/** The student's row, and the column beside the Instructor. */
const [AISLE, GOAL] = [1, 6];
const STEP_MS = 170;
const TEXT_WIDTH = 120;
const LIST_WIDTH = 44;

/** What the scene tells and offers. */
export interface Finale {
  /** Whether the semester is passed, so that the door opens. */
  readonly hasPassed: boolean;
  /** It is asked again for each frame. */
  readonly text: () => readonly string[];
  readonly items: readonly Item[];
}

/** The words come first, and after a key the choices take their place. No key waits for the walk. */
export class FinaleScene implements Scene {
  private readonly since = performance.now();
  private readonly motion: Motion;
  private readonly list: List;
  private isChoosing = false;

  constructor(
    private readonly app: App,
    private readonly finale: Finale,
  ) {
    this.motion = new Motion(app);
    this.list = new List(() => closingFirst(finale.items, () => app.remove(this)));
  }

  /** The hall, and under it the words or the choices. What the Instructor says is in gold. */
  draw(canvas: Canvas): void {
    const width = Math.min(TEXT_WIDTH, canvas.width - 2);
    const lines = this.finale.text().flatMap((text) => {
      const fg: Ink = text.startsWith('"') ? 'prize' : 'text';
      return evenLines(text, Math.max(1, width)).map((line) => ({ line, fg }));
    });
    const rows = Math.max(lines.length, this.finale.items.length);
    const body = { ...canvas.bounds, y: 1, height: canvas.height - 2 };
    const room = { ...body, height: Math.max(0, body.height - rows - 2) };
    const { height } = new FloorBoard(canvas, room, SIZE).rect;
    // The hall's frame takes a row above it and a row below.
    const whole = centred(body, body.width, height + 2 + rows);
    const under = { ...whole, y: whole.y + height + 2, height: whole.height - height - 2 };
    drawTitleBar(canvas, this.title);
    this.drawHall(canvas, { ...whole, y: whole.y + 1, height }, body);
    if (this.isChoosing) this.list.draw(canvas, centred(under, LIST_WIDTH, under.height), false);
    else
      lines
        .slice(0, under.height)
        .forEach(({ line, fg }, row) => canvas.centredText(under, under.y + row, line, { fg }));
    drawHintBar(canvas, this.commands());
  }

  /** The hall is a board, and the choices lie over it. */
  form(): Form {
    const { title, finale, list } = this;
    const board = {
      cells: SIZE,
      grain: PAGE_GRAIN,
      draw: (canvas: Canvas) => this.drawHall(canvas, canvas.bounds),
      figures: [],
      news: finale.text(),
      items: [{ label: 'Go on', run: () => this.onKey('escape') }],
    };
    return this.isChoosing
      ? {
          id: list,
          title,
          ink: 'prize',
          board,
          parts: [list.part()],
          commands: this.commands().slice(1),
        }
      : { title, ink: 'prize', board, commands: [] };
  }

  /** The keys that step up and down in the game choose here. */
  onKey(key: string): void {
    if (!dispatch(this.commands(), key) && this.isChoosing)
      this.list.onKey(key, this.app.preferences.keymap.standardFor(key));
  }

  /** What has come of the semester. */
  private get title(): string {
    return this.finale.hasPassed ? 'You have escaped from CS 162' : 'The Instructor';
  }

  /** Leads from the words to the choices, and back. */
  private commands(): Command[] {
    const turn = (): void => void (this.isChoosing = !this.isChoosing);
    return this.isChoosing
      ? [
          { keys: ['enter'], label: 'choose', run: () => this.list.onKey('enter') },
          { keys: ['escape'], label: 'back', run: turn },
        ]
      : [{ keys: ['enter', ' ', 'escape'], label: 'go on', run: turn }];
  }

  /** The student is as far along as the clock says. The door opens as they arrive. */
  private drawHall(canvas: Canvas, area: Rect, bounds = area): void {
    const { app, finale, motion } = this;
    const steps = app.preferences.isAnimated
      ? Math.floor((performance.now() - this.since) / STEP_MS)
      : Infinity;
    const [, left, , right] = DIRECTIONS;
    const isOpen = finale.hasPassed && steps > GOAL;
    const lookAt = ([row, col]: Position): Look => {
      const isHere = row === AISLE && col === Math.min(steps, GOAL);
      return {
        symbols: HALL[row][col] + (isHere ? STUDENT : ''),
        changes: {
          '=': isOpen
            ? { sprite: OPEN_DOOR, symbol: '-', ink: 'prize', glows: true }
            : { sprite: SHUT_DOOR, ink: 'door' },
          [STUDENT]: { facing: right },
          [INSTRUCTOR]: { facing: steps < GOAL ? undefined : left },
        },
      };
    };
    const board = new FloorBoard(canvas, area, SIZE, [AISLE, GOAL]);
    board.drawFrame(bounds);
    board.draw(lookAt, [], motion);
    if (steps <= GOAL) app.requestFrame();
  }
}

/** A paragraph in as few lines as a width allows, and those as even as can be, so that no word stands alone. */
function evenLines(text: string, width: number): string[] {
  const linesAt = (columns: number): string[] => wrapParagraphs([text], columns);
  const { length } = linesAt(width);
  let least = Math.ceil(Math.min(width, text.length / length));
  while (least < width && linesAt(least).length > length) least++;
  return linesAt(least);
}
