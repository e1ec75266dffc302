// Which picture each tile of a game has.
import type { Ink } from '../draw/palette.js';
import { INSTRUCTOR, LADDER, OPEN_DOOR, SHUT_DOOR, SKILL, STUDENT, TA } from './cast.js';
import type { Ground } from './Ground.js';
import { THEMES } from './Masonry.js';
import type { Facing, Sprite } from './Sprite.js';

/** How a tile looks as a picture. */
export interface Look {
  readonly sprite: Sprite;
  /** In place of the sprite's own. */
  readonly ink?: Ink;
  /** In place of the way that it last went. */
  readonly facing?: Facing;
  /** A character that goes on it, such as a number. */
  readonly caption?: string;
  /** A character that goes by it, and tells its state. */
  readonly bubble?: string;
  /** Whether it lights the floor round it. */
  readonly glows?: boolean;
  /** Whether it moves from cell to cell, though it is no person. */
  readonly slides?: boolean;
}

/** The pictures of a game. */
export interface Art {
  readonly ground: Ground;
  /** By the name of a tile. One that has none, and is neither wall nor floor, shows its characters. */
  readonly looks: Readonly<Record<string, Look | undefined>>;
  /** Whether the game is in characters until the player asks for tiles. */
  readonly isOptional?: boolean;
}

/** For any game in a maze. */
export const MAZE_ART: Art = {
  ground: THEMES.school,
  looks: {
    you: { sprite: STUDENT },
    TA: { sprite: TA },
    'appeased TA': { sprite: TA, ink: 'calm', bubble: 'z' },
    Instructor: { sprite: INSTRUCTOR },
    skill: { sprite: SKILL, glows: true },
    ladder: { sprite: LADDER },
    'shut door': { sprite: SHUT_DOOR },
    'open door': { sprite: OPEN_DOOR },
  },
};

/** The classic game is the assignment's grid of ASCII. */
export const CLASSIC_ART: Art = { ...MAZE_ART, isOptional: true };
