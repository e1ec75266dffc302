// The student and their wand, in pixels.
import { STANDING, WALKING } from '../../../../ui/art/cast.js';
import { BOLT_BLUE } from '../../../../ui/art/lights.js';
import { drawDots, drawOutline, type Dot } from '../../../../ui/art/Sprite.js';
import { mixed } from '../../../../ui/draw/colours.js';
import { ahead, CELL } from '../../world/space.js';
import { LOW_HEALTH } from '../../world/Student.js';
import { sizeAt, stepAt, type Shot } from './Shot.js';

const OUTLINE = 0x262626;
const HURT_TICKS = 8;
const WAND = { near: CELL, far: 1.75 * CELL, colour: 0xd7af5f };
const ARROW_COLOUR = 0xffd700;
/** The two barbs and the shaft, from the tip: each one's turn from the bearing, and its length. */
const ARROW_STROKES = [
  [-135, 1],
  [135, 1],
  [180, 1.6],
];

/** They flash red when hurt, or without animation stay so for a second, and are reddened at low health. */
export function drawStudent(shot: Shot): void {
  const { arena, camera, pixels, time, isAnimated, overtime, colourOf } = shot;
  const { student, kit } = arena;
  const { heading, health } = student;
  const [x, y] = camera.pixelOf(student);
  const size = sizeAt(camera.scale);
  const cols = heading === null || heading % 180 === 0 ? 0 : heading < 180 ? 1 : -1;
  const facing = { rows: heading === 0 ? -1 : 1, cols };
  const sprite =
    heading === null ? STANDING[Math.floor(2 * time) % 3] : WALKING[Math.floor(arena.turn / 4) % 3];
  const isHurt = arena.traces.some(
    ({ kind, turn }) => kind === 'wound' && (arena.turn - turn < HURT_TICKS || !isAnimated),
  );
  const redness = isHurt ? 0.9 : health < LOW_HEALTH ? 0.55 : 0;
  const fallen = health === 0 ? Math.min(1, overtime / 10) : 0;

  const dots = sprite
    .dots({ size, colour: colourOf('student'), facing })
    .map(([right, down, colour]): Dot => [
      right - ((size - 1) >> 1),
      Math.round((down - 0.65 * size) * (1 - 0.7 * fallen) + 0.25 * fallen * size),
      mixed(colour, colourOf('rage'), redness),
    ]);
  drawOutline(pixels, x, y, dots);
  drawDots(pixels, x, y, dots);
  if (student.isShielded(kit)) pixels.ring(x, y - size / 12, 0.68 * size, 0x87ffd7, 0.55);
  if (health > 0) drawWand(shot);
}

/** It circles the student, and its tip twinkles. */
function drawWand({ arena: { student, wand }, camera, pixels, time }: Shot): void {
  const tip = camera.pixelOf(ahead(student, wand.bearing, WAND.far));
  pixels.line(...camera.pixelOf(ahead(student, wand.bearing, WAND.near)), ...tip, WAND.colour);
  pixels.glow(...tip, camera.scale * (Math.floor(3 * time) % 2 ? 0.6 : 0.45), BOLT_BLUE, 1);
  pixels.dot(...tip, 0xafffff);
}

/** The arrow on the ground. A dark edge keeps it in view on a rune, which is gold too. */
export function drawArrow({ arrow, camera, pixels }: Shot): void {
  if (!arrow) return;
  const tip = camera.pixelOf(arrow.at);
  const length = Math.max(3, 0.7 * camera.scale);
  const stroke = (x: number, y: number, colour: number): void => {
    for (const [side, part] of ARROW_STROKES) {
      const [right, down] = stepAt(45 * Math.round(arrow.bearing / 45) + side);
      pixels.line(x, y, x + part * right * length, y + part * down * length, colour);
    }
  };
  for (const [right, down] of [0, 90, 180, 270].map(stepAt))
    stroke(tip[0] + right, tip[1] + down, OUTLINE);
  stroke(...tip, ARROW_COLOUR);
}
