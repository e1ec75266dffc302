// Runes, bolts, thunder and lightning, in pixels.
import { RUNE } from '../../../../ui/art/cavePieces.js';
import {
  BOLT_BLUE,
  drawBurst,
  drawFork,
  drawOrb,
  drawWave,
  PALE_BLUE,
  WHITE,
} from '../../../../ui/art/lights.js';
import { scatter } from '../../../../ui/art/noise.js';
import { drawDots, drawOutline } from '../../../../ui/art/Sprite.js';
import { lit, mixed } from '../../../../ui/draw/colours.js';
import { FLARE } from '../../world/Arena.js';
import { LIGHTING_TICKS, RING, type SlowRune } from '../../cave/Runes.js';
import { asBearing, ahead, CELL, isInSight, type Point } from '../../world/space.js';
import { sparksOf } from '../../spells/sparks.js';
import type { Trace } from '../../world/World.js';
import { sizeAt, stepAt, type Shot } from './Shot.js';

export const FLARE_TICKS = 22;
const GOLD = 0xffc820;

/** Draws a trace that is a share of the way through its life. */
type Drawing = (shot: Shot, trace: Trace, gone: number) => void;

/** The life of each kind of trace in ticks, and how it is drawn. */
const TRACES: Partial<Record<Trace['kind'], readonly [ticks: number, draw: Drawing]>> = {
  burst: [
    8,
    (shot, trace, gone) =>
      drawImpact(shot, trace, gone, Math.max(0.8 * CELL, shot.arena.kit.blast), BOLT_BLUE),
  ],
  splash: [8, (shot, trace, gone) => drawImpact(shot, trace, gone, CELL, shot.colourOf('rage'))],
  parry: [10, (shot, trace, gone) => drawImpact(shot, trace, gone, 2.5 * CELL, 0x60ffc0)],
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
    drawMissile(shot, bolt, bolt.size * (bolt.damage < kit.damage ? 0.35 : 0.75), BOLT_BLUE);
  }
}

/** Whatever else flies or flashes, over the bugs. */
export function drawSpells(shot: Shot): void {
  const { arena, overtime } = shot;
  const { student, swarm, thunder, traces } = arena;
  if (thunder.left > 0 && overtime === 0) drawZone(shot, thunder.radius);
  for (const spark of sparksOf(arena)) drawMissile(shot, spark, CELL / 5, 0x40ffe0);
  for (const spit of swarm.spits)
    drawMissile(shot, spit, CELL / 4, shot.colourOf('rage'), 0xffd060);
  for (const trace of traces) {
    const [ticks = 0, draw] = TRACES[trace.kind] ?? [];
    const age = arena.turn + overtime - trace.turn;
    if (age < ticks && isInSight(student, trace.at)) draw?.(shot, trace, age / ticks);
  }
}

/** Gold until it is lit, and then blue. Its ring shows where to stay, and fills as it lights. */
function drawRune({ arena, camera, pixels, time, colourOf }: Shot, rune: SlowRune): void {
  const [x, y] = camera.pixelOf(rune.place);
  const { scale } = camera;
  const charged = rune.charge / LIGHTING_TICKS;
  const isSealed = !rune.isLit && Boolean(arena.runes.lastStand);
  const colour = rune.isLit ? BOLT_BLUE : isSealed ? colourOf('rage') : GOLD;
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
  const size = Math.max(8, sizeAt(scale));
  const [left, top] = [x - (size >> 1), y - (size >> 1)];
  const dots = RUNE.dots({ size, colour });
  drawOutline(pixels, left, top, dots);
  drawDots(pixels, left, top, dots);
  for (let mote = 0; mote < 4 && !rune.isLit; mote++) {
    const [right, down] = stepAt(90 * mote + 45 + 60 * time);
    pixels.dot(x + 2.2 * scale * right, y + 2.2 * scale * down, colour);
  }
}

/** A ball of light, if it is in sight. */
function drawMissile(
  { arena, camera, pixels }: Shot,
  at: Point,
  size: number,
  colour: number,
  core = WHITE,
): void {
  if (!isInSight(arena.student, at)) return;
  drawOrb(pixels, camera.pixelOf(at), Math.max(0.6, camera.pixelsIn(size)), colour, core);
}

/** Where a bolt or spit has struck. */
function drawImpact(
  { camera, pixels }: Shot,
  { at, turn }: Trace,
  gone: number,
  reach: number,
  colour: number,
): void {
  drawBurst(pixels, camera.pixelOf(at), camera.pixelsIn(reach), colour, gone, turn + at.x);
}

/** From above the picture, or from the bug before. Its shape changes once, unless nothing may flash. */
function drawLightning(shot: Shot, { at, from, turn }: Trace, gone: number): void {
  const { camera, pixels, isAnimated } = shot;
  const [x, y] = camera.pixelOf(at);
  const seed = at.x + turn + Number(isAnimated && gone > 0.4);
  const start = from ? camera.pixelOf(from) : ([x + (scatter(at.x, at.y) - 0.5) * y, -1] as const);
  pixels.glow(x, y, (from ? 1.2 : 2) * camera.scale, 0x70a0ff, 1.2 * (1 - gone));
  drawFork(pixels, {
    from: start,
    to: [x, y],
    scale: camera.scale,
    seed,
    share: 1.4 * (1 - gone),
    generations: from ? 0 : 2,
  });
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
  drawWave(pixels, camera.pixelOf(at), camera.pixelsIn(FLARE.reach), PALE_BLUE, gone);
}
