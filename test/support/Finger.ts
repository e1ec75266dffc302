// A finger on a page, by real touch events, that knows which buttons it has seen and which it has tried.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, vi } from 'vitest';

/** Longer than a new screen ignores a tap. */
const GLANCE_MS = 420;
/** As long as a real finger stays down. Chromium's own tap is too short for a frame to come between its halves. */
const HELD_MS = 100;
/** In a page: every control that can be pressed, as its screen's title and its name. Recordings are fetched by the mouse. */
const NAMING = `window.nameOf = (control) => {
    if (control.matches('.thing')) return 'card ' + control.lastChild.dataset.key;
    const face = (control.closest('label') ?? control).cloneNode(true);
    face.querySelectorAll('kbd, small, .detail').forEach((each) => each.remove());
    return title.textContent.replace(/Floor \\d/, 'Floor') + ': ' + (control.ariaLabel ?? face.textContent);
  };
  const controls = () => [...document.querySelectorAll('button:not(#download), .choice :enabled')];
  window.names = () => controls().map(nameOf);
  window.state = () => [document.getElementById('screen').innerText, document.querySelectorAll(':checked').length];
  // It waits for a screen that is still working something out.
  window.aim = (pattern) => {
    const control = controls().find((each) =>
      new RegExp(pattern).test(each.ariaLabel ?? nameOf(each).slice(nameOf(each).indexOf(': ') + 2)));
    if (!control || document.querySelector('.figures')?.textContent.includes('...')) return undefined;
    control.scrollIntoView({ block: 'center' });
    const { x, y, width, height } = control.getBoundingClientRect();
    const [point, isTicking] = [{ x: x + width / 2, y: y + height / 2 }, document.querySelector('.live') !== null];
    return { names: names(), own: nameOf(control), point, state: state(), isTicking };
  };
  // The browser makes one click of a tap, unless the page has taken the tap itself.
  let touched;
  addEventListener('pointerdown', ({ target }) => (touched = target.closest('button, input')), true);
  addEventListener('click', ({ target, isTrusted, pointerType }) => {
    if (!isTrusted || pointerType !== 'touch') return;
    if (!touched?.contains(target) || touched.matches('.pad *, .tool')) console.error('a touch came again as a click');
    touched = undefined;
  }, true);`;

const [seen, tried, hurried] = [new Set(), new Set(), new Set()];

/** The controls that any finger has seen, and none has touched. */
export const untried = () => [...seen].filter((name) => !tried.has(name));

export class Finger {
  /** When it last lifted, in seconds, and the controls that were showing when it came down. */
  private last = { time: 0, names: [] };

  private constructor(
    private readonly ui,
    private readonly cdp,
  ) {}

  static async on(ui) {
    await ui.page.evaluate(`{${NAMING}}`);
    await ui.page.addInitScript(`{${NAMING}}`);
    return new Finger(ui, await ui.context.newCDPSession(ui.page));
  }

  /** The names of the controls that are showing, without their screen's. */
  async names() {
    return (await this.ui.page.evaluate('names()')).map((name) => name.replace(/^.*?: /, ''));
  }

  /** After a reload, no tap has brought the screen. */
  async reload() {
    await this.ui.page.evaluate('localStorage.clear()');
    await this.ui.page.reload();
    this.last.time = 0;
  }

  /** Touches one place after another without lifting. With a `timestamp` it came down then, however long a busy machine took to say so. Returns when it lifted. */
  async touch([first, ...rest], timestamp?) {
    const send = (type, ...touchPoints) =>
      this.cdp.send('Input.dispatchTouchEvent', {
        type,
        touchPoints,
        timestamp: type === 'touchStart' ? timestamp : undefined,
      });
    await send('touchStart', first);
    await sleep(HELD_MS);
    for (const point of rest) await send('touchMove', point);
    const lifted = Date.now() / 1000;
    await send('touchEnd');
    return lifted;
  }

  /**
   * Taps a control, and waits for what is `wanted`. If the last tap brought this screen, it first
   * taps too soon, as the second half of a double tap would, and expects nothing of that.
   */
  tap = async (name, wanted?) => {
    const { page, shows } = this.ui;
    const pattern = name.source ?? `^${name.replace(/[^\w ]/g, '\\$&')}`;
    const { names, own, point, state, isTicking } = await vi.waitUntil(
      () => page.evaluate(`aim(${JSON.stringify(pattern)})`),
      { timeout: 20_000, interval: 30 },
    );
    const isSameScreen = this.last.names[0]?.split(': ')[0] === names[0].split(': ')[0];
    if (this.last.time && !isSameScreen && !isTicking && !hurried.has(own)) {
      hurried.add(own);
      await this.touch([point], this.last.time + 0.15);
      await sleep(50);
      expect(await page.evaluate('state()'), `${own}, too soon`).toEqual(state);
    }
    await sleep(GLANCE_MS);
    for (const each of names) seen.add(each);
    tried.add(own);
    this.last = { names, time: await this.touch([point]) };
    if (wanted) await shows(wanted);
  };

  /** Taps each of some controls in turn. A pair has what is then wanted. */
  walk = async (...steps) => {
    for (const step of steps) await this.tap(...[step].flat());
  };
}
