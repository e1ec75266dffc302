// Showing a storm, in play and in the replay viewer.
import type { StepResult } from '../../../core/Game.js';
import { clamp } from '../../../core/geometry.js';
import { clean } from '../../../core/text/clean.js';
import { wrapped } from '../../../core/text/width.js';
import type { App } from '../../../ui/App.js';
import { scatter } from '../../../ui/art/noise.js';
import type { Canvas, Rect } from '../../../ui/draw/Canvas.js';
import type { Board } from '../../../ui/Form.js';
import type { MessageLog } from '../../../ui/widgets/MessageLog.js';
import type { Painter } from '../../../engine/GameRenderer.js';
import { ahead, CELL, SIGHT } from '../world/space.js';
import { THUNDER } from '../spells/Thunder.js';
import type { Storm } from '../Storm.js';
import { LOW_HEALTH } from '../world/Student.js';
import { SECOND } from '../world/time.js';
import type { StormEvent } from '../types.js';
import { describeStormEvent } from '../wording.js';
import { Camera } from './draw/Camera.js';
import { alertsOf, drawPanel, figuresOf } from './draw/drawPanel.js';
import { Scenery } from './draw/Scenery.js';
import type { Moment } from './draw/Shot.js';

/** By the wall clock, so that even a replay at speed flashes less than three times a second. */
const FLASH = { lastsMs: 260, gapMs: 400 };
const FLASHES: Partial<Record<StormEvent['type'], 'alarm' | 'glare'>> = {
  hurt: 'alarm',
  thunder: 'glare',
  rune: 'glare',
};
/** The events that are worth a line over the picture, and for how many seconds. */
const NOTICES: Partial<Record<StormEvent['type'], number>> = {
  'no-energy': 1.5,
  upgrade: 3,
  'new-bug': 7,
  'last-stand': 5,
  unsealed: 5,
};
/** How far from the student the arrow's tip lies. It draws in as the rune comes near, so as not to pass it. */
const ARROW = { nearest: 2 * CELL, farthest: 4.2 * CELL };
/** On a page, the pixels along a cell's side. */
const GRAIN = 6;
/** In cells. */
const SHAKE = 0.9;
/** How often what stirs by itself is drawn, while nothing else asks for frames. */
const IDLE_FRAME_MS = 120;

/** Draws the game as it stands. It remembers only what belongs to the screen, such as the last flash. */
export class StormPainter implements Painter {
  /** That of the last frame. */
  camera: Camera | undefined;
  private readonly scenery = new Scenery();
  private flash = { kind: 'glare', since: -Infinity };
  private notices: { text: string; from: number; until: number }[] = [];
  private endedAt: number | undefined;

  /** `storm` is only read. */
  constructor(
    private readonly app: App,
    private readonly storm: Storm,
  ) {}

  /** Starts the flashes and notices that the events call for. */
  witness({ events }: StepResult): void {
    for (const event of events as readonly StormEvent[]) {
      const [kind, seconds] = [FLASHES[event.type], NOTICES[event.type]];
      const now = performance.now();
      if (kind && now - this.flash.since >= FLASH.gapMs) this.flash = { kind, since: now };
      if (seconds) this.tell(describeStormEvent(event), seconds);
    }
  }

  /** Shows a line for so many seconds of the game's time. */
  tell(text: string, seconds: number): void {
    const { turn } = this.storm.arena;
    const others = this.notices.filter((notice) => notice.text !== text && notice.until > turn);
    this.notices = [...others.slice(-1), { text, from: turn, until: turn + seconds * SECOND }];
  }

  /** The cave, the panel and the notices. */
  draw(canvas: Canvas, log: MessageLog): void {
    const area = { ...canvas.bounds, y: 1, height: canvas.height - 2 };
    this.drawCave(canvas, area);
    drawPanel(canvas, area, this.storm);
    drawNotices(canvas, area, this.noticesWith(log));
  }

  /** All that is in sight is wanted, whatever the screen's shape. */
  board(log: MessageLog): Board {
    return {
      cells: { width: (2 * SIGHT.across) / CELL, height: (2 * SIGHT.down) / CELL },
      grain: GRAIN,
      draw: (canvas) => this.drawCave(canvas, canvas.bounds),
      figures: figuresOf(this.storm),
      alarm: alertsOf(this.storm).filter(Boolean).join(' · '),
      news: this.noticesWith(log),
    };
  }

  /** Fills an area with what the student can see. */
  private drawCave(canvas: Canvas, area: Rect): void {
    const { arena, outcome } = this.storm;
    const { isAnimated } = this.app.preferences;
    const now = performance.now();
    this.endedAt = outcome === 'playing' ? undefined : (this.endedAt ?? now);
    const overtime = ((now - (this.endedAt ?? now)) * SECOND) / 1000;
    const time = isAnimated ? now / 1000 : 0;
    const flash = isAnimated ? Math.max(0, 1 - (now - this.flash.since) / FLASH.lastsMs) : 0;
    const warning = arena.student.health < LOW_HEALTH ? 0.65 + 0.15 * Math.sin(5 * time) : 0;
    const shaking = isAnimated && !overtime ? (SHAKE * arena.thunder.left) / THUNDER.ticks : 0;
    const jolt = (axis: number): number => shaking * (scatter(arena.turn, axis) - 0.5);
    this.camera = Camera.following(area, arena.student, arena.cave, { x: jolt(0), y: jolt(1) });
    this.scenery.draw(canvas, {
      arena,
      camera: this.camera,
      arrow: this.arrow(),
      overtime,
      time,
      isAnimated,
      alarm: Math.max(warning, this.flash.kind === 'alarm' ? flash : 0),
      glare: this.flash.kind === 'glare' ? flash : 0,
    });
    if (isAnimated || (this.endedAt !== undefined && overtime < SECOND))
      this.app.requestFrame(IDLE_FRAME_MS);
  }

  /** Along the way to the nearest rune, until that is lighting. */
  private arrow(): Moment['arrow'] {
    const { student, runes } = this.storm.arena;
    const way = runes.wayFrom(student);
    if (!way || runes.attendedBy(student)) return undefined;
    const distance = clamp((way.steps - 2) * CELL, ARROW.nearest, ARROW.farthest);
    return { at: ahead(student, way.bearing, distance), bearing: way.bearing };
  }

  /** The notices of this moment. What the log has been told becomes one. */
  private noticesWith(log: MessageLog): string[] {
    const { arena, outcome } = this.storm;
    if (log.fresh) this.tell(log.fresh, 5);
    log.age();
    return this.notices.flatMap(({ text, from, until }) =>
      outcome === 'playing' && from <= arena.turn && arena.turn < until ? text : [],
    );
  }
}

/** On the last rows of the picture. */
function drawNotices(canvas: Canvas, area: Rect, notices: readonly string[]): void {
  notices
    .flatMap((text) => wrapped(clean(text), Math.max(1, area.width - 2)))
    .forEach((line, index, { length }) =>
      canvas.centredText(area, area.y + area.height - length + index, ` ${line} `, {
        fg: 'bright',
        bg: 'panel',
      }),
    );
}
