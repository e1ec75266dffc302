// The player's character.
import { normalizeKey } from '../../core/keys.js';
import { MazePerson } from './MazePerson.js';

/** Gives the player's next action, or null if there is none. It never waits. */
export type InputSource = () => string | null;

/** The student: moves as the player says, and counts the Programming Skills held. */
export class IntrepidStudent extends MazePerson {
  private skills = 0;

  /** @param input is asked for each move, in place of a prompt */
  constructor(private readonly input: InputSource) {
    super();
  }

  /** The player's next action, with a letter in upper case. */
  getMove(): string | null {
    const key = this.input();
    return key === null ? null : normalizeKey(key);
  }

  /** How many skills the student holds. */
  getSkillCount(): number {
    return this.skills;
  }

  /** Gains `count` skills. */
  addSkills(count: number): void {
    this.skills += count;
  }

  /** Spends one skill. Returns false, and changes nothing, if none is held. */
  spendSkill(): boolean {
    if (this.skills === 0) return false;
    this.skills--;
    return true;
  }

  /** Loses every skill. */
  loseSkills(): void {
    this.skills = 0;
  }
}
