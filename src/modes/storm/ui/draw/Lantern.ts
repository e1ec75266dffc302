// The light round the student: it falls off to the edge of sight, and the rock casts shadows in it.
import { clamp } from '../../../../core/geometry.js';
import { brightnessAt } from '../../../../ui/art/lights.js';
import { lit, shaded } from '../../../../ui/draw/colours.js';
import type { StormCave } from '../../cave/StormCave.js';
import { CELL, SIGHT, type Point } from '../../world/space.js';
import { stepAt, type Shot } from './Shot.js';
import { Texture } from './Texture.js';

const RAYS = 360;
const RAY_STEP = CELL / 5;
/** Light goes this far into the rock, so that its face shows, and then fades over as much again. */
const DEPTH = CELL;
const IN_SHADOW = 0.64;

/** Lights the ground of one cave at one scale. What depends only on a pixel's offset from the student is worked out once. */
export class Lantern {
  private readonly halfWidth: number;
  private readonly halfHeight: number;
  private readonly brightness: Float32Array;
  private readonly distances: Float32Array;
  private readonly rays: Uint16Array;
  private readonly reaches = new Float32Array(RAYS);
  private readonly texture: Texture;

  constructor(
    private readonly cave: StormCave,
    readonly scale: number,
  ) {
    this.halfWidth = Math.ceil((SIGHT.across / CELL) * scale);
    this.halfHeight = Math.ceil((SIGHT.down / CELL) * scale);
    const width = 2 * this.halfWidth + 1;
    const size = width * (2 * this.halfHeight + 1);
    this.texture = new Texture(cave, scale, width);
    this.brightness = new Float32Array(size);
    this.distances = new Float32Array(size);
    this.rays = new Uint16Array(size);
    for (let index = 0; index < size; index++) {
      const x = (((index % width) - this.halfWidth) / scale) * CELL;
      const y = ((Math.floor(index / width) - this.halfHeight) / scale) * CELL;
      this.brightness[index] = lightAt(x, y);
      this.distances[index] = Math.hypot(x, y);
      this.rays[index] = Math.round(RAYS * (1 + Math.atan2(x, -y) / (2 * Math.PI))) % RAYS;
    }
  }

  /** Draws the ground and the rock. */
  draw({ pixels, camera, arena, alarm, glare, colourOf }: Shot): void {
    const alarmColour = shaded(colourOf('rage'), 0.82);
    const { halfWidth, halfHeight, brightness, distances, rays, reaches, texture } = this;
    const [middleX, middleY] = camera.pixelOf(arena.student).map(Math.floor);
    this.castRays(arena.student);
    const [left, right] = [
      Math.max(0, middleX - halfWidth),
      Math.min(pixels.width - 1, middleX + halfWidth),
    ];
    for (
      let y = Math.max(0, middleY - halfHeight);
      y <= Math.min(pixels.height - 1, middleY + halfHeight);
      y++
    ) {
      let index = (y - middleY + halfHeight) * (2 * halfWidth + 1) + left - middleX + halfWidth;
      for (let x = left; x <= right; x++, index++) {
        const light = brightness[index];
        if (light === 0) continue;
        const hidden = clamp((distances[index] - reaches[rays[index]]) / DEPTH, 0, 1);
        const factor = (light + glare * Math.min(light, 0.5)) * (1 - (1 - IN_SHADOW) * hidden);
        const colour = shaded(texture.colourAt(x + camera.left, y + camera.top), factor);
        pixels.colours[y * pixels.width + x] =
          alarm > 0 && light < 0.4 ? lit(colour, alarmColour, alarm * (0.8 - 2 * light)) : colour;
      }
    }
  }

  /** Finds how far the light gets at each bearing. */
  private castRays({ x, y }: Point): void {
    for (let ray = 0; ray < RAYS; ray++) {
      const [right, down] = RAY_STEPS[ray];
      let reach = 0;
      while (reach < SIGHT.across && this.cave.isOpen(x + right * reach, y + down * reach))
        reach += RAY_STEP;
      this.reaches[ray] = reach + DEPTH;
    }
  }
}

const RAY_STEPS = Array.from({ length: RAYS }, (_, ray) => stepAt((360 * ray) / RAYS));

/** The light at an offset from the student. */
export function lightAt(right: number, down: number): number {
  return brightnessAt(Math.hypot(right / SIGHT.across, down / SIGHT.down));
}
