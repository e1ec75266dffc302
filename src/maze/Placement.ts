// Where TAs and skills may go on a level, and the draw that puts them there.
import { RandomStream } from '../core/RandomStream.js';
import { CRAMPED_TA_START_DISTANCE, TA_START_DISTANCE, type Counts } from './rules.js';
import type { Terrain } from './search/Terrain.js';

/** One set-up of a level, in terrain cells. `random` goes on to serve the TAs' steps. */
export interface SetUp {
  readonly tas: readonly number[];
  readonly skills: readonly number[];
  readonly random: RandomStream;
}

const SHARED = new WeakMap<Terrain, Placement>();

/** Lists a level's candidate cells once, so that setting it up again costs next to nothing. */
export class Placement {
  private readonly taCells: Int32Array;
  private readonly skillCells: Int32Array;

  /** Games on one terrain with the same counts share one, so that a new game or a copy lists nothing. */
  static of(terrain: Terrain, counts: Counts): Placement {
    const last = SHARED.get(terrain);
    if (last?.counts.tas === counts.tas && last.counts.skills === counts.skills) return last;
    const placement = new Placement(terrain, counts);
    SHARED.set(terrain, placement);
    return placement;
  }

  constructor(
    readonly terrain: Terrain,
    private readonly counts: Counts,
  ) {
    const { ladder, walk, ungradedWalk } = terrain;
    const far = cellsFrom(walk, TA_START_DISTANCE);
    this.taCells = far.length >= counts.tas ? far : cellsFrom(walk, CRAMPED_TA_START_DISTANCE);
    this.skillCells = cellsFrom(ungradedWalk, 1, ladder);
  }

  /** How many of the TAs and skills asked for the level has room for. */
  get fitting(): Counts {
    return {
      tas: Math.min(this.counts.tas, this.taCells.length),
      skills: Math.min(this.counts.skills, this.skillCells.length),
    };
  }

  /** Draws a set-up. `earlier` is how many times this level has been set up before. */
  draw(seed: string, level: number, earlier: number): SetUp {
    const random = RandomStream.named(seed, level, earlier);
    const tas = random.sample(this.taCells, this.counts.tas);
    const skills = random.sample(this.skillCells, this.counts.skills);
    return { tas, skills, random };
  }
}

/** The cells, in reading order, that are at least `least` steps away, less the one to `skip`. */
function cellsFrom(distances: Int32Array, least: number, skip = -1): Int32Array {
  const cells = new Int32Array(distances.length);
  let size = 0;
  for (let cell = 0; cell < distances.length; cell++) {
    if (distances[cell] >= least && cell !== skip) cells[size++] = cell;
  }
  return cells.subarray(0, size);
}
