// How a classic game presents itself: its tiles, keys, HUD and grid.
import type { ChangeLog } from '../core/ChangeLog.js';
import type { Position } from '../core/geometry.js';
import {
  TURN_LABEL,
  type Danger,
  type Grid,
  type GridView,
  type KeyHelp,
  type Landmark,
  type Tile,
} from '../core/view.js';
import { catchChances } from './danger.js';
import type { Floor } from './Floor.js';
import type { MazeState } from './mazeTypes.js';
import { APPEASED_TURNS, CLIMB_KEY, DEMONSTRATE_KEY, SKILLS_TO_PASS, SYMBOLS } from './rules.js';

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
  help: 'Step up, left, down or right',
};
export const CLIMB_KEYS: KeyHelp = {
  keys: CLIMB_KEY,
  label: 'climb',
  help: 'Climb the ladder that you stand on',
};
export const CLASSIC_KEYS: readonly KeyHelp[] = [
  STEP_KEYS,
  CLIMB_KEYS,
  {
    keys: DEMONSTRATE_KEY,
    label: 'appease',
    help: `Demonstrate: spend a skill to appease the TAs for ${APPEASED_TURNS} turns`,
  },
];

const TILE_OF_SYMBOL = new Map<string, Tile>(
  Object.values(TILES).map((tile) => [tile.symbol, tile]),
);
const LEGEND = Object.values(TILES).filter((tile) => tile !== TILES.floor);
const SOUGHT = [TILES.skill, TILES.ladder, TILES.instructor];
const SKILLS_GAUGE = { full: SKILLS_TO_PASS, role: 'prize' } as const;
const APPEASED_GAUGE = { full: APPEASED_TURNS, role: 'calm' } as const;

/** The tile of a symbol on the screen. Any other symbol, the start's included, is bare floor. */
export function tileOf(symbol: string): Tile {
  return TILE_OF_SYMBOL.get(symbol) ?? TILES.floor;
}

/** A floor as drivers read it. Every character comes from its location's own method. */
export class MazeGrid implements Grid {
  readonly height: number;
  readonly width: number;
  readonly changes: ChangeLog;

  /** `game` is read only when asked, and describes this floor while the student is on it. */
  constructor(
    private readonly floor: Floor,
    private readonly game: { readonly state: MazeState },
    private readonly isAppeased: () => boolean,
  ) {
    ({ height: this.height, width: this.width, changes: this.changes } = floor.level);
  }

  /** The symbol of the rules; an appeased TA is still a `T` here. */
  characterAt(row: number, col: number): string {
    return this.floor.level.getLocation(row, col).getDisplayCharacter();
  }

  /** As `characterAt`, but an appeased TA has a tile of its own. */
  tileAt(row: number, col: number): Tile {
    const tile = tileOf(this.characterAt(row, col));
    return tile === TILES.ta ? this.taTile() : tile;
  }

  /** The whole level is in plain sight. */
  isOpen(row: number, col: number): boolean {
    return this.floor.level.isOpen(row, col);
  }

  /** The ladder, the skills, the Instructor and the TAs. */
  landmarks(): Landmark[] {
    const { terrain } = this.floor;
    const { tas, skills, held } = this.game.state;
    const fixed = (cell: number | undefined, tile: Tile): Landmark[] =>
      cell === undefined ? [] : [{ at: terrain.positionOf(cell), tile }];
    return [
      ...fixed(terrain.ladder, TILES.ladder),
      ...skills.map((at) => ({ at, tile: TILES.skill })),
      ...fixed(terrain.instructor, TILES.instructor).map((each) => ({
        ...each,
        isForbidding: held < SKILLS_TO_PASS,
      })),
      ...tas.map((at) => ({ at, tile: this.taTile() })),
    ];
  }

  /** Where a TA would or could catch the student on the coming turn. */
  dangers(): Danger[] {
    if (this.isAppeased()) return [];
    const { terrain } = this.floor;
    const tas = this.game.state.tas.map((at) => terrain.cellAt(...at));
    return [...catchChances(terrain, tas)].map(([cell, chance]) => ({
      at: terrain.positionOf(cell),
      chance,
      cause: TILES.ta,
    }));
  }

  /** How every TA looks just now. */
  private taTile(): Tile {
    return this.isAppeased() ? TILES.appeasedTa : TILES.ta;
  }
}

/** The figures that a view is made of. */
interface Figures {
  readonly student: Position;
  readonly level: number;
  readonly levels: number;
  readonly turn: number;
  readonly held: number;
  readonly appeased: number;
}

/** The view of a classic game. */
export function mazeView(grid: Grid, figures: Figures): GridView {
  const { student, level, levels, turn, held, appeased } = figures;
  return {
    kind: 'grid',
    grid,
    student,
    hud: [
      { label: 'Level', value: level + 1, of: levels },
      { label: TURN_LABEL, value: turn },
      { label: 'Skills', value: held, gauge: SKILLS_GAUGE },
      { label: 'Appeased', value: appeased, gauge: APPEASED_GAUGE },
    ],
    goal: goalOf(level === levels - 1, held >= SKILLS_TO_PASS),
    legend: LEGEND,
    sought: SOUGHT,
    keys: CLASSIC_KEYS,
  };
}

/** What the student should do next. */
function goalOf(isLastLevel: boolean, hasEnough: boolean): string {
  if (!isLastLevel)
    return hasEnough ? 'Find the ladder and climb.' : 'Gather skills, then find the ladder.';
  return hasEnough
    ? 'Step beside the Instructor to escape!'
    : 'Get three skills before you meet the Instructor.';
}
