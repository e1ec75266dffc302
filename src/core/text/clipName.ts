// The names of the files that hold recorded speech.
import { sha256 } from '../sha256.js';

const LONGEST_NAME = 60;

/** The file of a piece's clip: "Well done!" is `well-done.wav`. It can never name another folder. */
export function clipNameOf(piece: string): string {
  const name = (
    piece
      .normalize()
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  ).join('-');
  if (name.length <= LONGEST_NAME) return `${name}.wav`;
  return `${[...name].slice(0, LONGEST_NAME - 9).join('')}-${sha256(name).slice(0, 8)}.wav`;
}
