// All the monsters of a level: adding them, moving them, and finding them.
import { directionOf, DIRECTIONS, stepsApart, type Position } from '../../../core/geometry.js';
import type { RandomStream } from '../../../core/RandomStream.js';
import { positionOf, tryStep } from '../../../maze/movement.js';
import type { Balance, MonsterKind } from '../balance.js';
import type { ExpeditionCave } from '../cave/ExpeditionCave.js';
import { Monster, type Senses } from './Monster.js';
import { Scent } from '../../../maze/search/Scent.js';
import { isWithin, type Sight } from '../cave/Sight.js';
import type { MonsterSnapshot, Mood } from '../types.js';

/** A name is one syllable from each list. Their order is part of what a seed means. */
const SYLLABLES: Readonly<Record<MonsterKind, readonly string[]>> = {
  goblin: ['Snib Grep Zik Nub Wex Pim Skab Yak', 'ble nit let zo wick fle kin'],
  troll: ['Mal Bor Heap Dru Thun Gor Ulm', 'lo ga bu ro', 'ck mp g dge'],
  lich: ['Ser Vy Null Xa Oth Ise', 'a ve si lu', 'thar mir pex dra'],
};

/** Keeps monsters out of walls and off each other, and is their senses. */
export class Horde implements Senses {
  /** The oldest first. */
  monsters: Monster[] = [];
  private readonly scent: Scent;

  /** `nextId` is the id of the next monster to be added. */
  constructor(
    private readonly cave: ExpeditionCave,
    private readonly sight: Sight,
    private readonly balance: Balance,
    readonly random: RandomStream,
    public nextId: number,
  ) {
    this.scent = new Scent(cave.terrain, cave.walkable, balance.senses.scent);
  }

  /** Puts a fresh level's sleepers in their places. */
  settle(): void {
    const { remote } = this.cave;
    const { most, cellsPerSleeper } = this.balance.spawner;
    for (const cell of this.random.sample(
      remote,
      Math.min(most, Math.floor(remote.length / cellsPerSleeper)),
    ))
      this.add(cell, 'asleep');
  }

  /** Brings back a snapshot's monsters. */
  restore(snapshots: readonly MonsterSnapshot[]): void {
    this.monsters = snapshots.map((snapshot) => new Monster(snapshot, this.balance, this));
  }

  /** Adds a monster of a random kind, unless the level is full or the cell is taken. */
  add(cell: number, state: Mood): Monster | undefined {
    const { random, balance } = this;
    const at = this.cave.terrain.positionOf(cell);
    if (this.monsters.length >= balance.spawner.most || this.at(at)) return undefined;
    const kind = random.pick(
      Object.entries(balance.monsters)
        .sort()
        .flatMap(([name, { share }]) => new Array<MonsterKind>(share).fill(name as MonsterKind)),
    );
    const born = {
      id: this.nextId++,
      kind,
      name: drawName(kind, random),
      at,
      health: balance.monsters[kind].health,
      state,
      trail: 0,
      heading: random.below(DIRECTIONS.length),
    };
    const monster = new Monster(born, balance, this);
    this.monsters.push(monster);
    return monster;
  }

  /** Adds a wanderer out of sight: near the student if there is cover, or else anywhere. */
  spawn(): void {
    const { nearest, farthest } = this.balance.spawner;
    const { scent, sight, random, cave } = this;
    const near = scent.cells.filter(
      (cell) =>
        scent.stepsFrom(cell) >= nearest && scent.stepsFrom(cell) <= farthest && !sight.sees(cell),
    );
    const cell: number | undefined = random.pick(near.length > 0 ? near : cave.remote);
    if (cell !== undefined && !sight.sees(cell)) this.add(cell, 'wandering');
  }

  /** Each monster takes its step, and then makes up its mind, so its state shows what it will do next. */
  advance(student: Position): void {
    const { terrain } = this.cave;
    this.scent.spreadFrom(terrain.cellAt(...student));
    const ground = { isOpen: (row: number, col: number) => this.isFree(row, col) };
    for (const monster of this.monsters) {
      const direction = directionOf(monster.getMove());
      if (direction) tryStep(monster, direction, ground);
      const at = positionOf(monster);
      monster.notice(this.sight.sees(terrain.cellAt(at[0], at[1])), stepsApart(at, student));
    }
  }

  /** As of the last `advance`. */
  stepsToStudent(row: number, col: number): number {
    return this.scent.stepsFrom(this.cave.terrain.cellAt(row, col));
  }

  /** Open, and with neither the student nor a monster on it. */
  isFree(row: number, col: number): boolean {
    return this.cave.isOpen(row, col) && this.stepsToStudent(row, col) > 0 && !this.at([row, col]);
  }

  /** The monster on a cell, if there is one. */
  at([row, col]: Position): Monster | undefined {
    return this.monsters.find((monster) => monster.getRow() === row && monster.getCol() === col);
  }

  /** The monsters in a disc, whatever walls lie between. */
  within([row, col]: Position, radius: number): Monster[] {
    return this.monsters.filter((monster) =>
      isWithin(monster.getRow() - row, monster.getCol() - col, radius),
    );
  }

  /** Takes a monster away. */
  remove(monster: Monster): void {
    this.monsters = this.monsters.filter((other) => other !== monster);
  }
}

/** Draws a name that sounds like its kind. */
function drawName(kind: MonsterKind, random: RandomStream): string {
  return SYLLABLES[kind].map((choices) => random.pick(choices.split(' '))).join('');
}
