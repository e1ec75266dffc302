// The main menu, in front of its sand.
import type { MenuEntry } from '../../modes/Launcher.js';
import { Shelf } from '../../recording/Shelf.js';
import { drawBigText } from '../../ui/draw/bigText.js';
import { centred, type Canvas, type Rect } from '../../ui/draw/Canvas.js';
import { drawBox } from '../../ui/draw/frame.js';
import type { Mouse } from '../../ui/Host.js';
import type { Scene } from '../../ui/Scene.js';
import { told, drawHintBar } from '../../ui/widgets/commands.js';
import { List, type Item } from '../../ui/widgets/List.js';
import { Reader } from '../../ui/widgets/Reader.js';
import { askWhatToEdit } from '../editor/openEditor.js';
import type { Shell } from '../Shell.js';
import { instructionsFor } from './instructions.js';
import { launcherFor } from './launcher.js';
import { chooseBundled, playFile } from './newGames.js';
import { showRecords } from './recordTables.js';
import { Sand } from './Sand.js';
import { continueGame } from './savedGames.js';
import { showSettings } from './settingsDialogs.js';

const WIDTH = 43;
const TITLE_ROWS = 6;
const SAND_MS = 70;

/** Where a bare `escape` opens. The sand moves only while nothing covers the menu. */
export class MenuScene implements Scene {
  private readonly list: List;
  private readonly ofModes: readonly MenuEntry[];
  private sand: Sand | undefined;
  private brush: Mouse | undefined;
  private ticks = 0;
  private lastTick = 0;
  private isOnTop = false;

  constructor(private readonly app: Shell) {
    this.ofModes = [...app.faces.all].flatMap(([mode, face]) =>
      face.entries(launcherFor(app, mode)),
    );
    this.list = new List(
      () => this.items(),
      app.games.last || new Shelf(app.host.files, 'saves').isStocked ? 0 : 1,
    );
  }

  /** The sand, then the title and the list in a box. */
  draw(canvas: Canvas): void {
    const count = this.list.items().length;
    const titleRows = canvas.height > count + TITLE_ROWS + 2 ? TITLE_ROWS : 0;
    const box = centred(
      { ...canvas.bounds, height: canvas.height - 1 },
      WIDTH,
      count + titleRows + 2,
    );
    if (this.app.preferences.isAnimated) this.drawSand(canvas, box);
    const inner = drawBox(canvas, box, titleRows ? '' : 'Escape from CS 162');
    if (titleRows) {
      drawBigText(canvas, { ...inner, height: titleRows - 2 }, 'ESCAPE', { fg: 'prize' });
      canvas.centredText(inner, inner.y + titleRows - 2, 'from CS 162', {
        fg: 'bright',
        bold: true,
      });
    }
    this.list.draw(canvas, { ...inner, y: inner.y + titleRows, height: inner.height - titleRows });
    drawHintBar(canvas, [
      { keys: ['down'], shown: 'Up/Down', label: 'select', run: () => undefined },
      { keys: ['enter'], label: 'choose', run: () => this.onKey('enter') },
      ...(this.app.preferences.isAnimated ? [told('Mouse', 'left pours, right erases')] : []),
    ]);
  }

  /** Moves in the list, by the keypad too. */
  onKey(key: string): void {
    this.list.onKey({ 8: 'up', 2: 'down' }[key] ?? key);
  }

  /** A button that is down keeps pouring or erasing. */
  onMouse(mouse: Mouse): void {
    this.brush = mouse.action === 'up' ? undefined : mouse;
    this.applyBrush();
  }

  /** Lets the sand fall. */
  onShow(): void {
    this.isOnTop = true;
  }

  /** Holds the sand still. */
  onHide(): void {
    this.isOnTop = false;
    this.brush = undefined;
  }

  /** The entries. */
  private items(): Item[] {
    const { app } = this;
    const { lastEdited } = app.preferences.settings;
    return [
      { label: 'Continue', hotkey: 'C', run: () => continueGame(app) },
      ...this.ofModes.filter(({ isFeatured }) => isFeatured),
      { label: 'Choose a maze', hotkey: 'P', run: () => chooseBundled(app) },
      ...this.ofModes.filter(({ isFeatured }) => !isFeatured),
      ...(lastEdited
        ? [
            {
              label: `Play ${app.host.files.paths.basename(lastEdited)}`,
              hotkey: 'L',
              run: () => playFile(app, lastEdited),
            },
          ]
        : []),
      ...(app.faces.editorFor(undefined)
        ? [{ label: 'Editor', hotkey: 'E', run: () => askWhatToEdit(app) }]
        : []),
      { label: 'Records', hotkey: 'R', run: () => showRecords(app) },
      {
        label: 'Instructions',
        hotkey: 'I',
        run: () =>
          app.push(
            new Reader(app, 'Instructions', instructionsFor(app.faces, app.preferences.keymap)),
          ),
      },
      { label: 'Settings', hotkey: 'S', run: () => showSettings(app) },
      { label: 'Quit', hotkey: 'Q', run: () => app.exit() },
    ];
  }

  /** Moves the sand on if a tick is due, with two spouts that sweep to and fro. */
  private drawSand(canvas: Canvas, box: Rect): void {
    const { width } = canvas;
    if (this.sand?.width !== width || this.sand.height !== canvas.height - 1)
      this.sand = new Sand(width, canvas.height - 1, box);
    if (this.isOnTop && performance.now() - this.lastTick >= SAND_MS - 5) {
      this.lastTick = performance.now();
      this.sand.fall();
      const sweep = (Math.sin(this.ticks++ / 40) + 1.4) * width * 0.08;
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
