// Forms on a web page: their elements, the focus, and what a screen reader is told.
import { render } from 'preact';
import { colourNumbered } from '../../ui/draw/colours.js';
import type { Palette } from '../../ui/draw/palette.js';
import type { Form } from '../../ui/Form.js';
import type { FormDisplay } from '../../ui/Host.js';
import type { TimerId } from '../../ui/timers.js';
import { copyText, cssOf, element } from './dom.js';
import { screenOf } from './html/screen.js';
import type { Presses } from './Presses.js';

/** A screen reader is told once the frames have paused for this long. */
const TELL_MS = 120;

/** What the page adds to every form. */
export interface Extras {
  /** Called after each frame. */
  onShown(): void;
  /** While there is a recording to be had, what saves it. */
  recordingSaver(): (() => void) | undefined;
}

/** Fills the page's `screen` element. */
export class PageDisplay implements FormDisplay {
  readonly reportsReleases = true;
  isLive = false;
  /** The one that is showing. */
  form: Form | undefined;
  /** The element that the form last had selected, or its complaint. */
  private selected: HTMLElement | null = null;
  private told = new Set<string>();
  private tellTimer: TimerId | undefined;

  constructor(
    private readonly presses: Presses,
    private readonly extras: Extras,
  ) {}

  /** As the presses say. */
  get isTouched(): boolean {
    return this.presses.isTouched;
  }

  /** Changes only the elements that differ. */
  showForm(form: Form, palette: Palette, warning: string): void {
    const { presses, isLive, extras } = this;
    const isNew = form.id !== this.form?.id;
    this.form = form;
    for (const [ink, number] of Object.entries(palette))
      document.body.style.setProperty(`--${ink}`, cssOf(colourNumbered(number)));
    const save = extras.recordingSaver();
    const saveRecording = save && ((): void => (save(), this.focus()));
    render(screenOf(form, { presses, palette, isLive }, saveRecording), element('screen'));
    if (element('warning').textContent !== warning) element('warning').textContent = warning;
    this.follow(isNew);
    this.tellTimer ??= setTimeout(() => this.tell(), TELL_MS);
    extras.onShown();
  }

  /** A text that is shown to be copied can be selected too, in case the browser refuses. */
  copy(text: string): string {
    copyText(text);
    return 'It is copied: paste it into the form. If nothing comes, select it here and copy it.';
  }

  /** Pointers and keys are then reported as they move and come up. */
  setLive(isLive: boolean): void {
    this.isLive = isLive;
  }

  /** A shared game has no editor to open with it. */
  hearShiftEscape(): void {}

  /** A new form starts at its top. The focus goes with the selection, and is otherwise left where the player has put it. */
  private follow(isNew: boolean): void {
    const selected = document.querySelector<HTMLElement>('[data-selected], #complaint');
    const hasMoved = selected !== this.selected;
    this.selected = selected;
    if (isNew) scrollTo(0, 0);
    if (isNew || hasMoved || document.activeElement === document.body) this.focus();
    // The first choice is not worth losing the text above it for.
    const sight = isNew ? '.news, [data-selected=later], #field' : '[data-selected]';
    if (isNew || hasMoved)
      [...document.querySelectorAll(sight)]
        .reverse()
        .forEach((each) => each.scrollIntoView({ block: 'nearest' }));
  }

  /** Puts the focus where the next key belongs: in a field, on the selection, or else on the heading. */
  private focus(): void {
    const letters = this.isTouched ? null : element('letters');
    (element('field') ?? this.selected ?? letters ?? element('title')).focus({
      preventScroll: true,
    });
  }

  /** Says what the last frame tells and the one before did not. */
  private tell(): void {
    const { board, parts } = this.form ?? {};
    const shown = document.querySelectorAll('.news p, .alarm, .complaint');
    const lines = [
      ...Array.from(shown, ({ textContent }) => textContent),
      ...((!parts && board?.describe?.()) || []),
    ];
    const fresh = lines.filter((line) => !this.told.has(line));
    [this.told, this.tellTimer] = [new Set(lines), undefined];
    if (fresh.length > 0) element('news').textContent = fresh.join('\n');
  }
}
