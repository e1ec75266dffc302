// Everything that does harm on a level: spells, duels, ambushes, runes and dead walls.
import { moved, type Direction } from '../../core/geometry.js';
import { areTouching, positionOf } from '../../maze/movement.js';
import type { Adventurer } from './people/Adventurer.js';
import type { Balance } from './balance.js';
import type { ExpeditionCave } from './cave/ExpeditionCave.js';
import { fight } from './duel.js';
import type { Horde } from './people/Horde.js';
import type { Monster } from './people/Monster.js';
import type { ExpeditionEvent } from './types.js';

/** The fighting of one turn. Each method adds what happened to `events`. */
export class Combat {
  readonly events: ExpeditionEvent[] = [];
  kills = 0;

  constructor(
    private readonly student: Adventurer,
    private readonly cave: ExpeditionCave,
    private readonly horde: Horde,
    private readonly balance: Balance,
  ) {}

  /** A bolt flies until it meets a monster or a wall, or its range is spent. */
  bolt(direction: Direction): void {
    const { range, damage } = this.balance.bolt;
    let at = positionOf(this.student);
    let monster: Monster | undefined;
    for (
      let flown = 0;
      flown < range && !monster && this.cave.isOpen(...moved(at, direction));
      flown++
    ) {
      at = moved(at, direction);
      monster = this.horde.at(at);
    }
    this.events.push({
      type: 'bolt',
      at,
      damage: monster ? damage : 0,
      ...(monster && { monster: monster.tag }),
    });
    if (monster) this.strike(monster, damage);
  }

  /** Thunder strikes every monster within its radius. The energy has been paid. */
  thunder(): void {
    const { radius, damage } = this.balance.thunder;
    const struck = this.horde.within(positionOf(this.student), radius);
    this.events.push({ type: 'thunder', damage, monsters: struck.map((monster) => monster.tag) });
    for (const monster of struck) this.strike(monster, damage);
  }

  /** Lights the rune on the student's cell, if there is an unlit one. */
  lightRune(cell: number): void {
    const rune = this.cave.runes.get(cell);
    if (!rune || rune.isLit) return;
    rune.isLit = true;
    const at = positionOf(this.student);
    const destroyed = this.horde.within(at, this.balance.runes.radius);
    for (const monster of destroyed) this.horde.remove(monster);
    this.kills += destroyed.length;
    this.events.push({
      type: 'rune',
      at,
      healed: this.student.heal(this.balance.runes.healing),
      destroyed: destroyed.length,
    });
    if (this.cave.isUnlocked) this.events.push({ type: 'unlocked' });
  }

  /** Rubble beside the student's cell may turn out to hold a monster. */
  springAmbushes(cell: number): void {
    for (const pile of this.cave.stirRubbleBeside(cell)) {
      const monster =
        this.horde.random.next() < this.balance.rubble.ambushChance &&
        this.horde.add(pile, 'attacking');
      if (monster) this.events.push({ type: 'ambush', monster: monster.tag });
    }
  }

  /** The student fights each monster that is beside them, for as long as they live. */
  duels(): void {
    const { student } = this;
    for (const monster of this.horde.monsters.filter((each) => areTouching(each, student))) {
      if (!student.isAlive) return;
      this.events.push({
        type: 'duel',
        monster: monster.tag,
        blows: fight(student, monster, this.balance, this.horde.random),
      });
      if (!monster.isAlive) this.bury(monster);
    }
  }

  /** Dead walls beside the student's cell bite, once however many they are. */
  wallBite(cell: number): void {
    if (!this.student.isAlive || !this.cave.bites(cell)) return;
    const { damage } = this.balance.deadWalls;
    this.student.hurt(damage);
    this.events.push({ type: 'wall-bite', damage });
  }

  /** A spell's damage, which armour does not lessen. */
  private strike(monster: Monster, damage: number): void {
    monster.hurt(damage);
    if (!monster.isAlive) this.bury(monster);
  }

  /** Removes a beaten monster, which may leave its weapon where none lies yet. */
  private bury(monster: Monster): void {
    const { cave, horde } = this;
    const cell = cave.terrain.cellAt(...positionOf(monster));
    const drops = horde.random.next() < this.balance.dropChance && !cave.drops.has(cell);
    if (drops) cave.drops.set(cell, monster.weapon);
    horde.remove(monster);
    this.kills++;
    this.events.push({
      type: 'kill',
      monster: monster.tag,
      ...(drops && { dropped: monster.weapon }),
    });
  }
}
