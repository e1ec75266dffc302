// What every piece of a screen is made with.
import type { Ink, Palette } from '../../../ui/draw/palette.js';
import type { Presses } from '../Presses.js';

/** How things stand for one frame. */
export interface Page {
  readonly presses: Presses;
  readonly palette: Palette;
  /** Whether a game in real time is running. */
  readonly isLive: boolean;
}

/** The style that gives an element, and all in it, an ink of its own. */
export function inked(ink: Ink | undefined): Record<string, string> | undefined {
  return ink && { '--ink': `var(--${ink})` };
}
