// Files in and out: those that a teacher chooses or drops, and those that the desk makes.
import type { NamedFile } from '../../../classroom/inbox/archives.js';
import { tooLarge } from '../../../core/files/limits.js';
import { InputError } from '../../../core/text/InputError.js';

/** A saved desk is the largest file, and no browser holds a much longer text. */
const MOST_BYTES = 500 << 20;
const HIDDEN = /\/(\.|~\$|Thumbs\.db$|desktop\.ini$)/;

/** Files on their way. Reading them rejects with an InputError that names the cause. */
export type Delivery = () => Promise<NamedFile[]>;

/** Those of a file input or the clipboard, by their names, and less the hidden ones of a folder. */
export function chosen(list: FileList): Delivery {
  const files = [...list]
    .map((file) => ({ file, name: file.webkitRelativePath || file.name }))
    .filter(({ name }) => !HIDDEN.test(name))
    .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  return async () => {
    if (files.length === 0) throw new InputError('there is no file in that folder');
    return Promise.all(files.map(({ file, name }) => read(file, name)));
  };
}

/** Those of a drop. Call it during the event. Chromium lets no page from a file look into a dropped folder. */
export function dropped({ items, files }: DataTransfer): Delivery {
  return [...items].some((item) => item.webkitGetAsEntry()?.isDirectory)
    ? () => Promise.reject(new InputError('a folder cannot be dropped; press "Choose a folder"'))
    : chosen(files);
}

/** A name that any system takes for a file's. */
export function fileNameFor(title: string, ending: string): string {
  const stem = title.replace(/[\0-\x1f<>:"/\\|?*]+/g, ' ').replace(/^[\s.]+/, '');
  return `${stem.slice(0, 80).trim() || 'Quiz'}${ending}`;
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
