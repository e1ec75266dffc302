// Small jobs on the page.
import { clean } from '../../core/text/clean.js';
import { withoutTabs } from '../../ui/draw/code.js';

/** The page's element with an id. */
export function element<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

/** Has the browser save a file. With a more telling type, some would add to its name. */
export function download(name: string, bytes: Uint8Array): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(
    new Blob([bytes as BlobPart], { type: 'application/octet-stream' }),
  );
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Puts a text on the clipboard, in the new way and in the old, as a page from a file may have only that. */
export function copyText(text: string): void {
  const offer = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', offer);
  document.execCommand('copy');
  document.removeEventListener('copy', offer);
  navigator.clipboard?.writeText(text).catch(() => undefined);
}

/** A user's text with its lines kept, and any other control code spelt out. */
export function plain(text: string): string {
  return text.split('\n').map(withoutTabs).map(clean).join('\n');
}

/** A colour as CSS writes it. */
export function cssOf(colour: number): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}
