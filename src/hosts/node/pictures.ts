// Decoding and encoding pictures, which a browser does in its own way.
import { inflateSync } from 'node:zlib';
import { inspectImage, type Raster } from '../../core/pictures/imageFile.js';
import { framed, type Pixels } from '../../core/pictures/pixels.js';
import { InputError } from '../../core/text/InputError.js';

/** More pixels a side than any terminal gives a picture. */
const SIDE = 240;
const JPEG_QUALITY = 80;

/** The picture small and upright, on white where it is transparent. A photograph takes seconds, so a worker does it. Throws an InputError if it cannot be read. */
export async function thumbnail(bytes: Uint8Array): Promise<Raster> {
  const facts = inspectImage(bytes);
  const pixels = await decode(bytes).catch((cause: unknown) => {
    throw new InputError('the picture is damaged, or of a kind that cannot be read', { cause });
  });
  return framed(pixels, facts, SIDE);
}

/** As PictureCodec says. Of a GIF it gives the first frame. */
export async function decode(file: Uint8Array): Promise<Pixels> {
  const [bytes, { type, width, height }] = [Buffer.from(file), inspectImage(file)];
  if (type === 'jpeg')
    return (await import('jpeg-js')).default.decode(bytes, {
      useTArray: true,
      maxMemoryUsageInMB: 1024,
    });
  if (type === 'gif') {
    const reader = new (await import('omggif')).default.GifReader(bytes);
    const frame = reader.frameInfo(0);
    if (frame.width > width || frame.height > height) throw new Error('its frame is too large');
    const data = new Uint8Array(4 * width * height);
    reader.decodeAndBlitFrameRGBA(0, data);
    return { width, height, data };
  }
  // The library would unpack an interlaced file to any size.
  const packed: Buffer[] = [];
  for (let at = 8; at + 12 <= bytes.length; at += 12 + bytes.readUInt32BE(at)) {
    const name = bytes.toString('latin1', at + 4, at + 8);
    if (name === 'IHDR' && at > 8) throw new Error('it has a second header');
    if (name === 'IDAT') packed.push(bytes.subarray(at + 8, at + 8 + bytes.readUInt32BE(at)));
  }
  inflateSync(Buffer.concat(packed), { maxOutputLength: 8 * (width + 8) * (height + 8) });
  return (await import('pngjs')).PNG.sync.read(bytes);
}

/** As PictureCodec says. */
export async function encode(pixels: Pixels, type: 'png' | 'jpeg'): Promise<Uint8Array> {
  if (type === 'jpeg') return (await import('jpeg-js')).default.encode(pixels, JPEG_QUALITY).data;
  const { PNG } = await import('pngjs');
  return PNG.sync.write(Object.assign(new PNG(), pixels), { colorType: 2, deflateStrategy: 0 });
}
