// An expedition as a script is told it: with what has come into sight, and in fog with nothing else.
import type { Game } from '../../core/Game.js';
import type { Position } from '../../core/geometry.js';
import type { Lookout } from '../Rules.js';
import type { CaveGrid } from './CaveGrid.js';
import type { Expedition } from './Expedition.js';
import { CAVE_TILES } from './tiles.js';
import type { ExpeditionState } from './types.js';

/** What a report adds to the state. */
interface Report extends ExpeditionState {
  seen: { at: Position; tile: string }[];
  beacon?: Position;
}

/** Remembers what it has told of the present level, so that each report has only the news. */
export class CaveLookout implements Lookout {
  readonly levels: Lookout['levels'];
  private told = new Map<number, string>();
  private level = -1;

  /** `game` is an Expedition, or stands in for one. `reach` is how far away a cell can change its look. */
  constructor(
    private readonly game: Game,
    levels: readonly (readonly string[])[],
    private readonly reach: number,
    private readonly isFoggy: boolean,
  ) {
    if (isFoggy) this.levels = levels.map((rows) => rows.map((row) => '?'.repeat(row.length)));
  }

  /** The first report of a level lists all that is known of it. */
  report(): Report {
    const { state, view } = this.game as Expedition;
    const { grid } = view;
    const isNew = state.level !== this.level;
    if (isNew) [this.level, this.told] = [state.level, new Map()];
    const seen = this.newsOf(grid, state.student, isNew ? Infinity : this.reach);
    if (!this.isFoggy) return { ...state, seen };
    const isKnown = ({ at }: { at: Position }): boolean =>
      grid.groundAt(...at) !== CAVE_TILES.unseen;
    return {
      ...state,
      runes: state.runes.filter(isKnown),
      monsters: state.monsters.filter(({ visible }) => visible),
      drops: state.drops.filter(isKnown),
      seen,
      beacon: grid.beacon,
    };
  }

  /** The cells within reach that look otherwise than they were last told. A dead wall that goes back to sleep is no news. */
  private newsOf(grid: CaveGrid, [row, col]: Position, reach: number): Report['seen'] {
    const news: Report['seen'] = [];
    for (let y = Math.max(0, row - reach); y <= Math.min(grid.height - 1, row + reach); y++) {
      for (let x = Math.max(0, col - reach); x <= Math.min(grid.width - 1, col + reach); x++) {
        const { name } = grid.groundAt(y, x);
        const before = this.told.get(y * grid.width + x) ?? CAVE_TILES.unseen.name;
        if (name === before) continue;
        this.told.set(y * grid.width + x, name);
        if (before !== CAVE_TILES.deadWall.name) news.push({ at: [y, x], tile: name });
      }
    }
    return news;
  }
}
