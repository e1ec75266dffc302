// A maze's doors, and how they look on its grid.
import { directionOf, moved, type Position } from '../../core/geometry.js';
import type { Grid, Tile } from '../../core/view.js';
import { positionOf } from '../../maze/movement.js';
import { TA } from '../../maze/people/TA.js';
import { SYMBOLS } from '../../maze/rules.js';

export const SHUT_DOOR: Tile = { symbol: '+', badge: '+', role: 'door', name: 'shut door' };
const OPEN_DOOR: Tile = { symbol: '/', role: 'item', name: 'open door' };

/** A door's level, row and column, counted from 1 as in a scenario. */
export type DoorPlace = readonly number[];

/** A cell of a level as a scenario writes it. */
export function placeOf(level: number, [row, col]: Position): DoorPlace {
  return [level + 1, row + 1, col + 1];
}

/** A door that has been opened stays open, even if its level starts afresh. */
export class Doors {
  opened = new Set<string>();
  private readonly all: ReadonlySet<string>;

  constructor(private readonly places: readonly DoorPlace[]) {
    this.all = new Set(places.map(String));
  }

  /** Whether a cell of a level, both counted from 0, has a door that is shut. */
  isShut(level: number, at: Position): boolean {
    const name = nameOf(level, at);
    return this.all.has(name) && !this.opened.has(name);
  }

  /** Opens the door on a cell. */
  open(level: number, at: Position): void {
    this.opened.add(nameOf(level, at));
  }

  /** The cells of a level's shut doors. */
  shutOn(level: number): Position[] {
    return this.places
      .flatMap((place): Position[] =>
        place[0] === level + 1 ? [[place[1] - 1, place[2] - 1]] : [],
      )
      .filter((at) => this.isShut(level, at));
  }

  /** A level's grid with its doors. A shut one hides a skill, and counts as open so that a journey can lead to it. */
  over(grid: Grid, level: number): Grid {
    const doorAt = (row: number, col: number): Tile | undefined => {
      if (!this.all.has(nameOf(level, [row, col]))) return undefined;
      const there = grid.characterAt(row, col);
      if (this.isShut(level, [row, col])) return there === SYMBOLS.ta ? undefined : SHUT_DOOR;
      return there === SYMBOLS.open ? OPEN_DOOR : undefined;
    };
    return this.all.size === 0
      ? grid
      : {
          height: grid.height,
          width: grid.width,
          characterAt: (row, col) => doorAt(row, col)?.symbol ?? grid.characterAt(row, col),
          tileAt: (row, col) => doorAt(row, col) ?? grid.tileAt(row, col),
          isOpen: (row, col) => grid.isOpen(row, col),
          landmarks: () => grid.landmarks(),
          dangers: () => grid.dangers(),
        };
  }
}

/** A TA who has no key. */
export class KeylessTA extends TA {
  constructor(
    random: () => number,
    private readonly isShut: (at: Position) => boolean,
  ) {
    super(random);
  }

  /** A random step, but a wait where that leads into a shut door. */
  override getMove(): string {
    const move = super.getMove();
    const direction = directionOf(move);
    return direction && this.isShut(moved(positionOf(this), direction)) ? '.' : move;
  }
}

/** What a door is known by: its place. */
function nameOf(level: number, at: Position): string {
  return String(placeOf(level, at));
}
