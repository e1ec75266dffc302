// SHA-256 in plain JavaScript. Node's own takes longer to load than a game does, and a browser's is asynchronous.
import { sha256 as digest } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';

const UTF8 = new TextEncoder();

/** The hash of a text's UTF-8, as 64 hexadecimal digits. */
export function sha256(text: string): string {
  return bytesToHex(digest(UTF8.encode(text)));
}
