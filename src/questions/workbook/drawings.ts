// The pictures and shapes of a workbook's drawing, each with its place.
import type { Framing } from '../../core/pictures/pixels.js';
import { describing } from '../QuestionCollector.js';
import type { Remark } from '../rows.js';
import { prefixed, type Attributes, type Parts } from './Parts.js';

/** A drawing's units in a point. */
export const POINT = 12_700;
/** A right angle, in a drawing's units. */
const QUARTER_TURN = 5_400_000;
/** The orientation after each number of quarter turns, and the same for a mirror image. */
const ORIENTATIONS = [
  [1, 6, 3, 8],
  [2, 7, 4, 5],
];

/** What is said of a cell or a row that has a picture. */
export type Pictured = Pick<Remark, 'picture' | 'alt' | 'fault'>;

/** A corner of something drawn: its cell from 0, and how far down that cell it lies, in a drawing's units. */
export interface Corner {
  col: number;
  row: number;
  rowOff: number;
}

/** A picture or, with no `pictured`, a shape. */
export interface Drawn {
  readonly name?: string;
  readonly from?: Corner;
  readonly to?: Corner;
  readonly height: number;
  readonly pictured?: Pictured;
}

/** All that the part at a path draws and does not hide. */
export function drawnIn(parts: Parts, path = ''): Drawn[] {
  const paths = new Map(parts.linksOf(path).map((link) => [link.id, link.path]));
  const drawn: Drawn[] = [];
  let corners: { from?: Corner; to?: Corner } = {};
  let corner: Corner = { col: 0, row: 0, rowOff: 0 };
  let height = 0;
  /** The attributes of the elements of one picture or shape, by their names. */
  let seen: Record<string, Attributes | undefined> = {};
  let isFallback = false;
  parts.walk(path, {
    open(name, attributes) {
      if (name.endsWith('Anchor')) [corners, height] = [{}, 0];
      if (name === 'from' || name === 'to') corners[name] = corner = { col: 0, row: 0, rowOff: 0 };
      if (name === 'ext') height ||= Number(attributes.cy ?? 0);
      if (/^(pic|sp|cxnSp)$/.test(name)) seen = {};
      isFallback ||= name === 'Fallback';
      seen[name] ??= attributes;
    },
    close(name, text) {
      if (name === 'col' || name === 'row' || name === 'rowOff') corner[name] = Number(text);
      if (name === 'Fallback') isFallback = false;
      const { cNvPr: about = {}, blip = {}, srcRect, xfrm } = seen;
      if (!/^(pic|sp|cxnSp)$/.test(name) || isFallback || isSet(about.hidden)) return;
      const file = paths.get(prefixed(blip, 'embed') ?? '');
      const pictured =
        name === 'pic' && pictureAt(parts, file, about.descr, framingOf(srcRect, xfrm));
      drawn.push({ name: about.name, ...corners, height, ...(pictured && { pictured }) });
    },
  });
  return drawn;
}

/** The picture that is a part, with the words for it if somebody wrote them. */
export function pictureAt(
  parts: Parts,
  path?: string,
  description = '',
  framing: Framing = {},
): Pictured {
  const source = parts.bytesAt(path);
  if (!source) return { fault: 'its picture is only linked to, and is not in the workbook' };
  return { picture: { source, ...framing }, alt: describing(description) };
}

/** How a picture is cropped, and how it is turned to the nearest right angle. */
function framingOf(edges: Attributes = {}, { rot = '0', flipH, flipV }: Attributes = {}): Framing {
  const [left, top, right, bottom] = [...'ltrb'].map((edge) =>
    Math.max(0, Number(edges[edge] ?? 0) / 100_000),
  );
  const isCropped = left + top + right + bottom > 0 && left + right < 1 && top + bottom < 1;
  const turns = Math.round(Number(rot) / QUARTER_TURN) + (isSet(flipV) ? 2 : 0);
  const orientation = ORIENTATIONS[Number(isSet(flipH) !== isSet(flipV))][turns & 3];
  return {
    ...(isCropped && { crop: [left, top, right, bottom] }),
    ...(orientation > 1 && { orientation }),
  };
}

/** Whether an attribute says yes. */
function isSet(value = ''): boolean {
  return /^(1|true)$/.test(value);
}
