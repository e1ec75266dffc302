// Pictures made on the spot, and what a question's picture has in it.
import jpeg from 'jpeg-js';
import { PNG } from 'pngjs';
import { decode } from '../../src/hosts/node/pictures.js';
import { bytesOf, imageOf } from '../../src/questions/pictures/image.js';

export const [RED, GREEN, BLUE, WHITE] = [0xff0000, 0x00ff00, 0x0000ff, 0xffffff];

/** `colourAt` is a colour, or gives one for the shares across and down. */
function pixelsOf(colourAt, width, height) {
  const data = Buffer.alloc(4 * width * height);
  for (let at = 0; at < width * height; at++) {
    const colour = colourAt.call?.(null, (at % width) / width, at / width / height) ?? colourAt;
    data.writeInt32BE((colour << 8) | 255, 4 * at);
  }
  return { width, height, data };
}

export const pngOf = (colourAt, width = 8, height = 8) =>
  PNG.sync.write(Object.assign(new PNG(), pixelsOf(colourAt, width, height)));
export const urlOf = (...picture) => imageOf(pngOf(...picture));

/** With EXIF data that has an orientation, and a note of where it was taken. */
export function photoOf(colourAt, width, height, orientation = 1) {
  const tiff = `4d4d002a00000008000101120003000000010${'00' + orientation}000000000000`;
  const exifBuffer = Buffer.concat([
    Buffer.from('Exif\0\0'),
    Buffer.from(tiff, 'hex'),
    Buffer.from('my home'),
  ]);
  return jpeg.encode({ ...pixelsOf(colourAt, width, height), exifBuffer }, 90).data;
}

/** Red, green, blue and white quarters, in the order of reading. */
export const QUARTERS = (x, y) =>
  [RED, GREEN, BLUE, WHITE][Number(x >= 0.5) + 2 * Number(y >= 0.5)];

/** A picture's size, and a letter for the colour of each quarter, as in "8x8 RGBW". */
export async function looksOf(image) {
  const { width, height, data } = await decode(bytesOf(image));
  const letters = [0.25, 0.75].flatMap((y) =>
    [0.25, 0.75].map((x) => {
      const at = 4 * (Math.floor(y * height) * width + Math.floor(x * width));
      return '?BGCRMYW'[4 * (data[at] >> 7) + 2 * (data[at + 1] >> 7) + (data[at + 2] >> 7)];
    }),
  );
  return `${width}x${height} ${letters.join('')}`;
}
