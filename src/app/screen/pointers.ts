// Pointing to what the student is looking for, while none of it is on the screen.
import { clamp, stepsApart } from '../../core/geometry.js';
import { capitalized } from '../../core/text/phrases.js';
import { describeBearing } from '../../core/text/wording.js';
import type { GridView, Landmark } from '../../core/view.js';
import type { Viewport } from '../../ui/grid/Viewport.js';

/** For each kind of thing sought that the level has and the window does not show, the nearest. In the dark, also every enemy in sight. */
export function outOfSight(
  { grid, student, sought = [], sight }: GridView,
  viewport: Viewport,
): Landmark[] {
  const landmarks = grid.landmarks();
  const enemies = landmarks.filter(
    ({ at, tile }) => sight && tile.role === 'enemy' && !viewport.shows(...at),
  );
  const nearest = sought.flatMap((kind) => {
    const all = landmarks.filter(({ tile }) => tile === kind);
    if (all.some(({ at }) => viewport.shows(...at))) return [];
    return all.sort((a, b) => stepsApart(a.at, student) - stepsApart(b.at, student)).slice(0, 1);
  });
  return [...nearest, ...enemies];
}

/** A line for the panel, as in "Skill 12N 5E". */
export function describePointer({ student }: GridView, { at, tile }: Landmark): string {
  return `${capitalized(tile.name)} ${describeBearing(student, at)}`;
}

/** Marks the cell of the window's edge that is nearest to a landmark, unless more than wall or floor is there. */
export function drawPointer({ grid }: GridView, viewport: Viewport, { at, tile }: Landmark): void {
  const { top, left, rows, columns } = viewport;
  const [row, col] = [clamp(at[0], top, top + rows - 1), clamp(at[1], left, left + columns - 1)];
  if (
    !viewport.shows(row, col) ||
    !['wall', 'floor', 'unseen'].includes(grid.tileAt(row, col).role)
  )
    return;
  const [down, right] = [at[0] - row, at[1] - col];
  const arrow = Math.abs(down) > Math.abs(right) ? (down < 0 ? '↑' : '↓') : right < 0 ? '←' : '→';
  viewport.pointTo([row, col], arrow, tile);
}
