// The picture of each piece: in pixels where there is colour, and in ASCII everywhere.
import type { Ink } from '../../../ui/draw/palette.js';
import {
  BOX,
  DECOY,
  INSTRUCTOR,
  LADDER,
  PATROLLERS,
  POINTERS,
  PROCTORS,
  SKILL,
  START,
  STUDENT,
  type Rows,
} from '../pieces.js';

/** Stands in a look, in place of SKILL, for a skill that is a card with a name. */
export const CARD = '+';

/** In pixel art a dot lets the tile behind show through, and `*` is the piece's own ink. */
export interface Sprite {
  readonly name: string;
  readonly ink: Ink;
  /** Six pixels a side, and four. Two pixels make a character, one above the other. */
  readonly large: string;
  readonly small: string;
  /** Two rows of four characters. */
  readonly ascii: readonly [string, string];
}

/** The inks that the letters of the pixel art stand for. */
export const PIXEL_INKS: Readonly<Record<string, Ink>> = {
  k: 'ground',
  w: 'bright',
  s: 'skin',
  g: 'soft',
  d: 'faint',
  b: 'stone',
  n: 'wood',
  y: 'prize',
};

/** A sprite whose rows are written with spaces between them. */
function sprite(
  name: string,
  ink: Ink,
  large: string,
  small: string,
  ascii: [string, string],
): Sprite {
  return { name, ink, large, small, ascii };
}

export const SPRITES = {
  student: sprite(
    'you',
    'student',
    '.nnnn. .ssss. .ssss. ****** .****. .*..*.',
    '.nn. .ss. **** .**.',
    [' @@ ', ' /\\ '],
  ),
  patroller: sprite(
    'patroller',
    'warning',
    '.****. ****** .ssss. .****. ****** .*..*.',
    '**** .ss. **** *..*',
    [' TA ', '    '],
  ),
  chaser: sprite(
    'chaser',
    'enemy',
    '*....* ****** *w**w* ****** *wwww* .*..*.',
    '*..* w**w **** *..*',
    ['(CC)', '    '],
  ),
  proctor: sprite(
    'proctor',
    'instructor',
    '..**.. .wwww. *wkkw* .wwww. .****. ******',
    '.**. wkkw .**. ****',
    ['[oo]', '    '],
  ),
  mirror: sprite(
    'mirror',
    'exit',
    '.**ww. .**ww. ..*w.. ***www .**ww. .*..w.',
    '.*w. .*w. **ww *..w',
    ['|MM|', ' /\\ '],
  ),
  instructor: sprite(
    'Instructor',
    'instructor',
    'dddddd .dddd. .ssss. .*ww*. ****** ******',
    'dddd .ss. *ww* ****',
    ['<%%>', '/##\\'],
  ),
  decoy: sprite(
    'decoy',
    'accent',
    '.****. .*kk*. .****. ****** .****. .*..*.',
    '.**. .**. **** *.*.',
    [' && ', ' .. '],
  ),
  card: sprite(
    'card',
    'prize',
    '.wwww. .w**w. .w**w. .w**w. .wwww. ......',
    '.ww. .**. .ww. ....',
    ['.--.', '|$$|'],
  ),
  skill: sprite(
    'skill',
    'prize',
    '...... ..**.. .*w**. .****. ..**.. ......',
    '.... .w*. .**. ....',
    [' $$ ', ' $$ '],
  ),
  box: sprite('box', 'plank', 'nnnnnn n****n n*nn*n n*nn*n n****n nnnnnn', 'nnnn n**n n**n nnnn', [
    '+--+',
    '+--+',
  ]),
  ladder: sprite(
    'ladder',
    'calm',
    '*....* ****** *....* ****** *....* *....*',
    '**** *..* **** *..*',
    ['|^^|', '|^^|'],
  ),
  wall: sprite('wall', 'wall', '****** bbbbb* bbbbb* ****** bb*bbb bb*bbb', '**** bbb* **** b*bb', [
    '####',
    '####',
  ]),
  pointer: sprite(
    'pointer',
    'accent',
    '.****. *kkkk* *kkkk* *kkkk* *kkkk* .****.',
    '.**. *kk* *kk* .**.',
    ['/  \\', '\\__/'],
  ),
  plate: sprite(
    'plate',
    'item',
    '...... .****. .*dd*. .*dd*. .****. ......',
    '**** *dd* *dd* ****',
    ['    ', '[__]'],
  ),
  gate: sprite('gate', 'item', '****** *k**k* *k**k* *k**k* *k**k* ******', '**** *kk* *kk* ****', [
    '====',
    '====',
  ]),
  openGate: sprite(
    'open gate',
    'item',
    '**..** *....* ...... ...... *....* **..**',
    '*..* .... .... *..*',
    ['=  =', '=  ='],
  ),
  leak: sprite(
    'leak',
    'water',
    '.**... ..**** *.*..* ***... ..***. .**.**',
    '.**. **.* .*** **..',
    ['~~~~', '~~~~'],
  ),
  hole: sprite(
    'hole',
    'water',
    '.dddd. dkkkkd kkkkkk kkkkkk *kkkk* .****.',
    'dddd kkkk kkkk *kk*',
    ['\\xx/', '/xx\\'],
  ),
} as const;

const BY_SYMBOLS: readonly (readonly [string, Sprite])[] = [
  [`${START}${STUDENT}`, SPRITES.student],
  [PATROLLERS, SPRITES.patroller],
  ['C', SPRITES.chaser],
  [PROCTORS, SPRITES.proctor],
  ['M', SPRITES.mirror],
  [INSTRUCTOR, SPRITES.instructor],
  [DECOY, SPRITES.decoy],
  [CARD, SPRITES.card],
  [SKILL, SPRITES.skill],
  [LADDER, SPRITES.ladder],
  [BOX, SPRITES.box],
  [POINTERS, SPRITES.pointer],
  ['_', SPRITES.plate],
  ['=', SPRITES.gate],
  ['-', SPRITES.openGate],
  ['~', SPRITES.leak],
  ['x', SPRITES.hole],
  ['#', SPRITES.wall],
];

/** Neighbouring digits of pointers get different colours. */
const POINTER_INKS: readonly Ink[] = ['accent', 'instructor', 'prize', 'calm', 'warning'];

/** The picture of a symbol of a map or a frame. Plain floor has none. */
export function spriteOf(symbol: string): Sprite | undefined {
  const found = BY_SYMBOLS.find(([symbols]) => symbols.includes(symbol))?.[1];
  return found === SPRITES.pointer
    ? { ...found, ink: POINTER_INKS[(Number(symbol) - 1) % POINTER_INKS.length] }
    : found;
}

/** One symbol of each kind of piece that a map has, but for its walls. */
export function kindsOn(rows: Rows): string[] {
  const all = rows.join('');
  return BY_SYMBOLS.slice(0, -1).flatMap(
    ([symbols]) => [...symbols].find((symbol) => all.includes(symbol)) ?? [],
  );
}
