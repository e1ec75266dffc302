// A page's clock in the hands of its test, which then waits for nothing and sees the same on a busy machine.
import { expect } from 'vitest';

/** Longer than a new screen ignores the keys of the one before, or a second click in one place. */
const READING_MS = 750;

/** In a page: what its screen says, on one line. */
const TEXT = `(warning.innerText + ' ' + document.getElementById('screen').innerText).replace(/\\s+/g, ' ').trim()`;
/** How much of the page's time goes by between two looks for something that has not come yet. */
const LOOK_MS = 130;
/** It is given up when this much has gone by on both clocks. */
const PATIENCE_MS = 20_000;

/**
 * Runs in a page before its script, and stops its time. `jump` lets some go by. So does `pass`, which
 * before and after waits until the page has nothing to do: no timer is due, and no worker is at a job.
 */
export const STOPPED_CLOCK = `{
  const [soon, cancel, timers, stamps, jobs] = [setTimeout, clearTimeout, new Map(), new WeakMap(), new Set()];
  let now = 1000;
  performance.now = () => now;
  Object.defineProperty(Event.prototype, 'timeStamp', {
    get() { return stamps.get(this) ?? stamps.set(this, now).get(this); },
  });
  const fire = (id, timer = timers.get(id)) => timer?.due <= now && timers.delete(id) && timer.run();
  window.setTimeout = (run, ms = 0, ...args) => {
    const id = soon(() => fire(id));
    timers.set(id, { due: now + Math.max(0, ms), run: () => run(...args) });
    return id;
  };
  window.clearTimeout = (id) => void (timers.delete(id), cancel(id));
  window.Worker = class extends Worker {
    postMessage(job) { jobs.add(this); super.postMessage(job); }
    terminate() { jobs.delete(this); super.terminate(); }
  };
  const due = () => [...timers].filter(([, timer]) => timer.due <= now).sort(([, a], [, b]) => a.due - b.due);
  const settle = async () => {
    do await new Promise((done) => soon(done, jobs.size > 0 ? 20 : 0));
    while (jobs.size > 0 || due().length > 0);
  };
  window.jump = (ms) => {
    now += ms;
    for (const [id] of due()) fire(id);
  };
  window.cancelPending = () => {
    timers.clear();
    for (const worker of jobs) worker.terminate();
  };
  window.pass = (ms) => settle().then(() => ms > 0 && (jump(ms), settle()));
}`;

/** For a page or a frame of either driver. One whose clock was not stopped is waited for. */
export function clockOf(page) {
  /** Lets time go by, and then gives the value of an expression. */
  const pass = (ms = READING_MS, expression = '0') =>
    page.evaluate(
      `(window.pass?.(${ms}) ?? new Promise((done) => setTimeout(done, ${ms}))).then(() => ${expression})`,
    );
  /** Lets time go by until `check` takes the value of an expression without throwing, and returns that value. */
  const until = async (expression, check) => {
    for (let looks = 0, began = Date.now(); ; looks++) {
      const value = await pass(looks && LOOK_MS, expression);
      try {
        check(value);
        return value;
      } catch (error) {
        if (Math.min(looks * LOOK_MS, Date.now() - began) > PATIENCE_MS) throw error;
      }
    }
  };
  return {
    until,
    pass,
    text: () => pass(0, TEXT),
    shows: (wanted) => until(TEXT, (text) => expect(text).toMatch(wanted)),
  };
}
