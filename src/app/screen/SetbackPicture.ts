// The moment of a catch or a failing grade, held still. The game itself has moved on by then.
import type { Setback } from '../../core/Game.js';
import type { GridView, Landmark, Tile } from '../../core/view.js';
import { TILES } from '../../maze/view/mazeView.js';
import type { Picture } from '../../ui/grid/Viewport.js';

/** A level just before a step. A grid is live, so what can move is copied. */
export interface Before {
  readonly view: GridView;
  readonly landmarks: readonly Landmark[];
}

/** A picture of the level as it was, with the student and whoever stopped them. */
export class SetbackPicture implements Picture {
  readonly height: number;
  readonly width: number;
  readonly view: GridView;
  readonly heading: string;
  /** Who stopped the student. */
  readonly culprit: Landmark | undefined;
  private readonly marks = new Map<number, Tile>();

  constructor({ view, landmarks }: Before, { heading, at, by }: Setback) {
    ({ height: this.height, width: this.width } = view.grid);
    this.view = { ...view, student: at };
    this.heading = heading;
    this.culprit = by
      ? { at: by, tile: TILES.ta }
      : landmarks.find(({ tile }) => tile.role === 'instructor');
    // The other TAs are left out: where they stepped on this last turn is not known.
    const still = landmarks.filter(({ tile }) => tile.role !== 'enemy' && tile.role !== 'calm');
    for (const mark of [
      ...still,
      ...(this.culprit ? [this.culprit] : []),
      { at, tile: TILES.student },
    ])
      this.marks.set(mark.at[0] * this.width + mark.at[1], mark.tile);
  }

  /** The cell as it looked. */
  tileAt(row: number, col: number): Tile {
    const { grid } = this.view;
    const live = grid.tileAt(row, col);
    const isGround = ['item', 'hazard', 'door'].includes(live.role);
    const ground = isGround ? live : grid.isOpen(row, col) ? TILES.floor : TILES.wall;
    return this.marks.get(row * this.width + col) ?? ground;
  }
}
