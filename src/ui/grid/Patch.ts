// The part of a level that lies in and round a window, read once for a frame, and its ground in pixels.
import { isInside, type Position } from '../../core/geometry.js';
import type { Ground } from '../art/Ground.js';
import { brightnessAt, type Spot } from '../art/lights.js';
import { mixed, shaded } from '../draw/colours.js';
import type { Pixels } from '../draw/Pixels.js';
import type { Picture, Piece, Placed, Viewport } from './Viewport.js';

/** The cells read beyond the window: one may slide into it, and its look depends on two more. */
const MARGIN = 3;
const SOLID_ROLES = ['wall', 'hazard', 'unseen'];
const REMEMBERED_LIGHT = 0.42;
const CHEQUER = 0.92;
/** Below this much light, the ground fades into what is behind it. */
const DUSK = 0.25;
/** The lantern would reach so many cells beyond sight, so that all that is seen is well lit. */
const OVERREACH = 2.5;

/** Outside the level it has no pieces. */
export class Patch {
  /** All but walls and darkness, in reading order. */
  readonly open: Placed[] = [];
  private readonly pieces: (Piece | undefined)[] = [];
  private readonly top: number;
  private readonly left: number;
  private readonly height: number;
  private readonly width: number;

  constructor(picture: Picture, { top, left, rows, columns }: Viewport) {
    [this.top, this.left] = [top - MARGIN, left - MARGIN];
    [this.height, this.width] = [rows + 2 * MARGIN, columns + 2 * MARGIN];
    for (let row = this.top; row < this.top + this.height; row++) {
      for (let col = this.left; col < this.left + this.width; col++) {
        const tile = isInside(picture, row, col) ? picture.tileAt(row, col) : undefined;
        this.pieces.push(tile);
        if (tile && tile.role !== 'wall' && tile.role !== 'unseen')
          this.open.push({ at: [row, col], tile });
      }
    }
  }

  /** The piece at a cell, if the patch has one there. */
  pieceAt(row: number, col: number): Piece | undefined {
    const isNear = col >= this.left && col < this.left + this.width;
    return isNear ? this.pieces[this.placeOf(row, col)] : undefined;
  }

  /** For each cell, the light of a lantern at its top left corner: the mean of the four cells that meet there. */
  lightsFrom([row, col]: Position, sight: number): Float32Array {
    const { pieces, top, left, width } = this;
    const lights = new Float32Array(pieces.length + width + 1);
    pieces.forEach((piece, place) => {
      if (!piece || piece.role === 'unseen') return;
      const far = Math.hypot(top + Math.floor(place / width) - row, left + (place % width) - col);
      const light = Math.max(
        REMEMBERED_LIGHT,
        piece.isDim ? 0 : brightnessAt(far / (sight + OVERREACH)),
      );
      for (const corner of [0, 1, width, width + 1]) lights[place + corner] += light / 4;
    });
    return lights;
  }

  /** Draws walls and floors, with `size` pixels to a cell. `origin` is the level's pixel at the picture's top left. */
  drawGround(
    pixels: Pixels,
    origin: Spot,
    size: number,
    ground: Ground,
    lights?: Float32Array,
  ): void {
    const { colours, width, height } = pixels;
    // Painting a cell afresh asks about its neighbours many times for each pixel.
    const solids = this.pieces.map((piece) => !piece || SOLID_ROLES.includes(piece.role));
    const isSolid = (row: number, col: number): boolean => solids[this.placeOf(row, col)];
    for (let row = Math.floor(origin[1] / size); row * size < origin[1] + height; row++) {
      for (let col = Math.floor(origin[0] / size); col * size < origin[0] + width; col++) {
        const [x, y, place] = [
          col * size - origin[0],
          row * size - origin[1],
          this.placeOf(row, col),
        ];
        const [a, b, c, d] = [0, 1, this.width, this.width + 1].map(
          (corner) => lights?.[place + corner] ?? 0,
        );
        if (lights ? a + b + c + d === 0 : !this.pieces[place]) continue;
        // A cave's floor has no seams, so the cells are chequered to be counted.
        const chequer = (row + col) & 1 && !isSolid(row, col) ? CHEQUER : 1;
        const cell = ground.cellAt(row, col, size, isSolid);
        for (let down = Math.max(0, -y); down < Math.min(size, height - y); down++) {
          const share = (down + 0.5) / size;
          const [first, last] = [a + (c - a) * share, b + (d - b) * share];
          for (let right = Math.max(0, -x); right < Math.min(size, width - x); right++) {
            const colour = cell[down * size + right];
            const index = (y + down) * width + x + right;
            const light = first + ((last - first) * (right + 0.5)) / size;
            if (!lights) colours[index] = colour;
            else if (light >= DUSK) colours[index] = shaded(colour, light * chequer);
            else colours[index] = mixed(colours[index], shaded(colour, DUSK), light / DUSK);
          }
        }
      }
    }
  }

  /** A cell's index in `pieces`. */
  private placeOf(row: number, col: number): number {
    return (row - this.top) * this.width + col - this.left;
  }
}
