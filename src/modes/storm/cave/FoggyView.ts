// A storm as its player finds it: the cave as it comes into sight, and the way to the next rune.
import type { Game } from '../../../core/Game.js';
import type { Position } from '../../../core/geometry.js';
import { CellNews, unknownLevels, type Seen } from '../../../engine/CellNews.js';
import type { PlayerView } from '../../../engine/Rules.js';
import type { StormCave } from './StormCave.js';
import { CELL, isInSight, SIGHT, type Point } from '../world/space.js';
import { WAY_LABEL } from '../stormView.js';
import type { StormState } from '../types.js';

const REACH: Position = [Math.floor(SIGHT.down / CELL), Math.floor(SIGHT.across / CELL)];

/** Leaves out the bugs, bolts and spits that are out of sight, and the runes that have never been in it. */
export class FoggyView implements PlayerView {
  readonly levels: PlayerView['levels'];
  readonly facts = { deadWalls: [] };
  private readonly news: CellNews;

  /** `game` is a Storm in `cave`, or stands in for one. */
  constructor(
    private readonly game: Game,
    private readonly cave: StormCave,
  ) {
    this.levels = unknownLevels([cave.rows]);
    this.news = new CellNews(cave.terrain);
  }

  /** `way` is what the panel shows. */
  report(): StormState & { seen: Seen[]; way: string | null } {
    const { cave, news } = this;
    const state = this.game.state as StormState;
    const seen = news.around(state.student, REACH, (row, col) =>
      cave.terrain.isOpen(row, col) ? 'floor' : cave.isDeadWall(row, col) ? 'dead wall' : 'wall',
    );
    const isSeen = ({ position }: { position: Position }): boolean =>
      isInSight(pointAt(state.position), pointAt(position));
    const way = this.game.view.hud.find(({ label }) => label === WAY_LABEL)?.value;
    return {
      ...state,
      runes: state.runes.filter(({ at }) => news.knows(at)),
      monsters: state.monsters.filter(isSeen),
      bolts: state.bolts.filter(isSeen),
      spits: state.spits.filter(isSeen),
      seen,
      way: way === undefined ? null : String(way),
    };
  }
}

/** The point of a position that has fractions. */
function pointAt([row, col]: Position): Point {
  return { x: Math.round(col * CELL), y: Math.round(row * CELL) };
}
