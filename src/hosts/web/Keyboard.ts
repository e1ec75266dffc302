// Keys, and text that comes without them: from dead keys, an input method or a phone's keyboard.
import type { Canvas } from '../../ui/draw/Canvas.js';
import type { Input } from '../../ui/Host.js';
import { element } from './dom.js';
import type { PageDisplay } from './PageDisplay.js';

/** Tab and the function keys are left to the browser. */
const NAMED = /^(?:Arrow(\w+)|(Enter|Escape|Backspace|Delete|Home|End|PageUp|PageDown))$/;
/** What a browser reports for a key that an input method has taken. */
const TAKEN = 229;

/** The page's one input element lies unseen over the game's text field, and holds the same text. */
export class Keyboard {
  private readonly field = element<HTMLInputElement>('field');
  /** By each key's place, what its press was reported as. */
  private readonly held = new Map<string, string>();
  private isWanted = false;
  private isComposing = false;

  constructor(
    private readonly deliver: (inputs: readonly Input[]) => void,
    private readonly isLive: () => boolean,
  ) {
    const { field } = this;
    addEventListener('keydown', (event) => this.onDown(event));
    addEventListener('keyup', ({ code }) => {
      const release = this.held.get(code);
      if (this.held.delete(code) && release && isLive()) deliver([{ release }]);
    });
    field.addEventListener('compositionstart', () => (this.isComposing = true));
    field.addEventListener('compositionend', () => {
      this.isComposing = false;
      this.onText();
    });
    field.addEventListener('input', () => this.onText());
  }

  /** Keeps in step with a frame. By touch it has the focus only while there is a field, as that brings the system's keyboard. */
  follow({ field: wanted }: Canvas, { cell }: PageDisplay, isTouched: boolean): void {
    const { field } = this;
    const { x, y, width, height } = wanted?.rect ?? { x: 0, y: 0, width: 0, height: 0 };
    const [left, top, across, down] = [
      x * cell.width,
      (y - height / 2) * cell.height,
      width * cell.width,
      2 * height * cell.height,
    ];
    Object.assign(field.style, {
      left: `${left}px`,
      top: `${top}px`,
      width: `${across}px`,
      height: `${down}px`,
    });
    if (this.isWanted && !wanted) [this.isComposing, field.value] = [false, ''];
    if (!this.isComposing && field.value !== (wanted?.text ?? '')) field.value = wanted?.text ?? '';
    if (wanted && document.activeElement === field && !this.isComposing)
      field.setSelectionRange(wanted.cursor, wanted.cursor);
    const isIdle =
      document.activeElement === document.body && getSelection()?.isCollapsed !== false;
    if (wanted ? !this.isWanted || (isIdle && !isTouched) : isIdle && !isTouched && !this.isLive())
      field.focus({ preventScroll: true });
    else if (!wanted && (isTouched || this.isLive())) field.blur();
    this.isWanted = wanted !== undefined;
  }

  /** A key that the game knows goes to it, and no further. With Ctrl, Alt or Command it is the browser's. */
  private onDown(event: KeyboardEvent): void {
    const { key, code, ctrlKey, altKey, metaKey, target } = event;
    const isShortcut = metaKey || ((ctrlKey || altKey) && !event.getModifierState('AltGraph'));
    const isButtons = target instanceof HTMLButtonElement && (key === 'Enter' || key === ' ');
    const [, arrow, named] = NAMED.exec(key) ?? [];
    // In real time a key counts by its place, where the layout has other letters.
    const placed = this.isLive() && key > '~' ? /^Key(\w)$/.exec(code)?.[1] : undefined;
    const name =
      (arrow ?? named)?.toLowerCase() ?? placed ?? ([...key].length === 1 ? key : undefined);
    if (!name || isShortcut || isButtons || event.isComposing || event.keyCode === TAKEN) return;
    event.preventDefault();
    this.held.set(code, name);
    this.deliver([{ key: name }]);
  }

  /** The element's text replaces the field's. With no field, each finished character is a key. */
  private onText(): void {
    const { value } = this.field;
    if (this.isWanted) this.deliver([{ key: 'ctrl-u' }, { paste: value }]);
    else if (!this.isComposing)
      this.deliver([...value.normalize()].slice(0, 1).map((key) => ({ key })));
  }
}
