// The sizes of cave that a storm can be played in.

/** In cells. The caverns lie on a grid of so many across and down. */
export const SIZES = {
  small: { width: 128, height: 72, across: 2, down: 2, runes: 5 },
  medium: { width: 256, height: 144, across: 4, down: 3, runes: 14 },
  huge: { width: 320, height: 180, across: 5, down: 4, runes: 22 },
} as const;

export type Size = keyof typeof SIZES;
export const USUAL_SIZE: Size = 'medium';
