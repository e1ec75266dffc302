// The base of everything that a level's grid is made of.
import type { GameEvent } from '../../core/Game.js';
import type { MazePerson } from '../people/MazePerson.js';

/** Something that a location makes happen. */
export interface LocationEvent extends GameEvent {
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
   * Called when the student or a TA has stepped here. It may change the person, even move them to
   * another open cell, and return events for the turn. An event's `text` is shown to the player.
   */
  onEnter?(person: MazePerson): readonly LocationEvent[] | void;
}
