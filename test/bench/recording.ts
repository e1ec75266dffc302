// Resuming, seeking and saving.
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { disk } from '../../src/hosts/node/disk/disk.js';
import { generate } from '../../src/index.js';
import { Autosave } from '../../src/recording/Autosave.js';
import { Recorder } from '../../src/recording/Recorder.js';
import { encodeRecording, readRecording } from '../../src/recording/recordingFiles.js';
import { Replay } from '../../src/recording/Replay.js';
import { fileWith, read } from '../support/files.js';
import { classic } from '../support/mazes.js';
import { acceptedKeys, MAZE, median, report, runCommand, timings } from './measure.js';

const recorder = new Recorder(await classic('7', read(MAZE)));
for (const key of acceptedKeys(recorder.prepared.start(), 100_000)) recorder.step(key);
const file = fileWith(encodeRecording(recorder.toRecording()));
report(
  'resuming a 100,000-turn game, whole process',
  median(await timings(7, () => runCommand(`resume '${file}' < /dev/null`))),
  'ms',
  '300',
);

const replay = await Replay.open(readRecording(disk, file));
await replay.survey();
report(
  'seeking in it, slowest of 200',
  Math.max(...(await timings(200, (run) => replay.seekTurn((run * 7919) % 100_000)))),
  'ms',
  '300',
);

const huge = new Recorder(await classic('7', generate({ seed: '1', height: 2048, width: 2048 })));
const autosave = new Autosave(disk, huge, {}, console.error);
const delay = monitorEventLoopDelay({ resolution: 1 });
delay.enable();
await timings(30, (run) => (huge.step('WASD'[run % 4]), autosave.flush()));
report(
  'longest hold-up of a key by 30 saves of a 2048x2048 level',
  delay.max / 1e6,
  'ms',
  'not felt',
);
