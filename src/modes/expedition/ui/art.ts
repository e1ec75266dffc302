// The picture of each tile of an expedition.
import { MAZE_ART, type Art, type Look } from '../../../ui/art/Art.js';
import * as cave from '../../../ui/art/cavePieces.js';
import { Rock } from '../../../ui/art/Rock.js';
import type { Sprite } from '../../../ui/art/Sprite.js';
import type { MonsterKind } from '../balance.js';
import { CAVE_TILES, monsterTile, WEAPON_TILES } from '../cave/tiles.js';
import { MOODS } from '../types.js';

export const MONSTERS: Readonly<Record<MonsterKind, Sprite>> = {
  goblin: cave.GOBLIN,
  troll: cave.TROLL,
  lich: cave.LICH,
};

/** Each monster in each mood, which its bubble tells. */
const MONSTER_LOOKS = Object.entries(MONSTERS).flatMap(([kind, sprite]) =>
  MOODS.map((mood): [string, Look] => {
    const { name, badge } = monsterTile(kind as MonsterKind, mood);
    return [name, { sprite, bubble: badge }];
  }),
);

export const CAVE_ART: Art = {
  ground: new Rock(),
  looks: {
    ...MAZE_ART.looks,
    ...Object.fromEntries(MONSTER_LOOKS),
    [CAVE_TILES.rubble.name]: { sprite: cave.RUBBLE },
    [CAVE_TILES.rune.name]: { sprite: cave.RUNE, glows: true },
    [CAVE_TILES.litRune.name]: { sprite: cave.RUNE, ink: 'water', glows: true },
    [CAVE_TILES.deadWall.name]: { sprite: cave.DEAD_WALL },
    [WEAPON_TILES.sword.name]: { sprite: cave.SWORD },
    [WEAPON_TILES.bow.name]: { sprite: cave.BOW },
    [WEAPON_TILES.staff.name]: { sprite: cave.STAFF },
  },
};
