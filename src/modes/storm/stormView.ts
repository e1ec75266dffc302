// What a storm shows to a script: its state as data, and its cave in characters.
import type { Position } from '../../core/geometry.js';
import { TURN_LABEL, type Grid, type GridView, type Landmark, type Tile } from '../../core/view.js';
import { CAVE_SYMBOLS } from '../caves/caveLocations.js';
import { TILES } from '../../maze/view/mazeView.js';
import type { Arena } from './world/Arena.js';
import type { Bug } from './bugs/Bug.js';
import { CELL, cellOf, compassOf, isInSight, type Point } from './world/space.js';
import { FULL_ENERGY, FULL_HEALTH } from './world/Student.js';
import type { StormState } from './types.js';
import type { UpgradeName } from './upgrades.js';

export const WAY_LABEL = 'Way';
export const STORM_TILES = {
  floor: { symbol: ' ', role: 'floor', name: 'floor' },
  deadWall: { symbol: CAVE_SYMBOLS.deadWall, role: 'hazard', name: 'dead wall' },
  rune: { symbol: CAVE_SYMBOLS.rune, role: 'prize', name: 'rune' },
  litRune: { symbol: CAVE_SYMBOLS.litRune, role: 'calm', name: 'lit rune' },
  bolt: { symbol: '.', role: 'exit', name: 'bolt' },
  spit: { symbol: 'o', role: 'hazard', name: 'spit' },
} as const satisfies Record<string, Tile>;

/** A bug is the first letter of its kind, a capital once it is after the student, and `x` as it dies. */
export function bugTile({ traits: { kind }, state, isAngry }: Bug): Tile {
  const letter = kind === 'mite' ? 'i' : kind[0];
  const symbol = state === 'dying' ? 'x' : isAngry ? letter.toUpperCase() : letter;
  return { symbol, role: 'enemy', name: `${state} ${kind}` };
}

/** The fields of the state that an arena holds. */
export function stateOf(arena: Arena): Omit<StormState, 'outcome' | 'offers' | 'upgrades'> {
  const { turn, kills, student, wand, runes, swarm, bolts } = arena;
  const exactly = ({ x, y }: Point): Position => [y / CELL, x / CELL];
  return {
    turn,
    level: 0,
    student: cellOf(student),
    position: exactly(student),
    heading: student.heading,
    aim: wand.bearing,
    firing: wand.isFiring,
    health: student.health,
    energy: student.energy,
    kills,
    runes: runes.all.map(({ at, isLit, charge }) => ({ at: [...at], lit: isLit, charge })),
    monsters: swarm.bugs.map((bug) => ({
      id: bug.id,
      kind: bug.traits.kind,
      at: cellOf(bug),
      position: exactly(bug),
      state: bug.state,
      health: bug.health,
      visible: isInSight(student, bug),
    })),
    bolts: bolts.map((bolt) => ({ position: exactly(bolt) })),
    spits: swarm.spits.map((spit) => ({ position: exactly(spit), bearing: spit.bearing })),
    lastStand: runes.lastStand,
  };
}

/** The whole cave, with the bugs that are in sight. */
export function viewOf(arena: Arena, offers: readonly UpgradeName[]): GridView {
  const { turn, kills, student, runes } = arena;
  const way = runes.wayFrom(student);
  return {
    kind: 'grid',
    grid: gridOf(arena),
    student: cellOf(student),
    goal: 'Light every rune, and live.',
    hud: [
      { label: 'Health', value: student.health, of: FULL_HEALTH },
      { label: 'Energy', value: student.energy, of: FULL_ENERGY },
      { label: 'Kills', value: kills },
      { label: 'Runes', value: runes.lit, of: runes.all.length },
      ...(way ? [{ label: WAY_LABEL, value: `${compassOf(way.bearing)} ${way.steps}` }] : []),
      { label: TURN_LABEL, value: turn },
      ...offers.map((name, index) => ({ label: `[${index + 1}]`, value: name })),
    ],
    keys: [],
    legend: [],
  };
}

/** The arena as it stands, a cell at a time. */
function gridOf({ cave, student, runes, swarm, bolts }: Arena): Grid {
  const { terrain } = cave;
  const inSight = (things: readonly Point[], tile: Tile): Landmark[] =>
    things
      .filter((thing) => isInSight(student, thing))
      .map((thing) => ({ at: cellOf(thing), tile }));
  const landmarks = [
    ...runes.all.map(({ at, isLit }) => ({ at, tile: STORM_TILES[isLit ? 'litRune' : 'rune'] })),
    ...inSight(bolts, STORM_TILES.bolt),
    ...inSight(swarm.spits, STORM_TILES.spit),
    ...swarm.bugs.flatMap((bug) => inSight([bug], bugTile(bug))),
  ];
  const tiles = new Map(landmarks.map(({ at, tile }) => [terrain.cellAt(...at), tile]));
  tiles.set(cave.cellUnder(student), TILES.student);
  const tileAt = (row: number, col: number): Tile => {
    if (terrain.isOpen(row, col)) return tiles.get(terrain.cellAt(row, col)) ?? STORM_TILES.floor;
    return cave.isDeadWall(row, col) ? STORM_TILES.deadWall : TILES.wall;
  };
  return {
    height: terrain.height,
    width: terrain.width,
    tileAt,
    characterAt: (row, col) => tileAt(row, col).symbol,
    isOpen: (row, col) => cave.locationAt(row, col).isOccupiable(),
    landmarks: () => landmarks,
    dangers: () => [],
  };
}
