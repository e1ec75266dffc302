// The canvas elements: a game's board, which takes taps, swipes and aim, and the pictures on buttons.
import { Component, createRef, h, type ComponentChild } from 'preact';
import { clamp } from '../../../core/geometry.js';
import { Canvas, type Illustration } from '../../../ui/draw/Canvas.js';
import type { Board } from '../../../ui/Form.js';
import type { Mouse, Press } from '../../../ui/Host.js';
import { preventClick } from '../Presses.js';
import type { Page } from './Page.js';
import { drawnPartOf, paint } from './paint.js';

/** In CSS pixels. A level whose cells would be smaller than the least scrolls, with cells of a size between the next two. */
const CELL = { least: 18, scrolling: [28, 40], most: 128 } as const;
/** How far a finger goes for one step. */
const SWIPE = 32;
/** The columns and rows that a picture is drawn in. In a box of the height that follows, it has twice as many. */
const SHEET = [60, 20] as const;
const TALL = 256;
/** The pixels that a whole level leaves free, across and down, for its frame. */
const RIM = [2, 4] as const;

/** A canvas element in a box that the style sheet sizes. */
abstract class Surface<Props> extends Component<Props & { page: Page }> {
  protected readonly surface = createRef<HTMLCanvasElement>();

  /** Fills a box of this size, in CSS pixels. */
  protected abstract paint(surface: HTMLCanvasElement, box: DOMRect): void;

  /** Paints it, once a frame's elements are in place. One with no room is left alone. */
  protected refresh(): void {
    const surface = this.surface.current;
    const box = surface?.parentElement?.getBoundingClientRect();
    if (surface && box && box.width >= 1 && box.height >= 1) this.paint(surface, box);
  }
}

/** A picture, cut to what is drawn and as large as its box allows. It is painted only while in sight, so a menu's words do not wait for it. */
export class Picture extends Surface<{ draw: Illustration }> {
  private isInSight = false;
  private readonly watcher = new IntersectionObserver((sightings) => {
    this.isInSight = sightings[sightings.length - 1].isIntersecting;
    this.componentDidUpdate();
  });

  /** It is only an ornament to the words beside it. */
  override render(): ComponentChild {
    return h('span', { class: 'picture' }, h('canvas', { ref: this.surface, 'aria-hidden': true }));
  }

  /** Starts to watch its box. */
  override componentDidMount(): void {
    this.watcher.observe(this.base as Element);
  }

  /** One that is scrolled out of sight stands still. */
  override componentDidUpdate(): void {
    if (this.isInSight) this.refresh();
  }

  /** Stops watching. */
  override componentWillUnmount(): void {
    this.watcher.disconnect();
  }

  /** As Surface says. */
  protected paint(surface: HTMLCanvasElement, box: DOMRect): void {
    const [columns, rows] = SHEET.map((side) => (box.height < TALL ? side : 2 * side));
    const canvas = new Canvas(columns, rows, this.props.page.palette, true);
    const [blank] = canvas.attributes;
    this.props.draw(canvas, canvas.bounds);
    const part = drawnPartOf(canvas, blank);
    const scale = Math.min(box.width / part.width, box.height / part.height / 2);
    paint(surface, canvas, part, { scale, blank });
  }
}

/** In real time a finger is a mouse. Otherwise it acts when it lifts, or as it swipes. */
export class BoardPicture extends Surface<{ board: Board }> {
  private canvas: Canvas | undefined;
  private finger: PointerEvent | undefined;
  private lastCell = '';
  /** The greatest height that it has had in a window of this size. */
  private roomiest = { size: '', height: 0 };

  /** The pad and the description stand in for it, for those who cannot see or point. */
  override render(): ComponentChild {
    return h(
      'div',
      {
        class: 'board',
        onPointerDown: (event: PointerEvent) => this.onDown(event),
        onPointerMove: (event: PointerEvent) => this.onMove(event),
        onPointerUp: (event: PointerEvent) => this.onUp(event),
        onPointerCancel: (event: PointerEvent) => this.report('up', event),
        // A second button of the mouse brings no pointer event of its own.
        onMouseDown: (event: MouseEvent) =>
          this.report('down', event, this.props.page.presses.timing(event)),
        onMouseUp: (event: MouseEvent) => this.report('up', event),
        onContextMenu: (event: Event) => this.props.page.isLive && event.preventDefault(),
      },
      h('canvas', { ref: this.surface, role: 'img', 'aria-label': 'The board' }),
    );
  }

  /** Paints it at once, as the next tap may be aimed at it. */
  override componentDidMount(): void {
    this.refresh();
  }

  /** Paints it with each frame. */
  override componentDidUpdate(): void {
    this.refresh();
  }

  /** Gives the board a canvas of the box's own shape. A few more lines of news may shrink it, but never set it scrolling. */
  protected paint(surface: HTMLCanvasElement, { width, height }: DOMRect): void {
    const { board, page } = this.props;
    const [across, down] = [board.cells.width, board.cells.height].map(
      (cells, side) => cells + RIM[side] / board.grain,
    );
    const size = `${innerWidth} ${innerHeight}`;
    if (size !== this.roomiest.size || height > this.roomiest.height)
      this.roomiest = { size, height };
    const fits = [width / across, height / down];
    const cell =
      board.canScroll && Math.min(fits[0], this.roomiest.height / down) < CELL.least
        ? clamp(Math.max(...fits), ...CELL.scrolling)
        : Math.min(...fits, CELL.most);
    const scale = cell / board.grain;
    // Given more room than the largest cells need, a floor would take larger tiles, and lose its frame.
    const used = cell === CELL.most ? [across * cell, down * cell] : [width, height];
    const [columns, rows] = [used[0], used[1] / 2].map((room) =>
      Math.max(1, Math.floor(room / scale + 1e-6)),
    );
    const canvas = (this.canvas = new Canvas(columns, rows, page.palette, true));
    const [blank] = canvas.attributes;
    board.draw(canvas);
    paint(surface, canvas, canvas.bounds, { scale, blank });
  }

  /** A mouse is heard even when it is dragged off the board. */
  private onDown(event: PointerEvent): void {
    if (event.pointerType === 'mouse')
      return (event.currentTarget as Element).setPointerCapture(event.pointerId);
    preventClick(event);
    if (this.props.page.isLive) this.report('down', event, { touchedAt: event.timeStamp });
    else this.finger = event;
  }

  /** A swipe is one step. */
  private onMove(event: PointerEvent): void {
    const { finger, props } = this;
    if (finger?.pointerId === event.pointerId) {
      const [right, down] = [event.clientX - finger.clientX, event.clientY - finger.clientY];
      if (Math.hypot(right, down) < SWIPE) return;
      const [across, along] = [right < 0 ? 'left' : 'right', down < 0 ? 'up' : 'down'];
      const key = Math.abs(right) > Math.abs(down) ? across : along;
      this.finger = undefined;
      props.page.presses.deliver([{ key, touchedAt: finger.timeStamp }]);
    } else if (props.page.isLive) {
      const cell = JSON.stringify(this.cellAt(event));
      if (cell !== this.lastCell) this.report(event.buttons > 0 ? 'drag' : 'hover', event);
      this.lastCell = cell;
    }
  }

  /** A finger that has not swiped has tapped. */
  private onUp(event: PointerEvent): void {
    const { finger, props } = this;
    if (finger?.pointerId === event.pointerId) {
      this.finger = undefined;
      this.report('down', finger, { touchedAt: finger.timeStamp });
    } else if (props.page.isLive && event.pointerType !== 'mouse') this.report('up', event);
  }

  /** Tells the app of the pointer, and of any hotspot that the scene has drawn under it. */
  private report(action: Mouse['action'], event: MouseEvent, press?: Press): void {
    const at = this.cellAt(event);
    const isRight = action === 'drag' ? event.buttons === 2 : event.button === 2;
    const control = press && this.canvas?.hotspotAt(at.x, at.y);
    this.props.page.presses.deliver([
      { mouse: { action, button: isRight ? 'right' : 'left', ...at }, control, ...press },
    ]);
  }

  /** The canvas's column and row at a point of the window. */
  private cellAt({ clientX, clientY }: MouseEvent): { x: number; y: number } {
    const [box, { canvas }] = [this.surface.current?.getBoundingClientRect(), this];
    if (!box || !canvas) return { x: -1, y: -1 };
    return {
      x: Math.floor(((clientX - box.left) / box.width) * canvas.width),
      y: Math.floor(((clientY - box.top) / box.height) * canvas.height),
    };
  }
}
