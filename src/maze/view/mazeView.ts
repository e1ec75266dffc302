// How a classic game presents itself: its tiles, keys and HUD.
import type { GameEvent } from '../../core/Game.js';
import { TURN_LABEL, type Grid, type GridView, type KeyHelp, type Tile } from '../../core/view.js';
import type { Maze } from '../Maze.js';
import { positionOf } from '../movement.js';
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

/** The view of a classic game, whose present floor `grid` shows. */
export function mazeView(
  { building, student, turn }: Maze<GameEvent>,
  grid: Grid & { readonly legend: readonly Tile[] },
): GridView {
  const { level, definition, floor, isOnLastLevel } = building;
  const held = student.getSkillCount();
  return {
    kind: 'grid',
    grid,
    student: positionOf(student),
    hud: [
      { label: 'Level', value: level + 1, of: definition.levels.length },
      { label: TURN_LABEL, value: turn },
      { label: 'Skills', value: held, gauge: SKILLS_GAUGE },
      { label: 'Appeased', value: floor.safeTurns, gauge: APPEASED_GAUGE },
    ],
    goal: goalOf(isOnLastLevel, held >= SKILLS_TO_PASS),
    legend: grid.legend,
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
