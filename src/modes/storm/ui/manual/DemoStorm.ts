// A small storm that plays itself over and over, as a picture in the manual or on a card.
import type { Canvas, Rect } from '../../../../ui/draw/Canvas.js';
import { StormCave } from '../../cave/StormCave.js';
import { TICK_KEY } from '../../inputs.js';
import { middleOf } from '../../world/space.js';
import { Storm } from '../../Storm.js';
import { SECOND } from '../../world/time.js';
import { kitWith, type UpgradeName } from '../../upgrades.js';
import type { BugKind } from '../../world/World.js';
import { Camera } from '../draw/Camera.js';
import { Scenery } from '../draw/Scenery.js';

/** In cells. */
export const VIGNETTE = { width: 13, height: 7 };
const BUG_LETTERS: Readonly<Record<string, BugKind>> = {
  b: 'beetle',
  r: 'racer',
  s: 'spitter',
  f: 'forker',
};
/** Under the picture, as a cave needs runes and the last one behaves differently. */
const CELLAR = [...Array(4).fill('#### ########'), '####&&#######'];

/** What a vignette shows. */
export interface Sketch {
  /** As a cave is drawn, with a letter for each bug. */
  readonly rows: readonly string[];
  /** The inputs, by the tick before which they are played. */
  readonly inputs: Readonly<Record<number, readonly string[]>>;
  readonly upgrade?: UpgradeName;
  /** How many ticks it lasts, and which is shown if nothing may move. */
  readonly ticks: number;
  readonly still: number;
}

/** It is played by the real rules, so it cannot be out of date. */
export class DemoStorm {
  private readonly cave: StormCave;
  private readonly scenery = new Scenery();
  private readonly since = performance.now();
  private storm: Storm;

  constructor(private readonly sketch: Sketch) {
    this.cave = new StormCave([...sketch.rows.map((row) => row.replace(/[a-z]/g, ' ')), ...CELLAR]);
    this.storm = this.begin();
  }

  /** Fills an area of about its own shape. */
  draw(canvas: Canvas, area: Rect, isAnimated: boolean): void {
    const { inputs, ticks, still } = this.sketch;
    const time = isAnimated ? (performance.now() - this.since) / 1000 : 0;
    const due = isAnimated ? Math.floor(time * SECOND) % ticks : still;
    if (this.storm.arena.turn > due) this.storm = this.begin();
    const { storm } = this;
    for (let turn = storm.arena.turn; turn < due; turn++)
      for (const input of [...(inputs[turn] ?? []), TICK_KEY]) storm.step(input);
    const scale = Math.max(area.width / VIGNETTE.width, (2 * area.height) / VIGNETTE.height);
    const camera = new Camera(area, scale);
    this.scenery.draw(canvas, {
      arena: storm.arena,
      camera,
      overtime: 0,
      time,
      isAnimated,
      alarm: 0,
      glare: 0.4,
    });
  }

  /** The game as the sketch has it. */
  private begin(): Storm {
    const { rows, upgrade } = this.sketch;
    const storm = new Storm(this.cave, '');
    storm.arena.kit = kitWith(upgrade ? [upgrade] : []);
    rows.forEach((text, row) => {
      for (const { 0: letter, index } of text.matchAll(/[a-z]/g))
        storm.arena.hatch(BUG_LETTERS[letter], middleOf([row, index]));
    });
    return storm;
  }
}
