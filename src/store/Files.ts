// What the game needs of a place to keep files. A host supplies it.
import { decodeText } from '../core/files/decode.js';
import type { Neighbours } from '../core/files/Neighbours.js';
import type { PictureCodec } from '../core/pictures/pixels.js';

/** What a reading accepts. */
export interface ReadOptions {
  /** In bytes. */
  readonly limit?: number;
  /** Whether to wait on a pipe or a device, as one may be named on the command line. */
  readonly mayWait?: boolean;
}

/** Enough to read a game. `read` and `under` throw an InputError that names the cause, but not the file. */
export interface FileReader {
  read(path: string, options?: ReadOptions): Uint8Array;
  /** The real path of a name that a file gives, which must lie in or under that file's folder. */
  under(file: string, name: string): string;
  /** The encoding of its files that are not Unicode, if the user has named one. */
  encoding?(): string | undefined;
  /** For scaling down the pictures that a file names or holds. */
  readonly codec?: PictureCodec;
}

/** Every write is whole or leaves the old file alone, makes its folder, and fails with an InputError. */
export interface Files extends FileReader {
  readonly paths: {
    join(...parts: string[]): string;
    dirname(path: string): string;
    basename(path: string): string;
  };
  /** A path in the game's own folder, where saves and settings live. */
  home(...parts: string[]): string;
  /** The path of a file that comes with the game. */
  bundled(name: string): string;
  /** The path that a name typed into a prompt means. */
  typed(name: string): string;

  /** When whatever is at a path was last written; nothing if nothing is there. */
  modified(path: string): number | undefined;
  isFile(path: string): boolean;
  isReadOnly(path: string): boolean;
  /** The names in a folder; none if it is not there. */
  list(folder: string): string[];

  /** None of the files is replaced until all are written. */
  write(contents: ReadonlyMap<string, string | Uint8Array>): void;
  writeLater(path: string, content: Uint8Array): Promise<void>;
  /** Runs of the game take turns, so that `content` may read the file and build on it. */
  writeInTurn(path: string, content: () => string): void;
  remove(path: string): void;
  /** Clears away what interrupted writes left in a folder. */
  tidy(folder: string): void;

  /** The number of this run of the game, which files bear to say whose they are. */
  readonly runId: number;
  /** Whether another run has a number. Numbers are reused, so a yes must never cost data. */
  isOtherRunning(id: number | undefined): boolean;
}

/** A file, and when it was last written. */
export interface DatedFile {
  readonly path: string;
  readonly modified: number;
}

/** A file's text, in whichever encoding it was saved. Throws as `read` does. */
export function readText(files: FileReader, path: string, options?: ReadOptions): string {
  return decodeText(files.read(path, options), files.encoding?.());
}

/** What lies beside the file at a path. */
export function neighboursOf(files: FileReader, path: string): Neighbours {
  return {
    read: (name, namedBy) =>
      files.read(files.under(namedBy ? files.under(path, namedBy) : path, name)),
    encoding: files.encoding?.(),
    codec: files.codec,
  };
}

/** The JSON files of a folder in the game's own, the latest first. */
export function latestIn(files: Files, folder: string): DatedFile[] {
  return files
    .list(files.home(folder))
    .filter((name) => name.endsWith('.json'))
    .flatMap((name) => {
      const path = files.home(folder, name);
      const modified = files.modified(path);
      return modified === undefined ? [] : [{ path, modified }];
    })
    .sort((a, b) => b.modified - a.modified);
}
