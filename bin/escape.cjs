#!/usr/bin/env node
// The `escape` command. It is committed, so that npx finds it in a clone that was never built.
const { existsSync, fstatSync, readFileSync, statSync, writeFileSync } = require('node:fs');
const { resolve } = require('node:path');
const { Script } = require('node:vm');

// `node:tty` is slow to load, so it is not asked about a pipe or a file.
const isatty = (descriptor) =>
  (process.platform === 'win32' || fstatSync(descriptor).isCharacterDevice()) &&
  require('node:tty').isatty(descriptor);
// The screens are only of use to a person at a terminal, so a script starts without them.
// Only the whole bundle keeps the names that a fault's trace is read by.
const isWhole = process.env.ESCAPE_DEBUG || (isatty(0) && isatty(1));
const filename = resolve(__dirname, `../dist/${isWhole ? 'screens' : 'escape'}.cjs`);
if (!existsSync(filename)) {
  // Standard input may hold the player's keys, and standard output is for the game alone.
  const { status } = require('node:child_process').spawnSync(
    process.execPath,
    [`${__dirname}/prepare.js`],
    { stdio: ['ignore', 2, 2] },
  );
  if (status !== 0) process.exit(2);
}

// The build keeps V8's compiled code, which halves our share of the start-up. V8 hardly checks it,
// and crashes on code that is damaged or from a neighbouring version. So the cache file holds this
// Node's stamp, the bundle, and the code twice: comparing bytes costs less than loading a hash.
const cache = `${filename}.cache`;
const bundle = readFileSync(filename);

// The size of the program tells two builds of one version apart.
const { version, versions, platform, arch, execPath } = process;
const stamp = Buffer.from(
  `${[version, versions.v8, platform, arch, statSync(execPath).size, bundle.length]}\n`,
);

/** The cached code, if it is whole and was made by this Node from this bundle. */
function cachedCode() {
  try {
    const bytes = readFileSync(cache);
    const start = stamp.length + bundle.length;
    const code = bytes.subarray(start, (start + bytes.length) >>> 1);
    const isSound =
      stamp.equals(bytes.subarray(0, stamp.length)) &&
      bundle.equals(bytes.subarray(stamp.length, start)) &&
      code.equals(bytes.subarray(start + code.length));
    return isSound && code.length > 0 ? code : undefined;
  } catch {
    return undefined;
  }
}

const script = new Script(`(function (require, __filename) {${bundle}\n})`, {
  filename,
  cachedData: cachedCode(),
});
script.runInThisContext()(require, filename);

/** For the build: caches the code that has been compiled so far. */
exports.keepCode = () => {
  const code = script.createCachedData();
  writeFileSync(cache, Buffer.concat([stamp, bundle, code, code]));
};
/** For the tests: whether the cache was used. */
exports.usedCache = script.cachedDataRejected === false;
