// The storm's panel, which lies in the dark corners of the picture.
import { minutesAndSeconds } from '../../../../core/text/phrases.js';
import type { HudField } from '../../../../core/view.js';
import type { Canvas, Rect, Style } from '../../../../ui/draw/Canvas.js';
import { drawGauge } from '../../../../ui/draw/frame.js';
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
/** With fewer columns, an alert between the meters and the figures would cover them. */
const COLUMNS_FOR_ALERTS = 64;

/** The two meters, and then the other figures. */
export function figuresOf({ arena, canThunder }: Storm): HudField[] {
  const { student, runes, kills, turn } = arena;
  const way = runes.attendedBy(student) ? undefined : runes.wayFrom(student);
  const { health, energy } = student;
  return [
    {
      label: 'Health',
      value: health,
      gauge: { full: FULL_HEALTH, role: health < LOW_HEALTH ? 'enemy' : 'calm' },
    },
    {
      label: 'Energy',
      value: energy,
      gauge: { full: FULL_ENERGY, role: canThunder ? 'exit' : 'wall' },
    },
    { label: 'Runes', value: `${runes.lit}/${runes.all.length}` },
    { label: 'Time', value: minutesAndSeconds(turn / SECOND) },
    { label: 'Way', value: way ? `${compassOf(way.bearing)} ${way.steps}` : 'here' },
    { label: 'Kills', value: kills },
  ];
}

/** What is most pressing of the runes, and of health; either may be empty. */
export function alertsOf({ arena: { student, runes }, outcome }: Storm): string[] {
  if (outcome !== 'playing') return [];
  const lighting = runes.attendedBy(student);
  const charge = lighting
    ? `LIGHTING ${Math.floor((100 * lighting.charge) / LIGHTING_TICKS)}%`
    : '';
  return [
    runes.lastStand ? `LAST STAND ${Math.ceil(runes.lastStand / SECOND)}` : charge,
    student.health < LOW_HEALTH ? 'LOW HEALTH' : '',
  ];
}

/** Health and energy at the left, the figures at the right, and between them, or on a narrow screen under them, the alerts. */
export function drawPanel(canvas: Canvas, area: Rect, storm: Storm): void {
  const [health, energy, ...figures] = figuresOf(storm);
  drawMeter(canvas, area, 0, health);
  drawMeter(canvas, area, 1, energy);
  if (storm.canThunder)
    canvas.text(area.x, area.y + 2, ' Thunder ready ', { fg: 'exit', bg: 'ground' });
  drawFigures(canvas, area, 0, figures.slice(0, 2));
  drawFigures(canvas, area, 1, figures.slice(2));
  const top = area.y + (area.width < COLUMNS_FOR_ALERTS ? 3 : 0);
  alertsOf(storm).forEach((alert, row) => {
    const fg = row > 0 || storm.arena.runes.lastStand ? 'enemy' : 'prize';
    if (alert)
      canvas.centredText(area, top + row, ` ${alert} `, {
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
  { label, value, gauge }: HudField,
): void {
  const [y, width] = [area.y + row, area.width >> 3];
  canvas.fill({ x: area.x, y, width: label.length + width + 7, height: 1 }, LABEL);
  const x = canvas.text(area.x + 1, y, label, LABEL) + 1;
  if (gauge) drawGauge(canvas, x, y, width, Number(value) / gauge.full, gauge.role);
  canvas.text(x + width, y, String(value).padStart(4), FIGURE);
}

/** Labelled figures, at the right of a row. */
function drawFigures(canvas: Canvas, area: Rect, row: number, figures: readonly HudField[]): void {
  const parts = figures.map(({ label, value }) => [` ${label} `, `${value} `]);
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
