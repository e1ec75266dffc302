// An expedition's HUD, goal and keys.
import type { Position } from '../../core/geometry.js';
import { describeBearing } from '../../core/text/wording.js';
import { TURN_LABEL, type GridView, type KeyHelp } from '../../core/view.js';
import { CLIMB_KEYS, STEP_KEYS } from '../../maze/view/mazeView.js';
import type { Balance } from './balance.js';
import type { CaveGrid } from './cave/CaveGrid.js';
import { BOLT_KEYS, SWAP_KEY, THUNDER_KEY, WAIT_KEY } from './keys.js';
import { isWithin } from './cave/Sight.js';
import type { Figures } from './types.js';

const LOW_HEALTH = 0.2;

const BOLTS: KeyHelp = {
  keys: BOLT_KEYS,
  label: 'bolt',
  isDirected: true,
  help: 'Cast a bolt up, left, down or right; it costs only the turn',
};
const THUNDER: KeyHelp = {
  keys: THUNDER_KEY,
  label: 'thunder',
  help: 'Call thunder on every monster near you; it costs energy',
};
const SWAP_KEYS: KeyHelp = {
  keys: SWAP_KEY,
  label: 'swap',
  help: 'Swap your weapon for the one that you stand on',
};
const WAIT_KEYS: KeyHelp = { keys: WAIT_KEY, label: 'wait', help: 'Let a turn pass' };

/** The view of an expedition with `levels` levels. */
export function expeditionView(
  grid: CaveGrid,
  { student, level, turn, health, energy, kills, weapon }: Figures,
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
      { label: aim, value: describeBearing(student, grid.beacon) },
    ],
    goal: underfoot
      ? `A ${underfoot} lies here.`
      : lit < all
        ? 'Light every rune.'
        : 'Find the way out.',
    alarm: isLow ? 'LOW HEALTH' : undefined,
    legend: [],
    keys: [
      STEP_KEYS,
      BOLTS,
      THUNDER,
      { ...SWAP_KEYS, isIdle: !underfoot },
      { ...CLIMB_KEYS, isIdle: lit < all },
      WAIT_KEYS,
    ],
    doubtOf: (key) => (key === THUNDER.keys ? doubtOfThunder(grid, student, balance) : undefined),
    sight: balance.student.sight,
    lookHelp: 'Look at the monsters in sight: name, health and odds',
  };
}

/** Asks, if thunder would be paid for and strike nothing in sight. What cannot be seen is not given away. */
function doubtOfThunder(
  grid: CaveGrid,
  [row, col]: Position,
  { thunder }: Balance,
): string | undefined {
  const hasTarget = grid
    .sightings()
    .some(({ at }) => isWithin(at[0] - row, at[1] - col, thunder.radius));
  if (hasTarget || grid.energy < thunder.cost) return undefined;
  return `No monster in sight is in range. Spend ${thunder.cost} energy on thunder anyway?`;
}
