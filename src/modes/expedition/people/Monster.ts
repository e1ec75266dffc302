// A goblin, troll or lich, and its four states of mind.
import { DIRECTIONS } from '../../../core/geometry.js';
import type { RandomStream } from '../../../core/RandomStream.js';
import { positionOf } from '../../../maze/movement.js';
import type { Balance, MonsterKind } from '../balance.js';
import { Fighter } from './Fighter.js';
import type { MonsterSnapshot, MonsterTag, Mood } from '../types.js';
import type { Weapon } from '../weapons.js';

const WEAPON_OF: Readonly<Record<MonsterKind, Weapon>> = {
  goblin: 'sword',
  troll: 'bow',
  lich: 'staff',
};

/** What a monster can tell of the world. */
export interface Senses {
  readonly random: RandomStream;
  /** The walk from a cell to the student; Infinity past the scent's reach. */
  stepsToStudent(row: number, col: number): number;
  /** Whether a monster could step there now. */
  isFree(row: number, col: number): boolean;
}

/** Asleep it stays put; wandering it keeps a heading; chasing or attacking it closes in. */
export class Monster extends Fighter {
  readonly id: number;
  readonly kind: MonsterKind;
  readonly name: string;
  private state: Mood;
  private trail: number;
  private heading: number;

  constructor(
    snapshot: MonsterSnapshot,
    private readonly balance: Balance,
    private readonly senses: Senses,
  ) {
    super(snapshot.health, WEAPON_OF[snapshot.kind], balance.monsters[snapshot.kind].armour);
    ({
      id: this.id,
      kind: this.kind,
      name: this.name,
      state: this.state,
      trail: this.trail,
      heading: this.heading,
    } = snapshot);
    this.setLocation(...snapshot.at);
  }

  /** Its state of mind. */
  get mood(): Mood {
    return this.state;
  }

  /** For events. */
  get tag(): MonsterTag {
    return { id: this.id, kind: this.kind, name: this.name, at: positionOf(this) };
  }

  /** Changes its mind, once a turn. `distance` to the student is as the crow flies. */
  notice(isInSight: boolean, distance: number): void {
    const { wake, attack, sleep, trail } = this.balance.senses;
    const steps = this.senses.stepsToStudent(this.getRow(), this.getCol());
    if (isInSight && (this.state !== 'asleep' || distance <= wake)) {
      this.trail = trail;
      this.state = steps <= attack ? 'attacking' : 'chasing';
    } else if (this.state !== 'asleep') {
      this.trail = steps === Infinity ? 0 : Math.max(0, this.trail - 1);
      this.state = this.trail > 0 ? 'chasing' : distance > sleep ? 'asleep' : 'wandering';
    }
  }

  /** Pain wakes it. */
  override hurt(damage: number): void {
    super.hurt(damage);
    if (this.state === 'asleep') this.state = 'wandering';
  }

  /** The step that its state of mind calls for, if it has one. */
  getMove(): string | null {
    if (this.state === 'asleep') return null;
    return this.state === 'wandering' ? this.roam() : this.closeIn();
  }

  /** Plain data from which it can be made again. */
  snapshot(): MonsterSnapshot {
    const { tag, health, state, trail, heading } = this;
    return { ...tag, health, state, trail, heading };
  }

  /** Straight on, with a turn now and then and at every obstacle. */
  private roam(): string {
    const { random } = this.senses;
    const { rows, cols } = DIRECTIONS[this.heading];
    if (
      !this.senses.isFree(this.getRow() + rows, this.getCol() + cols) ||
      random.next() < this.balance.senses.turnChance
    ) {
      this.heading = random.below(DIRECTIONS.length);
    }
    return DIRECTIONS[this.heading].key;
  }

  /** Any free step that shortens the walk to the student. */
  private closeIn(): string | null {
    const { senses } = this;
    const [row, col] = positionOf(this);
    const now = senses.stepsToStudent(row, col);
    const nearer = DIRECTIONS.filter(
      ({ rows, cols }) =>
        senses.stepsToStudent(row + rows, col + cols) < now &&
        senses.isFree(row + rows, col + cols),
    );
    return nearer.length > 0 ? senses.random.pick(nearer).key : null;
  }
}
