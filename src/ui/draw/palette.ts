// The colours, by what they are used for.
import type { Settings } from '../../store/settings.js';

/** For each ink, its number among 256 colours, and among the 16 of a simple console. */
const INKS = {
  ground: [233, 0],
  panel: [235, 0],
  bar: [237, 4],
  text: [253, 7],
  bright: [231, 15],
  soft: [247, 7],
  faint: [240, 8],
  accent: [117, 14],
  warning: [214, 11],
  wall: [67, 12],
  stone: [24, 4],
  floor: [235, 0],
  lit: [238, 0],
  shade: [234, 0],
  student: [231, 15],
  enemy: [203, 9],
  calm: [114, 10],
  prize: [220, 11],
  exit: [87, 14],
  instructor: [213, 13],
  item: [180, 3],
  hazard: [201, 13],
  door: [179, 3],
  unseen: [233, 0],
  certain: [88, 1],
  risky: [58, 3],
  sand: [179, 3],
  dune: [137, 11],
  tile: [236, 0],
  plank: [179, 11],
  water: [33, 12],
  beam: [90, 5],
  dusk: [53, 8],
  patroller: [208, 11],
  proctor: [135, 13],
  mirror: [43, 14],
  plate: [77, 10],
  goblin: [76, 10],
  troll: [173, 3],
  beetle: [70, 10],
  racer: [208, 11],
  spitter: [141, 13],
  mite: [187, 7],
  rage: [196, 9],
} as const;

export type Ink = keyof typeof INKS;
export type Palette = Readonly<Record<Ink, number>>;

/** Orange against blue, in place of red against green. */
const COLOUR_BLIND: Partial<Record<Ink, readonly [number, number]>> = {
  enemy: [202, 11],
  calm: [39, 12],
  prize: [229, 15],
  instructor: [183, 13],
  exit: [159, 14],
  certain: [130, 5],
  risky: [240, 6],
  wall: [245, 7],
  stone: [238, 4],
  patroller: [214, 15],
  proctor: [63, 12],
  mirror: [152, 14],
  plate: [75, 14],
  goblin: [39, 12],
  beetle: [33, 12],
  racer: [226, 11],
  spitter: [189, 13],
  mite: [245, 7],
  rage: [202, 11],
};

/** blessed's number for the terminal's own colour. */
const DEFAULT_COLOUR = 0x1ff;

/** The palette for a terminal with this many colours; with none, every ink is the default. */
export function paletteFor(colours: number, name: Settings['palette']): Palette {
  const inks = Object.entries(name === 'colour-blind' ? { ...INKS, ...COLOUR_BLIND } : INKS);
  return Object.fromEntries(
    inks.map(([ink, [rich, simple]]) => [
      ink,
      colours === 0 ? DEFAULT_COLOUR : colours > 16 ? rich : simple,
    ]),
  ) as Palette;
}
