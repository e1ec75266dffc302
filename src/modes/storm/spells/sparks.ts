// The sparks that circle the student, after the upgrade While Loop.
import { ahead, asBearing, bearingOf, type Point } from '../world/space.js';
import { targetsTouching, type World } from '../world/World.js';

const ORBIT = 1900;
const DEGREES_PER_TICK = 11;
const SIZE = 450;
const DAMAGE = 3;

/** Where each spark is. That follows from the tick, so they have no state. */
export function sparksOf({ student, kit, turn }: World): Point[] {
  return Array.from({ length: kit.sparks }, (_, index) => {
    const degrees = turn * DEGREES_PER_TICK + Math.floor((360 * index) / kit.sparks);
    return ahead(student, asBearing(degrees), ORBIT);
  });
}

/** Burns the bugs that the sparks touch, and pushes them out. */
export function burnWithSparks(world: World): void {
  for (const spark of sparksOf(world)) {
    for (const target of targetsTouching(world.targets, spark, SIZE))
      world.wound(target, DAMAGE, bearingOf(world.student, target));
  }
}
