// Where the map, the side panels and the log go on a screen of any size.
import type { GridView } from '../../core/view.js';
import { centred, type Rect } from '../../ui/draw/Canvas.js';
import { roomyCellWidth } from '../../ui/grid/CharacterView.js';
import { TILE_WIDTHS } from '../../ui/grid/TileView.js';
import { cellHeightOf, LARGE_HEIGHT, widestOf, type Size } from '../../ui/grid/Viewport.js';
import { rectFor } from '../../ui/grid/windows.js';

const PANEL_WIDTH = 21;
const PANEL_HEIGHT = 19;
/** A narrower screen has no panels, and its figures go in the title bar. */
const LEAST_WIDTH_FOR_PANEL = 56;
const LOG_WIDTH = 78;
const TILED_LOG_ROWS = 4;
/** A panel grows to this for the plan of a level, and keeps so many rows above that. */
const WIDEST_PANEL = 32;
const HUD_ROWS = 12;
/** The widest tiles of a maze. */
const WIDEST_TILES = 12;
/** In cells: the window that tiles which scroll should leave, and the least that they may. */
const [ROOMY_WINDOW, LEAST_WINDOW] = [14, 9].map((side) => ({ width: side, height: side }));

/** The parts of a play screen. With one panel, the legend goes under the HUD. */
export interface Layout {
  readonly map: Rect;
  /** Columns to a cell. From two on, it is about square. */
  readonly cellWidth: number;
  readonly isTiled?: boolean;
  readonly hud?: Rect;
  /** Where tiles scroll, a small picture of the whole level. */
  readonly plan?: Rect;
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
  const wanted = sight ? inSight(sight) : grid;
  const mustBeNarrow = !sight && grid.width <= room.width && 2 * grid.width > room.width;
  const cellWidth = mustBeNarrow ? 1 : roomyCellWidth(screen, room, wanted);
  const cellHeight = cellHeightOf(cellWidth);
  const hasRoomForBoth = wanted.width * cellWidth + mostPanels * PANEL_WIDTH <= screen.width;
  const panels = hasRoomForBoth && !sight ? mostPanels : fewestPanels;

  // With no panel, the rows above the map are for the figures.
  const level =
    sight && panels === 0
      ? { ...darkWindow(sight), height: wanted.height }
      : sight
        ? darkWindow(sight)
        : grid;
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

/** The same for tiles, unless too few of them would fit. The log stands under the map, and the panels beside both. */
export function layOutTiles(
  screen: Rect,
  { grid, sight }: Pick<GridView, 'grid' | 'sight'>,
): Layout | undefined {
  const body = { ...screen, y: 1, height: screen.height - 2 };
  const beside = (panel: number): Rect => ({
    ...body,
    width: body.width - panel,
    height: body.height - TILED_LOG_ROWS,
  });
  const widest = (cells: Size, panel = PANEL_WIDTH): number =>
    Math.min(WIDEST_TILES, widestOf(TILE_WIDTHS, beside(panel), cells));
  const wholeWidth = sight ? 0 : widest(grid);
  const [planRows, planPanel] = [Math.ceil(grid.height / 2), Math.max(PANEL_WIDTH, grid.width + 2)];
  const hasPlan =
    !sight &&
    !wholeWidth &&
    planPanel <= WIDEST_PANEL &&
    planRows + HUD_ROWS <= body.height &&
    widest(LEAST_WINDOW, planPanel) > 0;
  const panel = hasPlan ? planPanel : PANEL_WIDTH;
  const cellWidth = wholeWidth || widest(ROOMY_WINDOW, panel) || widest(LEAST_WINDOW, panel);
  if (!cellWidth || screen.width < LEAST_WIDTH_FOR_PANEL) return undefined;

  const { width, height } = rectFor(beside(panel), cellWidth, sight ? inSight(sight) : grid);
  const legend = panel + width + PANEL_WIDTH <= screen.width ? PANEL_WIDTH : 0;
  const gap = Number(height < beside(panel).height - 1);
  const rows = height + gap + TILED_LOG_ROWS;
  const whole = centred(
    body,
    panel + width + legend,
    Math.max(rows, HUD_ROWS + (hasPlan ? planRows : 10)),
  );
  const map = { x: whole.x + panel, y: whole.y + ((whole.height - rows) >> 1), width, height };
  const hud = {
    ...whole,
    x: whole.x + 1,
    width: panel - 2,
    height: whole.height - (hasPlan ? planRows : 0),
  };
  const logTop = map.y + height + gap;
  return {
    map,
    cellWidth,
    isTiled: true,
    hud,
    plan: hasPlan ? { ...hud, y: hud.y + hud.height, height: planRows } : undefined,
    legend: legend
      ? { ...map, x: map.x + width + 2, width: legend - 2, y: whole.y, height: logTop - whole.y }
      : undefined,
    log: {
      x: map.x,
      y: logTop,
      width: Math.min(screen.width - map.x - 1, Math.max(LOG_WIDTH, width)),
      height: Math.min(TILED_LOG_ROWS + 1, body.y + body.height - logTop),
    },
  };
}

/** The cells that a light shows. Rock shows one cell further than floor. */
export function inSight(sight: number): Size {
  return { width: 2 * sight + 3, height: 2 * sight + 3 };
}

/** In characters, the most of a dark level that is worth showing: all that is in sight, and some of what is remembered. */
function darkWindow(sight: number): Size {
  return { width: 3 * sight + 5, height: 2 * sight + 5 };
}
