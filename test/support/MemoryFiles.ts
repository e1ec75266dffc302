// Files that live in a Map, with the bundled ones already there.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { InputError } from '../../src/core/text/InputError.js';
import { ROOT } from './files.js';

const BUNDLED = readdirSync(`${ROOT}/mazes`).map((name) => [
  `/bundled/${name}`,
  { bytes: readFileSync(`${ROOT}/mazes/${name}`), modified: 0 },
]);

export class MemoryFiles {
  paths = posix;
  runId = 1;
  isFull = false;
  stored = new Map(BUNDLED);
  clock = 0;

  home = (...parts) => posix.join('/home', ...parts);
  bundled = (name) => `/bundled/${name}`;
  typed = (name) => posix.resolve('/games', name);
  modified = (path) => this.stored.get(path)?.modified;
  isFile = (path) => this.stored.has(path);
  isReadOnly = () => false;
  isOtherRunning = () => false;
  tidy = () => undefined;
  remove = (path) => void this.stored.delete(path);
  writeLater = async (path, content) => this.write(new Map([[path, content]]));
  writeInTurn = (path, content) => this.write(new Map([[path, content()]]));

  list = (folder) =>
    [...this.stored.keys()]
      .filter((path) => posix.dirname(path) === folder)
      .map((path) => posix.basename(path));

  under(file, name) {
    if (posix.normalize(name).startsWith('..') || posix.isAbsolute(name))
      throw new InputError('a game reads and writes only files in or under its own folder');
    return posix.join(posix.dirname(file), name);
  }

  read(path) {
    if (!this.stored.has(path)) throw new InputError('no such file or folder');
    return this.stored.get(path).bytes;
  }

  write(contents) {
    for (const [path, content] of contents) {
      if (this.isFull) throw new InputError(`cannot write ${path}: the disk is full`);
      this.stored.set(path, { bytes: Buffer.from(content), modified: ++this.clock });
    }
  }

  /** For tests: writes a file and returns its path, or reads one as text. */
  put = (path, text) => (this.write(new Map([[path, text]])), path);
  text = (path) => String(this.read(path));
}
