// Files in and out: those that a teacher chooses or drops, and those that the desk makes.
import type { NamedFile } from '../../../classroom/inbox/archives.js';
import { tooLarge } from '../../../core/files/limits.js';
import { InputError } from '../../../core/text/InputError.js';

/** A saved desk is the largest file, and no browser holds a much longer text. */
const MOST_BYTES = 500 << 20;
const HIDDEN = /^(\.|~\$|Thumbs\.db$|desktop\.ini$)/;

/** Files on their way. Reading them rejects with an InputError that names the cause. */
export type Delivery = () => Promise<NamedFile[]>;

/** Those of a file input or the clipboard. */
export function chosen(list: FileList): Delivery {
  const files = [...list];
  return () => Promise.all(files.map((file) => read(file, file.name)));
}

/** Those of a drop, with all that is in its folders. Call it during the event. */
export function dropped({ items, files }: DataTransfer): Delivery {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return chosen(files);
  return async () => {
    const all = await filesIn(entries);
    if (all.length === 0) throw new InputError('there is no file in that folder');
    return all;
  };
}

/** A name that any system takes for a file's. */
export function fileNameFor(title: string, ending: string): string {
  const stem = title.replace(/[\0-\x1f<>:"/\\|?*]+/g, ' ').replace(/^[\s.]+/, '');
  return `${stem.slice(0, 80).trim() || 'Quiz'}${ending}`;
}

/** The files among some entries and under them, less the hidden ones. */
async function filesIn(entries: readonly FileSystemEntry[]): Promise<NamedFile[]> {
  const files: NamedFile[] = [];
  for (const entry of entries.filter(({ name }) => !HIDDEN.test(name))) {
    if (entry.isFile) {
      const file = await new Promise<File>((...ends) =>
        (entry as FileSystemFileEntry).file(...ends),
      );
      files.push(await read(file, entry.fullPath.slice(1)));
      continue;
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const more = (): Promise<FileSystemEntry[]> =>
      new Promise((...ends) => reader.readEntries(...ends));
    for (let some = await more(); some.length > 0; some = await more())
      files.push(...(await filesIn(some)));
  }
  return files.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
}

/** One file's bytes. */
async function read(file: File, name: string): Promise<NamedFile> {
  if (file.size > MOST_BYTES) throw new InputError(`${name}: ${tooLarge(MOST_BYTES)}`);
  try {
    return { name, bytes: new Uint8Array(await file.arrayBuffer()), modified: file.lastModified };
  } catch (cause) {
    throw new InputError(`${name}: it cannot be read; it may be open in another program`, {
      cause,
    });
  }
}
