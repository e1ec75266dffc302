// The mouse and fingers on the grid: clicks, taps, swipes and the wheel.
import type { Input, Mouse, Press } from '../../ui/Host.js';
import { element, preventClick } from './dom.js';
import type { PageDisplay } from './PageDisplay.js';

/** In CSS pixels: how far a finger goes for one step, and how far from a target a tap may fall. */
const SWIPE = 32;
const NEAR = 14;
const WHEEL_STEP = 30;

/** The last finger to come down, and where it did so or last swiped. */
interface Finger {
  readonly id: number;
  readonly x: number;
  readonly y: number;
  readonly touchedAt: number;
  readonly hasSwiped: boolean;
}

/** Reports them from now on. In real time a finger or a pen is a mouse; otherwise it acts when it lifts, or as it swipes. */
export function followPointer(
  display: PageDisplay,
  deliver: (inputs: readonly Input[]) => void,
): void {
  const screen = element('screen');
  const report = (action: Mouse['action'], at: { x: number; y: number }, isRight = false): void =>
    deliver([{ mouse: { action, button: isRight ? 'right' : 'left', ...at } }]);
  const touch = (at: { x: number; y: number }, press: Press): void =>
    deliver([{ mouse: { action: 'down', button: 'left', ...at }, ...press }]);
  let finger: Finger | undefined;
  let [lastCell, wheeled] = ['', 0];
  const swipe = (from: Finger, { clientX: x, clientY: y }: PointerEvent): void => {
    const [right, down] = [x - from.x, y - from.y];
    const scrolls = display.canvas?.hints.some(({ keys }) => keys.includes('wheel-down'));
    if (Math.hypot(right, down) < SWIPE || (from.hasSwiped && !scrolls)) return;
    finger = { ...from, x, y, hasSwiped: true };
    if (scrolls) deliver([1, 2].map(() => ({ key: down < 0 ? 'wheel-down' : 'wheel-up' })));
    else
      deliver([
        {
          key:
            Math.abs(right) > Math.abs(down)
              ? right < 0
                ? 'left'
                : 'right'
              : down < 0
                ? 'up'
                : 'down',
        },
      ]);
  };
  const tap = ({ touchedAt }: Finger, { clientX, clientY }: PointerEvent): void => {
    const near = [0, -NEAR, NEAR].map((offset) =>
      display.cellAt({ clientX, clientY: clientY + offset }),
    );
    const at = near.find(({ x, y }) => display.canvas?.hotspotAt(x, y)) ?? near[0];
    touch(at, { touchedAt });
    // If it has led into real time, this would take aim.
    if (!display.isLive) report('up', at);
  };

  screen.addEventListener('pointerdown', (event) => {
    const { pointerId: id, clientX: x, clientY: y, timeStamp: touchedAt } = event;
    if (event.pointerType === 'mouse' || event.target === element('field')) return;
    preventClick(event);
    if (display.isLive) touch(display.cellAt(event), { touchedAt });
    else finger = { id, x, y, touchedAt, hasSwiped: false };
  });
  // A second button of the mouse brings no pointer event of its own.
  screen.addEventListener('mousedown', (event) => {
    if (!screen.classList.contains('selectable')) event.preventDefault();
    report('down', display.cellAt(event), event.button === 2);
  });
  addEventListener('mouseup', (event) => report('up', display.cellAt(event), event.button === 2));
  screen.addEventListener('pointermove', (event) => {
    const at = display.cellAt(event);
    if (finger?.id === event.pointerId) swipe(finger, event);
    else if (lastCell !== (lastCell = `${at.x} ${at.y}`) && (event.buttons > 0 || display.isLive))
      report(event.buttons > 0 ? 'drag' : 'hover', at, event.buttons === 2);
  });
  screen.addEventListener('pointerup', (event) => {
    if (finger?.id === event.pointerId) {
      if (!finger.hasSwiped) tap(finger, event);
      finger = undefined;
    } else if (event.pointerType !== 'mouse') report('up', display.cellAt(event));
  });
  screen.addEventListener('contextmenu', (event) => display.isLive && event.preventDefault());
  screen.addEventListener(
    'wheel',
    ({ deltaY, deltaMode, ctrlKey }) => {
      wheeled += ctrlKey ? 0 : deltaMode === 0 ? deltaY : deltaY * WHEEL_STEP;
      if (Math.abs(wheeled) < WHEEL_STEP) return;
      deliver([{ key: wheeled > 0 ? 'wheel-down' : 'wheel-up' }]);
      wheeled = 0;
    },
    { passive: true },
  );
}
