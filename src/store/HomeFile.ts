// A small JSON file in the game's own folder, such as the settings.
import { formatStored, parseStored, type StoredFormat } from '../core/files/stored.js';
import { InputError, messageOf } from '../core/text/InputError.js';
import { readText, type Files } from './Files.js';

/** A file that may not exist yet. One that cannot be read is never overwritten. */
export class HomeFile<Content extends object> {
  constructor(
    private readonly name: string,
    private readonly kind: StoredFormat<Content>,
    readonly defaults: Content,
  ) {}

  /** The content, or the defaults if there is no file. Throws an InputError if it is unreadable. */
  read(files: Files): Content {
    const path = files.home(this.name);
    try {
      return files.modified(path) === undefined
        ? this.defaults
        : parseStored(readText(files, path), this.kind);
    } catch (error) {
      throw new InputError(`${path}: ${messageOf(error)}`);
    }
  }

  /** Changes what is on disk now, so that another running game's changes are kept. May throw. */
  update(files: Files, change: (content: Content) => Content): void {
    files.writeInTurn(files.home(this.name), () =>
      formatStored(change(this.read(files)), this.kind),
    );
  }
}
