#!/usr/bin/env node
// The `escape` command. It is committed, so that npx finds it in a clone that was never built.
const { existsSync } = require('node:fs');

const program = `${__dirname}/../dist/escape.cjs`;
if (!existsSync(program)) {
  // Standard input may hold the player's keys, and standard output is for the game alone.
  const { status } = require('node:child_process').spawnSync(
    process.execPath,
    [`${__dirname}/prepare.js`],
    { stdio: ['ignore', 2, 2] },
  );
  if (status !== 0) process.exit(2);
}
require(program);
