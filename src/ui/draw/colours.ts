// Colours as 0xRRGGBB, and the nearest of a terminal's 256 to each.

const FIRST_OF_CUBE = 16;
const FIRST_GREY = 232;
const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];
/** By the top six bits of each channel. It is filled in as colours are asked for. */
let nearestKnown: Uint8Array | undefined;

/** A colour from channels, each of which is cut off at 255. */
function rgb(red: number, green: number, blue: number): number {
  return (Math.min(255, red) << 16) | (Math.min(255, green) << 8) | Math.min(255, blue);
}

/** A colour made darker, or with a factor above 1 lighter. */
export function shaded(colour: number, factor: number): number {
  return rgb((colour >> 16) * factor, ((colour >> 8) & 255) * factor, (colour & 255) * factor);
}

/** The grey that is as bright as a colour. */
export function greyOf(colour: number): number {
  return (
    0x010101 *
    Math.round(0.3 * (colour >> 16) + 0.59 * ((colour >> 8) & 255) + 0.11 * (colour & 255))
  );
}

/** A colour with a share of another's light added. */
export function lit(colour: number, light: number, share: number): number {
  return rgb(
    (colour >> 16) + (light >> 16) * share,
    ((colour >> 8) & 255) + ((light >> 8) & 255) * share,
    (colour & 255) + (light & 255) * share,
  );
}

/** The colour that lies a share of the way from one to another. */
export function mixed(from: number, to: number, share: number): number {
  return lit(shaded(from, 1 - share), to, share);
}

/** The colour of one of the terminal's numbers, from 16 on. The first 16 differ between terminals. */
export function colourNumbered(number: number): number {
  return TERMINAL_COLOURS[number];
}

/** The number of the terminal's colour that looks most like one. */
export function numberOf(colour: number): number {
  const index = ((colour >> 18) << 12) | (((colour >> 10) & 63) << 6) | ((colour >> 2) & 63);
  nearestKnown ??= new Uint8Array(1 << 18);
  return (nearestKnown[index] ||= search(colour & 0xfcfcfc));
}

/** Tries every colour. A wrong brightness counts for more than a wrong hue, as it shows more. */
function search(colour: number): number {
  let [best, least] = [FIRST_OF_CUBE, Infinity];
  for (let number = FIRST_OF_CUBE; number < 256; number++) {
    const other = TERMINAL_COLOURS[number];
    const red = (other >> 16) - (colour >> 16);
    const green = ((other >> 8) & 255) - ((colour >> 8) & 255);
    const blue = (other & 255) - (colour & 255);
    const luma = 0.3 * red + 0.59 * green + 0.11 * blue;
    const error = 4 * luma ** 2 + (red - luma) ** 2 + (green - luma) ** 2 + (blue - luma) ** 2;
    if (error < least) [best, least] = [number, error];
  }
  return best;
}

const TERMINAL_COLOURS = Int32Array.from({ length: 256 }, (_, number) => {
  if (number >= FIRST_GREY) return 0x010101 * (8 + 10 * (number - FIRST_GREY));
  const level = (place: number): number =>
    CUBE_LEVELS[Math.floor((number - FIRST_OF_CUBE) / place) % 6];
  return rgb(level(36), level(6), level(1));
});
