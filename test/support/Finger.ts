// A finger on a page, by real touch events, that knows which buttons it has seen and which it has tried.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';

/** Longer than a new screen ignores a tap. */
const GLANCE_MS = 420;
/** When the second half of a double tap comes down. */
const SOON_MS = 150;
/** As long as a real finger stays down. Chromium's own tap is too short for a frame to come between its halves. */
const HELD_MS = 100;
/** In a page: every control that can be pressed, as its screen's title and its name. Recordings are fetched by the mouse. */
const NAMING = `window.nameOf = (control) => {
    if (control.matches('.thing')) return 'card ' + control.lastChild.dataset.key;
    const face = (control.closest('label') ?? control).cloneNode(true);
    face.querySelectorAll('kbd, .words small, .detail').forEach((each) => each.remove());
    return title.textContent.replace(/Floor \\d/, 'Floor') + ': ' + (control.ariaLabel ?? face.textContent);
  };
  const controls = () => [...document.querySelectorAll('button:not(#download), .choice :enabled')];
  window.names = () => controls().map(nameOf);
  window.state = () => [document.getElementById('screen').innerText, document.querySelectorAll(':checked').length];
  let shownAt = -Infinity;
  new MutationObserver((changes) => {
    if (changes.some(({ target }) => target.id === 'screen')) shownAt = performance.now();
  }).observe(document, { childList: true, subtree: true });
  window.aim = (pattern) => {
    const control = controls().find((each) =>
      new RegExp(pattern).test(each.ariaLabel ?? nameOf(each).slice(nameOf(each).indexOf(': ') + 2)));
    if (!control) return { names: names() };
    control.scrollIntoView({ block: 'center' });
    const { x, y, width, height } = control.getBoundingClientRect();
    const [point, isTicking] = [{ x: x + width / 2, y: y + height / 2 }, document.querySelector('.live') !== null];
    return { names: names(), own: nameOf(control), point, state: state(), isTicking, age: performance.now() - shownAt };
  };`;
/** In a page: the time that a touch takes, and the one click that the browser makes of it unless the page has taken it. */
const TOUCHING = `let touched, end;
  addEventListener('pointerdown', ({ target }) => (touched = target.closest('button, input')), true);
  addEventListener('touchstart', ({ target }) => {
    window.tapOver = new Promise((done) => (end = done));
    target.addEventListener('touchend', (event) => setTimeout(() => event.defaultPrevented && end()), { once: true });
    window.jump?.(${HELD_MS});
  }, true);
  addEventListener('click', ({ target, isTrusted, pointerType }) => {
    if (!isTrusted || pointerType !== 'touch') return;
    if (!touched?.contains(target) || touched.matches('.pad *, .tool')) console.error('a touch came again as a click');
    touched = undefined;
    end();
  }, true);`;

const [seen, tried, hurried] = [new Set(), new Set(), new Set()];

/** The controls that any finger has seen, and none has touched. */
export const untried = () => [...seen].filter((name) => !tried.has(name));

export class Finger {
  /** To be run in a page before its script. */
  static readonly SCRIPT = `{${NAMING}${TOUCHING}}`;

  private constructor(
    private readonly ui,
    private readonly cdp,
  ) {}

  static async on(ui) {
    return new Finger(ui, await ui.context.newCDPSession(ui.page));
  }

  /** The names of the controls that are showing, without their screen's. */
  async names() {
    return (await this.ui.pass(0, 'names()')).map((name) => name.replace(/^.*?: /, ''));
  }

  /** Opens the page as if for the first time. */
  async reload() {
    await this.ui.page.evaluate('localStorage.clear(); Storage.prototype.setItem = () => {}');
    await this.ui.page.reload();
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
    if (rest.length === 0)
      await this.cdp.send('Runtime.evaluate', { expression: 'tapOver', awaitPromise: true });
    return lifted;
  }

  /**
   * Taps a control, and waits for what is `wanted`. If its screen has just come, it first
   * taps too soon, as the second half of a double tap would, and expects nothing of that.
   */
  tap = async (name, wanted?) => {
    const { pass, until, shows } = this.ui;
    const aim = `aim(${JSON.stringify(name.source ?? `^${name.replace(/[^\w ]/g, '\\$&')}`)})`;
    const { names, own, age, isTicking } = await until(aim, ({ own, names }) =>
      expect(own, `${name} among ${names.join(', ')}`).toBeDefined(),
    );
    if (age <= SOON_MS && !isTicking && !hurried.has(own)) {
      hurried.add(own);
      const { point, state } = await pass(SOON_MS - age, aim);
      await this.touch([point]);
      expect(await pass(0, 'state()'), `${own}, too soon`).toEqual(state);
    }
    for (const each of names) seen.add(each);
    tried.add(own);
    await this.touch([(await pass(GLANCE_MS, aim)).point]);
    if (wanted) await shows(wanted);
  };

  /** Taps each of some controls in turn. A pair has what is then wanted. */
  walk = async (...steps) => {
    for (const step of steps) await this.tap(...[step].flat());
  };
}
