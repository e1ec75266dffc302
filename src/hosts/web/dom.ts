// Small jobs on the page.

/** The page's element with an id. */
export function element<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

/** Keeps a finger or a pen that has just come down from acting again as a mouse, on whatever is under it by then. */
export function preventClick(down: PointerEvent): void {
  down.preventDefault();
  // The touch ends at this very element, and nowhere else if a frame has taken that off the page.
  down.target?.addEventListener('touchend', (end) => end.cancelable && end.preventDefault(), {
    once: true,
  });
}

/** Has the browser save a file. */
export function download(name: string, bytes: Uint8Array): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([bytes as BlobPart], { type: 'application/json' }));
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

/** A colour as CSS writes it. */
export function cssOf(colour: number): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}
