// The `maze` style: corridors two cells wide, with loops to escape by.
import type { RandomStream } from '../../core/RandomStream.js';
import { FLOOR, type Plot } from './Plot.js';

/** A room two cells wide, and the wall after it. */
const PITCH = 3;
/** The share of dead ends that get a second door, and of the other rooms that get one more. */
const BRAIDING = 0.75;
const EXTRA_DOORS = 0.06;

/** Where a row or column of rooms begins, and how many cells it spans. */
interface Band {
  readonly start: number;
  readonly size: number;
}

/** Carves a depth-first maze, for its long winding passages, and then opens loops in it. */
export function carveCorridors(plot: Plot, random: RandomStream): void {
  const rooms = new Rooms(plot, bandsAlong(plot.height, random), bandsAlong(plot.width, random));
  const trail = [random.below(rooms.count)];
  rooms.dig(trail[0], trail[0]);
  while (trail.length > 0) {
    const room = trail[trail.length - 1];
    const fresh = rooms.beside(room).filter((other) => rooms.doorsOf(other) === 0);
    if (fresh.length === 0) {
      trail.pop();
    } else {
      trail.push(random.pick(fresh));
      rooms.dig(room, trail[trail.length - 1]);
    }
  }
  for (let room = 0; room < rooms.count; room++) {
    if (random.next() >= (rooms.doorsOf(room) === 1 ? BRAIDING : EXTRA_DOORS)) continue;
    const shut = rooms.beside(room).filter((other) => !rooms.areJoined(room, other));
    if (shut.length > 0) rooms.dig(room, random.pick(shut));
  }
}

/** Divides a side into bands. Cells left over widen some of them, so that any size works. */
function bandsAlong(length: number, random: RandomStream): Band[] {
  const sizes = new Array<number>(Math.floor((length - 1) / PITCH)).fill(PITCH - 1);
  for (let spare = (length - 1) % PITCH; spare > 0; spare--) sizes[random.below(sizes.length)]++;
  let next = 1;
  return sizes.map((size) => {
    const start = next;
    next += size + 1;
    return { start, size };
  });
}

/** The lattice of rooms, numbered in reading order. */
class Rooms {
  readonly count: number;
  private readonly doors: Uint8Array;

  constructor(
    private readonly plot: Plot,
    private readonly rows: readonly Band[],
    private readonly columns: readonly Band[],
  ) {
    this.count = rows.length * columns.length;
    this.doors = new Uint8Array(this.count);
  }

  /** How many ways lead out of a room. */
  doorsOf(room: number): number {
    return this.doors[room];
  }

  /** The rooms that share a wall with this one. */
  beside(room: number): number[] {
    const across = this.columns.length;
    const rooms: number[] = [];
    if (room >= across) rooms.push(room - across);
    if (room % across > 0) rooms.push(room - 1);
    if (room + across < this.count) rooms.push(room + across);
    if (room % across < across - 1) rooms.push(room + 1);
    return rooms;
  }

  /** Whether the wall between two neighbouring rooms is open. */
  areJoined(a: number, b: number): boolean {
    const later = Math.max(a, b);
    const isSameRow = this.rowOf(a) === this.rowOf(b);
    const row = this.rowOf(later).start - (isSameRow ? 0 : 1);
    const col = this.columnOf(later).start - (isSameRow ? 1 : 0);
    return this.plot.cells[row * this.plot.width + col] === FLOOR;
  }

  /** Opens two neighbouring rooms and the wall between them; or one room, given twice. */
  dig(a: number, b: number): void {
    const top = this.rowOf(Math.min(a, b)).start;
    const left = this.columnOf(Math.min(a, b)).start;
    const bottom = this.rowOf(Math.max(a, b));
    const right = this.columnOf(Math.max(a, b));
    this.plot.fill(
      top,
      left,
      bottom.start + bottom.size - top,
      right.start + right.size - left,
      FLOOR,
    );
    if (a === b) return;
    this.doors[a]++;
    this.doors[b]++;
  }

  /** The band of rows that a room lies in. */
  private rowOf(room: number): Band {
    return this.rows[Math.floor(room / this.columns.length)];
  }

  /** The band of columns that a room lies in. */
  private columnOf(room: number): Band {
    return this.columns[room % this.columns.length];
  }
}
