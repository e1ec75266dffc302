// How the things of an expedition look.
import { cached } from '../../../core/caches.js';
import type { Tile } from '../../../core/view.js';
import { TILES } from '../../../maze/view/mazeView.js';
import type { MonsterKind } from '../balance.js';
import { CAVE_SYMBOLS } from '../../caves/caveLocations.js';
import { isHunting, type Mood } from '../types.js';
import type { Weapon } from '../weapons.js';

export const CAVE_TILES = {
  unseen: { symbol: ' ', role: 'unseen', name: 'darkness' },
  floor: { symbol: CAVE_SYMBOLS.floor, role: 'floor', name: 'floor' },
  stones: { symbol: CAVE_SYMBOLS.stones, badge: "'", role: 'floor', name: 'stones' },
  rubble: { symbol: CAVE_SYMBOLS.rubble, badge: ':', role: 'item', name: 'rubble' },
  rune: { symbol: CAVE_SYMBOLS.rune, role: 'prize', name: 'rune' },
  litRune: { symbol: CAVE_SYMBOLS.litRune, role: 'calm', name: 'lit rune' },
  deadWall: {
    symbol: CAVE_SYMBOLS.deadWall,
    badge: CAVE_SYMBOLS.deadWall,
    role: 'hazard',
    name: 'dead wall',
  },
  wall: TILES.wall,
  ladder: TILES.ladder,
} as const satisfies Record<string, Tile>;

export const WEAPON_TILES: Readonly<Record<Weapon, Tile>> = {
  sword: { symbol: '/', role: 'item', name: 'sword' },
  bow: { symbol: ')', role: 'item', name: 'bow' },
  staff: { symbol: '|', role: 'item', name: 'staff' },
};

const LETTERS: Readonly<Record<MonsterKind, string>> = { goblin: 'g', troll: 't', lich: 'l' };
const BADGES: Readonly<Record<Mood, string>> = {
  asleep: 'z',
  wandering: '?',
  chasing: '!',
  attacking: 'X',
};

const MONSTER_TILES = new Map<string, Tile>();

const IN_SIGHT = new Map<string, Tile>(
  Object.values(CAVE_TILES).map((tile) => [tile.symbol, tile]),
);
/** Out of sight, terrain fades; landmarks stay bright. */
const REMEMBERED = new Map<string, Tile>(
  [...IN_SIGHT].map(([symbol, tile]) => [
    symbol,
    ['floor', 'wall'].includes(tile.role) ? { ...tile, isDim: true } : tile,
  ]),
);

/** The tile of a location's display character. */
export function caveTile(symbol: string, isInSight: boolean): Tile {
  return (isInSight ? IN_SIGHT : REMEMBERED).get(symbol) ?? CAVE_TILES.unseen;
}

/** The tile of a monster in a state of mind. One that is after the student is a capital, so that it shows in one column too. */
export function monsterTile(kind: MonsterKind, mood: Mood): Tile {
  const name = `${mood} ${kind}`;
  const symbol = isHunting(mood) ? LETTERS[kind].toUpperCase() : LETTERS[kind];
  return cached(MONSTER_TILES, name, (): Tile => ({
    symbol,
    badge: BADGES[mood],
    role: 'enemy',
    name,
  }));
}
