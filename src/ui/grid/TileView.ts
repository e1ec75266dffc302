// A level in pictures: the one renderer of tiles, for every game on a grid.
import type { Direction, Position } from '../../core/geometry.js';
import type { Art, Look } from '../art/Art.js';
import { DARKNESS, WHITE, type Spot } from '../art/lights.js';
import { drawDots, drawOutline, type Dot } from '../art/Sprite.js';
import type { Canvas, Rect, Style } from '../draw/Canvas.js';
import { mixed } from '../draw/colours.js';
import { Pixels } from '../draw/Pixels.js';
import { Figure } from './Figure.js';
import { Labels } from './Labels.js';
import { drawShape, drawSurround, LEAST_FOR_SHAPES } from './marks.js';
import type { Motion, Stance } from './Motion.js';
import { Patch } from './Patch.js';
import {
  faceOf,
  styleOf,
  Viewport,
  type Extras,
  type Framing,
  type Mark,
  type Picture,
  type Piece,
  type Placed,
} from './Viewport.js';

/** The pixels that a cell may have along a side. */
export const TILE_WIDTHS = [24, 16, 14, 12, 10, 8, 6, 4];
/** Those of a cell on a page, which the browser enlarges. */
export const PAGE_GRAIN = 12;
/** In smaller cells an outline would take too much of the neighbours. */
const LEAST_OUTLINED = 8;
const LEAST_FOR_TOKENS = 10;
const AT_REST: Stance = { facing: undefined, lag: { rows: 0, cols: 0 } };

/** A cell is as many pixels a side as it has columns. The canvas must have pixels. */
export class TileView extends Viewport {
  readonly pixels: Pixels;
  private readonly labels: Labels;
  /** The figures of each cell that has any. */
  private readonly stacks = new Map<string, Figure[]>();
  /** The pixel of the level that is at the window's top left. */
  private origin: Spot = [0, 0];

  constructor(
    canvas: Canvas,
    framing: Framing,
    private readonly art: Art,
  ) {
    super(canvas, framing);
    const [width, height] = [this.columns * this.cellWidth, this.rows * this.cellHeight];
    this.pixels = new Pixels(width, 2 * height);
    this.labels = new Labels(canvas, { ...this.rect, width, height }, this.pixels);
  }

  /** The ground and its light, the marks, the figures, the effects, and last the labels. */
  drawLevel(picture: Picture, { beneath = [], marks = [], motion, effects }: Extras = {}): void {
    const patch = new Patch(picture, this);
    const isOpen = ({ at }: Mark): boolean => (patch.pieceAt(...at)?.role ?? 'wall') !== 'wall';
    const isUnder = ({ at, tile }: Placed): boolean =>
      (patch.pieceAt(...at) ?? tile).name !== tile.name;
    const figures = this.figuresOf([...beneath.filter(isUnder), ...patch.open]);
    const stances = this.follow(
      figures.filter(({ moves }) => moves),
      motion,
    );
    this.things.push(
      ...patch.open.filter(({ at, tile }) => tile.role !== 'floor' && this.shows(...at)),
    );

    this.drawFloor(patch, figures);
    for (const mark of marks.filter(isOpen)) this.drawMark(mark);
    for (const figure of figures) this.drawFigure(figure, stances.get(figure) ?? AT_REST);
    effects?.();
    this.pixels.drawOn(this.canvas, this.rect.x, this.rect.y);

    for (const { at, tile } of this.things)
      if (!this.lookOf(tile)) this.paint(...at, faceOf(tile), styleOf(tile));
    for (const figure of figures) this.drawLabels(figure);
    for (const mark of marks) this.drawFace(mark);
  }

  /** A large cell has room for a small picture of the tile. */
  override pointTo(at: Position, arrow: string, tile: Piece): void {
    const look = this.lookOf(tile);
    if (!look || this.cellWidth < LEAST_FOR_TOKENS) return super.pointTo(at, arrow, tile);
    this.drawToken(at, look, 6);
    this.label(at, arrow, { fg: 'bright' });
  }

  /** The characters go in the middle of the cell. */
  paint(row: number, col: number, face: string, style: Style): void {
    if (this.shows(row, col)) this.labels.writeOn(this.rectOf([row, col]), face.trim(), style);
  }

  /** It may lie just outside the cell. */
  label(at: Position, text: string, style: Style, towards?: Direction): void {
    if (this.shows(...at)) this.labels.writeBy(this.rectOf(at), text, style, towards);
  }

  /** The pixel at a cell's top left. The cell may have fractions. */
  pixelOf([row, col]: Position): Spot {
    const { cellWidth, origin } = this;
    return [Math.round(col * cellWidth) - origin[0], Math.round(row * cellWidth) - origin[1]];
  }

  /** The place among the pixels of a cell's middle. */
  middleOf([row, col]: Position): Spot {
    return this.pixelOf([row + 0.5, col + 0.5]);
  }

  /** The pixels of a look, at this size. */
  dotsOf(look: Look, facing = look.facing): readonly Dot[] {
    return look.sprite.dots({ size: this.cellWidth, colour: this.colourOf(look), facing });
  }

  /** Those of some pieces that have a picture, with whatever moves over whatever does not. */
  private figuresOf(pieces: readonly Placed[]): Figure[] {
    const figures = pieces.flatMap(({ at, tile }) => {
      const look = this.lookOf(tile);
      if (!look) return [];
      const stack = this.stacks.get(String(at)) ?? [];
      this.stacks.set(String(at), stack);
      return new Figure(at, tile, look, stack);
    });
    return figures.sort((a, b) => Number(a.moves) - Number(b.moves));
  }

  /** Finds how everyone stands, and moves the window as smoothly as they go. */
  private follow(movers: readonly Figure[], motion?: Motion): Map<Figure, Stance> {
    const { top, left, cellWidth } = this;
    const [{ lag } = AT_REST, ...stances] =
      motion?.follow([
        { at: [top, left], kind: TileView },
        ...movers.map(({ at, look }) => ({ at, kind: look.sprite })),
      ]) ?? [];
    this.origin = [
      Math.round((left + lag.cols) * cellWidth),
      Math.round((top + lag.rows) * cellWidth),
    ];
    return new Map(stances.map((stance, index) => [movers[index], stance]));
  }

  /** The ground in its light, with the glow of what shines and the colour of what is covered. */
  private drawFloor(patch: Patch, figures: readonly Figure[]): void {
    const { pixels, cellWidth: size } = this;
    const { sight, focus } = this.framing;
    const lights = sight ? patch.lightsFrom(focus, sight) : undefined;
    const reach = (sight ? 2.2 : 0.8) * size;
    pixels.colours.fill(sight ? DARKNESS : this.canvas.colourOf('ground'));
    patch.drawGround(pixels, this.origin, size, this.art.ground, lights);
    for (const { at, look, isCovered } of figures) {
      const colour = this.colourOf(look);
      if (look.glows) pixels.glow(...this.middleOf(at), reach, mixed(colour, WHITE, 0.8), 0.6);
      if (isCovered && size >= LEAST_FOR_SHAPES)
        drawSurround(pixels, this.pixelOf(at), size, colour);
    }
  }

  /** What a mark has in pixels. In a small cell a wash would run into a person, who has no dark edge there. */
  private drawMark({ at, ink, shape }: Mark): void {
    const { pixels, cellWidth: size, canvas } = this;
    const stack = this.stacks.get(String(at)) ?? [];
    if (
      size < LEAST_OUTLINED &&
      typeof shape === 'string' &&
      stack.some(({ isPerson }) => isPerson)
    )
      return;
    drawShape(pixels, this.pixelOf(at), size, shape, canvas.colourOf(ink), stack.length > 0);
  }

  /** A person has a dark edge, where there is room for one or a lantern's bright floor calls for it. */
  private drawFigure({ at, look, aside, isPerson }: Figure, { facing, lag }: Stance): void {
    const { pixels, cellWidth, framing } = this;
    const corner = this.pixelOf([at[0] + lag.rows, at[1] + lag.cols + aside]);
    const dots = this.dotsOf(look, look.facing ?? facing);
    if (isPerson && (cellWidth >= LEAST_OUTLINED || framing.sight))
      drawOutline(pixels, ...corner, dots);
    drawDots(pixels, ...corner, dots);
    this.labels.avoid(corner, dots);
  }

  /** A figure's bubble goes by it, and its caption on it. One that is covered shows again: by its caption, as a token, or by its symbol. */
  private drawLabels({ at, tile, look, isCovered }: Figure): void {
    const { caption, bubble, ink = look.sprite.ink } = look;
    const tag = { fg: 'ground', bg: ink, bold: true } as const;
    const inset = this.cellHeight > 2 ? ({ fg: 'bright', bg: 'ground', bold: true } as const) : tag;
    if (bubble) this.label(at, bubble, tag);
    else if (!isCovered) return caption ? this.paint(...at, caption, inset) : undefined;
    else if (caption || this.cellWidth < LEAST_FOR_TOKENS)
      this.label(at, caption ?? tile.symbol, tag);
    else this.drawToken(at, look, this.cellWidth < 16 ? 4 : 6);
  }

  /** A small picture in a cell's lower right corner. */
  private drawToken(at: Position, look: Look, size: number): void {
    const dots = look.sprite.dots({ size, colour: this.colourOf(look) });
    if (this.shows(...at)) this.labels.stamp(this.rectOf(at), dots, size);
  }

  /** What a mark has in characters: a warning's face, and the arrow of a cell that is too small for a picture of one. */
  private drawFace({ at, ink, face, shape }: Mark): void {
    const isArrow = typeof shape === 'object';
    if (isArrow ? this.cellWidth >= LEAST_FOR_SHAPES : shape !== 'warning') return;
    const style = { fg: isArrow ? 'ground' : 'bright', bg: ink, bold: true } as const;
    const top = this.stacks.get(String(at))?.at(-1);
    if (!top) this.paint(...at, isArrow ? face + face : face, style);
    // An enemy is its own warning.
    else if (isArrow || top.tile.role !== 'enemy') this.label(at, face, style);
  }

  /** The characters of a cell. */
  private rectOf(at: Position): Rect {
    const [x, y] = this.cornerOf(...at);
    return { x, y, width: this.cellWidth, height: this.cellHeight };
  }

  /** A piece's own look, or else the one that its name has. */
  private lookOf(piece: Piece): Look | undefined {
    return piece.sprite ? (piece as Look) : this.art.looks[piece.name];
  }

  /** The colour of a look's ink. */
  private colourOf({ sprite, ink = sprite.ink }: Look): number {
    return this.canvas.colourOf(ink);
  }
}
