// The mouse and fingers on the grid: clicks, taps, swipes and the wheel.
import type { Input, Mouse } from '../../ui/Host.js';
import { element } from './dom.js';
import type { PageDisplay } from './PageDisplay.js';

/** In CSS pixels: how far a finger goes for one step, and how far from a target a tap may fall. */
const SWIPE = 32;
const NEAR = 14;
const WHEEL_STEP = 30;

/** Reports them from now on. In real time a finger is a mouse; otherwise it acts when it lifts, or as it swipes. */
export function followPointer(
  display: PageDisplay,
  deliver: (inputs: readonly Input[]) => void,
): void {
  const screen = element('screen');
  const report = (action: Mouse['action'], at: { x: number; y: number }, isRight = false): void =>
    deliver([{ mouse: { action, button: isRight ? 'right' : 'left', ...at } }]);
  let finger: { x: number; y: number; hasSwiped: boolean } | undefined;
  let [lastCell, wheeled] = ['', 0];
  const isFinger = ({ pointerType }: PointerEvent): boolean =>
    pointerType === 'touch' && !display.isLive;
  const swipe = ({ clientX: x, clientY: y }: PointerEvent): void => {
    const [right, down] = [x - (finger?.x ?? x), y - (finger?.y ?? y)];
    const scrolls = display.canvas?.hints.some(({ keys }) => keys.includes('wheel-down'));
    if (Math.hypot(right, down) < SWIPE || (finger?.hasSwiped && !scrolls)) return;
    finger = { x, y, hasSwiped: true };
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
  const tap = ({ clientX, clientY }: PointerEvent): void => {
    const near = [0, -NEAR, NEAR].map((offset) =>
      display.cellAt({ clientX, clientY: clientY + offset }),
    );
    const at = near.find(({ x, y }) => display.canvas?.hotspotAt(x, y)) ?? near[0];
    report('down', at);
    report('up', at);
  };

  screen.addEventListener('pointerdown', (event) => {
    if (event.target === element('field')) return;
    if (isFinger(event)) finger = { x: event.clientX, y: event.clientY, hasSwiped: false };
    else if (event.pointerType === 'touch') report('down', display.cellAt(event));
  });
  // A second button of the mouse brings no pointer event of its own.
  screen.addEventListener('mousedown', (event) => {
    if (!screen.classList.contains('selectable')) event.preventDefault();
    report('down', display.cellAt(event), event.button === 2);
  });
  addEventListener('mouseup', (event) => report('up', display.cellAt(event), event.button === 2));
  screen.addEventListener('pointermove', (event) => {
    const at = display.cellAt(event);
    if (isFinger(event)) swipe(event);
    else if (lastCell !== (lastCell = `${at.x} ${at.y}`) && (event.buttons > 0 || display.isLive))
      report(event.buttons > 0 ? 'drag' : 'hover', at, event.buttons === 2);
  });
  screen.addEventListener('pointerup', (event) => {
    if (finger && !finger.hasSwiped) tap(event);
    else if (event.pointerType === 'touch' && !finger) report('up', display.cellAt(event));
    finger = undefined;
  });
  // Without this, a tap would come again as a click.
  screen.addEventListener(
    'touchend',
    (event) => event.cancelable && event.target !== element('field') && event.preventDefault(),
  );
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
