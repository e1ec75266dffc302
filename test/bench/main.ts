// `npm run bench [-- MAZE] [-- --only GROUP] [-- --beside FOLDER]`.
// Each line ends with its target, if it has one. docs/performance.md has the chief figures.
// Each group runs in a process of its own, so that none warms up or fills the heap for another.
import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { scratch } from '../support/files.js';

const GROUPS = [
  'pipe',
  'engine',
  'serve',
  'screen',
  'solver',
  'generator',
  'recording',
  'expedition',
  'balance',
  'editor',
  'semester',
  'degree',
  'quiz',
  'page',
  'desk',
  'storm',
  'stormBalance',
];
/** These lie in hosts/. */
const OF_HOSTS = ['pipe', 'serve', 'screen', 'page', 'desk'];
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string' }, beside: { type: 'string' } },
});
const groups = values.only?.split(',') ?? GROUPS;
if (!groups.every((group) => GROUPS.includes(group))) {
  console.error(`--only takes any of these, with commas between: ${GROUPS.join(', ')}`);
  process.exit(2);
}

// It adds to the start of every Node process, and would flatter a ratio to `node -e 0`.
delete process.env.NODE_EXTRA_CA_CERTS;
console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0].model}`);
for (const group of groups) {
  const env = { ...process.env, ESCAPE_HOME: scratch(), BESIDE: values.beside };
  const script = `${import.meta.dirname}/${OF_HOSTS.includes(group) ? 'hosts/' : ''}${group}.ts`;
  const { status } = spawnSync(process.execPath, [...process.execArgv, script, ...positionals], {
    stdio: 'inherit',
    env,
  });
  process.exitCode ||= status ?? 1;
}
