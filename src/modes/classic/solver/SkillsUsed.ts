// What the student has done with a set-up's skills.
import { cached } from '../../../core/caches.js';

/** The skills taken from the floor, and the number held. Searches keep one object for each pair. */
export class SkillsUsed {
  /** The turns, cells and appeasements that a search has reached with this kit, as numbers. */
  readonly reached = new Set<number>();

  /** `taken` has a bit for each of the stage's skills. Kits that share `family` are never equal. */
  constructor(
    readonly held: number,
    readonly taken = 0n,
    private readonly family = new Map<string, SkillsUsed>(),
  ) {}

  /** Whether this skill has left the floor. */
  hasTaken(skill: number): boolean {
    return ((this.taken >> BigInt(skill)) & 1n) === 1n;
  }

  /** The kit after a step on this skill's cell. */
  afterVisiting(skill: number): SkillsUsed {
    if (this.hasTaken(skill)) return this;
    return this.relative(this.held + 1, this.taken | (1n << BigInt(skill)));
  }

  /** The kit after a demonstration. A skill must be held. */
  afterSpending(): SkillsUsed {
    return this.relative(this.held - 1, this.taken);
  }

  /** The family's one kit with these contents. */
  private relative(held: number, taken: bigint): SkillsUsed {
    const key = `${held} ${taken.toString(32)}`;
    return cached(this.family, key, () => new SkillsUsed(held, taken, this.family));
  }
}
