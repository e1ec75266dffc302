// The wand that circles the student.
import { ahead, asBearing, bearingOf, isInSight, SIGHT, turnedTowards } from '../world/space.js';
import { nearestTarget, type World } from '../world/World.js';
import { Bolt } from './Bolt.js';

const SIDE_DAMAGE = 3;
const FAN_DEGREES = 14;
/** A wand that aims itself turns this far in a tick, so a hand on the mouse is quicker. */
const SWING_DEGREES = 24;
/** How far from the student a bolt begins. It is within their footprint, and so never in the rock. */
const MUZZLE = 390;

/** Fires for as long as it is told to. */
export class Wand {
  bearing = 90;
  /** Whether it points at the nearest bug by itself. */
  isAuto = true;
  isFiring = false;
  /** The ticks until it can fire again. */
  wait = 0;

  /** Aims and fires for one tick. Returns the new bolts. */
  act(world: World): Bolt[] {
    const { student, kit } = world;
    if (this.isAuto) this.swing(world);
    if (this.wait > 0) this.wait--;
    if (!this.isFiring || this.wait > 0) return [];
    this.wait = student.heading === null ? kit.reloadAtRest : kit.reload;
    const { x, y } = ahead(student, this.bearing, MUZZLE);
    return Array.from({ length: 1 + 2 * kit.sideBolts }, (_, index) => {
      const side = index - kit.sideBolts;
      return new Bolt(
        x,
        y,
        asBearing(this.bearing + side * FAN_DEGREES),
        side ? SIDE_DAMAGE : kit.damage,
      );
    });
  }

  /** Turns towards the nearest bug that it could hit or, with none, the way that the student walks. */
  private swing({ targets, student, cave }: World): void {
    const prey = nearestTarget(
      targets,
      student,
      SIGHT.across,
      (target) => isInSight(student, target) && cave.isClear(student, target),
    );
    const wanted = prey ? bearingOf(student, prey) : student.heading;
    this.bearing = turnedTowards(this.bearing, wanted ?? this.bearing, SWING_DEGREES);
  }
}
