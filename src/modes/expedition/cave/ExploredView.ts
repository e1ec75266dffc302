// An expedition as a script is told it: with what has come into sight, and in fog with nothing else.
import type { Game } from '../../../core/Game.js';
import type { Position } from '../../../core/geometry.js';
import { CellNews, unknownLevels, type Seen } from '../../../engine/CellNews.js';
import type { PlayerView } from '../../../engine/Rules.js';
import type { Expedition } from '../Expedition.js';
import { CAVE_TILES } from './tiles.js';
import type { ExpeditionState } from '../types.js';

/** What a report adds to the state. */
interface Report extends ExpeditionState {
  seen: Seen[];
  beacon?: Position;
}

/** Remembers what it has told of the present level, so that each report has only the news. */
export class ExploredView implements PlayerView {
  readonly levels: PlayerView['levels'];
  private present: { level: number; news: CellNews } | undefined;

  /** `game` is an Expedition, or stands in for one. `reach` is how far away a cell can change its look. */
  constructor(
    private readonly game: Game,
    levels: readonly (readonly string[])[],
    private readonly reach: number,
    private readonly isFoggy: boolean,
  ) {
    if (isFoggy) this.levels = unknownLevels(levels);
  }

  /** The first report of a level lists all that is known of it. A dead wall that goes back to sleep is no news. */
  report(): Report {
    const { state, view } = this.game as Expedition;
    const { grid } = view;
    const reach = this.present?.level === state.level ? this.reach : Infinity;
    if (this.present?.level !== state.level)
      this.present = {
        level: state.level,
        news: new CellNews(grid, (before) => before !== CAVE_TILES.deadWall.name),
      };
    const { news } = this.present;
    const seen = news.around(state.student, [reach, reach], (row, col) => {
      const tile = grid.groundAt(row, col);
      return tile === CAVE_TILES.unseen ? undefined : tile.name;
    });
    if (!this.isFoggy) return { ...state, seen };
    return {
      ...state,
      runes: state.runes.filter(({ at }) => news.knows(at)),
      monsters: state.monsters.filter(({ visible }) => visible),
      drops: state.drops.filter(({ at }) => news.knows(at)),
      seen,
      beacon: grid.beacon,
    };
  }
}
