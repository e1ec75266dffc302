import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cleanJson } from '../../../../src/core/text/clean.js';
import { GameFeed } from '../../../../src/hosts/node/pipe/GameFeed.js';
import { Output } from '../../../../src/hosts/node/pipe/Output.js';
import { prepareGame } from '../../../../src/catalog/modes.js';
import { read, WINNING_KEYS } from '../../../support/files.js';
import { runs } from '../../../support/runs.js';

/** Plays a classic game, and checks that the quick way writes each line as the plain one does. */
async function expectSameLines(maze, options, keys, seed = '7') {
  const prepared = await prepareGame({
    mode: 'classic',
    seed,
    options,
    sources: { maze },
    title: '',
  });
  const feed = new GameFeed(prepared, prepared.start());
  let [written, expected] = ['', cleanJson(feed.start())];
  const output = new Output(async (bytes) => Boolean((written += Buffer.from(bytes))));
  feed.writeStart(output);
  for (const key of keys) {
    const result = feed.game.step(key);
    feed.writeTurn(output, key, result);
    expected += cleanJson(feed.turn(key, result));
  }
  await output.flush();
  expect(written).toBe(expected);
}

it('writes a classic start and turn byte for byte as JSON.stringify and the cleaning would', async () => {
  await expectSameLines(read('mazes/maze.txt'), {}, `${WINNING_KEYS}D`);
  const keys = fc.array(fc.constantFrom(...'WWAASSSDDDPU"\\\x1b\x7fé😀'), {
    minLength: 200,
    maxLength: 400,
  });
  const options = fc.record({ tas: fc.nat(6), skills: fc.nat(60) });
  const seeds = fc.string({ unit: fc.constantFrom(...'7a"\\}\x1b\x9b\u2028é😀') });
  await fc.assert(
    fc.asyncProperty(options, keys, seeds, (counts, some, seed) =>
      expectSameLines(read('mazes/tutorial.txt'), counts, some, seed),
    ),
    { numRuns: runs(20) },
  );
});

it('has room for the longest such lines, past the end of its buffer', async () => {
  const rows = Array(60)
    .fill(' '.repeat(4096))
    .with(0, '@'.padEnd(4096))
    .with(59, '%'.padStart(4096));
  await expectSameLines(
    `1 60 4096\n${rows.join('\n')}`,
    { tas: 1000, skills: 1000 },
    'DA'.repeat(40),
  );
});
