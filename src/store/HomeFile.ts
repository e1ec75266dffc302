// A small JSON file in the game's own folder, such as the settings.
import { existsSync } from 'node:fs';
import { formatStored, parseStored, type StoredFormat } from '../core/files/stored.js';
import { InputError, messageOf } from '../core/text/InputError.js';
import { homePath } from '../hosts/node/disk/home.js';
import { readText } from '../hosts/node/disk/readFile.js';
import { writeInTurn } from '../hosts/node/disk/writeFile.js';

/** A file that may not exist yet. One that cannot be read is never overwritten. */
export class HomeFile<Content extends object> {
  constructor(
    private readonly name: string,
    private readonly kind: StoredFormat<Content>,
    readonly defaults: Content,
  ) {}

  /** The content, or the defaults if there is no file. Throws an InputError if it is unreadable. */
  read(): Content {
    const path = homePath(this.name);
    try {
      return existsSync(path) ? parseStored(readText(path), this.kind) : this.defaults;
    } catch (error) {
      throw new InputError(`${path}: ${messageOf(error)}`);
    }
  }

  /** Changes what is on disk now, so that another running game's changes are kept. May throw. */
  update(change: (content: Content) => Content): void {
    writeInTurn(homePath(this.name), () => formatStored(change(this.read()), this.kind));
  }
}
