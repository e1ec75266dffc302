#!/usr/bin/env node
// The `escape` command. It is committed, so that npx finds it in a clone that was never built.
const { existsSync, readFileSync } = require('node:fs');
const { resolve } = require('node:path');
const { Script } = require('node:vm');

const filename = resolve(__dirname, '../dist/escape.cjs');
if (!existsSync(filename)) {
  // Standard input may hold the player's keys, and standard output is for the game alone.
  const { status } = require('node:child_process').spawnSync(
    process.execPath,
    [`${__dirname}/prepare.js`],
    { stdio: ['ignore', 2, 2] },
  );
  if (status !== 0) process.exit(2);
}

// As `require` would, but with the compiled code that the build kept, which halves our share of the
// start-up. V8 ignores it if another version of Node made it.
const cache = `${filename}.cache`;
const script = new Script(
  `(function (require, __filename) {${readFileSync(filename, 'utf8')}\n})`,
  {
    filename,
    cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
  },
);
script.runInThisContext()(require, filename);

// For the build, which makes that cache.
module.exports = { script, cache };
