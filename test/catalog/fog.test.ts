import { expect, it } from 'vitest';
import { prepareGame } from '../../src/catalog/modes.js';
import { read } from '../support/files.js';

const prepare = (mode, sources = {}, options = {}) =>
  prepareGame({ mode, seed: '7', options, sources, title: '' });

it('tells all that the student of an expedition sees, and in fog no more', async () => {
  const prepared = await prepare('expedition');
  const game = prepared.start();
  const [bot, playerView] = [prepared.botFor(game), prepared.playerViewFor(game, true)];
  const kinds = new Set();
  let [map, level] = [new Map(), 0];
  for (; game.outcome === 'playing'; game.step(bot.nextKey())) {
    const report = playerView.report();
    if (report.level !== level) [map, level] = [new Map(), report.level];
    for (const { at, tile } of report.seen) kinds.add(map.set(`${at}`, tile).get(`${at}`));
    const { grid } = game.view;
    for (const { at, tile } of grid.nearby()) expect(map.get(`${at}`)).toBe(tile.name);
    expect(report.monsters.length).toBe(grid.sightings().length);
    expect([...report.runes, ...report.drops].filter(({ at }) => !map.has(`${at}`))).toEqual([]);
    if (report.turn % 100 > 0) continue;
    const known = prepared.playerViewFor(game, true).report().seen;
    const asRock = (tile) => tile?.replace('dead ', '');
    expect(map.size).toBe(known.length);
    expect(known.filter(({ at, tile }) => asRock(map.get(`${at}`)) !== asRock(tile))).toEqual([]);
  }
  expect([...kinds]).toEqual(expect.arrayContaining(['dead wall', 'rubble', 'rune', 'lit rune']));
});

it("leaves a storm's unseen cave and bugs out", async () => {
  const prepared = await prepare('storm', {}, { size: 'small' });
  const game = prepared.start();
  while (
    new Set(game.state.monsters.map(({ visible }) => visible)).size < 2 &&
    game.outcome === 'playing'
  )
    game.step('~');
  expect(game.outcome).toBe('playing');
  const { seen, runes, way } = prepared.playerViewFor(game, true).report();
  expect([seen.length, runes, way]).toEqual([15 * 27, [], expect.stringMatching(/^[NESW]+ \d+$/)]);
  expect(
    seen.filter(
      ({ at: [row, col], tile }) => (tile === 'floor') === (prepared.levels[0][row][col] === '#'),
    ),
  ).toEqual([]);
  expect(prepared.playerViewFor(game, true).report().monsters).toEqual(
    game.state.monsters.filter(({ visible }) => visible),
  );
});

it("keeps a letter game's answer back", async () => {
  const prepared = await prepare('scenario', { scenario: read('mazes/letters.yaml') });
  const game = prepared.start();
  for (let keys = 0; keys < 5 && !game.state.target; keys++) game.step(game.legalKeys()[0]);
  expect([typeof game.state.target, prepared.playerViewFor(game, true).report().target]).toEqual([
    'string',
    null,
  ]);
});
