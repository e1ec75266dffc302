// A finger on a page, by real touch events, that knows which buttons it has seen and which it has tried.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { openPage, PHONE } from './pages.js';
import { RESTARTING } from './restarting.js';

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
    return title.textContent.replace(/Floor \\d/, 'Floor').replace(':', '') + ': ' + (control.ariaLabel ?? face.textContent);
  };
  const controls = () => [...document.querySelectorAll('button:not(#download), .choice :enabled')];
  window.names = () => controls().map(nameOf);
  window.state = () => [document.getElementById('screen').innerText, document.querySelectorAll(':checked').length];
  let shownAt = -Infinity;
  new MutationObserver((changes) => {
    if (changes.some(({ target }) => target.id === 'screen')) shownAt = performance.now();
  }).observe(document, { childList: true, subtree: true });
  window.named = (pattern) => controls().find((each) =>
    new RegExp(pattern).test(each.ariaLabel ?? nameOf(each).slice(nameOf(each).indexOf(': ') + 2)));
  window.click = (pattern, control = named(pattern)) => {
    control.dispatchEvent(new PointerEvent('pointerdown', { pointerType: 'mouse' }));
    control.click();
  };
  window.sizeUp = (pattern, control = named(pattern)) =>
    ({ names: names(), own: control && nameOf(control), isTicking: document.querySelector('.live') !== null, age: performance.now() - shownAt });
  window.aim = (pattern, control = named(pattern)) => {
    control.scrollIntoView({ block: 'center' });
    const { x, y, width, height } = control.getBoundingClientRect();
    return { x: x + Math.min(width, innerWidth) / 2, y: y + height / 2 };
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

/** In a page: what matches the start of a name, unless that is a pattern already. */
const patternOf = (name) => JSON.stringify(name.source ?? `^${name.replace(/[^\w ]/g, '\\$&')}`);

/** Which controls some fingers have seen, which they have touched, and which too soon. */
export class Trials {
  seen = new Set();
  tried = new Set();
  hurried = new Set();

  get untried() {
    return [...this.seen].filter((name) => !this.tried.has(name));
  }
}

/** Opens a page on a phone for a test, with a finger on it. */
export async function openOnPhone(file, { onTestFinished }, { trials, ...options } = {}) {
  const ui = await openPage(file, {
    ...PHONE,
    reducedMotion: 'reduce',
    ...options,
    before: `{${NAMING}${TOUCHING}};${options.before ?? ''};${RESTARTING}`,
    onFinished: onTestFinished,
  });
  const finger = new Finger(ui, await ui.context.newCDPSession(ui.page), trials);
  const restart = () => ui.page.evaluate('restart()');
  return { ...ui, finger, restart, tap: finger.tap, walk: finger.walk };
}

class Finger {
  constructor(
    private readonly ui,
    private readonly cdp,
    readonly trials = new Trials(),
  ) {}

  /** The names of the controls that are showing, without their screen's. */
  async names() {
    return (await this.ui.pass(0, 'names()')).map((name) => name.replace(/^.*?: /, ''));
  }

  /** Waits for a control, and gives its full name, those of all that are showing, and the age of their screen. */
  private find(name) {
    return this.ui.until(`sizeUp(${patternOf(name)})`, ({ own, names }) =>
      expect(own, `${name} among ${names.join(', ')}`).toBeDefined(),
    );
  }

  /** Works a control as a mouse would, but sooner, on the way to one that is to be tried. */
  async skip(name) {
    await this.find(name);
    await this.ui.pass(undefined, `click(${patternOf(name)})`);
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
    const { pass, shows } = this.ui;
    const { seen, tried, hurried } = this.trials;
    const aim = `aim(${patternOf(name)})`;
    const { names, own, age, isTicking } = await this.find(name);
    if (age <= SOON_MS && !isTicking && !hurried.has(own)) {
      hurried.add(own);
      const [point, state] = await pass(SOON_MS - age, `[${aim}, state()]`);
      await this.touch([point]);
      expect(await pass(0, 'state()'), `${own}, too soon`).toEqual(state);
    }
    for (const each of names) seen.add(each);
    tried.add(own);
    await this.touch([await pass(GLANCE_MS, aim)]);
    if (wanted) await shows(wanted);
  };

  /** Taps each of some controls in turn. A pair has what is then wanted. */
  walk = async (...steps) => {
    for (const step of steps) await this.tap(...[step].flat());
  };
}
