// The generator, beside rot-js.
import ROT from 'rot-js';
import { generate } from '../../src/index.js';
import { median, report, timings } from './measure.js';

const ours = median(
  await timings(9, (run) =>
    generate({ seed: `${run}`, style: 'cave', levels: 1, height: 180, width: 320 }),
  ),
);
const theirs = median(
  await timings(3, (run) => {
    ROT.RNG.setSeed(run + 1);
    const map = new ROT.Map.Cellular(320, 180).randomize(0.5);
    for (let pass = 0; pass < 4; pass++) map.create();
    map.connect(() => undefined, 1);
  }),
);
report(
  `a connected 320x180 cave (${ours.toFixed(1)} ms; rot-js ${theirs.toFixed(0)} ms)`,
  theirs / ours,
  'times',
  '50',
);

for (const style of ['cave', 'maze']) {
  const perCell = [];
  for (const side of [512, 1024, 2048]) {
    const ms = median(
      await timings(3, (run) =>
        generate({ seed: `${run}`, style, levels: 1, height: side, width: side }),
      ),
    );
    report(
      `a ${side}x${side} ${style} (${((1e6 * ms) / side ** 2).toFixed(0)} ns a cell)`,
      ms,
      'ms',
      side === 2048 ? '2,000' : '',
    );
    perCell.push(ms / side ** 2);
  }
  report(
    '  a cell of the largest against one of the smallest',
    perCell[2] / perCell[0],
    'times',
    'about 1',
  );
}
