// The cards. Each is used once, and takes the student's turn.
import { moved, stepsApart, type Direction, type Position } from '../../core/geometry.js';
import type { Assistant } from '../rooms/people/Assistant.js';
import { CALM_TURNS } from '../rooms/Room.js';

/** What a card can see of a floor, and do to it. */
export interface CardTarget {
  readonly height: number;
  readonly width: number;
  readonly here: Position;
  /** The Instructor's floor has none. */
  readonly ladder: Position | undefined;
  /** Whether someone could be put on a cell: it is on the floor, can be stood on, and has no box or TA. */
  isFree(at: Position): boolean;
  /** Whether a cell is plain floor with no box or card on it. Someone may stand there. */
  isBare(at: Position): boolean;
  /** Whether a cell has a wall, a box, a hole or a shut gate. The floor's edge is none of these. */
  isObstacle(at: Position): boolean;
  /** The TA on a cell. The Instructor is none. */
  taAt(at: Position): Assistant | undefined;
  /** The first TA that the student can see one way. */
  taInLine(direction: Direction): Assistant | undefined;
  /** Each of these moves someone to a free cell, as a step there would. */
  moveStudent(to: Position): void;
  moveTa(ta: Assistant, to: Position): void;
  swapWith(ta: Assistant): void;
  dismiss(ta: Assistant): void;
  /** Replaces whatever a cell has. */
  build(at: Position, what: 'floor' | 'hole' | 'box'): void;
  leaveDecoy(turns: number): void;
  freeze(turns: number): void;
  delayBell(turns: number): void;
}

/** A skill with a name. */
export abstract class Card {
  abstract readonly name: string;
  /** What it does, in a line. */
  abstract readonly rule: string;
  /** Whether it is played in a direction. */
  readonly isAimed: boolean = true;

  /** Does what it does, or returns false and changes nothing. One that is not aimed gets any direction. */
  abstract play(floor: CardTarget, direction: Direction): boolean;
}

/** The semester's demonstration. */
class Sleep extends Card {
  readonly name = 'sleep';
  readonly rule = `Everyone freezes for ${CALM_TURNS - 1} moves; walk through them.`;
  override readonly isAimed = false;

  /** Always possible. */
  play(floor: CardTarget): boolean {
    floor.freeze(CALM_TURNS);
    return true;
  }
}

/** The way past a TA who fills a corridor. */
class Swap extends Card {
  readonly name = 'swap';
  readonly rule = 'Trade places with the first TA in line.';

  /** At any distance. */
  play(floor: CardTarget, direction: Direction): boolean {
    const ta = floor.taInLine(direction);
    if (ta) floor.swapWith(ta);
    return ta !== undefined;
  }
}

/** A short cut that no TA can follow. */
class Goto extends Card {
  readonly name = 'goto';
  readonly rule = 'Jump the wall beside you, however thick.';

  /** A box or a hole is jumped too. */
  play(floor: CardTarget, direction: Direction): boolean {
    let steps = 1;
    while (floor.isObstacle(moved(floor.here, direction, steps))) steps++;
    const to = moved(floor.here, direction, steps);
    if (steps === 1 || !floor.isFree(to)) return false;
    floor.moveStudent(to);
    return true;
  }
}

/** A door to shut behind you. */
class Malloc extends Card {
  readonly name = 'malloc';
  readonly rule = 'Take a step, and put a box down behind you.';

  /** The box needs plain floor. */
  play(floor: CardTarget, direction: Direction): boolean {
    const [from, to] = [floor.here, moved(floor.here, direction)];
    if (!floor.isFree(to) || !floor.isBare(from) || floor.taAt(from)) return false;
    floor.moveStudent(to);
    floor.build(from, 'box');
    return true;
  }
}

/** It reaches as far as a TA who is about to catch you. */
class Free extends Card {
  readonly name = 'free';
  readonly rule = 'Open a hole two cells away; a TA there falls in.';

  /** Even behind a wall. */
  play(floor: CardTarget, direction: Direction): boolean {
    const at = moved(floor.here, direction, 2);
    const ta = floor.taAt(at);
    if (!floor.isBare(at) || !(ta ?? floor.isFree(at))) return false;
    if (ta) floor.dismiss(ta);
    floor.build(at, 'hole');
    return true;
  }
}

/** For a floor of chasers. */
class Fork extends Card {
  private readonly turns = 8;
  readonly name = 'fork';
  readonly rule = `Take a step, and leave chasers a decoy for ${this.turns} turns.`;

  /** The decoy also bars every TA's way and sight. */
  play(floor: CardTarget, direction: Direction): boolean {
    const to = moved(floor.here, direction);
    if (!floor.isFree(to)) return false;
    floor.leaveDecoy(this.turns);
    floor.moveStudent(to);
    return true;
  }
}

/** A short cut that stays open. */
class Break extends Card {
  readonly name = 'break';
  readonly rule = 'Smash the wall beside you, and step into the gap.';

  /** A box, a hole or a gate gives way too. */
  play(floor: CardTarget, direction: Direction): boolean {
    const at = moved(floor.here, direction);
    if (!floor.isObstacle(at) || floor.taAt(at)) return false;
    floor.build(at, 'floor');
    floor.moveStudent(at);
    return true;
  }
}

/** Many steps for one turn. */
class While extends Card {
  readonly name = 'while';
  readonly rule = 'Dash straight on, while the way is clear.';

  /** Nothing on the way is touched. */
  play(floor: CardTarget, direction: Direction): boolean {
    const to = farthest(floor, floor.here, direction);
    if (to) floor.moveStudent(to);
    return to !== undefined;
  }
}

/** An early return, past whatever guards the last few steps. */
class Return extends Card {
  private readonly reach = 4;
  readonly name = 'return';
  readonly rule = `Jump to the ladder from up to ${this.reach} cells away.`;
  override readonly isAimed = false;

  /** Walls make no difference. */
  play(floor: CardTarget): boolean {
    const { ladder, here } = floor;
    if (!ladder || stepsApart(here, ladder) > this.reach || !floor.isFree(ladder)) return false;
    floor.moveStudent(ladder);
    return true;
  }
}

/** Room to breathe. */
class Push extends Card {
  readonly name = 'push';
  readonly rule = 'Shove the first TA in line away, and take a step.';

  /** The TA goes as far as it can, which must be one cell at least. */
  play(floor: CardTarget, direction: Direction): boolean {
    const ta = floor.taInLine(direction);
    const to = ta && farthest(floor, [ta.getRow(), ta.getCol()], direction);
    if (!to) return false;
    floor.moveTa(ta, to);
    const ahead = moved(floor.here, direction);
    if (floor.isFree(ahead)) floor.moveStudent(ahead);
    return true;
  }
}

/** One TA fewer, and one thing more in the way. */
class Cast extends Card {
  readonly name = 'cast';
  readonly rule = 'Turn the first TA in line into a box.';

  /** The box needs plain floor. */
  play(floor: CardTarget, direction: Direction): boolean {
    const ta = floor.taInLine(direction);
    if (!ta || !floor.isBare([ta.getRow(), ta.getCol()])) return false;
    floor.dismiss(ta);
    floor.build([ta.getRow(), ta.getCol()], 'box');
    return true;
  }
}

/** Time for one more detour. */
class Realloc extends Card {
  readonly name = 'realloc';
  readonly rule = 'The bell rings 12 turns later.';
  override readonly isAimed = false;

  /** Always possible. */
  play(floor: CardTarget): boolean {
    floor.delayBell(12);
    return true;
  }
}

export const CARDS: readonly Card[] = [
  Sleep,
  Swap,
  Goto,
  Malloc,
  Free,
  Fork,
  Break,
  While,
  Return,
  Push,
  Cast,
  Realloc,
].map((Kind) => new Kind());

/** The card of a name that is known to be one. */
export function cardNamed(name: string): Card {
  return CARDS.find((card) => card.name === name) as Card;
}

/** The last of the free cells that lie in a row one way from a cell, if there are any. */
function farthest(floor: CardTarget, from: Position, direction: Direction): Position | undefined {
  let steps = 0;
  while (floor.isFree(moved(from, direction, steps + 1))) steps++;
  return steps > 0 ? moved(from, direction, steps) : undefined;
}
