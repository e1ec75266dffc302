// Decoding and encoding pictures, as a browser does it.
import type { PictureCodec } from '../../../../core/pictures/pixels.js';
import { bytesOf } from '../../../../questions/pictures/image.js';

const JPEG_QUALITY = 0.8;

export const canvasCodec: PictureCodec = {
  async decode(bytes) {
    const image = await createImageBitmap(new Blob([bytes as BlobPart]));
    const { width, height } = image;
    const context = contextOf(width, height);
    context.drawImage(image, 0, 0);
    return { width, height, data: context.getImageData(0, 0, width, height).data };
  },

  async encode({ width, height, data }, type) {
    const context = contextOf(width, height);
    context.putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0);
    return bytesOf(context.canvas.toDataURL(`image/${type}`, JPEG_QUALITY));
  },
};

/** That of a new canvas. */
function contextOf(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}
