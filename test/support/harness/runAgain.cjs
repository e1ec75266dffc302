// Runs the built command again and again in one Node, which more than halves a short run.
// Each run loads the command afresh, with its own arguments, folder, environment and descriptors.
const { closeSync, openSync, readFileSync, readSync, writeSync } = require('node:fs');
const { join } = require('node:path');

const [node, , command, folder] = process.argv;
const [BELL, STATUSES] = [3, 4];

/** Waits to be rung, runs the job in the folder, and answers with its exit status as one byte. */
function serve() {
  if (readSync(BELL, Buffer.alloc(1)) === 0) return;
  const { args, cwd, env } = JSON.parse(readFileSync(join(folder, 'job'), 'utf8'));
  for (const descriptor of [0, 1, 2]) {
    closeSync(descriptor);
    // It gets the lowest number that is free.
    openSync(join(folder, `${descriptor}`), descriptor === 0 ? 'r' : 'w');
  }
  process.chdir(cwd);
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
  process.argv = [node, command, ...args.map(String)];
  process.once('beforeExit', () => {
    writeSync(STATUSES, Buffer.of(process.exitCode ?? 0));
    process.exitCode = undefined;
    setImmediate(serve);
  });
  delete require.cache[command];
  require(command);
}

serve();
