// Keys that were meant for one screen, as the next comes up.
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Countdown } from '../../src/app/play/Countdown.js';
import { readChildren } from '../../src/modes/letters/progress/progress.js';
import { escape, read } from '../support/files.js';
import { Headless } from '../support/Headless.js';
import { prepareScenario } from '../support/scenarios.js';

const DRILL = `letters: ab
screens:
  ask:
    elements: [letter, letter]
    on-show: [choose-target, say: 'Find {target}']
    rules: [{ when: [target-key, target-click, wrong-click], do: [say: Next, go: ask] }, { when: wrong-key, do: [say: No] }]`;

beforeEach(() => vi.useFakeTimers({ toFake: ['performance'] }));
afterEach(() => vi.useRealTimers());

/** Presses a key after each of some pauses, in milliseconds. */
function pressAfter(ui, key, ...pauses) {
  for (const pause of pauses) {
    vi.advanceTimersByTime(pause);
    ui.press(key);
  }
}

it('does not answer a quiz with a step that is held down', async () => {
  const ui = await Headless.playing(prepareScenario(read('mazes/pop-quiz.yaml'), {}, '10'));
  pressAfter(ui, 'w', 0, 500, ...Array(80).fill(30));
  const { inputs, state } = ui.game;
  await ui.app.save();
  expect([state.screen, inputs, readChildren(ui.files)]).toEqual(['quiz', state.turn, []]);
  expect(inputs).toBe(15 - state.student[0]);
  pressAfter(ui, 'w', 400);
  expect(ui.game.inputs).toBe(inputs + 1);
});

it('waits for a pause in the steering, and counts a held wrong answer once', async () => {
  const ui = await Headless.playing(prepareScenario(read('mazes/pop-quiz.yaml'), {}, '10'));
  pressAfter(ui, 'w', ...Array(8).fill(30));
  for (const key of 'dwdwdwad') pressAfter(ui, key, 140);
  expect([ui.game.state.screen, ui.game.inputs]).toEqual(['quiz', 8]);
  pressAfter(ui, 'a', 400, 500, 30, 30, 30);
  expect(ui.game.inputs).toBe(9);
});

it('answers one question only, with keys that are queued, held or hasty', async () => {
  const ui = await Headless.playing(prepareScenario(DRILL));
  ui.type('1212');
  pressAfter(ui, '1', 100);
  pressAfter(ui, '2', 100);
  expect(ui.game.inputs).toBe(1);
  pressAfter(ui, '1', 400, 660, 30, 30, 30, 30);
  expect(ui.game.inputs).toBe(2);
  pressAfter(ui, '1', 400);
  expect(ui.game.inputs).toBe(3);
});

it('takes a double click as one answer, and Escape at any time', async () => {
  const ui = await Headless.playing(prepareScenario(DRILL));
  vi.advanceTimersByTime(900);
  ui.mouse('down', 20, 8);
  vi.advanceTimersByTime(300);
  ui.mouse('down', 20, 8);
  expect(ui.game.inputs).toBe(1);
  ui.press('2', 'escape');
  expect(ui.text).toContain('Go on');
});

it('does not let a held step choose from the dialog of a win', async () => {
  const maze =
    'maze: "1 9 1\\n@\\n \\n \\n \\n \\n \\n \\n \\n%"\nrules: [{ when: pickup, do: [win] }]';
  const ui = await Headless.playing(prepareScenario(maze));
  while (ui.game.outcome === 'playing') pressAfter(ui, 's', 30);
  pressAfter(ui, 's', 30);
  expect(ui.text).toContain('> See the result');
});

it('repeats the question for "look", whatever has been said since', () => {
  const { stdout } = escape(
    ['pop-quiz.yaml', '--seed', '10', '--tas', '0', '--plain'],
    `${'w'.repeat(14)}\nlook\n`,
  );
  expect(stdout.split('\n> ').at(-2)).toMatch(/^\nPop quiz! Which one is the \w+\?.*\n1\. picture/);
});

it('runs a timer on from where a pause left it', () => {
  vi.useRealTimers().useFakeTimers();
  const onExpiry = vi.fn();
  const [countdown, timer] = [new Countdown(onExpiry), { id: 1, seconds: 10 }];
  countdown.follow(timer);
  vi.advanceTimersByTime(6000);
  countdown.pause();
  vi.advanceTimersByTime(60_000);
  countdown.follow(timer);
  vi.advanceTimersByTime(3900);
  expect(onExpiry).not.toHaveBeenCalled();
  vi.advanceTimersByTime(200);
  expect(onExpiry).toHaveBeenCalledOnce();
});
