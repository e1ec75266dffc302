// The storm: ticks, frames, a real terminal fast and slow, and the size of a recording.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { LiveScene } from '../../src/app/play/LiveScene.js';
import { RandomStream } from '../../src/core/RandomStream.js';
import { MOST_BUGS } from '../../src/modes/storm/bugs/Swarm.js';
import { moveInput } from '../../src/modes/storm/inputs.js';
import { Recorder } from '../../src/recording/Recorder.js';
import { encodeRecording } from '../../src/recording/recordingFiles.js';
import { BIN, fileWith } from '../support/files.js';
import { stormOf } from '../support/storms.js';
import { median, report, timed, timings } from './measure.js';
import { openScreen, pause } from './hosts/terminal.js';

/** One tick of a student who walks the arrow's way at full fire, and whom nothing can stop or kill. */
function rampage(game) {
  const { student, runes, swarm, scent, cave, turn } = game.arena;
  if (turn % 90 === 0) game.step(moveInput(RANDOM.below(8) * 45));
  game.step('~');
  student.health = 100;
  for (const rune of runes.all) rune.charge = 0;
  while (swarm.bugs.length < MOST_BUGS)
    game.arena.hatch(
      RANDOM.pick(KINDS),
      cave.pointOf(scent.cells[RANDOM.below(scent.cells.length >> 1)]),
    );
}
const RANDOM = RandomStream.named('bench');
const KINDS = ['beetle', 'racer', 'spitter', 'forker'];

const TICKS = 5000;
function tickRate(prepared, upgrades = []) {
  const game = prepared.start();
  game.restore({ ...game.snapshot(), upgrades });
  game.step('{fire on}');
  const started = performance.now();
  for (let tick = 0; tick < TICKS; tick++) rampage(game);
  return (1000 * TICKS) / (performance.now() - started);
}
// The sizes take turns, so that a change in the machine's speed falls on both.
const LATE = ['fork', 'fork', 'pierce', 'homing', 'blast', 'sparks', 'arcs', 'bounce'];
const rates = Array.from({ length: 25 }, (_, run) => {
  const [medium, huge] = ['medium', 'huge'].map((size) => stormOf({ seed: String(run), size }));
  return [tickRate(medium), tickRate(huge), tickRate(medium, LATE)];
});
const [medium, huge, late] = [0, 1, 2].map((kind) => median(rates.map((run) => run[kind])));
report('storm ticks, 25 bugs and full fire', medium, 'a second', '50,000');
report('  times as slow on huge', medium / huge, 'x', '1.5');
report('  with eight upgrades', late, 'a second');

/** Frames of the bot's play from its third minute on, each with its tick, as far as the terminal's bytes. */
async function frames(columns, rows) {
  const prepared = stormOf({ seed: '3', size: 'medium' });
  const recorder = new Recorder(prepared);
  const bot = prepared.botFor(recorder.game);
  const tick = () => {
    for (let key; key !== '~';) recorder.step((key = bot.nextKey()));
  };
  while (recorder.game.arena.turn < 3600) tick();
  let bytes = 0;
  const app = openScreen({ scene: 'menu' }, columns, rows, ({ length }) => (bytes += length));
  const scene = new LiveScene(app, recorder, { kind: 'guest' }, 30);
  app.push({ draw: (canvas) => scene.draw(canvas) });
  const times = await timings(900, () => (tick(), app.draw()));
  await app.close();
  times.sort((a, b) => a - b);
  report(
    `a storm's frame at ${columns}x${rows}, median`,
    median(times),
    'ms',
    columns === 200 ? '8' : '',
  );
  report('  99th percentile', times[890], 'ms');
  report('  bytes a frame', bytes / times.length, 'B');
}
await frames(200, 60);
await frames(80, 24);

/** The built command on a pseudo-terminal of 120 by 40, through util-linux's `script`. It answers requests for status, as a terminal does. */
function launch() {
  const probe = fileWith(
    'process.on("exit", () => { const { user, system } = process.cpuUsage(); require("fs").writeSync(1, `cpu ${(user + system) / 1000 / performance.now()}`); });',
    'probe.cjs',
  );
  const command = `stty cols 120 rows 40; exec '${process.execPath}' -r '${probe}' '${BIN}' --mode storm --seed 3`;
  const env = { ...process.env, LANG: 'C.UTF-8', TERM: 'xterm-256color' };
  const child = spawn('script', ['-qfc', command, '/dev/null'], { env, timeout: 60_000 });
  const terminal = { output: child.stdout, tail: '', frames: 0, ended: once(child, 'close') };
  terminal.type = (keys) => child.stdin.write(keys);
  terminal.turns = () => Number(/after (\d+) turns/.exec(terminal.tail)[1]);
  child.stdin.on('error', () => undefined);
  child.stdout.on('data', (bytes) => {
    const text = bytes.toString('latin1');
    const requests = (terminal.tail.slice(-3) + text).split('\x1b[5n').length - 1;
    terminal.tail = (terminal.tail + text).slice(-300);
    terminal.frames += requests;
    terminal.type('\x1b[0n'.repeat(requests));
    terminal.onText?.(text);
  });
  return terminal;
}

const quick = launch();
await pause(1000);
const latencies = [];
for (let second = 0; second < 12; second++) {
  quick.type('dsaw'[second % 4]);
  await pause(800 + RANDOM.below(100));
  // The hint bar, on the last row, changes with the first frame after this key.
  const shown = new Promise(
    (resolve) => (quick.onText = (text) => text.includes('\x1b[40;') && resolve()),
  );
  latencies.push(await timed(() => (quick.type('f'), Promise.race([shown, quick.ended]))));
  if (second === 7) quick.type('p');
}
quick.type('\x03');
await quick.ended;
report(
  'a storm at 120x40, walking and firing, with its start',
  100 * /cpu ([\d.]+)/.exec(quick.tail)[1],
  '% of a core',
  '30',
);
report('  frames for each tick', quick.frames / quick.turns(), '', '1');
report('  from a key to its frame, median', median(latencies), 'ms');
report('  the worst', Math.max(...latencies), 'ms', '50');

const slow = launch();
await new Promise((resolve) => (slow.onText = (text) => text.includes('Health') && resolve()));
slow.output.pause();
const reader = setInterval(
  () => slow.output.read(Math.min(slow.output.readableLength, 5000) || 1),
  50,
);
const played = await timed(async () => {
  for (let second = 0; second < 8; second++) await (slow.type('dsaw'[second % 4]), pause(1000));
});
const backlog = await timed(() => (slow.type('\x03'), slow.ended));
clearInterval(reader);
report(
  'on a terminal that takes 100 KB a second: ticks',
  (1000 * slow.turns()) / played,
  'a second',
  '30',
);
report('  frames', (1000 * slow.frames) / played, 'a second');
report('  from Ctrl-C to the last byte', backlog, 'ms');

const restless = new Recorder(stormOf({ size: 'huge' }));
for (let tick = 0; tick < 18_000; tick++) {
  if (tick % 6 === 0) restless.step(moveInput(RANDOM.below(8) * 45));
  for (const key of [`{aim ${RANDOM.below(360)}}`, '~']) restless.step(key);
  restless.game.arena.student.health = 100;
}
const { length } = encodeRecording(restless.toRecording());
report('ten minutes on huge, a new aim at every tick', length / 1000, 'KB', '200');
