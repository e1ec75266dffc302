// For a mode that shows its games in a way of its own.
import type { StepResult } from '../core/Game.js';
import type { Position } from '../core/geometry.js';
import type { App } from '../ui/App.js';
import type { Canvas } from '../ui/draw/Canvas.js';
import type { Board, Form } from '../ui/Form.js';
import type { Mouse } from '../ui/Host.js';
import type { Command } from '../ui/widgets/commands.js';
import type { Item } from '../ui/widgets/List.js';
import type { MessageLog } from '../ui/widgets/MessageLog.js';
import type { Launcher } from './Launcher.js';
import type { GameSpec } from './Rules.js';

/** Draws one game, in play and in the replay viewer. */
export interface Painter {
  /** What the title bar calls the game, if that changes in play. */
  readonly heading?: string;
  /** Told what came of each input. */
  witness(result: StepResult): void;
  /** Draws all but the first row and the last. `moreKeys` are those that the last has no room for. */
  draw(canvas: Canvas, log: MessageLog, moreKeys: readonly Command[]): void;
  /** The same for a page: the picture alone, with its figures and its news as data. */
  board(log: MessageLog): Board;
  /** Calls off whatever it is working out. */
  stop?(): void;
}

/** Runs a game in real time: it turns what the player holds and points at into inputs. */
export interface RealTimeControls {
  readonly painter: Painter;
  /** Whether the clock is to stand still, as the player has something to choose. */
  readonly isWaiting: boolean;
  /** What there is to choose, for a page. */
  choice(): Form | undefined;
  /** Its keys as they are in force, for the hints and the help. */
  commands(): Command[];
  /** More rows for the pause menu. */
  exits(): Item[];
  onKey(key: string): void;
  onRelease(key: string): void;
  onMouse(mouse: Mouse): void;
  /** Plays whatever inputs belong before the next tick. */
  beforeTick(): void;
  /** Takes every key and button to be up, as their releases will not be heard. */
  letGo(): void;
}

/** A painter of a game in turns, with its own aids and ending. */
export interface GameRenderer extends Painter {
  /** Keys besides the game's own, in place of the usual aids. */
  aids(session: PlaySession): Command[];
  /** The cell at a column and row of the last frame. A click that means no input walks there. */
  cellAt(x: number, y: number): Position | undefined;
  /** While it holds up play, as to show a loss: the keys that take the place of the game's. The ending waits too. */
  interlude?(session: PlaySession): Command[] | undefined;
  /** The input that a click means, if any. */
  inputAt(x: number, y: number): string | undefined;
  /** More rows for the pause menu. */
  exits(session: PlaySession): Item[];
  /** Opens what follows a game that is over. */
  showEnd(session: PlaySession): void;
}

/** Leads from a game to others of the same file. */
export interface GameNavigator {
  readonly app: App;
  readonly launcher: Launcher;
  /** False in a play-test, of which nothing is stored. */
  readonly isKept: boolean;
  /** Whether one person after another is expected to come to it. */
  readonly isShared: boolean;
  /** Where the file is, if that is known. */
  readonly path: string | undefined;
  /** Closes every scene, and plays the same file with other options, from its save if there is one. */
  goOn(options: GameSpec['options']): void;
  /** What goes on with a person's unfinished game of the same file, if there is one. */
  wayBackFor(name: string): (() => void) | undefined;
  /** Opens the replay viewer on the same file with some options and keys. */
  watch(options: GameSpec['options'], keys: string): void;
  /** Closes every scene, and opens the menu. */
  toMenu(): void;
}

/** A game that a person is playing. */
export interface PlaySession extends GameNavigator {
  readonly log: MessageLog;
  /** Whether it had help. */
  readonly isHinted: boolean;
  /** Playing again, the menu and so on. */
  readonly usualExits: readonly Item[];
  /** The same, but with the games of these modes, and with another way to play again. */
  exitsTo(modes: readonly string[], again: () => void): Item[];
  /** Gives the game an input, after asking if it looks like a mistake. */
  play(input: string): void;
  /** Gives help that costs the game its rank, after asking. `help` is what to call it. */
  atCostOfRank(help: string, give: () => void): void;
  /** Asks for a name, and keeps the game as a record under it. `then` hears whether it was kept. */
  offerRecord(then: (isKept: boolean) => void): void;
  /** Notes that it has had help. */
  markHinted(): void;
  /** Removes the save of a game that is over and dealt with. */
  discardSave(): void;
}
