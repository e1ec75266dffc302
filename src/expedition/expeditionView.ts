// An expedition's HUD, goal and keys.
import type { Position } from '../engine/geometry.js';
import { CLIMB_KEYS, STEP_KEYS } from '../engine/mazeView.js';
import { TURN_LABEL, type GridView, type KeyHelp } from '../engine/view.js';
import type { Balance } from './balance.js';
import type { CaveGrid } from './CaveGrid.js';
import { BOLT_KEYS, SWAP_KEY, THUNDER_KEY, WAIT_KEY } from './keys.js';
import { LEGEND } from './tiles.js';
import type { ExpeditionState } from './types.js';

const LOW_HEALTH = 0.2;

const KEYS: readonly KeyHelp[] = [
  STEP_KEYS,
  {
    keys: BOLT_KEYS,
    label: 'bolt',
    help: 'Cast a bolt up, left, down or right; it costs only the turn',
  },
  {
    keys: THUNDER_KEY,
    label: 'thunder',
    help: 'Call thunder on every monster near you; it costs energy',
  },
];
const SWAP_KEYS: KeyHelp = {
  keys: SWAP_KEY,
  label: 'swap',
  help: 'Swap your weapon for the one that you stand on',
};
const WAIT_KEYS: KeyHelp = { keys: WAIT_KEY, label: 'wait', help: 'Let a turn pass' };

/** The view of an expedition with `levels` levels. */
export function expeditionView(
  grid: CaveGrid,
  {
    student,
    level,
    turn,
    health,
    energy,
    kills,
    weapon,
  }: Pick<ExpeditionState, 'student' | 'level' | 'turn' | 'health' | 'energy' | 'kills' | 'weapon'>,
  levels: number,
  balance: Balance,
): GridView & { grid: CaveGrid } {
  const { lit, all } = grid.runeCount;
  const { health: fullHealth, energy: fullEnergy } = balance.student;
  const isLow = health < LOW_HEALTH * fullHealth;
  const underfoot = grid.weaponUnderfoot;
  const aim = lit < all ? 'Rune' : level < levels - 1 ? 'Ladder' : 'Instructor';
  return {
    kind: 'grid',
    grid,
    student,
    hud: [
      { label: 'Level', value: level + 1, of: levels },
      { label: TURN_LABEL, value: turn },
      {
        label: 'Health',
        value: health,
        of: fullHealth,
        gauge: { full: fullHealth, role: isLow ? 'enemy' : 'calm' },
      },
      {
        label: 'Energy',
        value: energy,
        of: fullEnergy,
        gauge: { full: fullEnergy, role: energy < balance.thunder.cost ? 'item' : 'exit' },
      },
      { label: 'Weapon', value: weapon },
      { label: 'Kills', value: kills },
      { label: 'Runes', value: lit, of: all },
      { label: aim, value: bearing(student, grid.beacon) },
    ],
    goal: underfoot
      ? `A ${underfoot} lies here.`
      : lit < all
        ? 'Light every rune.'
        : 'Find the way out.',
    alarm: isLow ? 'LOW HEALTH' : undefined,
    legend: LEGEND,
    keys: [
      ...KEYS,
      { ...SWAP_KEYS, isIdle: !underfoot },
      { ...CLIMB_KEYS, isIdle: lit < all },
      WAIT_KEYS,
    ],
    hasBadges: true,
  };
}

/** The way from one cell to another, with north up, as in "12N 5E". */
function bearing(from: Position, to: Position): string {
  const part = (steps: number, less: string, more: string): string =>
    steps === 0 ? '' : `${Math.abs(steps)}${steps < 0 ? less : more}`;
  return `${part(to[0] - from[0], 'N', 'S')} ${part(to[1] - from[1], 'W', 'E')}`.trim() || 'here';
}
