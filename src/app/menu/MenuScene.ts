// The main menu, in front of its sand.
import { drawBigText } from '../../ui/draw/bigText.js';
import { centred, type Canvas, type Rect } from '../../ui/draw/Canvas.js';
import { drawBox } from '../../ui/draw/frame.js';
import type { Form } from '../../ui/Form.js';
import type { Mouse } from '../../ui/Host.js';
import type { Scene } from '../../ui/Scene.js';
import { dispatch, drawHintBar, type Command } from '../../ui/widgets/commands.js';
import { Showcase } from '../../ui/widgets/Showcase.js';
import type { GameApp } from '../GameApp.js';
import { FrontPage } from './FrontPage.js';
import { Sand } from './Sand.js';

/** The box, and the rows of its title's letters: the first that the screen has room for, or else the last. */
const SIZES = [
  { width: 112, height: 40, titleRows: 8, margin: 1 },
  { width: 66, height: 21, titleRows: 4, margin: 0 },
];
/** A box with fewer rows has its title in its edge. */
const LEAST_ROWS_FOR_TITLE = 18;
const SAND_MS = 70;

/** Where a bare `escape` opens. The sand moves only while nothing covers the menu. */
export class MenuScene implements Scene {
  private readonly page: FrontPage;
  private readonly showcase: Showcase;
  private sand: Sand | undefined;
  private brush: Mouse | undefined;
  private ticks = 0;
  private lastTick = 0;
  private isOnTop = false;

  constructor(private readonly app: GameApp) {
    this.page = new FrontPage(app);
    this.showcase = new Showcase(() => this.page.rows);
  }

  /** The sand, then the title and the choices in a box. */
  draw(canvas: Canvas): void {
    const screen = { ...canvas.bounds, height: canvas.height - 1 };
    const { width, height, titleRows, margin } =
      SIZES.find((size) => size.width <= screen.width && size.height <= screen.height) ?? SIZES[1];
    // On a narrow screen the picture goes under the list, and needs the height.
    const box = centred(screen, width, screen.width < width ? SIZES[0].height : height);
    if (this.app.preferences.isAnimated) this.drawSand(canvas, box);
    const hasTitle = box.height >= LEAST_ROWS_FOR_TITLE;
    const inner = drawBox(canvas, box, hasTitle ? '' : 'Escape from CS 162');
    const taken = hasTitle ? margin + titleRows + 2 : 0;
    if (hasTitle) {
      const y = inner.y + margin;
      drawBigText(canvas, { ...inner, y, height: titleRows }, 'ESCAPE', { fg: 'prize' });
      canvas.centredText(inner, y + titleRows, 'from CS 162', { fg: 'bright', bold: true });
    }
    this.showcase.draw(canvas, {
      ...inner,
      y: inner.y + taken,
      height: inner.height - taken - margin,
    });
    drawHintBar(canvas, this.commands());
  }

  /** Every choice shows what it is. */
  form(): Form {
    const parts = [this.showcase.list.part()];
    const { commands } = this.page;
    return { title: 'Escape from CS 162', banner: 'ESCAPE', ink: 'prize', parts, commands };
  }

  /** Moves in the list, by the keypad too. */
  onKey(key: string): void {
    if (!this.showcase.list.onKey({ 8: 'up', 2: 'down' }[key] ?? key))
      dispatch(this.page.commands, key);
  }

  /** A button that is down keeps pouring or erasing. */
  onMouse(mouse: Mouse): void {
    this.brush = mouse.action === 'up' ? undefined : mouse;
    this.applyBrush();
  }

  /** Lets the sand fall. */
  onShow(): void {
    this.isOnTop = true;
    this.page.refresh();
  }

  /** Holds the sand still. */
  onHide(): void {
    this.isOnTop = false;
    this.brush = undefined;
  }

  /** The keys to show. */
  private commands(): Command[] {
    const choose = { keys: ['enter'], label: 'choose', run: () => this.onKey('enter') };
    return [choose, ...this.page.commands.filter(({ label }) => label)];
  }

  /** Moves the sand on if a tick is due, with two spouts that sweep to and fro. */
  private drawSand(canvas: Canvas, box: Rect): void {
    const { width } = canvas;
    if (this.sand?.width !== width || this.sand.height !== canvas.height - 1)
      this.sand = new Sand(width, canvas.height - 1, box);
    if (this.isOnTop && performance.now() - this.lastTick >= SAND_MS - 5) {
      this.lastTick = performance.now();
      this.sand.fall();
      const sweep = (Math.sin(this.ticks++ / 40) + 1.4) * box.x * 0.42;
      this.sand.pour(Math.floor(this.ticks % 2 ? sweep : width - 1 - sweep), 0);
      this.applyBrush();
    }
    this.sand.draw(canvas);
    if (this.isOnTop) this.app.requestFrame(SAND_MS);
  }

  /** Pours or erases round the pointer. */
  private applyBrush(): void {
    const { sand, brush } = this;
    if (!sand || !brush) return;
    for (let offset = -2; offset <= 2; offset++) {
      if (brush.button === 'right')
        for (const row of [-1, 0, 1]) sand.erase(brush.x + offset, brush.y + row);
      else if (Math.abs(offset) < 2) sand.pour(brush.x + offset, brush.y);
    }
  }
}
