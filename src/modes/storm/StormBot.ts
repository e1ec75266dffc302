// A fair player of the storm: it sees what a person sees, a quarter of a second late, and has no mouse.
import type { Position } from '../../core/geometry.js';
import type { Bot } from '../../engine/Rules.js';
import { FOOTPRINT } from './world/Body.js';
import { CHOICE_KEYS, fireInput, moveInput, THUNDER_KEY, TICK_KEY } from './inputs.js';
import { RING } from './cave/Runes.js';
import {
  ahead,
  bearingOf,
  CELL,
  isInSight,
  isWithin,
  turnBetween,
  type Point,
} from './world/space.js';
import { THUNDER } from './spells/Thunder.js';
import type { Storm } from './Storm.js';
import { LOW_HEALTH } from './world/Student.js';
import { SECOND } from './world/time.js';

const REACTION_TICKS = Math.ceil(SECOND / 4);
/** It changes its mind at most this often, as fingers do. */
const DECISION_TICKS = 4;
/** How far along a heading it looks, to judge it. */
const STRIDE = 1.5 * CELL;
/** Thunder is worth its cost for so many bugs, and with little health for two. */
const CROWD = 5;

/** Something to keep away from. One with a `line` is coming along that bearing. */
interface Threat extends Point {
  readonly line?: number;
}

/** Follows the panel's arrow with the wand on automatic, and backs away from what it has seen. */
export class StormBot implements Bot {
  /** What was in sight at each of the last ticks, the oldest first. */
  private readonly glimpses: Threat[][] = [];
  private readonly waiting: string[] = [];

  /** `game` is only read. */
  constructor(private readonly game: Storm) {}

  /** Each call is taken to be followed by the playing of its key. */
  nextKey(): string {
    if (this.waiting.length === 0) this.waiting.push(...this.decide(), TICK_KEY);
    return this.waiting.shift() as string;
  }

  /** It plans no further than the arrow points. */
  route(): Position[] {
    return [];
  }

  /** The inputs before the next tick. It has no taste in upgrades, and takes the first. */
  private decide(): string[] {
    const { arena, offers, canThunder } = this.game;
    const { student, wand, turn, thunder } = arena;
    if (this.glimpses.push(this.look()) > REACTION_TICKS + 1) this.glimpses.shift();
    if (offers.length > 0) return [CHOICE_KEYS[0]];
    if (turn % DECISION_TICKS !== 0) return [];
    const [threats] = this.glimpses;
    const heading = this.bestHeading(threats);
    const near = threats.filter((threat) => isWithin(threat, student, THUNDER.reach - CELL)).length;
    const wantsThunder = near >= (student.health <= LOW_HEALTH ? 2 : CROWD);
    return [
      ...(wand.isFiring ? [] : [fireInput(true)]),
      ...(heading === student.heading ? [] : [moveInput(heading)]),
      ...(wantsThunder && canThunder && thunder.left === 0 ? [THUNDER_KEY] : []),
    ];
  }

  /** The bugs and shots in sight. */
  private look(): Threat[] {
    const { student, swarm } = this.game.arena;
    const bugs = swarm.bugs.filter(({ isAlive }) => isAlive);
    return [
      ...bugs.map(({ x, y, state, traits, bearing }) => ({
        x,
        y,
        line: state === 'attacking' && traits.kind === 'racer' ? bearing : undefined,
      })),
      ...swarm.spits.map(({ x, y, bearing }) => ({ x, y, line: bearing })),
    ].filter((threat) => isInSight(student, threat));
  }

  /** The heading, or the stop, that best weighs the goal against the threats. */
  private bestHeading(threats: readonly Threat[]): number | null {
    const { student, cave, runes } = this.game.arena;
    const rune = runes.attendedBy(student);
    const way = runes.wayFrom(student)?.bearing ?? 0;
    const worth = (heading: number | null): number => {
      const there = heading === null ? student : ahead(student, heading, STRIDE);
      const next = heading === null ? student : ahead(student, heading, CELL / 2);
      let score = heading === null ? 0 : 90 - Math.abs(turnBetween(heading, way));
      if (rune)
        score = isWithin(there, rune.place, RING - CELL)
          ? Number(heading === null) * 20
          : score - 90;
      if (!cave.fits(next.x, next.y, FOOTPRINT)) score -= 40;
      for (const point of [next, there])
        if (cave.isOpen(point.x, point.y) && !cave.safe[cave.cellUnder(point)]) score -= 35;
      return threats.reduce((sum, threat) => sum - dangerOf(threat, there), score);
    };
    return [null, 0, 45, 90, 135, 180, 225, 270, 315]
      .map((heading) => ({ heading, score: worth(heading) }))
      .reduce((best, each) => (each.score > best.score ? each : best)).heading;
  }
}

/** How bad it is to be at a point, on the scale of a turn in degrees. */
function dangerOf(threat: Threat, at: Point): number {
  const { line } = threat;
  if (line !== undefined && Math.abs(turnBetween(line, bearingOf(threat, at))) < 12) return 150;
  let danger = 0;
  for (let cells = 6; cells > 0 && isWithin(threat, at, cells * CELL); cells--) danger += 30;
  return danger;
}
