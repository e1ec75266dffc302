// Storms for tests: generated, or in a cave that the test draws.
import { stormRules } from '../../src/modes/storm/rules.js';
import { middleOf } from '../../src/modes/storm/world/space.js';

export function stormOf({ seed = '7', size = 'small', rows = undefined } = {}) {
  const sources = rows ? { cave: rows.join('\n') } : {};
  return stormRules.prepare({
    mode: 'storm',
    seed,
    options: { size },
    sources,
    title: 'The Storm',
  });
}

const LETTERS = { b: 'beetle', r: 'racer', s: 'spitter', f: 'forker' };

/** A game in a drawn cave, with a chasing bug on each letter. In a small one no more can appear. */
export function staged(rows, upgrades = []) {
  const game = stormOf({ rows: rows.map((row) => row.replace(/[a-z]/g, ' ')) }).start();
  game.restore({ ...game.snapshot(), upgrades });
  rows.forEach((text, row) => {
    for (const { 0: letter, index } of text.matchAll(/[a-z]/g))
      game.arena.hatch(LETTERS[letter], middleOf([row, index]));
  });
  return game;
}

/** Plays inputs, of which a number is so many ticks. Returns the events. */
export function play(game, ...inputs) {
  return inputs
    .flatMap((input) => (typeof input === 'number' ? Array(input).fill('~') : [input]))
    .flatMap((input) => game.step(input).events);
}
