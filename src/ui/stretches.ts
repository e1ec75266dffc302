// Parting a line between recorded clips and a voice, for any host.
import type { Voiced } from '../core/view.js';
import type { Line } from './Host.js';

/** The file of a clip, or parts for the voice to say in one breath. */
export type Stretch = string | readonly Voiced[];

/** A line's clips, with the voice for pieces that have none; or, with no clip at all, the voice for the whole. */
export function stretchesOf(
  { text, pieces, parts }: Line,
  clipOf: (piece: string) => string | undefined,
): Stretch[] {
  if (!pieces.some((piece) => clipOf(piece))) return [parts ?? [{ text }]];
  return (parts ?? pieces.map((piece) => ({ text: piece, piece })))
    .filter(({ piece }) => piece)
    .map((part) => clipOf(part.piece) ?? [part]);
}
