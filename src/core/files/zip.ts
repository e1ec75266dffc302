// Writing a zip file of XML and other parts.
import { strToU8, zipSync } from 'fflate';

export const XML_HEAD = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
/** The earliest that a zip file can say, so that the same parts give the same bytes. */
const DATE = '1980-01-02T00:00:00';

/** A text goes in as UTF-8, and is packed. Other parts are taken to be packed already. */
export function zipOf(parts: Readonly<Record<string, string | Uint8Array>>): Uint8Array {
  const entries = Object.entries(parts).map(([path, part]) => [
    path,
    typeof part === 'string' ? strToU8(part) : [part, { level: 0 }],
  ]);
  return zipSync(Object.fromEntries(entries), { mtime: DATE });
}

/** A text for an element or an attribute, less the characters that XML cannot hold. */
export function inXml(text: string): string {
  return text
    .replace(/[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]/g, '')
    .replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
