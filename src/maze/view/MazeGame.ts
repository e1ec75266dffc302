// A Maze as the screen, the pipe and recordings drive it.
import type {
  CloneOptions,
  GameEvent,
  Outcome,
  RestorableGame,
  StepResult,
} from '../../core/Game.js';
import { normalizeKey, QUIT_KEY } from '../../core/keys.js';
import type { GridView } from '../../core/view.js';
import type { Maze } from '../Maze.js';
import { MazeGrid } from './MazeGrid.js';
import type { MazeEvent, MazeSnapshot, MazeState, Tally } from '../mazeTypes.js';
import { mazeView } from './mazeView.js';

/** An adapter: it adds a view and a key that quits, so that `Maze` need know of neither. */
export class MazeGame<Extra extends GameEvent = GameEvent> implements RestorableGame {
  private lastGrid: MazeGrid | undefined;

  constructor(readonly maze: Maze<Extra>) {}

  /** `Q` always quits. */
  isQuit(key: string): boolean {
    return normalizeKey(key) === QUIT_KEY;
  }

  /** The present level. */
  get view(): GridView {
    return mazeView(this.maze, this.grid);
  }

  /** The view's cells. It is the same object for as long as the floor is. */
  get grid(): MazeGrid {
    const { building, student } = this.maze;
    if (this.lastGrid?.floor !== building.floor)
      this.lastGrid = new MazeGrid(building.floor, student);
    return this.lastGrid;
  }

  /** As the maze's. */
  step(key: string): StepResult<MazeEvent | Extra> {
    return this.maze.step(key);
  }

  /** As the maze's. */
  legalKeys(): string[] {
    return this.maze.legalKeys();
  }

  /** A game on a copy of the maze. */
  clone(options?: CloneOptions): MazeGame<Extra> {
    return new MazeGame(this.maze.clone(options));
  }

  /** As the maze's. */
  get outcome(): Outcome {
    return this.maze.outcome;
  }

  /** As the maze's. */
  get tally(): Tally {
    return this.maze.tally;
  }

  /** As the maze's. */
  get state(): MazeState {
    return this.maze.state;
  }

  /** As the maze's. */
  snapshot(): MazeSnapshot {
    return this.maze.snapshot();
  }

  /** As the maze's. */
  restore(snapshot: MazeSnapshot): void {
    this.maze.restore(snapshot);
  }
}
