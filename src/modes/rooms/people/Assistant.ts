// The base of the TAs of a room. None of them leaves anything to chance.
import { turned, type Direction } from '../../../core/geometry.js';
import { MazePerson } from '../../../maze/people/MazePerson.js';

/** What a TA can tell of its floor. */
export interface Surroundings {
  readonly student: MazePerson;
  /** Whom chasers head for: the student, unless there is a decoy. */
  readonly quarry: MazePerson;
  /** The step that the student has just taken, if this turn's key was one. */
  readonly studentsStep: Direction | undefined;
  /** How many cells away a proctor sees at most. */
  readonly sightRange: number;
  /** Whether a TA could take a step now. */
  canStep(ta: MazePerson, direction: Direction): boolean;
  /** Whether a proctor's sight ends at a cell. */
  blocksSight(row: number, col: number): boolean;
}

/** Each turn it is asked for a move that it can make. If it has none, it is told to `stay`. */
export abstract class Assistant extends MazePerson {
  /** What the screen and the JSON call it. */
  abstract readonly kind: 'patroller' | 'chaser' | 'proctor' | 'mirror' | 'instructor';
  /** How far it turns clockwise when it takes no step. */
  readonly quarters: number = 0;

  /** `facing` is all that a TA remembers, and only some kinds have one. */
  constructor(
    protected readonly room: Surroundings,
    public facing?: Direction,
  ) {
    super();
  }

  /** Spends a turn in which it takes no step on turning. */
  stay(): void {
    this.facing &&= turned(this.facing, this.quarters);
  }

  /** Whether it catches the student from afar. Every TA catches one who is on or beside its cell. */
  seesStudent(): boolean {
    return false;
  }

  /** The key of a step, if it can be taken. */
  protected ifPossible(direction: Direction | undefined): string | null {
    return direction && this.room.canStep(this, direction) ? direction.key : null;
  }
}
