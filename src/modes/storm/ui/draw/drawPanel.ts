// The storm's panel, which lies in the dark corners of the picture.
import { minutesAndSeconds } from '../../../../core/text/phrases.js';
import type { Canvas, Rect, Style } from '../../../../ui/draw/Canvas.js';
import { drawGauge } from '../../../../ui/draw/frame.js';
import type { Ink } from '../../../../ui/draw/palette.js';
import { LIGHTING_TICKS } from '../../cave/Runes.js';
import { compassOf } from '../../world/space.js';
import type { Storm } from '../../Storm.js';
import { FULL_ENERGY, FULL_HEALTH, LOW_HEALTH } from '../../world/Student.js';
import { SECOND } from '../../world/time.js';
import { UPGRADES } from '../../upgrades.js';

const LABEL: Style = { fg: 'soft', bg: 'ground' };
const FIGURE: Style = { fg: 'bright', bg: 'ground', bold: true };
/** With fewer rows than this, a list of the upgrades would cover the light. */
const ROWS_FOR_UPGRADES = 34;

/** Health and energy at the left, the figures at the right, and between them what is most pressing. */
export function drawPanel(canvas: Canvas, area: Rect, storm: Storm): void {
  const { student, runes, kills, turn } = storm.arena;
  const isLow = student.health < LOW_HEALTH;
  const way = runes.wayFrom(student);
  const lighting = runes.attendedBy(student);
  drawMeter(canvas, area, 0, 'Health', student.health, FULL_HEALTH, isLow ? 'enemy' : 'calm');
  drawMeter(
    canvas,
    area,
    1,
    'Energy',
    student.energy,
    FULL_ENERGY,
    storm.canThunder ? 'exit' : 'stone',
  );
  if (storm.canThunder)
    canvas.text(area.x, area.y + 2, ' Thunder ready ', { fg: 'exit', bg: 'ground' });
  drawFigures(canvas, area, 0, {
    Runes: `${runes.lit}/${runes.all.length}`,
    Time: minutesAndSeconds(turn / SECOND),
  });
  drawFigures(canvas, area, 1, {
    Way: way && !lighting ? `${compassOf(way.bearing)} ${way.steps}` : 'here',
    Kills: kills,
  });

  const alerts = [
    runes.lastStand
      ? `LAST STAND ${Math.ceil(runes.lastStand / SECOND)}`
      : lighting && `LIGHTING ${Math.floor((100 * lighting.charge) / LIGHTING_TICKS)}%`,
    isLow && 'LOW HEALTH',
  ];
  alerts.forEach((alert, row) => {
    const fg = row > 0 || runes.lastStand ? 'enemy' : 'prize';
    if (alert && storm.outcome === 'playing')
      canvas.centredText(area, area.y + row, ` ${alert} `, {
        fg,
        bg: 'ground',
        bold: true,
        reverse: true,
      });
  });
  if (area.height >= ROWS_FOR_UPGRADES) drawUpgrades(canvas, area, storm);
}

/** A label, a bar that grows with the screen, and a number. */
function drawMeter(
  canvas: Canvas,
  area: Rect,
  row: number,
  label: string,
  value: number,
  full: number,
  ink: Ink,
): void {
  const [y, width] = [area.y + row, area.width >> 3];
  canvas.fill({ x: area.x, y, width: label.length + width + 7, height: 1 }, LABEL);
  const x = canvas.text(area.x + 1, y, label, LABEL) + 1;
  drawGauge(canvas, x, y, width, value / full, ink);
  canvas.text(x + width, y, String(value).padStart(4), FIGURE);
}

/** Labelled figures, at the right of a row. */
function drawFigures(
  canvas: Canvas,
  area: Rect,
  row: number,
  figures: Record<string, string | number>,
): void {
  const parts = Object.entries(figures).map(([label, figure]) => [` ${label} `, `${figure} `]);
  let x = area.x + area.width - parts.flat().join('').length;
  for (const [label, figure] of parts)
    x = canvas.text(canvas.text(x, area.y + row, label, LABEL), area.y + row, figure, FIGURE);
}

/** What has been chosen, up from the bottom left. */
function drawUpgrades(canvas: Canvas, area: Rect, { upgrades }: Storm): void {
  [...new Set(upgrades)].forEach((name, index) => {
    const times = upgrades.filter((each) => each === name).length;
    const line = ` ${UPGRADES[name].title}${times > 1 ? ` x${times}` : ''} `;
    canvas.text(area.x, area.y + area.height - 1 - index, line, { fg: 'accent', bg: 'ground' });
  });
}
