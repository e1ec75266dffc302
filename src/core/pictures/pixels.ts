// A decoded picture, and making a smaller, upright one of it.
import type { Raster } from './imageFile.js';
import { fitted, resampled } from './rasters.js';

/** Red, green, blue and opacity, a byte each, row by row. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** A host's way between a picture's file and its pixels. */
export interface PictureCodec {
  /** The file is a PNG, a JPEG with no EXIF data, or a GIF. Rejects if it is damaged. */
  decode(bytes: Uint8Array): Promise<Pixels>;
  encode(pixels: Pixels, type: 'png' | 'jpeg'): Promise<Uint8Array>;
}

/** Which part of a picture is shown, and which way up. */
export interface Framing {
  /** As in ImageFacts. */
  readonly orientation?: number;
  /** The shares that are cut off, before it is turned. */
  readonly crop?: readonly [left: number, top: number, right: number, bottom: number];
}

/** A picture as it is framed, on white where it is transparent, with at most `side` pixels a side. */
export function framed(pixels: Pixels, framing: Framing, side: number): Raster {
  const { orientation = 1, crop = [0, 0, 0, 0] } = framing;
  const { data } = pixels;
  const span = (size: number, before: number, after: number): number[] => [
    Math.floor(size * before),
    Math.max(1, Math.floor(size * (1 - before - after))),
  ];
  const [left, width] = span(pixels.width, crop[0], crop[2]);
  const [top, height] = span(pixels.height, crop[1], crop[3]);
  const isOnSide = orientation > 4;
  const upright = isOnSide ? { width: height, height: width } : { width, height };
  const [flipsX, flipsY] = [
    [2, 3, 7, 8],
    [3, 4, 6, 7],
  ].map((some) => some.includes(orientation));
  const onWhite = (level: number, opacity: number): number => 255 - ((255 - level) * opacity) / 255;
  const colourAt = (across: number, down: number): number => {
    const x = isOnSide ? down : across;
    const y = isOnSide ? across : down;
    const row = top + (flipsY ? height - 1 - y : y);
    const at = 4 * (row * pixels.width + left + (flipsX ? width - 1 - x : x));
    const opacity = data[at + 3];
    return (
      (onWhite(data[at], opacity) << 16) |
      (onWhite(data[at + 1], opacity) << 8) |
      onWhite(data[at + 2], opacity)
    );
  };
  return resampled(
    upright,
    colourAt,
    fitted(upright, Math.min(side, upright.width), Math.min(side, upright.height)),
  );
}

/** A raster as a codec takes it. */
export function pixelsOf({ width, height, colours }: Raster): Pixels {
  const view = new DataView(new ArrayBuffer(4 * colours.length));
  colours.forEach((colour, index) => view.setInt32(4 * index, (colour << 8) | 255));
  return { width, height, data: new Uint8Array(view.buffer) };
}
