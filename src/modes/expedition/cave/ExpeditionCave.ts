// One level of an expedition: its terrain, and the things that lie on it.
import { isInside, stepsApart, type Position } from '../../../core/geometry.js';
import type { RandomStream } from '../../../core/RandomStream.js';
import type { MazeLocation } from '../../../maze/locations/MazeLocation.js';
import { Wall } from '../../../maze/locations/Wall.js';
import { SYMBOLS } from '../../../maze/rules.js';
import { Terrain } from '../../../maze/search/Terrain.js';
import type { Balance } from '../balance.js';
import { CAVE_SYMBOLS, DeadWall, CaveFloor, Rubble, Rune } from '../../caves/caveLocations.js';
import { runeSites } from './runeSites.js';
import type { CaveSnapshot, Drop } from '../types.js';
import type { Weapon } from '../weapons.js';

const ROCK = new Wall();
const DEAD_WALL = new DeadWall();
const FLOOR = new CaveFloor(CAVE_SYMBOLS.floor);
const STONES = new CaveFloor(CAVE_SYMBOLS.stones);
const LADDER = new CaveFloor(SYMBOLS.ladder);

/** A furnished level. The same rows, table and stream always furnish it the same way. */
export class ExpeditionCave {
  readonly terrain: Terrain;
  /** 1 for each cell that can be walked on: the open ones, less the Instructor's. */
  readonly walkable: Uint8Array;
  /** The cells that the student can reach, less those within sight of the start. */
  readonly remote: Int32Array;
  readonly runes = new Map<number, Rune>();
  /** The weapons on the floor, by cell. */
  readonly drops = new Map<number, Weapon>();
  private readonly rubble = new Map<number, Rubble>();
  private readonly locations: MazeLocation[];

  constructor(
    rows: readonly string[],
    private readonly balance: Balance,
    random: RandomStream,
  ) {
    const terrain = (this.terrain = Terrain.of(rows));
    this.walkable = terrain.open.map((isOpen, cell) => (cell === terrain.instructor ? 0 : isOpen));
    this.locations = Array.from(terrain.open, (isOpen) => (isOpen ? FLOOR : ROCK));
    const walk = terrain.distancesFrom([terrain.start], this.walkable);
    this.remote = walk.map((_, cell) => cell).filter((cell) => walk[cell] > balance.student.sight);

    const some = (cellsEach: number): number[] =>
      random.sample(this.remote, Math.floor(this.remote.length / cellsEach));
    for (const cell of some(balance.stones.cellsPerStone)) this.locations[cell] = STONES;
    for (const cell of some(balance.rubble.cellsPerPile))
      this.rubble.set(cell, (this.locations[cell] = new Rubble()));
    for (const cell of some(balance.deadWalls.cellsPerStretch))
      this.growDeadWall(cell, random.pick(terrain.steps));
    if (terrain.ladder !== undefined) this.locations[terrain.ladder] = LADDER;
    for (const cell of runeSites(terrain, walk, balance.runes)) this.placeRune(cell);
  }

  /** Whether every rune is lit. */
  get isUnlocked(): boolean {
    return [...this.runes.values()].every((rune) => rune.isLit);
  }

  /** Whether a person can stand there. The position may lie one step outside the level. */
  isOpen(row: number, col: number): boolean {
    const cell = this.terrain.cellAt(row, col);
    return this.locations[cell].isOccupiable() && cell !== this.terrain.instructor;
  }

  /** What is at a cell for a student standing at `student`: a dead wall far off is mere rock. */
  locationAt(cell: number, student: Position): MazeLocation {
    const location = this.locations[cell];
    const isDormant =
      location === DEAD_WALL &&
      stepsApart(this.terrain.positionOf(cell), student) > this.balance.deadWalls.wake;
    return isDormant ? ROCK : location;
  }

  /** Whether a dead wall is beside a cell. */
  bites(cell: number): boolean {
    return this.terrain.steps.some((step) => this.locations[cell + step] === DEAD_WALL);
  }

  /** Stirs the untouched rubble beside a cell, and returns where it lies. */
  stirRubbleBeside(cell: number): number[] {
    const stirred: number[] = [];
    for (const step of this.terrain.steps) {
      const location = this.locations[cell + step];
      if (!(location instanceof Rubble) || location.isStirred) continue;
      location.isStirred = true;
      stirred.push(cell + step);
    }
    return stirred;
  }

  /** The weapons on the floor. */
  listDrops(): Drop[] {
    return [...this.drops].map(([cell, weapon]) => ({ at: this.terrain.positionOf(cell), weapon }));
  }

  /** Every rune, and whether it is lit. */
  listRunes(): CaveSnapshot['runes'] {
    return [...this.runes].map(([cell, { isLit }]) => ({
      at: this.terrain.positionOf(cell),
      lit: isLit,
    }));
  }

  /** What has changed since the furnishing. */
  snapshot(): CaveSnapshot {
    const stirred = [...this.rubble].filter(([, pile]) => pile.isStirred);
    return {
      runes: this.listRunes(),
      stirredRubble: stirred.map(([cell]) => this.terrain.positionOf(cell)),
      drops: this.listDrops(),
    };
  }

  /** The inverse of `snapshot`. Its runes count, even if a later release would place them elsewhere. */
  restore({ runes, stirredRubble, drops }: CaveSnapshot): void {
    const { terrain, locations } = this;
    const stirred = new Set(stirredRubble.map((at) => terrain.cellAt(...at)));
    for (const [cell, pile] of this.rubble) pile.isStirred = stirred.has(cell);
    for (const cell of this.runes.keys())
      locations[cell] = cell === terrain.ladder ? LADDER : FLOOR;
    this.runes.clear();
    for (const { at, lit } of runes) this.placeRune(terrain.cellAt(...at)).isLit = lit;
    this.drops.clear();
    for (const { at, weapon } of drops) this.drops.set(this.terrain.cellAt(...at), weapon);
  }

  /** Puts an unlit rune on a cell. */
  private placeRune(cell: number): Rune {
    const rune = (this.locations[cell] = new Rune());
    this.runes.set(cell, rune);
    return rune;
  }

  /** Walks from a cell to the first wall, and deadens a stretch of the rock face there. */
  private growDeadWall(from: number, step: number): void {
    const { terrain, locations } = this;
    const isFace = (cell: number): boolean => {
      const [row, col] = terrain.positionOf(cell);
      const isClearOfStart =
        stepsApart([row, col], terrain.positionOf(terrain.start)) > this.balance.deadWalls.wake;
      return (
        isInside(terrain, row, col) &&
        isClearOfStart &&
        locations[cell] === ROCK &&
        terrain.openBeside(cell).length > 0
      );
    };
    let cell: number | undefined = from;
    while (terrain.open[cell]) cell += step;
    for (
      let length = 0;
      cell !== undefined && isFace(cell) && length < this.balance.deadWalls.length;
      length++
    ) {
      const last: number = cell;
      locations[last] = DEAD_WALL;
      cell = terrain.stepsRound.map((offset) => last + offset).find(isFace);
    }
  }
}
