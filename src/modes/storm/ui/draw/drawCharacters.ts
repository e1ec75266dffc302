// A storm in characters, for a screen without colours or half blocks.
import { scatter } from '../../../../ui/art/noise.js';
import type { Canvas, Style } from '../../../../ui/draw/Canvas.js';
import { LIGHTING_TICKS, RING } from '../../cave/Runes.js';
import { ahead, CELL, cellOf, isInSight, isWithin, type Point } from '../../world/space.js';
import { sparksOf } from '../../spells/sparks.js';
import { bugTile, STORM_TILES } from '../../stormView.js';
import { DEAD_WALL } from './drawBugs.js';
import type { Moment } from './Shot.js';

/** By eighths of a turn, clockwise from up. */
const STROKES = '|/-\\|/-\\';
const ARROWS = ['^^', '^>', '>>', 'v>', 'vv', '<v', '<<', '<^'];
const TRACE_TICKS = 6;

/** The same reach of sight as in pixels, and the bugs have the letters that a script sees. */
export function drawCharacters(canvas: Canvas, moment: Moment): void {
  const { arena, camera, overtime, arrow } = moment;
  const { student, swarm, runes, wand, thunder } = arena;
  const { area } = camera;
  const put = (at: Point, text: string, style: Style): void => {
    const [x, y] = camera.pixelOf(at).map(Math.floor);
    const left = x - (text.length >> 1);
    if (
      left >= 0 &&
      y >= 0 &&
      left + text.length <= area.width &&
      y < 2 * area.height &&
      isInSight(student, at)
    )
      canvas.text(area.x + left, area.y + (y >> 1), text, style);
  };
  const circle = (
    middle: Point,
    radius: number,
    symbolAt: (part: number) => string,
    style: Style,
  ): void => {
    for (let bearing = 0; bearing < 360; bearing += 10)
      put(ahead(middle, bearing, radius), symbolAt(bearing / 360), style);
  };

  drawGround(canvas, moment);
  for (const { place, isLit, charge } of runes.all) {
    if (!isLit && charge > 0 && !runes.lastStand)
      circle(place, RING, (part) => (part < charge / LIGHTING_TICKS ? '=' : ':'), { fg: 'prize' });
    put(place, `(${STORM_TILES[isLit ? 'litRune' : 'rune'].symbol})`, {
      fg: isLit ? 'calm' : 'prize',
      bold: true,
    });
  }
  if (arrow) put(arrow.at, ARROWS[Math.round(arrow.bearing / 45) % 8], { fg: 'prize', bold: true });
  if (thunder.left > 0) circle(student, thunder.radius, () => '~', { fg: 'exit', bold: true });
  for (const { kind, at, turn } of arena.traces) {
    if (arena.turn + overtime - turn >= TRACE_TICKS) continue;
    if (kind === 'burst') put(at, '-+-', { fg: 'exit' });
    for (let up = 1; kind === 'lightning' && up < 16; up++)
      put({ x: at.x + (up % 2) * 300, y: at.y - (up * CELL) / 2 }, up % 2 ? '/' : '\\', {
        fg: 'bright',
      });
  }
  for (const bolt of [...arena.bolts, ...sparksOf(arena)])
    put(bolt, '*', { fg: 'exit', bold: true });
  for (const spit of swarm.spits) put(spit, STORM_TILES.spit.symbol, { fg: 'hazard', bold: true });
  for (const bug of swarm.bugs) {
    const isAttacking = bug.state === 'attacking';
    const { symbol } = bugTile(bug);
    put(bug, bug.isAlive ? `>${symbol}<` : symbol, {
      fg: 'enemy',
      bold: true,
      reverse: isAttacking,
    });
  }
  put(ahead(student, wand.bearing, CELL), STROKES[Math.round(wand.bearing / 45) % 8], {
    fg: 'exit',
  });
  put(student, '@', { fg: 'student', bold: true, reverse: true });
}

/** Rock, dead walls and a few stones. */
function drawGround(canvas: Canvas, { arena: { cave, student }, camera }: Moment): void {
  const { area } = camera;
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) {
      const point = camera.pointAt(x, y);
      const [row, col] = cellOf(point);
      if (!isInSight(student, point)) canvas.put(x, y, ' ', { bg: 'ground' });
      else if (cave.isDeadWall(row, col))
        canvas.put(x, y, STORM_TILES.deadWall.symbol, {
          fg: 'hazard',
          bg: 'ground',
          bold: isWithin(point, student, DEAD_WALL.wakes),
        });
      else if (!cave.isOpen(point.x, point.y)) canvas.put(x, y, '#', { fg: 'wall', bg: 'ground' });
      else
        canvas.put(x, y, scatter(x + camera.left, y + (camera.top >> 1)) < 0.04 ? '.' : ' ', {
          fg: 'faint',
          bg: 'ground',
        });
    }
  }
}
