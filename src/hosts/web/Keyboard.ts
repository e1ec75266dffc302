// Keys: which are the game's, and which belong to the browser or to the control that has the focus.
import type { Form } from '../../ui/Form.js';
import { isInPlay } from './html/screen.js';
import type { PageDisplay } from './PageDisplay.js';
import type { Presses } from './Presses.js';

/** Tab and the function keys are left to the browser. */
const NAMED = /^(?:Arrow(\w+)|(Enter|Escape|Backspace|Delete|Home|End|PageUp|PageDown))$/;
const SCROLLING = ['up', 'down', 'pageup', 'pagedown', 'home', 'end', ' '];
/** What a browser reports for a key that an input method has taken. */
const TAKEN = 229;

/** Listens to the whole window, so that the game has its keys wherever the focus is. */
export class Keyboard {
  /** By each key's place, what its press was reported as. */
  private readonly held = new Map<string, string>();

  constructor(
    private readonly display: PageDisplay,
    private readonly presses: Presses,
  ) {
    addEventListener('keydown', (event) => this.onDown(event));
    addEventListener('keyup', ({ code }) => {
      const release = this.held.get(code);
      if (this.held.delete(code) && release && display.isLive) presses.deliver([{ release }]);
    });
  }

  /** A key that the game takes goes no further. */
  private onDown(event: KeyboardEvent): void {
    const key = this.nameOf(event);
    const target = event.target as Element;
    const { presses, display } = this;
    if (!key) return;
    // A phone's own keyboard comes up only for a field.
    if (!target.matches('[type=text]')) presses.isTouched = false;
    if (target.matches('#field') && key !== 'enter' && key !== 'escape') {
      // The field does the typing, but only of what the gate lets through.
      let isMeant = false;
      presses.deliver([{ key, control: () => (isMeant = true) }]);
      if (!isMeant) event.preventDefault();
    } else if (isForControl(key, target)) {
      if (event.repeat) event.preventDefault();
    } else if (!SCROLLING.includes(key) || steers(key, display.form)) {
      event.preventDefault();
      this.held.set(event.code, key);
      presses.deliver([{ key }]);
    }
  }

  /** The game's name for a key. With Ctrl, Alt or Command, or in an input method, it has none. */
  private nameOf(event: KeyboardEvent): string | undefined {
    const { key = '', code, ctrlKey, altKey, metaKey } = event;
    const isShortcut = metaKey || ((ctrlKey || altKey) && !event.getModifierState('AltGraph'));
    if (isShortcut || event.isComposing || event.keyCode === TAKEN) return undefined;
    const [, arrow, named] = NAMED.exec(key) ?? [];
    // In real time a key counts by its place, where the layout has other letters.
    const placed = this.display.isLive && key > '~' ? /^Key(\w)$/.exec(code)?.[1] : undefined;
    return (arrow ?? named)?.toLowerCase() ?? placed ?? ([...key].length === 1 ? key : undefined);
  }
}

/** Whether the browser works the focused control with this key. */
function isForControl(key: string, target: Element): boolean {
  if (key === 'enter') return target.matches('button');
  return key === ' ' && target.matches('button, [type=radio], [type=checkbox]');
}

/** Whether a form has a use of its own for a key that would scroll it. */
function steers(key: string, form: Form | undefined): boolean {
  if (!form || isInPlay(form) || form.commands.some(({ keys }) => keys.includes(key))) return true;
  return (
    (key === 'up' || key === 'down') &&
    (form.parts ?? []).some((part) => (part.kind === 'choices' ? part.take : 'select' in part))
  );
}
