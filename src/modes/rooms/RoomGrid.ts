// A room as the grid of a view, which the pipe and `--plain` read.
import { DIRECTIONS, isInside, moved, turned } from '../../core/geometry.js';
import { describePosition } from '../../core/text/wording.js';
import type { Danger, Grid, Landmark, Role, Tile } from '../../core/view.js';
import { positionOf } from '../../maze/movement.js';
import { TILES } from '../../maze/view/mazeView.js';
import type { Assistant } from './people/Assistant.js';
import { BOX, cellsOf, LADDER, POINTERS, symbolOf } from './pieces.js';
import { WAIT_KEY, type Room } from './Room.js';
import { Ladder } from './spots/Ladder.js';
import { Pointer } from './spots/Pointer.js';

const ROLES: Readonly<Record<string, Role>> = { floor: 'floor', wall: 'wall', ladder: 'exit' };

/** A room, read a cell at a time. */
export class RoomGrid implements Grid {
  readonly height: number;
  readonly width: number;
  /** Whatever stands on the tiles, by cell, with the most important last. */
  private readonly standing: Landmark[];
  private readonly byCell: Map<string, Tile>;

  /** `lying` is what lies on the floor: by default, its skills. */
  constructor(
    private readonly room: Room,
    private readonly isCaught: boolean,
    lying: readonly Landmark[] = room.skills.map((at) => ({ at, tile: TILES.skill })),
  ) {
    ({ height: this.height, width: this.width } = room);
    this.standing = [
      ...lying,
      ...room.boxes.map((at): Landmark => ({
        at,
        tile: { symbol: BOX, role: 'item', name: 'box' },
        detail: () => 'you can push it',
      })),
      ...room.tas.map((ta): Landmark => ({
        at: positionOf(ta),
        tile: { symbol: symbolOf(ta), role: roleOf(ta, room), name: ta.kind },
        detail: () =>
          room.appeased > 0 ? 'frozen' : intentionOf(ta, room.forecast().get(ta)?.name),
      })),
    ];
    this.byCell = new Map(
      [...this.standing, { at: positionOf(room.student), tile: TILES.student }].map(
        ({ at, tile }) => [at.join(), tile],
      ),
    );
  }

  /** As in the file, but `*` for the student, `-` for an open gate and `x` for a hole. */
  characterAt(row: number, col: number): string {
    return this.tileAt(row, col).symbol;
  }

  /** What stands there, or else the tile itself. */
  tileAt(row: number, col: number): Tile {
    return this.byCell.get(`${row},${col}`) ?? this.groundAt(row, col);
  }

  /** A box counts as in the way, though it may be pushed. */
  isOpen(row: number, col: number): boolean {
    return (
      isInside(this, row, col) &&
      this.room.getLocation(row, col).isOccupiable() &&
      this.characterAt(row, col) !== BOX
    );
  }

  /** Every piece. */
  landmarks(): Landmark[] {
    const fixed = cellsOf(this.room.rows, `${LADDER}${POINTERS}_=~`).map((at): Landmark => {
      const spot = this.room.getLocation(...at);
      const where =
        spot instanceof Pointer
          ? `to ${describePosition(spot.twin)}`
          : `at ${describePosition(at)}`;
      return {
        at,
        tile: this.groundAt(...at),
        ...(!(spot instanceof Ladder) && { detail: () => where }),
      };
    });
    return [...fixed, ...this.standing];
  }

  /** Each cell where the next step gets the student caught; their own, if a wait does. */
  dangers(): Danger[] {
    const here = positionOf(this.room.student);
    return [...DIRECTIONS, undefined]
      .filter(
        (direction) => !this.isCaught && this.room.foresee(direction?.key ?? WAIT_KEY) === 'caught',
      )
      .map((direction) => ({
        at: direction ? moved(here, direction) : here,
        chance: 1,
        cause: TILES.ta,
      }));
  }

  /** The tile itself. */
  private groundAt(row: number, col: number): Tile {
    const spot = this.room.getLocation(row, col);
    const symbol = spot.getDisplayCharacter();
    const name = { '-': 'open gate', '=': 'shut gate', x: 'hole' }[symbol] ?? spot.name;
    return { symbol, name, role: ROLES[name] ?? 'item' };
  }
}

/** The part that a TA plays now. */
function roleOf({ kind }: Assistant, { appeased }: Room): Role {
  return kind === 'instructor' ? kind : appeased > 0 ? 'calm' : 'enemy';
}

/** What a TA will do next, as far as that is known before the student moves. */
function intentionOf(ta: Assistant, step: string | undefined): string {
  if (ta.kind === 'mirror') return 'copies your step, with left and right exchanged';
  if (!ta.facing) return step ? `steps ${step} if you wait` : 'stuck while you stay here';
  if (ta.kind === 'instructor') return step ? `steps ${step} if you wait` : 'turns next';
  if (ta.kind === 'proctor')
    return `looks ${ta.facing.name}, and next ${turned(ta.facing, 1).name}`;
  return step ? `steps ${step} next` : `faces ${ta.facing.name}, and turns round next`;
}
