// A screen at small scale, where its elements are added, dragged, resized and removed.
import { clamp } from '../../core/geometry.js';
import { capitalized } from '../../core/text/phrases.js';
import { amendAt, append, removeAt } from '../../core/listEdits.js';
import type { Box, ShownElement } from '../../core/view.js';
import { centred, contains, type Canvas, type Rect } from '../../ui/draw/Canvas.js';
import { drawContent, drawElements, rectOf } from '../../ui/draw/elementScreen.js';
import { drawBox } from '../../ui/draw/frame.js';
import { removing } from '../ListPane.js';
import type { ScenarioBench } from '../scenario/Draft.js';
import type { Pane } from '../Workbench.js';
import type { Mouse } from '../../ui/Host.js';
import { askChoice } from '../../ui/widgets/ask.js';
import type { Command } from '../../ui/widgets/commands.js';
import { changeElements, placeElement } from '../scenario/scenarioEdits.js';
import { boxesOf, ELEMENTS } from '../../modes/letters/elements.js';
import type { Screen } from '../../modes/letters/LetterGame.js';
import { PreviewScene, sampleOf } from './PreviewScene.js';

const LEAST_PERCENT = 10;
/** In percent, across and down. */
const NUDGES = new Map(Object.entries({ left: [-2, 0], right: [2, 0], up: [0, -5], down: [0, 5] }));

/** The arrows move the selected element or, after R, resize it. So does the mouse, by its body or its corner. */
export class LayoutPane implements Pane {
  private selected = 0;
  private isResizing = false;
  private stage: Rect = { x: 0, y: 0, width: 1, height: 1 };
  private drag: { x: number; y: number; box: Box; resizes: boolean } | undefined;

  /** `index` is the screen's. */
  constructor(
    private readonly bench: ScenarioBench,
    private readonly index: number,
  ) {}

  /** While the screen is there. */
  isValid(): boolean {
    return this.index < this.bench.draft.scenario.screens.length;
  }

  /** Each element shows an example. The selected one is drawn last, with a handle at its corner. */
  draw(canvas: Canvas, area: Rect): void {
    const { name } = this.screen;
    const frame = centred(area, Math.min(area.width - 4, 4 * area.height - 8), area.height - 1);
    drawBox(canvas, frame, `Layout of ${name}`, 'soft');
    this.stage = {
      x: frame.x + 1,
      y: frame.y + 1,
      width: Math.max(1, frame.width - 2),
      height: Math.max(1, frame.height - 2),
    };
    const { elements: examples } = sampleOf(this.bench.draft.scenario, this.screen);
    const selected: ShownElement | undefined = examples[this.selection];
    drawElements(canvas, this.stage, examples, this.bench.pictures);
    if (!selected) return;
    const rect = rectOf(this.stage, selected);
    const inside = drawBox(
      canvas,
      rect,
      `> ${selected.isQuestion ? '?' : this.selection + 1} ${selected.show}`,
      'warning',
    );
    drawContent(
      canvas,
      { ...inside, x: rect.x + 1, width: rect.width - 2 },
      selected,
      'warning',
      this.bench.pictures,
    );
    canvas.put(rect.x + rect.width - 1, rect.y + rect.height - 1, '█', { fg: 'warning' });
  }

  /** Adding, and whatever can be done to the selected element. */
  commands(): Command[] {
    const { bench, index, screen } = this;
    const kinds = ELEMENTS.map(({ name }) => ({
      label: capitalized(name),
      hotkey: name[0].toUpperCase(),
      run: () => {
        bench.edit(`add a ${name}`, changeElements(index, append({ show: name })));
        this.selected = screen.elements.length;
      },
    }));
    const question = screen.elements[this.selection]?.question ? undefined : true;
    const even = changeElements(index, (elements) =>
      elements.map((old) => ({ show: old.show, question: old.question })),
    );
    return [
      {
        keys: ['A'],
        label: 'add',
        help: 'Add a letter, a word or a picture',
        run: () => askChoice(bench.app, 'Add', kinds),
      },
      {
        keys: ['N', ' '],
        label: 'next',
        help: 'Select the next element',
        run: () => (this.selected = (this.selection + 1) % Math.max(1, screen.elements.length)),
      },
      {
        keys: ['R'],
        label: this.isResizing ? 'arrows resize' : 'arrows move',
        help: 'Switch the arrows between moving and resizing',
        run: () => (this.isResizing = !this.isResizing),
      },
      {
        keys: ['I'],
        label: 'question',
        help: 'Make the element the question, which cannot be picked, or an answer again',
        run: () =>
          bench.edit(
            'change the element',
            changeElements(index, amendAt(this.selection, { question })),
          ),
      },
      {
        keys: ['E'],
        label: 'even',
        help: 'Lay all the elements out evenly',
        run: () => bench.edit('lay out evenly', even),
      },
      {
        keys: ['V'],
        label: 'view',
        help: 'Show the screen at full size',
        run: () => bench.app.push(new PreviewScene(bench, screen)),
      },
      removing(bench, 'element', changeElements(index, removeAt(this.selection))),
    ];
  }

  /** The arrows. */
  onKey(key: string): boolean {
    const nudge = NUDGES.get(key);
    const box: Box | undefined = boxesOf(this.screen.elements)[this.selection];
    if (nudge && box) this.shift(box, nudge[0], nudge[1], this.isResizing);
    return nudge !== undefined;
  }

  /** A drag undoes as one. */
  onMouse({ action, x, y }: Mouse): void {
    const { stage, drag } = this;
    if (action === 'drag' && drag) {
      this.shift(
        drag.box,
        (100 * (x - drag.x)) / stage.width,
        (100 * (y - drag.y)) / stage.height,
        drag.resizes,
        drag,
      );
      return;
    }
    this.drag = undefined;
    const boxes = boxesOf(this.screen.elements);
    const hits = [...boxes.keys()].filter((index) => contains(rectOf(stage, boxes[index]), x, y));
    // The selected element is drawn over the others.
    const hit = hits.includes(this.selection) ? this.selection : hits.at(-1);
    if (action !== 'down' || hit === undefined) return;
    const rect = rectOf(stage, boxes[hit]);
    this.selected = hit;
    this.drag = {
      x,
      y,
      box: boxes[hit],
      resizes: x >= rect.x + rect.width - 2 && y === rect.y + rect.height - 1,
    };
  }

  /** The screen as the draft now has it. */
  private get screen(): Screen {
    return this.bench.draft.scenario.screens[this.index];
  }

  /** The selected element's index, or -1 if there are none. */
  private get selection(): number {
    return Math.min(this.selected, this.screen.elements.length - 1);
  }

  /** Moves or resizes the selected element from `box`, by percents, and keeps it on the screen. */
  private shift(box: Box, across: number, down: number, resizes: boolean, stroke?: object): void {
    const fit = (value: number, least: number, most: number): number =>
      Math.round(clamp(value, Math.min(least, most), most));
    const next = resizes
      ? {
          ...box,
          width: fit(box.width + across, LEAST_PERCENT, 100 - box.x),
          height: fit(box.height + down, LEAST_PERCENT, 100 - box.y),
        }
      : {
          ...box,
          x: fit(box.x + across, 0, 100 - box.width),
          y: fit(box.y + down, 0, 100 - box.height),
        };
    this.bench.edit(
      resizes ? 'resize the element' : 'move the element',
      placeElement(this.index, this.selection, next),
      stroke,
    );
  }
}
