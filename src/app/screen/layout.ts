// Where the map, the side panels and the log go on a screen of any size.
import type { GridView } from '../../core/view.js';
import { centred, type Rect } from '../../ui/draw/Canvas.js';
import { cellHeightOf, LARGE_HEIGHT, roomyCellWidth } from '../../ui/grid/Viewport.js';

const PANEL_WIDTH = 21;
const PANEL_HEIGHT = 19;
/** A narrower screen has no panels, and its figures go in the title bar. */
const LEAST_WIDTH_FOR_PANEL = 56;
const LOG_WIDTH = 78;

/** The parts of a play screen. With one panel, the legend goes under the HUD. */
export interface Layout {
  readonly map: Rect;
  /** Columns to a cell. From two on, it is about square. */
  readonly cellWidth: number;
  readonly hud?: Rect;
  readonly legend?: Rect;
  readonly log: Rect;
}

/** Prefers to show the whole level, or in the dark all that is in sight; then large square cells; then a panel on each side. */
export function layOut(screen: Rect, { grid, sight }: Pick<GridView, 'grid' | 'sight'>): Layout {
  const logRows =
    screen.height >= LARGE_HEIGHT ? 5 : screen.height >= 16 ? 3 : screen.height >= 6 ? 1 : 0;
  const rows = Math.max(1, screen.height - 2 - logRows);
  const mostPanels = screen.width >= LEAST_WIDTH_FOR_PANEL && screen.height >= 14 ? 2 : 0;
  const fewestPanels = Math.min(1, mostPanels);
  const room = { width: screen.width - fewestPanels * PANEL_WIDTH, height: rows };
  // A dark level fills whatever room it gets. Its rock shows one cell further than its floor.
  const wanted = sight ? { width: 2 * sight + 3, height: 2 * sight + 3 } : grid;
  const mustBeNarrow = !sight && grid.width <= room.width && 2 * grid.width > room.width;
  const cellWidth = mustBeNarrow ? 1 : roomyCellWidth(screen, room, wanted);
  const cellHeight = cellHeightOf(cellWidth);
  const hasRoomForBoth = wanted.width * cellWidth + mostPanels * PANEL_WIDTH <= screen.width;
  const panels = hasRoomForBoth && !sight ? mostPanels : fewestPanels;

  // With no panel, the rows above the map are for the figures.
  const level = sight ? { width: Infinity, height: panels > 0 ? Infinity : wanted.height } : grid;
  const mapRows = Math.min(level.height, Math.floor(rows / cellHeight)) * cellHeight;
  const columns =
    Math.min(level.width, Math.floor((screen.width - panels * PANEL_WIDTH) / cellWidth)) *
    cellWidth;
  const bodyRows = Math.min(rows, Math.max(mapRows, panels > 0 ? PANEL_HEIGHT : 0));
  const gap = rows - bodyRows > 1 ? 1 : 0;
  const top = Math.min(screen.height - 1, 1 + ((rows - bodyRows - gap) >> 1));
  const body = centred(
    { ...screen, y: top, height: bodyRows },
    columns + panels * PANEL_WIDTH,
    bodyRows,
  );
  const map = centred(
    { ...body, x: body.x + (panels > 0 ? PANEL_WIDTH : 0), width: columns },
    columns,
    mapRows,
  );
  const panel = { ...body, width: PANEL_WIDTH - 2 };
  return {
    map,
    cellWidth,
    hud: panels > 0 ? { ...panel, x: body.x + 1 } : undefined,
    legend: panels > 1 ? { ...panel, x: map.x + map.width + 2 } : undefined,
    log: centred(
      { ...screen, y: top + bodyRows + gap, height: logRows },
      Math.max(LOG_WIDTH, body.width - 2),
      logRows,
    ),
  };
}
