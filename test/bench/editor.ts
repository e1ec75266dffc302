// An edit of a large level, from the key to the finished frame, with its live check.
import { generate } from '../../src/index.js';
import { fileWith } from '../support/files.js';
import { median, report, timed } from './measure.js';
import { openScreen, pause } from './hosts/terminal.js';

const app = openScreen(
  {
    scene: 'edit',
    path: fileWith(generate({ seed: '1', style: 'cave', levels: 3, height: 500, width: 500 })),
  },
  200,
  60,
);
await pause(1000);
const times = [];
for (let edit = 0; edit < 100; edit++) {
  times.push(await timed(() => app.handle([{ key: edit % 2 ? 'w' : 'f' }, { key: ' ' }])));
  await pause(20);
}
if (!app.canvas.characters.join('').includes('*file')) throw new Error('nothing was edited');
report('an edit on a 500x500 level, with its live check', median(times), 'ms', '50');
report('  slowest of 100', Math.max(...times), 'ms', '50');
await app.close();
