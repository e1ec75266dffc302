// The student and their wand, in pixels.
import { mixed } from '../../../../ui/draw/colours.js';
import { ahead, CELL } from '../../world/space.js';
import { LOW_HEALTH } from '../../world/Student.js';
import { BOLT_BLUE } from './drawSpells.js';
import { stepAt, type Shot } from './Shot.js';

/** A figure's rows, with spaces between them. A side view faces right. */
interface Figure {
  readonly front: string;
  readonly side: string;
  /** Three frames of the legs, standing and walking. */
  readonly standing: readonly string[];
  readonly walking: readonly string[];
}

const TINY: Figure = {
  front: '.s. cwc',
  side: '.s. bw.',
  standing: ['.w. p.p', '.w. p.p', '.w. p.p'],
  walking: ['.w. p.p', '.w. .p.', '.w. pp.'],
};
const SMALL: Figure = {
  front: '.hhh. .sss. cwwwc',
  side: '.hhh. .hss. bwww.',
  standing: ['swwws .p.p. .w.w.', 'swwws .p.p. .w.w.', 'cwwwc sp.ps .w.w.'],
  walking: ['bwws. .p.p. w...w', 'bwsw. ..p.. ..w..', 'bsww. .pp.. .w.w.'],
};
const LARGE: Figure = {
  front: '..hhhhh.. .hhhhhhh. .hsshssh. .sksssks. ..sssss.. .ccwwwcc. cwwwwwwwc cwwwwwwwc',
  side: '..hhhhh.. .hhhhhhh. .hhhshss. .hhsssks. ..hsssss. .bccwww.. bbwwcww.. bbwwcww..',
  standing: [
    'swwwwwwws ..ppppp.. ..pp.pp.. .www.www.',
    'cwwwwwwwc s.ppppp.s ..pp.pp.. .www.www.',
    'swwwwwwws ..ppppp.. ..pp.pp.. .www.ww..',
  ],
  walking: [
    'bbwwwcs.. ..ppppp.. .pp...pp. ww.....ww',
    'bbwwsww.. ..pppp... ...pp.... ...www...',
    'bbswwww.. ..ppppp.. ..pp.pp.. .ww..www.',
  ],
};
const COLOURS: Readonly<Record<string, number>> = {
  h: 0xaf5f00,
  s: 0xffd7af,
  k: 0x202020,
  w: 0xffffff,
  c: 0x5fd7ff,
  b: 0x0087af,
  p: 0x0087d7,
};
const OUTLINE = 0x262626;
const HURT_TICKS = 8;
const BLOOD = 0xff2020;
const WAND = { near: CELL, far: 1.75 * CELL, colour: 0xd7af5f };
const ARROW_COLOUR = 0xffd700;
/** The two barbs and the shaft, from the tip: each one's turn from the bearing, and its length. */
const ARROW_STROKES = [
  [-135, 1],
  [135, 1],
  [180, 1.6],
];

/** They flash red when hurt, or without animation stay so for a second, and are reddened at low health. */
export function drawStudent(shot: Shot): void {
  const { arena, camera, pixels, time, isAnimated, overtime } = shot;
  const { student, kit } = arena;
  const { heading, health } = student;
  const [x, y] = camera.pixelOf(student);
  const figure = camera.scale < 2.3 ? TINY : camera.scale < 4.5 ? SMALL : LARGE;
  const zoom = Math.max(1, Math.floor(camera.scale / 5.5));
  const facing = heading === null || heading % 180 === 0 ? 0 : heading < 180 ? 1 : -1;
  const legs =
    heading === null
      ? figure.standing[Math.floor(2 * time) % 3]
      : figure.walking[Math.floor(arena.turn / 4) % 3];
  const rows = `${facing ? figure.side : figure.front} ${legs}`.split(' ');
  const isHurt = arena.traces.some(
    ({ kind, turn }) => kind === 'wound' && (arena.turn - turn < HURT_TICKS || !isAnimated),
  );
  const redness = isHurt ? 0.9 : health < LOW_HEALTH ? 0.55 : 0;
  const fallen = health === 0 ? Math.min(1, overtime / 10) : 0;

  const dots = rows.flatMap((text, row) =>
    [...text.matchAll(/\w/g)].map(({ 0: letter, index }) => ({
      left: x + zoom * (index - (text.length - 1) / 2) * (facing || 1),
      top:
        y +
        zoom *
          Math.round((row - 0.65 * rows.length) * (1 - 0.7 * fallen) + 0.25 * fallen * rows.length),
      colour: mixed(COLOURS[letter], BLOOD, redness),
    })),
  );
  // A dark edge keeps them in view in the thick of the lightning.
  for (const { left, top } of dots) {
    pixels.fill(left - 1, top, zoom + 2, zoom, OUTLINE);
    pixels.fill(left, top - 1, zoom, zoom + 2, OUTLINE);
  }
  for (const { left, top, colour } of dots) pixels.fill(left, top, zoom, zoom, colour);
  if (student.isShielded(kit)) pixels.ring(x, y - zoom, 0.68 * rows.length * zoom, 0x87ffd7, 0.55);
  if (health > 0) drawWand(shot);
}

/** It circles the student, and its tip twinkles. */
function drawWand({ arena: { student, wand }, camera, pixels, time }: Shot): void {
  const tip = camera.pixelOf(ahead(student, wand.bearing, WAND.far));
  pixels.line(...camera.pixelOf(ahead(student, wand.bearing, WAND.near)), ...tip, WAND.colour);
  pixels.glow(...tip, camera.scale * (Math.floor(3 * time) % 2 ? 0.6 : 0.45), BOLT_BLUE, 1);
  pixels.dot(...tip, 0xafffff);
}

/** The arrow on the ground. A dark edge keeps it in view on a rune, which is gold too. */
export function drawArrow({ arrow, camera, pixels }: Shot): void {
  if (!arrow) return;
  const tip = camera.pixelOf(arrow.at);
  const length = Math.max(3, 0.7 * camera.scale);
  const stroke = (x: number, y: number, colour: number): void => {
    for (const [side, part] of ARROW_STROKES) {
      const [right, down] = stepAt(45 * Math.round(arrow.bearing / 45) + side);
      pixels.line(x, y, x + part * right * length, y + part * down * length, colour);
    }
  };
  for (const [right, down] of [0, 90, 180, 270].map(stepAt))
    stroke(tip[0] + right, tip[1] + down, OUTLINE);
  stroke(...tip, ARROW_COLOUR);
}
