// The game's Files in a browser: those that the page carries, and its own in local storage.
import { base64 } from '@scure/base';
import { BUNDLED_FOLDER, type Shared } from '../../app/share/Shared.js';
import { sha256 } from '../../core/sha256.js';
import { InputError } from '../../core/text/InputError.js';
import type { Files } from '../../store/Files.js';

/** Stands in a stored text for one of the game's sources, which every save would repeat. JSON never holds it bare. */
const SOURCE_MARK = '\x01';

/** Pages from files share one storage, so every key begins with a hash of the game. What cannot be stored stays in memory. */
export class BrowserFiles implements Files {
  readonly paths = {
    join: (...parts: string[]): string => parts.join('/'),
    dirname: (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/'))),
    basename: (path: string): string => path.slice(path.lastIndexOf('/') + 1),
  };
  readonly runId = Math.floor(Math.random() * 1e9);
  /** What to tell the player, if there is no storage at all. */
  readonly refusal: string | undefined;
  private readonly storage: Storage | undefined;
  private readonly prefix: string;
  private readonly sources: readonly string[];
  /** As in the storage: the time, a space, and the text. */
  private readonly unstored = new Map<string, string>();

  /** Without `isLasting`, all stays in memory. */
  constructor(
    private readonly shared: Shared,
    private readonly isLasting = true,
  ) {
    const { spec, storedTitle, seed } = shared;
    const game = [spec && { ...spec, title: storedTitle ?? spec.title }, seed];
    // What players have stored is found by this, so it must stay as it is.
    this.prefix = `escape ${sha256(JSON.stringify(game)).slice(0, 16)} /home/`;
    this.sources = Object.values(spec?.sources ?? {}).flatMap((text) =>
      text ? [JSON.stringify(text)] : [],
    );
    if (!isLasting) return;
    try {
      this.storage = localStorage;
      this.storage.getItem(this.prefix);
    } catch {
      this.storage = undefined;
      this.refusal =
        'This browser refuses to store anything for this page, so nothing is saved once it is closed.';
    }
  }

  /** Messages quote these, so they name no folder that the player might look for on the device. */
  home(...parts: string[]): string {
    return parts.join('/');
  }

  /** As Files says. */
  bundled(name: string): string {
    return `${BUNDLED_FOLDER}/${name}`;
  }

  /** Nothing asks for a path here. */
  typed(name: string): string {
    return this.home(name);
  }

  /** The page carries only what its game names, so nothing else can be reached. */
  under(file: string, name: string): string {
    return `${this.paths.dirname(file)}/${name}`;
  }

  /** As Files says. */
  read(path: string): Uint8Array {
    const [carried, entry] = [this.shared.files[path], this.entryAt(path)];
    if (carried !== undefined) return base64.decode(carried);
    if (entry === undefined) throw new InputError('no such file');
    const text = entry
      .slice(entry.indexOf(' ') + 1)
      .replace(new RegExp(`${SOURCE_MARK}(\\d)`, 'g'), (_, index) => this.sources[index]);
    return new TextEncoder().encode(text);
  }

  /** What the page carries has no time. */
  modified(path: string): number | undefined {
    const entry = this.entryAt(path);
    return entry === undefined ? (path in this.shared.files ? 0 : undefined) : parseInt(entry);
  }

  /** As Files says. */
  isFile(path: string): boolean {
    return this.modified(path) !== undefined;
  }

  /** All that the page carries is. */
  isReadOnly(path: string): boolean {
    return path in this.shared.files;
  }

  /** As Files says. */
  list(folder: string): string[] {
    const start = `${this.prefix}${folder}/`;
    const keys = new Set([...Object.keys(this.storage ?? {}), ...this.unstored.keys()]);
    return [...keys].flatMap((key) => (key.startsWith(start) ? [key.slice(start.length)] : []));
  }

  /** The game's own files are all text. One that the storage refuses is kept in memory, and then this throws. */
  write(contents: ReadonlyMap<string, string | Uint8Array>): void {
    for (const [path, content] of contents) {
      const text = typeof content === 'string' ? content : new TextDecoder().decode(content);
      const entry = `${Date.now()} ${this.sources.reduce((rest, source, index) => rest.replaceAll(source, SOURCE_MARK + index), text)}`;
      const key = this.prefix + path;
      try {
        this.unstored.set(key, entry);
        if (!this.isLasting) continue;
        localStorage.setItem(key, entry);
        this.unstored.delete(key);
      } catch (cause) {
        throw new InputError(
          "the browser's storage is full or refused, so this lasts only while the page is open",
          { cause },
        );
      }
    }
  }

  /** At once, so that it is done before a closing page is gone. */
  async writeLater(path: string, content: Uint8Array): Promise<void> {
    this.write(new Map([[path, content]]));
  }

  /** A page runs one thing at a time, and reads the storage afresh. With no storage, `refusal` has said once what this would say at each answer. */
  writeInTurn(path: string, content: () => string): void {
    const text = content();
    try {
      this.write(new Map([[path, text]]));
    } catch (error) {
      if (this.storage) throw error;
    }
  }

  /** A file stays in the storage while anything else is only in memory, as that may be what took its place. */
  remove(path: string): void {
    this.unstored.delete(this.prefix + path);
    if (this.unstored.size === 0) this.storage?.removeItem(this.prefix + path);
  }

  /** A write leaves nothing behind here. */
  tidy(): void {}

  /** Another tab writes its save afresh with its next key, so none needs sparing. */
  isOtherRunning(): boolean {
    return false;
  }

  /** The entry of one of the game's own files. */
  private entryAt(path: string): string | undefined {
    return (
      this.unstored.get(this.prefix + path) ??
      this.storage?.getItem(this.prefix + path) ??
      undefined
    );
  }
}
