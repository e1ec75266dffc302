// How a classic game presents itself: its tiles, keys and HUD.
import type { Position } from '../../core/geometry.js';
import {
  TURN_LABEL,
  type Grid,
  type GridView,
  type HudField,
  type KeyHelp,
  type Tile,
} from '../../core/view.js';
import type { TA } from '../people/TA.js';
import { APPEASED_TURNS, CLIMB_KEY, DEMONSTRATE_KEY, SKILLS_TO_PASS, SYMBOLS } from '../rules.js';

export const TILES = {
  student: { symbol: SYMBOLS.student, role: 'student', name: 'you' },
  ta: { symbol: SYMBOLS.ta, role: 'enemy', name: 'TA' },
  appeasedTa: { symbol: 't', role: 'calm', name: 'appeased TA' },
  skill: { symbol: SYMBOLS.skill, role: 'prize', name: 'skill' },
  ladder: { symbol: SYMBOLS.ladder, role: 'exit', name: 'ladder' },
  instructor: { symbol: SYMBOLS.instructor, role: 'instructor', name: 'Instructor' },
  wall: { symbol: SYMBOLS.wall, role: 'wall', name: 'wall' },
  floor: { symbol: SYMBOLS.open, role: 'floor', name: 'floor' },
} as const satisfies Record<string, Tile>;

export const STEP_KEYS: KeyHelp = {
  keys: 'WASD',
  label: 'move',
  isDirected: true,
  help: 'Step up, left, down or right',
};
export const CLIMB_KEYS: KeyHelp = {
  keys: CLIMB_KEY,
  label: 'climb',
  help: 'Climb the ladder that you stand on',
};
const CLASSIC_KEYS: readonly KeyHelp[] = [
  STEP_KEYS,
  CLIMB_KEYS,
  {
    keys: DEMONSTRATE_KEY,
    label: 'appease',
    help: `Demonstrate: spend a skill to appease the TAs for ${APPEASED_TURNS} turns`,
  },
];

export const TILE_OF_SYMBOL = new Map<string, Tile>(
  Object.values(TILES).map((tile) => [tile.symbol, tile]),
);
export const LEGEND = Object.values(TILES).filter((tile) => tile !== TILES.floor);
const SOUGHT = [TILES.skill, TILES.ladder, TILES.instructor];
const SKILLS_GAUGE = { full: SKILLS_TO_PASS, role: 'prize' } as const;
const APPEASED_GAUGE = { full: APPEASED_TURNS, role: 'calm' } as const;

/** The tile of a symbol on the screen. Any other symbol, the start's included, is bare floor. */
export function tileOf(symbol: string): Tile {
  return TILE_OF_SYMBOL.get(symbol) ?? TILES.floor;
}

/** A classic game as it stands, with nothing copied. Valid until its next step. */
export interface Figures {
  readonly grid: Grid & { readonly legend: readonly Tile[] };
  readonly student: Position;
  readonly tas: readonly TA[];
  readonly skills: readonly Position[];
  readonly level: number;
  readonly levels: number;
  readonly turn: number;
  readonly held: number;
  readonly appeased: number;
}

/** The view of a classic game. */
export function mazeView(figures: Figures): GridView {
  const { grid, student, level, levels, held } = figures;
  return {
    kind: 'grid',
    grid,
    student,
    hud: hudOf(figures),
    goal: goalOf(level === levels - 1, held >= SKILLS_TO_PASS),
    legend: grid.legend,
    sought: SOUGHT,
    keys: CLASSIC_KEYS,
  };
}

/** The view's HUD. */
export function hudOf({ level, levels, turn, held, appeased }: Figures): HudField[] {
  return [
    { label: 'Level', value: level + 1, of: levels },
    { label: TURN_LABEL, value: turn },
    { label: 'Skills', value: held, gauge: SKILLS_GAUGE },
    { label: 'Appeased', value: appeased, gauge: APPEASED_GAUGE },
  ];
}

/** What the student should do next. */
function goalOf(isLastLevel: boolean, hasEnough: boolean): string {
  if (!isLastLevel)
    return hasEnough ? 'Find the ladder and climb.' : 'Gather skills, then find the ladder.';
  return hasEnough
    ? 'Step beside the Instructor to escape!'
    : 'Get three skills before you meet the Instructor.';
}
