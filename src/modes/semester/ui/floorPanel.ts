// The panel beside a floor in a terminal: its figures, its legend and its spare keys.
import type { Canvas, Rect } from '../../../ui/draw/Canvas.js';
import { nameOf, type Command } from '../../../ui/widgets/commands.js';
import type { Attempt } from '../Attempt.js';
import { LADDER, SKILL, STUDENT } from '../../rooms/pieces.js';
import { drawSymbol } from '../../rooms/ui/FloorBoard.js';
import { kindsOn, spriteOf } from '../../rooms/ui/sprites.js';

const KEY_ROWS = 3;

/** The figures, then a picture and a name for each kind of piece, then the keys that the last row has no room for. */
export function drawPanel(
  canvas: Canvas,
  area: Rect,
  { floor }: Attempt,
  figures: readonly [string, string][],
  moreKeys: readonly Command[],
): void {
  let { y } = area;
  // The keys come and go, so their room is fixed and the pictures hold still.
  const bottom = area.y + area.height - KEY_ROWS;
  for (const [label, figure] of figures) {
    canvas.text(area.x, y, label, { fg: 'soft' });
    canvas.text(area.x + area.width - figure.length, y++, figure, { fg: 'bright', bold: true });
  }
  const all = kindsOn(floor.rows);
  // The student, the skill and the ladder are the first to give way to the floor's own pieces.
  const kinds =
    3 * all.length <= bottom - y
      ? all
      : all.filter((symbol) => !`${STUDENT}${SKILL}${LADDER}`.includes(symbol));
  const rows = [3, 2].find((each) => (2 * each - 2) * kinds.length < bottom - y) ?? 1;
  // The space above the pictures gives way before those between them.
  const spaced = (rows + 1) * kinds.length - 1;
  const gap = Number(spaced <= bottom - y);
  if (spaced !== bottom - y) y++;
  for (const symbol of kinds.slice(0, Math.max(0, bottom - y))) {
    drawSymbol(canvas, { x: area.x, y, width: 2 * rows, height: rows }, symbol);
    canvas.text(area.x + 2 * rows + 1, y + (rows >> 1), spriteOf(symbol)?.name ?? '', {
      fg: 'soft',
    });
    y += rows + gap;
  }
  const keysTop = area.y + area.height - moreKeys.length;
  moreKeys.forEach((command, row) => {
    const end = canvas.text(area.x, keysTop + row, nameOf(command), { fg: 'accent', bold: true });
    canvas.text(end + 1, keysTop + row, command.label ?? '', { fg: 'soft' });
  });
}
