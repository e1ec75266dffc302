// Finding a cave's separate caverns, and tunnelling until they are one.
import { DisjointSets } from './DisjointSets.js';
import { FLOOR, ROCK, type Plot } from './Plot.js';

const UNCLAIMED = 0;
const OUTER_WALL = -1;

/** Fills in caverns of fewer than `smallest` cells, and joins the rest by tunnels two wide. */
export function joinCaverns(plot: Plot, smallest: number): void {
  const { cells, steps } = plot;
  const { caverns, floorCells, owners, queue } = claimCaverns(plot, smallest);

  // All caverns grow into the rock at one pace, so the fronts that meet first have the shortest
  // tunnels. That makes a spanning tree in one pass, where comparing caverns in pairs is quadratic.
  const joined = new DisjointSets(caverns + 1);
  const cameBy = new Uint8Array(cells.length);
  const tunnelEnds: number[] = [];
  for (
    let head = 0, size = floorCells;
    head < size && tunnelEnds.length < 2 * (caverns - 1);
    head++
  ) {
    const cell = queue[head];
    for (let direction = 0; direction < steps.length; direction++) {
      const next = cell + steps[direction];
      if (owners[next] === UNCLAIMED) {
        owners[next] = owners[cell];
        cameBy[next] = direction + 1;
        queue[size++] = next;
      } else if (
        owners[next] > 0 &&
        owners[next] !== owners[cell] &&
        joined.join(owners[next], owners[cell])
      ) {
        tunnelEnds.push(cell, next);
      }
    }
  }
  for (let cell of tunnelEnds) {
    for (plot.digWide(cell); cameBy[cell] > 0; plot.digWide(cell)) cell -= steps[cameBy[cell] - 1];
  }
}

/** Fills in caverns of fewer than `smallest` cells, and returns the cells of each of the rest. */
export function findCaverns(plot: Plot, smallest: number): number[][] {
  const { caverns, floorCells, owners, queue } = claimCaverns(plot, smallest);
  const found = Array.from({ length: caverns }, (): number[] => []);
  for (const cell of queue.subarray(0, floorCells)) found[owners[cell] - 1].push(cell);
  return found;
}

/** Flood-fills each cavern. Those kept are numbered from 1 in `owners` and listed in `queue`. */
function claimCaverns(
  { cells, steps, height, width }: Plot,
  smallest: number,
): { caverns: number; floorCells: number; owners: Int32Array; queue: Int32Array } {
  const owners = new Int32Array(cells.length).fill(OUTER_WALL);
  for (let row = 1; row < height - 1; row++)
    owners.fill(UNCLAIMED, row * width + 1, (row + 1) * width - 1);
  const queue = new Int32Array(cells.length);
  let caverns = 0;
  let size = 0;
  for (let seed = 0; seed < cells.length; seed++) {
    if (cells[seed] !== FLOOR || owners[seed] !== UNCLAIMED) continue;
    const first = size;
    owners[seed] = ++caverns;
    queue[size++] = seed;
    for (let head = first; head < size; head++) {
      for (let direction = 0; direction < steps.length; direction++) {
        const next = queue[head] + steps[direction];
        if (cells[next] !== FLOOR || owners[next] !== UNCLAIMED) continue;
        owners[next] = caverns;
        queue[size++] = next;
      }
    }
    if (size - first >= smallest) continue;
    for (const cell of queue.subarray(first, size)) {
      cells[cell] = ROCK;
      owners[cell] = UNCLAIMED;
    }
    size = first;
    caverns--;
  }
  return { caverns, floorCells: size, owners, queue };
}
