// Runes, bolts, thunder and lightning, in pixels.
import { lit, mixed, shaded } from '../../../../ui/draw/colours.js';
import { FLARE } from '../../world/Arena.js';
import { LIGHTING_TICKS, RING, type SlowRune } from '../../cave/Runes.js';
import { asBearing, ahead, CELL, isInSight, type Point } from '../../world/space.js';
import { sparksOf } from '../../spells/sparks.js';
import type { Trace } from '../../world/World.js';
import { scatter, stepAt, type Shot } from './Shot.js';

export const BOLT_BLUE = 0x20b0ff;
export const FLARE_TICKS = 22;
const WHITE = 0xffffff;
const PALE_BLUE = 0xb0e8ff;
const GOLD = 0xffc820;
const VENOM = 0xff2828;
const SEAL = 0xff4060;

/** Draws a trace that is a share of the way through its life. */
type Drawing = (shot: Shot, trace: Trace, gone: number) => void;

/** The life of each kind of trace in ticks, and how it is drawn. */
const TRACES: Partial<Record<Trace['kind'], readonly [ticks: number, draw: Drawing]>> = {
  burst: [
    8,
    (shot, trace, gone) =>
      drawBurst(shot, trace, gone, Math.max(0.8 * CELL, shot.arena.kit.blast), BOLT_BLUE),
  ],
  splash: [8, (shot, trace, gone) => drawBurst(shot, trace, gone, CELL, VENOM)],
  parry: [10, (shot, trace, gone) => drawBurst(shot, trace, gone, 2.5 * CELL, 0x60ffc0)],
  lightning: [12, drawLightning],
  arc: [7, drawLightning],
  flare: [FLARE_TICKS, drawFlare],
};

/** The runes in sight, under everything else. */
export function drawRunes(shot: Shot): void {
  const { runes, student } = shot.arena;
  for (const rune of runes.all) if (isInSight(student, rune.place)) drawRune(shot, rune);
}

/** The student's own bolts, under the bugs, so that they hide no threat. Weak ones are smaller. */
export function drawBolts(shot: Shot): void {
  const {
    arena: { student, bolts, kit },
    camera,
    pixels,
    overtime,
  } = shot;
  for (const bolt of overtime === 0 ? bolts : []) {
    const tail = ahead(bolt, asBearing(bolt.bearing + 180), Math.min(bolt.age - 1, 3) * 0.4 * CELL);
    if (isInSight(student, bolt))
      pixels.line(...camera.pixelOf(tail), ...camera.pixelOf(bolt), BOLT_BLUE, 0.7);
    drawOrb(shot, bolt, bolt.size * (bolt.damage < kit.damage ? 0.35 : 0.75), BOLT_BLUE);
  }
}

/** Whatever else flies or flashes, over the bugs. */
export function drawSpells(shot: Shot): void {
  const { arena, overtime } = shot;
  const { student, swarm, thunder, traces } = arena;
  if (thunder.left > 0 && overtime === 0) drawZone(shot, thunder.radius);
  for (const spark of sparksOf(arena)) drawOrb(shot, spark, CELL / 5, 0x40ffe0);
  for (const spit of swarm.spits) drawOrb(shot, spit, CELL / 4, VENOM, 0xffd060);
  for (const trace of traces) {
    const [ticks = 0, draw] = TRACES[trace.kind] ?? [];
    const age = arena.turn + overtime - trace.turn;
    if (age < ticks && isInSight(student, trace.at)) draw?.(shot, trace, age / ticks);
  }
}

/** Gold until it is lit, and then blue. Its ring shows where to stay, and fills as it lights. */
function drawRune({ arena, camera, pixels, time }: Shot, rune: SlowRune): void {
  const [x, y] = camera.pixelOf(rune.place);
  const { scale } = camera;
  const charged = rune.charge / LIGHTING_TICKS;
  const isSealed = !rune.isLit && Boolean(arena.runes.lastStand);
  const colour = rune.isLit ? BOLT_BLUE : isSealed ? SEAL : GOLD;
  pixels.glow(
    x,
    y,
    scale * (3.2 + (rune.isLit ? 0 : 0.3 * Math.sin(3 * time) + 2 * charged)),
    mixed(colour, WHITE, 0.8),
    0.75,
  );
  if (!rune.isLit && rune.charge > 0 && !isSealed) {
    const radius = camera.pixelsIn(RING);
    pixels.ring(x, y, radius, 0xa8a8a8, 0.7);
    pixels.ring(x, y, radius, 0xffffa0, 1, charged);
    pixels.ring(x, y, radius - 1, GOLD, 0.8, charged);
  }
  const size = Math.round(1.1 * scale + 0.4);
  pixels.disc(x, y, size + 1.5, (right, down, old) => {
    const steps = Math.round((Math.abs(right) + Math.abs(down)) * (size + 1.5));
    if (steps > size) return steps === size + 1 ? 0x1c1c1c : old;
    // A cut gem, lit from the upper left.
    if (steps < size / 2) return WHITE;
    return right + down < 0
      ? mixed(colour, WHITE, 0.4)
      : shaded(colour, right > 0 && down > 0 ? 0.8 : 1);
  });
  for (let mote = 0; mote < 4 && !rune.isLit; mote++) {
    const [right, down] = stepAt(90 * mote + 45 + 60 * time);
    pixels.dot(x + 2.2 * scale * right, y + 2.2 * scale * down, colour);
  }
}

/** A ball of light. */
function drawOrb(
  { arena, camera, pixels }: Shot,
  at: Point,
  size: number,
  colour: number,
  core = WHITE,
): void {
  if (!isInSight(arena.student, at)) return;
  const [x, y] = camera.pixelOf(at);
  const radius = Math.max(0.6, camera.pixelsIn(size));
  pixels.glow(x, y, 1.2 + 2.6 * radius, colour, 1.6);
  pixels.disc(x, y, radius, (right, down) =>
    right * right + down * down < 0.4 ? core : mixed(colour, core, 0.5),
  );
}

/** A glow that swells and shrinks, and throws off sparks. */
function drawBurst(
  { camera, pixels }: Shot,
  { at, turn }: Trace,
  gone: number,
  reach: number,
  colour: number,
): void {
  const [x, y] = camera.pixelOf(at);
  const radius = camera.pixelsIn(reach);
  pixels.glow(x, y, radius * (0.7 + 0.8 * Math.sin(Math.PI * gone)), colour, 1.4 * (1 - gone));
  for (let spark = 0; spark < 6; spark++) {
    const [right, down] = stepAt(60 * (spark + scatter(turn, at.x)));
    const flown = radius * (0.3 + 0.8 * gone);
    pixels.dot(x + right * flown, y + down * flown, mixed(colour, WHITE, 0.6), 1 - gone);
  }
}

/** From above the picture, or from the bug before. Its shape changes once, unless nothing may flash. */
function drawLightning(shot: Shot, { at, from, turn }: Trace, gone: number): void {
  const { camera, pixels, isAnimated } = shot;
  const [x, y] = camera.pixelOf(at);
  const seed = at.x + turn + Number(isAnimated && gone > 0.4);
  const start = from ? camera.pixelOf(from) : ([x + (scatter(at.x, at.y) - 0.5) * y, -1] as const);
  pixels.glow(x, y, (from ? 1.2 : 2) * camera.scale, 0x70a0ff, 1.2 * (1 - gone));
  drawFork(shot, start, [x, y], seed, 1.4 * (1 - gone), from ? 0 : 2);
}

/** A jagged line, with branches of so many generations. */
function drawFork(
  shot: Shot,
  from: readonly [number, number],
  to: readonly [number, number],
  seed: number,
  share: number,
  generations: number,
): void {
  const {
    pixels,
    camera: { scale },
  } = shot;
  const [right, down] = [to[0] - from[0], to[1] - from[1]];
  const joints = Math.max(2, Math.round(Math.hypot(right, down) / (1.3 * scale)));
  let last = from;
  for (let joint = 1; joint <= joints; joint++) {
    const stray = (axis: number): number =>
      joint < joints ? (scatter(seed, joint, axis) - 0.5) * 1.5 * scale : 0;
    const next = [
      from[0] + (right * joint) / joints + stray(0),
      from[1] + (down * joint) / joints + stray(1) / 2,
    ] as const;
    if (generations === 2 && scale > 4)
      pixels.line(last[0] + 1, last[1], next[0] + 1, next[1], 0x5f87ff, 0.7 * share);
    pixels.line(...last, ...next, generations === 2 ? WHITE : PALE_BLUE, share);
    if (generations > 0 && joint < joints && scatter(seed, joint, 2) < 0.3) {
      const reach = scale * generations * 1.3;
      const side = scatter(seed, joint, 3) < 0.5 ? -reach : reach;
      drawFork(
        shot,
        next,
        [next[0] + side, next[1] + reach],
        seed + 99 * joint,
        0.7 * share,
        generations - 1,
      );
    }
    last = next;
  }
}

/** The thunder zone: a blue field with a crackling edge. */
function drawZone({ arena, camera, pixels, isAnimated }: Shot, reach: number): void {
  const [x, y] = camera.pixelOf(arena.student);
  const radius = camera.pixelsIn(reach);
  const share = Math.min(1, arena.thunder.left / 8);
  pixels.disc(x, y, radius, (right, down, old) =>
    lit(old, 0x2050ff, 0.7 * share * (right * right + down * down) ** 3),
  );
  const corner = (index: number): [number, number] => {
    const [right, down] = stepAt(10 * index);
    const far =
      radius + camera.scale * 0.8 * (scatter(index % 36, isAnimated ? arena.turn >> 1 : 0) - 0.5);
    return [x + right * far, y + down * far];
  };
  for (let index = 0; index < 36; index++)
    pixels.line(...corner(index), ...corner(index + 1), PALE_BLUE, share);
}

/** The wave that goes out from a rune as it is lit. */
function drawFlare({ camera, pixels }: Shot, { at }: Trace, gone: number): void {
  const [x, y] = camera.pixelOf(at);
  const radius = camera.pixelsIn(FLARE.reach) * Math.sqrt(gone + 0.01);
  pixels.disc(x, y, radius, (right, down, old) =>
    lit(old, PALE_BLUE, 0.8 * (1 - gone) * (right * right + down * down) ** 6),
  );
  pixels.ring(x, y, radius, WHITE, 1 - gone);
}
