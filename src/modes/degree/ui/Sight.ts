// What the screen shows of a run at one moment: the floor in play, or one that is held up to be looked at.
import type { Position } from '../../../core/geometry.js';
import type { PlaySession } from '../../../engine/GameRenderer.js';
import type { Command } from '../../../ui/widgets/commands.js';
import type { Marks } from '../../rooms/ui/drawRoom.js';
import type { CardRoom } from '../CardRoom.js';

/** A floor, with a line above it and a line below. */
export interface Sight {
  readonly room: CardRoom;
  readonly bell: number;
  readonly marks: Marks;
  readonly heading: string;
  readonly message: string;
  /** Whether the message is bad news, which fills its row. */
  readonly isAlarm?: boolean;
  /** Where the student was, if the picture shows what would happen. */
  readonly origin?: Position;
}

/** Something that holds up play, with keys of its own. */
export interface Interlude {
  sight(): Sight;
  commands(session: PlaySession): Command[];
  /** Hears of a click on a cell. */
  pointAt?(at: Position): void;
}
