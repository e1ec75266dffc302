// One frame: a grid of characters and colours that scenes draw on, and the places they can be clicked.
import type { Raster } from '../../core/pictures/imageFile.js';
import { clean } from '../../core/text/clean.js';
import { cellsOf, shortened, widthOf } from '../../core/text/width.js';
import type { Settings } from '../../store/settings.js';
import { colourNumbered, greyOf, numberOf, shaded } from './colours.js';
import type { Ink, Palette } from './palette.js';

/** A rectangle of the screen, in columns and rows from its top left. */
export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** How to draw. Without a `bg`, the colour behind stays. `reverse` shows without colour too. */
export interface Style {
  readonly fg?: Ink;
  readonly bg?: Ink;
  readonly bold?: boolean;
  readonly reverse?: boolean;
}

const ASCII_FOR: Readonly<Record<string, string>> = {
  '─': '-',
  '│': '|',
  '┌': '+',
  '┐': '+',
  '└': '+',
  '┘': '+',
  '█': '#',
  '▓': '%',
  '▒': ':',
  '░': '.',
  '·': '.',
  '↑': '^',
  '↓': 'v',
  '←': '<',
  '→': '>',
  '↔': '-',
  '↕': '|',
};

// Attributes are packed as blessed packs them.
const COLOUR_BITS = 9;
const COLOUR_MASK = (1 << COLOUR_BITS) - 1;
const BLOCKS = new Set('▀▄█');
const DIMMED = 0.42;
const BOLD = 1 << 18;
const REVERSE = 8 << 18;

/** A picture that some half blocks stand for, for a host that can show it better. */
export interface PlacedPicture {
  readonly rect: Rect;
  /** An image, or the name of a drawing. */
  readonly source: Raster | string;
}

/** Draws a picture, to fill as much of an area as it can. */
export type Illustration = (canvas: Canvas, area: Rect) => void;

/** How a cell of a canvas with 256 colours looks, with reverse applied. */
export function coloursOf(attribute: number): { fg: number; bg: number; isBold: boolean } {
  const ink = colourNumbered((attribute >> COLOUR_BITS) & COLOUR_MASK);
  const ground = colourNumbered(attribute & COLOUR_MASK);
  const isReversed = (attribute & REVERSE) !== 0;
  return {
    fg: isReversed ? ground : ink,
    bg: isReversed ? ink : ground,
    isBold: (attribute & BOLD) !== 0,
  };
}

/** Whether a point lies in a rectangle. */
export function contains(rect: Rect, x: number, y: number): boolean {
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

/** A rectangle of this size in the middle of another, cut down to fit it. */
export function centred(outer: Rect, wantedWidth: number, wantedHeight: number): Rect {
  const width = Math.max(0, Math.min(wantedWidth, outer.width));
  const height = Math.max(0, Math.min(wantedHeight, outer.height));
  return {
    x: outer.x + ((outer.width - width) >> 1),
    y: outer.y + ((outer.height - height) >> 1),
    width,
    height,
  };
}

/** Anything drawn past the edge is dropped, so that no size of terminal is too small. */
export class Canvas {
  /** Row by row. The cell after a wide character holds an empty string. */
  readonly characters: string[];
  readonly attributes: Int32Array;
  readonly bounds: Rect;
  /** For a host that has more than cells. */
  pictures: PlacedPicture[] = [];
  private hotspots: { rect: Rect; run: () => void }[] = [];

  constructor(
    readonly width: number,
    readonly height: number,
    private readonly palette: Palette,
    readonly unicode: boolean,
    /** How the player wants games on a grid to be drawn. */
    readonly board: Settings['board'] = 'tiles',
  ) {
    this.bounds = { x: 0, y: 0, width, height };
    this.characters = new Array<string>(width * height).fill(' ');
    this.attributes = new Int32Array(width * height).fill(
      (palette.text << COLOUR_BITS) | palette.ground,
    );
  }

  /** Whether inks can be told apart. */
  get hasColour(): boolean {
    return this.palette.text !== this.palette.ground;
  }

  /** Whether it can show a picture in pixels: it has half blocks, and 256 colours. */
  get hasPixels(): boolean {
    return this.unicode && this.hasColour && this.palette.ground > 15;
  }

  /** An ink as 0xRRGGBB, on a canvas that has pixels. */
  colourOf(ink: Ink): number {
    return colourNumbered(this.palette[ink]);
  }

  /** Draws two pixels, one above the other, by the numbers of their colours. No wide character may be there. */
  putPixels(x: number, y: number, upper: number, lower: number): void {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return;
    this.characters[y * this.width + x] = '▀';
    this.attributes[y * this.width + x] = (upper << COLOUR_BITS) | lower;
  }

  /** Draws one of the program's own characters, one column wide. Users' text goes through `text`. */
  put(x: number, y: number, character: string, style: Style = {}): void {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return;
    const { characters, attributes, palette } = this;
    const index = y * this.width + x;
    // Half of a wide character cannot stay.
    if (characters[index] === '' && character !== '') characters[index - 1] = ' ';
    if (characters[index + 1] === '') characters[index + 1] = ' ';
    characters[index] =
      this.unicode || character <= '~' ? character : (ASCII_FOR[character] ?? '?');
    // Reversed letters would otherwise take the colours of the picture under them.
    const bg = style.bg ?? (style.reverse ? 'ground' : undefined);
    attributes[index] =
      (style.bold ? BOLD : 0) |
      (style.reverse ? REVERSE : 0) |
      (palette[style.fg ?? 'text'] << COLOUR_BITS) |
      (bg ? palette[bg] : attributes[index] & COLOUR_MASK);
  }

  /** Draws any text, cleaned, and cut short to `room` columns. Returns the column after it. */
  text(x: number, y: number, text: string, style: Style = {}, room = this.width - x): number {
    let column = x;
    for (const character of cellsOf(shortened(clean(text), Math.min(room, this.width - x)))) {
      const columns = widthOf(character);
      if (columns === 0 || column < 0) {
        column += columns;
        continue;
      }
      this.put(column++, y, this.unicode || character.length === 1 ? character : '?', style);
      if (columns > 1) this.put(column++, y, this.unicode ? '' : '?', style);
    }
    return column;
  }

  /** Draws text in the middle of a rectangle's columns. */
  centredText(area: Rect, y: number, text: string, style: Style = {}): void {
    this.text(centred(area, widthOf(clean(text)), 1).x, y, text, style, area.width);
  }

  /** Covers a rectangle with one character. */
  fill(rect: Rect, style: Style, character = ' '): void {
    for (let y = rect.y; y < rect.y + rect.height; y++) {
      for (let x = rect.x; x < rect.x + rect.width; x++) this.put(x, y, character, style);
    }
  }

  /** Fades all that is drawn, and disarms its hotspots, for something to be drawn over it. */
  dim(): void {
    const { attributes, characters, palette } = this;
    const dark = [palette.ground, palette.panel, palette.tile];
    const faded = (colour: number): number => {
      // A terminal has many dark greys, and hardly a dark colour.
      if (this.hasPixels)
        return numberOf(shaded(greyOf(colourNumbered(colour & COLOUR_MASK)), DIMMED));
      return dark.includes(colour & COLOUR_MASK) ? palette.ground : palette.faint;
    };
    const bare = (palette.faint << COLOUR_BITS) | faded(palette.ground);
    attributes.forEach((old, index) => {
      // A block is two pixels of a picture, which keeps its outline.
      attributes[index] = BLOCKS.has(characters[index])
        ? (faded(old >> COLOUR_BITS) << COLOUR_BITS) | faded(old)
        : bare;
    });
    [this.hotspots, this.pictures] = [[], []];
  }

  /** Makes a rectangle clickable. Of two that overlap, the later wins. */
  onClick(rect: Rect, run: () => void): void {
    this.hotspots.push({ rect, run });
  }

  /** What a click on a cell does, if anything. */
  hotspotAt(x: number, y: number): (() => void) | undefined {
    return this.hotspots.findLast(({ rect }) => contains(rect, x, y))?.run;
  }
}
