// A scene's commands as buttons: in its bar, under a form, or as the pad beside a board.
import { h, type ComponentChild } from 'preact';
import { DIRECTIONS } from '../../../core/geometry.js';
import { capitalized } from '../../../core/text/phrases.js';
import type { Command } from '../../../ui/widgets/commands.js';
import type { Page } from './Page.js';

/** Strokes on a square of 24. They are for those who cannot read the words beside them. */
const ICONS = {
  back: 'M20 12H5m6-7-7 7 7 7',
  pause: 'M8 5v14m8-14v14',
  help: 'M8 8a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3.5m0 4v.1',
  save: 'M12 4v11m-5-5 5 5 5-5M5 20h14',
  go: 'M8 5v14l11-7z',
  arrow: 'm5 15 7-7 7 7',
};

/** A small picture for a button. */
export function iconOf(name: keyof typeof ICONS): ComponentChild {
  return h('svg', { viewBox: '0 0 24 24', 'aria-hidden': true }, h('path', { d: ICONS[name] }));
}

/** Whether a command's place is in the bar: the way out, and the help. */
export function isTool({ keys: [key] }: Command): boolean {
  return key === 'escape' || key === '?';
}

/** The bar's buttons, with the way out last. On a narrow screen only their pictures show. */
export function toolsOf(commands: readonly Command[], { presses }: Page): ComponentChild[] {
  return ['?', 'escape'].flatMap((key) => {
    const { label, run } = commands.find(({ keys, label }) => label && keys[0] === key) ?? {};
    if (!label || !run) return [];
    const icon = key === '?' ? 'help' : label === 'pause' ? 'pause' : 'back';
    return h(
      'button',
      { key, class: `tool ${icon}`, ...presses.tapping(() => run(key)) },
      iconOf(icon),
      h('span', null, capitalized(label)),
    );
  });
}

/** A button for each command that has a label. That of Enter stands out. */
export function buttonsOf(commands: readonly Command[], { presses }: Page): ComponentChild[] {
  return commands.flatMap(({ keys: [key], label, run }) => {
    if (!label || !key) return [];
    const isChief = key === 'enter';
    return h(
      'button',
      { key, class: isChief ? 'chief' : undefined, ...presses.clicking(() => run(key)) },
      isChief && iconOf('go'),
      capitalized(label),
    );
  });
}

/** A cross of arrows for each command that has directions, and then the rest. Each shows its key, as hints name those. */
export function padOf(commands: readonly Command[], page: Page): ComponentChild {
  const shown = commands.filter(({ label }) => label);
  const crosses = shown.filter(({ isDirected }) => isDirected);
  const keys = shown
    .filter(({ isDirected }) => !isDirected)
    .flatMap((command) => {
      const { keys, shown: isEach, label = '' } = command;
      return (isEach ? keys : keys.slice(0, 1)).map((key) =>
        keyOf(command, key, page, capitalized(isEach ? `${label} ${key}` : label)),
      );
    });
  return h(
    'div',
    { class: crosses.length > 1 ? 'pad double' : 'pad', role: 'group', 'aria-label': 'Controls' },
    crosses.map((command) => crossOf(command, page)),
    h('div', { class: 'keys' }, keys),
  );
}

/** Four arrows, and what they do. */
function crossOf(command: Command, page: Page): ComponentChild {
  const label = capitalized(command.label ?? '');
  const arrows = DIRECTIONS.map(({ name }, index) =>
    keyOf(command, command.keys[index], page, iconOf('arrow'), {
      class: name,
      'aria-label': `${label} ${name}`,
    }),
  );
  return h('div', { class: 'cross' }, h('small', { 'aria-hidden': true }, label), arrows);
}

/** One button of the pad. In real time an arrow is held. */
function keyOf(
  { run, isIdle, isDirected }: Command,
  key: string,
  { presses, isLive }: Page,
  face: ComponentChild,
  attributes?: object,
): ComponentChild {
  const handlers = isLive && isDirected ? presses.holding(key) : presses.tapping(() => run(key));
  return h(
    'button',
    { class: isIdle ? 'idle' : undefined, ...attributes, ...handlers },
    /^\S$/u.test(key) && h('kbd', { 'aria-hidden': true }, key),
    face,
  );
}
