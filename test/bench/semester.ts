// The semester's solver, hint and generator.
import { advise } from '../../src/modes/semester/solver/advise.js';
import { bestOf } from '../../src/modes/semester/solver/measures.js';
import { attempt, FLOORS } from '../support/semesters.js';
import { report, runCommand, timings } from './measure.js';

const times = await timings(FLOORS.length, (floor) => bestOf(FLOORS[floor].rows));
report(
  'proving all fifty floors',
  times.reduce((sum, time) => sum + time),
  'ms',
  '10,000',
);
const slowest = times.indexOf(Math.max(...times)) + 1;
const { ms, megabytes } = await runCommand(`solve semester.yaml --floor ${slowest}`);
report(`  the slowest, floor ${slowest}, whole process`, ms, 'ms', '1,000');
report('  peak memory', megabytes, 'MB', '200');

const hints = await timings(FLOORS.length, (floor) =>
  advise(FLOORS[floor].rows, attempt(FLOORS[floor].rows.join(' '), '.').path),
);
report('a hint, slowest of the fifty', Math.max(...hints), 'ms', '1,000');

const made = await timings(10, (seed) => runCommand(`generate --style floor --seed ${seed}`));
report('generating a floor, slowest of 10 seeds', Math.max(...made), 'ms', '3,000');
