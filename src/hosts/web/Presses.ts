// Clicks, taps and held buttons on the page's controls, as the app's inputs.
import type { Input, Press } from '../../ui/Host.js';

/** In CSS pixels: the gate tells places apart to about this. */
const PLACE = 16;

/** Handlers for an element. */
type Handlers = Record<string, (event: PointerEvent) => void>;

/** Every press goes through the app's gate, which has to know when the finger came down. */
export class Presses {
  /** Whether the page is played with fingers, as far as is known. A key says that it is not. */
  isTouched = matchMedia('(pointer: coarse)').matches;
  /** Whether the last thing used was a pointer, and no key. */
  isPointing = false;
  /** Whether an input method is in the middle of a character. */
  isComposing = false;
  /** When the finger that is down, or was down last, came down. */
  private touchedAt: number | undefined;
  /** By pointer: the control that it is down on, or the key that it holds. */
  private readonly pressed = new Map<number, { on: EventTarget | null; at: number }>();
  private readonly held = new Map<number, string>();

  constructor(readonly deliver: (inputs: readonly Input[]) => void) {
    addEventListener('pointerdown', (event) => this.noteDown(event), true);
    addEventListener('keydown', () => (this.isPointing = false), true);
    addEventListener('compositionstart', () => (this.isComposing = true), true);
    for (const type of ['compositionend', 'focusin'])
      addEventListener(type, () => (this.isComposing = false), true);
    // The button may have left the page by then.
    for (const type of ['pointerup', 'pointercancel'] as const)
      addEventListener(type, ({ pointerId }) => {
        const release = this.held.get(pointerId);
        this.pressed.delete(pointerId);
        if (this.held.delete(pointerId) && release) deliver([{ release }]);
      });
  }

  /** What the gate is to know of the time of a pointer's press. The second half of a double click is judged as a tap is. */
  timing({ detail, timeStamp }: MouseEvent): Press {
    return { touchedAt: this.touchedAt ?? (detail > 1 ? timeStamp : undefined) };
  }

  /** For a control that the browser clicks, by any means. What it then shows is for the next frame to say. */
  clicking(control: () => void): Handlers {
    return {
      onClick: (event) => {
        if (this.isPointing) this.point(event, control, this.timing(event));
        else this.deliver([{ key: 'enter', control }]);
      },
    };
  }

  /** For a button of the pad. It never takes the focus from the game, and a finger works it while another is down. */
  tapping(control: () => void): Handlers {
    return {
      ...this.clicking(control),
      onPointerDown: (event) => {
        if (event.pointerType !== 'touch') return;
        preventClick(event);
        this.pressed.set(event.pointerId, { on: event.currentTarget, at: event.timeStamp });
      },
      onMouseDown: (event) => event.preventDefault(),
      onPointerUp: (event) => {
        const down = this.pressed.get(event.pointerId);
        const under = document.elementFromPoint(event.clientX, event.clientY)?.closest('button');
        if (down && down.on === under) this.point(event, control, { touchedAt: down.at });
      },
    };
  }

  /** For a button that holds a key down for as long as it is pressed. Steering cannot wait for the gate's pause. */
  holding(key: string): Handlers {
    return {
      onPointerDown: (event) => {
        preventClick(event);
        // A thumb may then slide from one arrow to the next.
        (event.target as Element).releasePointerCapture(event.pointerId);
        this.held.set(event.pointerId, key);
        this.deliver([{ key }]);
      },
      onPointerEnter: ({ pointerId }) => {
        const release = this.held.get(pointerId);
        if (release === undefined || release === key) return;
        this.held.set(pointerId, key);
        this.deliver([{ release }, { key }]);
      },
      onClick: () => this.isPointing || this.deliver([{ key }, { release: key }]),
    };
  }

  /** Gives the app a pointer's press on a control. */
  private point({ clientX, clientY }: MouseEvent, control: () => void, press: Press): void {
    const [x, y] = [clientX, clientY].map((pixels) => Math.floor(pixels / PLACE));
    this.deliver([{ mouse: { action: 'down', button: 'left', x, y }, control, ...press }]);
  }

  /** Notes a pointer that has come down anywhere. */
  private noteDown({ pointerType, timeStamp }: PointerEvent): void {
    this.isPointing = true;
    this.touchedAt = pointerType === 'mouse' ? undefined : timeStamp;
  }
}

/** Keeps a finger or a pen that has just come down from acting again as a mouse, on whatever is under it by then. */
export function preventClick(down: PointerEvent): void {
  down.preventDefault();
  // The touch ends at this very element, and nowhere else if a frame has taken that off the page.
  down.target?.addEventListener('touchend', (end) => end.cancelable && end.preventDefault(), {
    once: true,
  });
}
