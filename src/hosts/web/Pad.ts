// Buttons for fingers: four arrows, and one for each key that the frame hints at.
import type { Canvas } from '../../ui/draw/Canvas.js';
import type { Input } from '../../ui/Host.js';
import { element, preventClick } from './dom.js';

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
    addEventListener('pointerup', ({ pointerType }) => {
      if (this.isShowing || pointerType !== 'touch') return;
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

  /** Makes a button press a key when a finger lifts from it. In real time it is held for as long as the finger is down. */
  private wire(button: HTMLButtonElement, key: string): HTMLButtonElement {
    const isArrow = button.value !== '';
    let isHeld = false;
    let touchedAt: number | undefined;
    button.addEventListener('pointerdown', (event) => {
      // This also leaves the focus in the field, and so the system's keyboard stays.
      preventClick(event);
      [isHeld, touchedAt] = [this.isLive, event.timeStamp];
      // Steering cannot wait, and an arrow is never another button than it was.
      if (isHeld) this.deliver([isArrow ? { key } : { key, touchedAt }]);
    });
    for (const type of ['pointerup', 'pointercancel'])
      button.addEventListener(type, () => isHeld && this.deliver([{ release: key }]));
    const activate = (): void => {
      if (!isHeld) this.deliver([{ key, touchedAt }]);
      [isHeld, touchedAt] = [false, undefined];
    };
    button.addEventListener('click', activate);
    button.addEventListener(
      'touchend',
      ({ cancelable, changedTouches: [{ clientX, clientY }] }) => {
        if (cancelable && document.elementFromPoint(clientX, clientY) === button) activate();
      },
    );
    return button;
  }
}
