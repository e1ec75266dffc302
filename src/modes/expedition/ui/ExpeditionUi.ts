// How an expedition looks.
import type { Game } from '../../../core/Game.js';
import { DIRECTIONS } from '../../../core/geometry.js';
import type { Tile } from '../../../core/view.js';
import { TILES } from '../../../maze/view/mazeView.js';
import { CLIMB_KEY } from '../../../maze/rules.js';
import { drawSurroundings } from '../../../ui/grid/overview.js';
import type { Picture } from '../../../ui/grid/Viewport.js';
import { ModeUi } from '../../../engine/ModeUi.js';
import type { Launcher, MenuEntry } from '../../../engine/Launcher.js';
import { BALANCE } from '../balance.js';
import { BOLT_KEYS, SWAP_KEY, THUNDER_KEY, WAIT_KEY } from '../keys.js';
import { caveTile, monsterTile, WEAPON_TILES } from '../cave/tiles.js';
import type { ExpeditionState } from '../types.js';
import { WEAPONS, type Weapon } from '../weapons.js';
import { CAVE_ART } from './art.js';
import { CAVE_EFFECTS } from './effects.js';

const BEST_AGAINST: Readonly<Record<Weapon, string>> = {
  sword: 'liches',
  bow: 'goblins',
  staff: 'trolls',
};

const SKETCH_ROWS = [
  '  ###  ##  ',
  ' ##.####.# ',
  '##.....G.##',
  '#.&..*....#',
  '##......t.#',
  ' ##.).M..##',
  '  ######## ',
];
const SKETCH_TILES: Readonly<Record<string, Tile>> = {
  '*': TILES.student,
  G: monsterTile('goblin', 'chasing'),
  t: monsterTile('troll', 'asleep'),
  ')': WEAPON_TILES.bow,
};
/** For the menu. */
const SKETCH: Picture = {
  height: SKETCH_ROWS.length,
  width: SKETCH_ROWS[0].length,
  tileAt: (row, col) =>
    SKETCH_TILES[SKETCH_ROWS[row][col]] ?? caveTile(SKETCH_ROWS[row][col], true),
};

/** Its help, keys and effects, and the form that starts one. */
export class ExpeditionUi extends ModeUi {
  readonly help = [
    'THE EXPEDITION',
    'Step on every rune (&) of a level to unseal its ladder (^), or on the last level the Instructor (%). The panel points the way, with north up. A rune destroys the monsters near it and heals you; nothing else does.',
    '',
    'Goblins (g), trolls (t) and liches (l) show a z when asleep, a ? when wandering, a ! when chasing and an X when about to attack. When one is beside you, you duel to the end. The bow is best against goblins, the sword against liches, the staff against trolls. Soften them first with bolts and thunder.',
    '',
    'Dead walls (M) wake as you come near, and bite on each turn that you spend beside them. Rubble (::) may hide an ambush. A sword (/), a bow ()) or a staff (|) can be swapped for your weapon.',
  ];
  override readonly keys = {
    [CLIMB_KEY]: 'climb',
    [THUNDER_KEY]: 'thunder',
    ...Object.fromEntries(DIRECTIONS.map(({ name }, index) => [BOLT_KEYS[index], `bolt ${name}`])),
    [SWAP_KEY]: 'swap weapons',
    [WAIT_KEY]: 'wait',
  };
  override readonly art = CAVE_ART;
  override readonly effects = CAVE_EFFECTS;
  override readonly hidesMap = true;

  /** Opens the choice of a weapon. */
  override entries(launcher: Launcher): MenuEntry[] {
    const details = WEAPONS.map((weapon) => {
      const { hit, damage } = BALANCE.weapons[weapon];
      return [
        weapon,
        `${damage} damage, hits ${String(Math.round(100 * hit)).padStart(3)}%, best against ${BEST_AGAINST[weapon].padEnd(7)}`,
      ];
    });
    const form = {
      introduction:
        'Climb out of the caves under the CS building. Light every rune on a level to open its way out.',
      details: Object.fromEntries(details),
    };
    return [
      {
        label: 'Expedition',
        hotkey: 'X',
        shelf: 'more',
        line: 'A roguelike in turns: light the runes of dark caves, and duel.',
        picture: (canvas, area) =>
          drawSurroundings(canvas, area, { grid: SKETCH, student: [3, 5], sight: 5 }, CAVE_ART),
        run: () => launcher.setUp(form),
      },
    ];
  }

  /** The kills. */
  override figuresOf({ state }: Game): Record<string, number> {
    return { Kills: (state as ExpeditionState).kills };
  }
}
