// The pages of the storm's manual: a title, a few words, and a sketch for the picture.
import { aimInput, fireInput, moveInput, STOP_KEY, THUNDER_KEY } from '../../inputs.js';
import { LIGHTING_TICKS } from '../../cave/Runes.js';
import { SECOND } from '../../world/time.js';
import { UPGRADE_NAMES, UPGRADES, type UpgradeName } from '../../upgrades.js';
import { BUG_ADVICE } from '../../wording.js';
import type { Sketch } from './DemoStorm.js';

/** One picture with its caption. */
export interface Page {
  readonly title: string;
  readonly text: string;
  readonly sketch: Sketch;
}

const FIRE = fireInput(true);

/** A sketch in a room with a wall along its top. `rows` are those below the wall, with `|` between them. */
function sketch(rows: string, inputs: Sketch['inputs'], ticks: number, still: number): Sketch {
  const drawn = ['#############', ...rows.split('|')];
  return {
    rows: Array.from({ length: 7 }, (_, row) => (drawn[row] ?? '').padEnd(13)),
    inputs,
    ticks,
    still,
  };
}

const CROWD = '            b||  @       b||            b';
const RING_OF_BUGS = 'b           b||      @|||b     b     b';
const FIRING = sketch(CROWD, { 0: [FIRE] }, 70, 17);
export const LAST_STAND = sketch(
  'b  r      f b||b     @     s||b           b|r  b     b  b',
  { 0: [FIRE], 24: [THUNDER_KEY] },
  65,
  16,
);

/** For the upgrades that the usual sketch would not show. */
const SHOWINGS: Partial<Record<UpgradeName, Sketch>> = {
  bounce: sketch('|||  @        b|            b', { 0: [aimInput(42), FIRE] }, 45, 14),
  homing: sketch('||  @|||       b   b', { 0: [aimInput(80), FIRE] }, 50, 12),
  pierce: sketch('|| @     b b b', { 0: [FIRE] }, 45, 10),
  blast: sketch('|          b| @        b b|          b', { 0: [FIRE] }, 45, 13),
  arcs: sketch('           b|| @    b||          b|       b', { 0: [FIRE] }, 55, 12),
  chill: sketch('|| @          b', { 0: [FIRE], 1: [fireInput(false)] }, 70, 30),
  sparks: sketch(RING_OF_BUGS, {}, 80, 22),
  cache: sketch(RING_OF_BUGS, { 4: [THUNDER_KEY], 30: [THUNDER_KEY] }, 65, 17),
  shield: sketch('||    @     b', {}, 50, 25),
  haste: sketch('||b @', { 0: [moveInput(90)] }, 55, 35),
};

/** The page of an upgrade, which is also its card. */
export function pageOf(upgrade: UpgradeName): Page {
  const { title, help } = UPGRADES[upgrade];
  return { title, text: help, sketch: { ...(SHOWINGS[upgrade] ?? FIRING), upgrade } };
}

/** Those on play first, and then the upgrades. */
export function manualPages(): Page[] {
  return [
    {
      title: 'Runes',
      text: `Light them all to win. Touch one and stay in its ring for ${LIGHTING_TICKS / SECOND} seconds. It then kills the bugs round it, heals you and offers an upgrade.`,
      sketch: sketch('|| @    &', { 0: [moveInput(90)], 26: [STOP_KEY] }, 205, 120),
    },
    {
      title: 'The wand',
      text: 'It aims where you point, and fires while you press. With auto-fire it picks the nearest bug by itself. It never runs out.',
      sketch: FIRING,
    },
    {
      title: 'Thunder',
      text: 'It calls lightning on every bug near you. It costs energy, which comes back slowly.',
      sketch: sketch(RING_OF_BUGS, { 10: [THUNDER_KEY] }, 60, 21),
    },
    {
      title: 'Dead walls',
      text: 'Purple rock wakes as you come near, and stings for as long as you stay beside it. It cannot be killed.',
      sketch: sketch('   MMMMMMM|| @', { 0: [moveInput(90)] }, 70, 30),
    },
    {
      title: 'The last stand',
      text: 'The last rune is sealed. Touch it, and live through twice as many bugs until the seal breaks. Then light it, and you have won.',
      sketch: LAST_STAND,
    },
    {
      title: 'Bug: beetle',
      text: `Red eyes mean that it has seen you, and it is faster than you. ${BUG_ADVICE.beetle}`,
      sketch: sketch('||    @      b', {}, 75, 38),
    },
    {
      title: 'Bug: racer',
      text: BUG_ADVICE.racer,
      sketch: sketch('||    @      r', { 14: [moveInput(180)], 26: [STOP_KEY] }, 48, 21),
    },
    {
      title: 'Bug: spitter',
      text: BUG_ADVICE.spitter,
      sketch: sketch('||   @      s', { 26: [moveInput(180)], 38: [STOP_KEY] }, 58, 34),
    },
    {
      title: 'Bug: forker',
      text: `${BUG_ADVICE.forker} ${BUG_ADVICE.mite}`,
      sketch: sketch('||  @        f', { 0: [FIRE] }, 75, 20),
    },
    ...UPGRADE_NAMES.map(pageOf).map((page) => ({ ...page, title: `Upgrade: ${page.title}` })),
  ];
}
