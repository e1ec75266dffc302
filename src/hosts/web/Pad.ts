// Buttons for fingers: four arrows, and one for each key that the frame hints at.
import type { Canvas } from '../../ui/draw/Canvas.js';
import type { Input } from '../../ui/Host.js';
import { element } from './dom.js';

/** It shows on a screen that is made for touch, and on any other from the first touch. */
export class Pad {
  private readonly root = element('pad');
  private shown = '';
  private isLive = false;

  /** `onShow` is called when it first takes its room. */
  constructor(
    private readonly deliver: (inputs: readonly Input[]) => void,
    onShow: () => void,
  ) {
    this.root.hidden = !matchMedia('(pointer: coarse)').matches;
    for (const arrow of element('arrows').querySelectorAll('button')) this.wire(arrow, arrow.value);
    addEventListener('touchend', () => {
      if (this.isShowing) return;
      this.root.hidden = false;
      onShow();
    });
  }

  /** Whether it has its room on the page. */
  get isShowing(): boolean {
    return !this.root.hidden;
  }

  /** Takes its buttons from a frame's hints. The arrows go where pictures are picked, and while text is typed. */
  follow({ hints, field, pictures }: Canvas, isLive: boolean): void {
    const buttons = hints.flatMap(({ keys, label, shown }) => {
      if (!label || keys.length === 0 || (shown && /^(WASD|Up\/Down)$/.test(shown))) return [];
      return keys.every((key) => /^\d$/.test(key))
        ? keys.map((key) => [key, key])
        : [[keys[0], label]];
    });
    const isBare =
      field !== undefined || pictures.length > 0 || hints.some(({ label }) => label === 'pick');
    this.isLive = isLive;
    this.root.classList.toggle('bare', isBare);
    if (this.shown === (this.shown = JSON.stringify(buttons))) return;
    element('keys').replaceChildren(
      ...buttons.map(([key, label]) =>
        this.wire(Object.assign(document.createElement('button'), { textContent: label }), key),
      ),
    );
  }

  /** Makes a button press a key. In real time it is held for as long as the finger is down. */
  private wire(button: HTMLButtonElement, key: string): HTMLButtonElement {
    let isHeld = false;
    button.addEventListener('pointerdown', (event) => {
      // The field keeps the focus, and so the system's keyboard stays.
      event.preventDefault();
      if ((isHeld = this.isLive)) this.deliver([{ key }]);
    });
    for (const type of ['pointerup', 'pointercancel'])
      button.addEventListener(type, () => isHeld && this.deliver([{ release: key }]));
    button.addEventListener('click', () => isHeld || this.deliver([{ key }]));
    // The first tap after a swipe brings no click: the browser takes it for the end of a fling.
    button.addEventListener('touchend', (event) => {
      const { clientX, clientY } = event.changedTouches[0];
      if (!event.cancelable || document.elementFromPoint(clientX, clientY) !== button) return;
      event.preventDefault();
      button.click();
    });
    return button;
  }
}
