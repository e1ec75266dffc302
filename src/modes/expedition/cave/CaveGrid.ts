// A cave as the student knows it: what is in sight, what is remembered, and nothing else.
import { DIRECTIONS, isInside, moved, stepsApart, type Position } from '../../../core/geometry.js';
import type { Danger, Grid, Landmark, Tile } from '../../../core/view.js';
import { TILES } from '../../../maze/view/mazeView.js';
import { positionOf } from '../../../maze/movement.js';
import type { Adventurer } from '../people/Adventurer.js';
import type { Balance } from '../balance.js';
import type { ExpeditionCave } from './ExpeditionCave.js';
import { oddsOf, type Odds } from '../duel.js';
import type { Horde } from '../people/Horde.js';
import type { Sight } from './Sight.js';
import { CAVE_TILES, caveTile, monsterTile, WEAPON_TILES } from './tiles.js';
import { isHunting, type MonsterState } from '../types.js';
import type { Weapon } from '../weapons.js';

/** A monster in sight, and how a duel with it would go. */
export interface Sighting extends MonsterState {
  odds(): Odds;
}

/** The drivers and the fair bot both read the game through this alone. */
export class CaveGrid implements Grid {
  readonly height: number;
  readonly width: number;

  constructor(
    private readonly cave: ExpeditionCave,
    private readonly sight: Sight,
    private readonly horde: Horde,
    private readonly student: Adventurer,
    private readonly balance: Balance,
  ) {
    ({ height: this.height, width: this.width } = cave.terrain);
  }

  /** How many runes are lit, and how many the level has. */
  get runeCount(): { lit: number; all: number } {
    const runes = [...this.cave.runes.values()];
    return { lit: runes.filter((rune) => rune.isLit).length, all: runes.length };
  }

  /** The student's energy, as the HUD shows it. */
  get energy(): number {
    return this.student.energy;
  }

  /** The weapon that the student stands on, if any. */
  get weaponUnderfoot(): Weapon | undefined {
    return this.cave.drops.get(this.cave.terrain.cellAt(...positionOf(this.student)));
  }

  /** Where the HUD points: to the nearest unlit rune, and after the last to the way out. */
  get beacon(): Position {
    const { terrain, runes } = this.cave;
    const student = positionOf(this.student);
    const unlit = [...runes]
      .filter(([, rune]) => !rune.isLit)
      .map(([cell]) => terrain.positionOf(cell));
    unlit.sort((a, b) => stepsApart(a, student) - stepsApart(b, student));
    return unlit[0] ?? terrain.positionOf(terrain.ladder ?? terrain.instructor ?? terrain.start);
  }

  /** The first column of the tile. */
  characterAt(row: number, col: number): string {
    return this.tileAt(row, col).symbol;
  }

  /** People first, then a weapon on bare ground, then the terrain. */
  tileAt(row: number, col: number): Tile {
    const { cave, sight } = this;
    const cell = cave.terrain.cellAt(row, col);
    if (!sight.remembers(cell)) return CAVE_TILES.unseen;
    const student = positionOf(this.student);
    if (row === student[0] && col === student[1]) return TILES.student;
    const monster = sight.sees(cell) && cave.walkable[cell] ? this.horde.at([row, col]) : undefined;
    if (monster) return monsterTile(monster.kind, monster.mood);
    const ground = this.groundAt(row, col);
    const weapon = cave.drops.get(cell);
    return weapon && (ground.role === 'floor' || ground.role === 'item')
      ? WEAPON_TILES[weapon]
      : ground;
  }

  /** What stays at a cell when people and weapons have gone. */
  groundAt(row: number, col: number): Tile {
    const { cave, sight } = this;
    const cell = cave.terrain.cellAt(row, col);
    if (!sight.remembers(cell)) return CAVE_TILES.unseen;
    if (cell === cave.terrain.instructor) return TILES.instructor;
    const location = cave.locationAt(cell, positionOf(this.student));
    const tile = caveTile(location.getDisplayCharacter(), sight.sees(cell));
    return cell === cave.terrain.ladder && tile === CAVE_TILES.litRune ? TILES.ladder : tile;
  }

  /** Only where the student has seen floor. */
  isOpen(row: number, col: number): boolean {
    return (
      isInside(this, row, col) &&
      this.sight.remembers(this.cave.terrain.cellAt(row, col)) &&
      this.cave.isOpen(row, col)
    );
  }

  /** The monsters in sight, the nearest first. */
  sightings(): Sighting[] {
    const student = positionOf(this.student);
    return this.horde.monsters
      .filter((monster) =>
        this.sight.sees(this.cave.terrain.cellAt(monster.getRow(), monster.getCol())),
      )
      .map((monster) => ({
        ...monster.tag,
        health: monster.health,
        state: monster.mood,
        odds: () => oddsOf(this.student, monster, this.balance),
      }))
      .sort((a, b) => stepsApart(a.at, student) - stepsApart(b.at, student));
  }

  /** The weapons, unlit runes and exit that were seen, the walls that are awake, and the monsters in sight. */
  landmarks(): Landmark[] {
    const { terrain, runes, drops } = this.cave;
    const fixed: [number | undefined, Tile][] = [
      ...[...drops].map(([cell, weapon]): [number, Tile] => [cell, WEAPON_TILES[weapon]]),
      [terrain.ladder, TILES.ladder],
      [terrain.instructor, TILES.instructor],
      ...[...runes]
        .filter(([, rune]) => !rune.isLit)
        .map(([cell]): [number, Tile] => [cell, CAVE_TILES.rune]),
    ];
    return [
      ...fixed.flatMap(([cell, tile]) =>
        cell !== undefined && this.sight.remembers(cell)
          ? [{ at: terrain.positionOf(cell), tile }]
          : [],
      ),
      ...this.nearby(),
      ...this.sightings().map((monster) => ({
        at: monster.at,
        tile: monsterTile(monster.kind, monster.state),
        detail: () => describe(monster),
        isChasing: isHunting(monster.state),
      })),
    ];
  }

  /** Beside a monster or a waking wall harm is sure; beside rubble, or two steps from a waking monster, it may come. */
  dangers(): Danger[] {
    const beside = (at: Position): Position[] =>
      DIRECTIONS.map((direction) => moved(at, direction)).filter((cell) => this.isOpen(...cell));
    const around = (cells: Position[], chance: number, cause: Tile): Danger[] =>
      cells.flatMap(beside).map((at) => ({ at, chance, cause }));
    const near = (kind: Tile): Position[] =>
      this.nearby().flatMap(({ at, tile }) => (tile === kind ? [at] : []));
    const monsters = this.sightings();
    const all = [
      ...monsters.flatMap(({ at, kind, state }) =>
        state === 'asleep' ? [] : around(beside(at), 0.5, monsterTile(kind, state)),
      ),
      ...around(near(CAVE_TILES.rubble), 0.5, CAVE_TILES.rubble),
      ...monsters.flatMap(({ at, kind, state }) => around([at], 1, monsterTile(kind, state))),
      ...around(near(CAVE_TILES.deadWall), 1, CAVE_TILES.deadWall),
    ];
    return [...new Map(all.map((danger) => [danger.at.join(), danger])).values()];
  }

  /** The dead walls and the untouched rubble within waking distance. */
  nearby(): Landmark[] {
    const [row, col] = positionOf(this.student);
    const { wake } = this.balance.deadWalls;
    const found: Landmark[] = [];
    for (let y = Math.max(0, row - wake); y <= Math.min(this.height - 1, row + wake); y++) {
      for (let x = Math.max(0, col - wake); x <= Math.min(this.width - 1, col + wake); x++) {
        const tile = this.tileAt(y, x);
        if (tile === CAVE_TILES.deadWall || tile === CAVE_TILES.rubble)
          found.push({ at: [y, x], tile });
      }
    }
    return found;
  }
}

/** A monster's name, health and odds. */
function describe({ name, health, odds }: Sighting): string {
  const { winChance, isSafe, cost } = odds();
  return `${name}, health ${health}. You win a duel ${isSafe ? '100%' : describeChance(winChance)} of the time, and lose about ${Math.round(cost)} health`;
}

/** A chance that is short of certain. It is never rounded to certain, nor a slim one to none. */
function describeChance(chance: number): string {
  if (chance > 0.99) return 'over 99%';
  return chance > 0 && chance < 0.01 ? 'under 1%' : `${Math.round(100 * chance)}%`;
}
