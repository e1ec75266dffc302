// The machine's own disk, as the game's Files.
import { lstatSync, readdirSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError, orNothing } from '../../../core/text/InputError.js';
import type { Files } from '../../../store/Files.js';
import { bundledPath } from './bundled.js';
import { causeOf, codeOf } from './fileErrors.js';
import { homePath, typedPath } from './home.js';
import { isOtherRunning } from './processes.js';
import { diskReader } from './readFile.js';
import { isReadOnly, Replacement } from './Replacement.js';
import { writeInTurn, writeTogether, writeWholeLater } from './writeFile.js';

export const disk: Files = {
  ...diskReader,
  paths: { join, dirname, basename },
  home: homePath,
  bundled: bundledPath,
  typed: typedPath,
  modified: (path) => orNothing(() => lstatSync(path).mtimeMs),
  isFile: (path) => orNothing(() => statSync(path).isFile()) ?? false,
  isReadOnly,
  list: (folder) => unlessMissing(`read ${folder}`, () => readdirSync(folder)) ?? [],
  write: writeTogether,
  writeLater: writeWholeLater,
  writeInTurn,
  remove: (path) => unlessMissing(`remove ${path}`, () => rmSync(path)),
  tidy: Replacement.removeLeftovers,
  runId: process.pid,
  isOtherRunning,
};

/** Does a deed to a path, if anything is there. Throws an InputError that names the deed. */
function unlessMissing<T>(deed: string, action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return undefined;
    throw new InputError(`cannot ${deed}: ${causeOf(error)}`);
  }
}
