// The base of everything that a level's grid is made of.
import type { GameEvent } from '../../core/Game.js';
import type { MazePerson } from '../people/MazePerson.js';

/** Something that a location makes happen. */
export interface LocationEvent extends GameEvent {
  /** Shown to the player. */
  readonly text?: string;
}

/** For each further symbol of a maze file, a function that makes one location. */
export type LocationMakers = Readonly<Record<string, () => MazeLocation>>;

/** One cell of a level. */
export abstract class MazeLocation {
  /** Whether a person may stand here. */
  abstract isOccupiable(): boolean;

  /** The one character that shows this cell as it is now. */
  abstract getDisplayCharacter(): string;

  /**
   * Optional, for a location of your own: called when the student or a TA has stepped here. It may
   * change the person, even move them to another open cell, and return events for the turn.
   */
  onEnter?(person: MazePerson): readonly LocationEvent[] | void;
}
