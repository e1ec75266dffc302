// The bugs and the dead walls in pixels. They are drawn by rule, so that they can turn, swell and fit any scale.
import { WHITE } from '../../../../ui/art/lights.js';
import { scatter } from '../../../../ui/art/noise.js';
import { mixed, shaded } from '../../../../ui/draw/colours.js';
import type { Ink } from '../../../../ui/draw/palette.js';
import { DYING_TICKS, type Bug } from '../../bugs/Bug.js';
import { DASH } from '../../bugs/breeds.js';
import {
  asBearing,
  ahead,
  bearingOf,
  CELL,
  cellOf,
  isInSight,
  isWithin,
  middleOf,
} from '../../world/space.js';
import type { BugKind } from '../../world/World.js';
import { lightAt } from './Lantern.js';
import { stepAt, type Shot } from './Shot.js';

/** Each kind differs from the others in shape too. Its length and width are in parts of its size. */
const LOOKS: Readonly<Record<BugKind, { ink: Ink; length: number; width: number; legs: number }>> =
  {
    beetle: { ink: 'beetle', length: 1.3, width: 1.1, legs: 3 },
    racer: { ink: 'racer', length: 2, width: 0.75, legs: 2 },
    spitter: { ink: 'spitter', length: 1.25, width: 1.25, legs: 0 },
    forker: { ink: 'mite', length: 1.25, width: 1.15, legs: 4 },
    mite: { ink: 'mite', length: 1.1, width: 1, legs: 0 },
  };
const FROST = 0x70b0ff;
export const DEAD_WALL = { colour: 0xff50ff, wakes: 4 * CELL };

/** Those in sight, the lower over the higher. */
export function drawBugs(shot: Shot): void {
  const { student, swarm } = shot.arena;
  const seen = swarm.bugs.filter((bug) => isInSight(student, bug)).sort((a, b) => a.y - b.y);
  for (const bug of seen) if (bug.traits.kind === 'racer') drawRacersLine(shot, bug);
  for (const bug of seen) (bug.isAlive ? drawLiving : drawDying)(shot, bug);
}

/** Dead walls near the student open their eyes, and reach out. */
export function drawDeadWalls({ arena, camera, pixels, time }: Shot): void {
  const { cave, student } = arena;
  for (const at of cave.deadWalls) {
    const middle = middleOf(at);
    if (!isWithin(middle, student, DEAD_WALL.wakes)) continue;
    const [row, col] = cellOf(student);
    const stings = Math.abs(at[0] - row) <= 1 && Math.abs(at[1] - col) <= 1;
    const phase = 7 * scatter(...at);
    const bearing = asBearing(
      bearingOf(middle, student) + Math.round(22 * Math.sin(7 * time + phase)),
    );
    const [x, y] = camera.pixelOf(middle);
    pixels.glow(x, y, 1.3 * camera.scale, DEAD_WALL.colour, 0.5);
    pixels.line(
      x,
      y,
      ...camera.pixelOf(ahead(middle, bearing, (stings ? 1.5 : 1) * CELL)),
      DEAD_WALL.colour,
    );
    pixels.dot(x, y, WHITE);
  }
}

/** How far it is through its wind-up, from 0 to 1; 0 at other times. */
function swellOf({ state, age, traits }: Bug): number {
  return state === 'attacking' && age <= traits.windUp ? age / traits.windUp : 0;
}

/** Legs, a shell and a head. Its eyes are dark while it wanders, and red once it has seen the student. */
function drawLiving(shot: Shot, bug: Bug): void {
  const { arena, camera, pixels, time, isAnimated, colourOf } = shot;
  const look = LOOKS[bug.traits.kind];
  const [own, rage] = [colourOf(look.ink), colourOf('rage')];
  const swell = swellOf(bug);
  const size = Math.max(1, camera.pixelsIn(bug.size)) * (1 + 0.45 * swell);
  const [length, width] = [size * look.length, size * look.width];
  const [x, y] = camera.pixelOf(bug);
  const [right, down] = stepAt(camera.scale < 5 ? 45 * Math.round(bug.bearing / 45) : bug.bearing);
  const place = (along: number, aside: number): [number, number] => [
    x + along * right - aside * down,
    y + along * down + aside * right,
  ];
  const light = Math.min(1, 0.5 + lightAt(bug.x - arena.student.x, bug.y - arena.student.y));
  let colour = mixed(shaded(bug.chill > 0 ? mixed(own, FROST, 0.4) : own, light), rage, swell);
  if (bug.flinch > 0 && isAnimated) colour = mixed(colour, WHITE, 0.5);

  const radius = Math.max(length, width) + 1;
  pixels.disc(x, y, radius, (offsetX, offsetY, old) => {
    const along = (radius * (offsetX * right + offsetY * down)) / length;
    const aside = (radius * (offsetY * right - offsetX * down)) / width;
    // A dark edge parts it from the ground, and from the next bug.
    const far = Math.hypot(along, aside);
    if (far > 1) return far < 1 + 0.9 / width ? shaded(old, 0.45) : old;
    const isSeam = width > 3 && Math.abs(aside * width) < 0.5 && look.legs > 0;
    return shaded(colour, along > 0.6 ? 0.3 : isSeam ? 0.7 : 1 - 0.25 * (offsetX + offsetY));
  });
  for (let leg = 0; leg < look.legs && camera.scale > 2.3; leg++) {
    const along = (leg / (look.legs - 1) - 0.5) * length * 1.2;
    for (const side of [-1, 1]) {
      const stride = 0.35 * size * Math.sin(time * 16 + bug.id + Math.PI * (leg + side / 2));
      pixels.line(
        ...place(along, side * width),
        ...place(1.3 * along + stride, side * (width + 0.55 * size)),
        shaded(colour, 0.8),
      );
    }
  }
  const { isAngry } = bug;
  for (const side of [-1, 1]) {
    const eye = place(0.8 * length, side * Math.max(0.7, 0.42 * width));
    if (isAngry && size > 3) pixels.glow(...eye, 2.2, rage, 1);
    pixels.dot(...eye, !isAngry ? 0x101010 : swell > 0.5 ? WHITE : rage);
  }
}

/** It turns white, stretches up, and thins away. */
function drawDying({ camera, pixels, overtime, colourOf }: Shot, bug: Bug): void {
  const gone = (bug.age + overtime) / DYING_TICKS;
  if (gone >= 1) return;
  const [x, y] = camera.pixelOf(bug);
  const size = camera.pixelsIn(bug.size) * 1.2;
  const thinness = (1 - gone) / (1 + gone);
  pixels.disc(x, y - gone * size, size * (1 + gone), (right, down, old) =>
    (right / thinness) ** 2 + down * down <= 1 ? mixed(old, WHITE, 1 - gone / 2) : old,
  );
  for (let bit = 0; bit < 7; bit++) {
    const [right, down] = stepAt(360 * scatter(bug.id, bit));
    const flown = size * (1 + 2.2 * Math.sqrt(gone) * (0.4 + scatter(bit, bug.id)));
    pixels.dot(
      x + right * flown,
      y + down * flown,
      colourOf(LOOKS[bug.traits.kind].ink),
      1.4 - gone,
    );
  }
}

/** Where a crouching racer will dash. */
function drawRacersLine({ arena, camera, pixels, colourOf }: Shot, racer: Bug): void {
  if (swellOf(racer) === 0) return;
  for (let far = CELL; far < DASH.ticks * DASH.speed; far += CELL / 2) {
    const point = ahead(racer, racer.bearing, far);
    if (!arena.cave.isOpen(point.x, point.y)) return;
    pixels.dot(...camera.pixelOf(point), colourOf('rage'), 0.4 + 0.6 * swellOf(racer));
  }
}
