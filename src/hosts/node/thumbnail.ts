// Decoding a PNG or JPEG file into a small picture. A photograph takes seconds, so a worker does it.
import { inflateSync } from 'node:zlib';
import { inspectImage, type ImageFacts, type Raster } from '../../core/pictures/imageFile.js';
import { fitted, resampled } from '../../core/pictures/rasters.js';
import { InputError } from '../../core/text/InputError.js';

/** More pixels a side than any terminal gives a picture. */
const SIDE = 240;

/** The picture upright, on white where it is transparent. Throws an InputError if it cannot be read. */
export async function thumbnail(bytes: Uint8Array): Promise<Raster> {
  const facts = inspectImage(bytes);
  const data = await decode(Buffer.from(bytes), facts).catch((cause: unknown) => {
    throw new InputError('the picture is damaged, or of a kind that cannot be read', { cause });
  });
  const { width, height, orientation } = facts;
  const upright = orientation > 4 ? { width: height, height: width } : facts;
  const [flipsX, flipsY] = [
    [2, 3, 7, 8],
    [3, 4, 6, 7],
  ].map((some) => some.includes(orientation));
  const colourAt = (across: number, down: number): number => {
    const [x, y] = orientation > 4 ? [down, across] : [across, down];
    const at = 4 * ((flipsY ? height - 1 - y : y) * width + (flipsX ? width - 1 - x : x));
    const channel = (offset: number): number =>
      255 - ((255 - data[at + offset]) * data[at + 3]) / 255;
    return (channel(0) << 16) | (channel(1) << 8) | channel(2);
  };
  return resampled(
    upright,
    colourAt,
    fitted(upright, Math.min(SIDE, upright.width), Math.min(SIDE, upright.height)),
  );
}

/** Four bytes for each pixel. */
async function decode(bytes: Buffer, { type, width, height }: ImageFacts): Promise<Uint8Array> {
  if (type === 'jpeg')
    return (await import('jpeg-js')).default.decode(bytes, {
      useTArray: true,
      maxMemoryUsageInMB: 1024,
    }).data;
  // The library would unpack an interlaced file to any size.
  const packed: Buffer[] = [];
  for (let at = 8; at + 12 <= bytes.length; at += 12 + bytes.readUInt32BE(at)) {
    const name = bytes.toString('latin1', at + 4, at + 8);
    if (name === 'IHDR' && at > 8) throw new Error('it has a second header');
    if (name === 'IDAT') packed.push(bytes.subarray(at + 8, at + 8 + bytes.readUInt32BE(at)));
  }
  inflateSync(Buffer.concat(packed), { maxOutputLength: 8 * (width + 8) * (height + 8) });
  return (await import('pngjs')).PNG.sync.read(bytes).data;
}
