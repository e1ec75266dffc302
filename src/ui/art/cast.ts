// Those who are in every game, and the things of a maze.
import { Sprite } from './Sprite.js';

const FRONT = `
  ..hhhhh..  .hhhhh.  .hhh.  .hh.
  .hhhhhhh.  .hfhfh.  .fff.  .ff.
  .hffhffh.  .fefef.  cwwwc  cwwc
  .fefffef.  ..fff..
  ..fffff..  cwwwwwc
  .ccwwwcc.
  cwwwwwwwc
  cwwwwwwwc`;
const SIDE = `
  ..hhhhh..  .hhhhh.  .hhh.  .hh.
  .hhhhhhh.  .hhhff.  .hff.  .hf.
  .hhhfhff.  .hffef.  bwww.  bww.
  .hhfffef.  ..fff..
  ..hfffff.  bbwww..
  .bccwww..
  bbwwcww..
  bbwwcww..`;

/** The student, on a sheet of legs. */
function studentOn(legs: string): Sprite {
  return new Sprite('student', FRONT + legs, { hair: 'h', side: SIDE + legs });
}

/** Three frames of the student at rest. */
export const STANDING = [
  `
  swwwwwwws  swwwwws  swwws  .pp.
  ..ppppp..  .pp.pp.  .p.p.
  ..pp.pp..  .ww.ww.  .w.w.
  .www.www.`,
  `
  cwwwwwwwc  cwwwwwc  swwws  .pp.
  s.ppppp.s  spp.pps  .p.p.
  ..pp.pp..  .ww.ww.  .w.w.
  .www.www.`,
  `
  swwwwwwws  swwwwws  cwwwc  .pp.
  ..ppppp..  .pp.pp.  sp.ps
  ..pp.pp..  .ww.w..  .w.w.
  .www.ww..`,
].map(studentOn);

/** Three frames of the student's walk. */
export const WALKING = [
  `
  bbwwwcs..  bbwwws.  bwws.  p..p
  ..ppppp..  .pp.pp.  .p.p.
  .pp...pp.  ww...ww  w...w
  ww.....ww`,
  `
  bbwwsww..  bbwsw..  bwsw.  .pp.
  ..pppp...  ..ppp..  ..p..
  ...pp....  ..www..  ..w..
  ...www...`,
  `
  bbswwww..  bbsww..  bsww.  .p.p
  ..ppppp..  .pppp..  .pp..
  ..pp.pp..  .ww.ww.  .w.w.
  .ww..www.`,
].map(studentOn);

export const [STUDENT] = STANDING;

export const TA = new Sprite(
  'enemy',
  `
  ..uuuuu..  .uuuuu.  .uuu.  .uu.
  .uuuuuuu.  .ufffu.  .fff.  .ff.
  .ufffffu.  .fefef.  *****  ****
  .gegfgeg.  ..fff..  s***s  *..*
  ..fffff..  *******  .***.
  .***w***.  s****ww  .m.m.
  *****aaa*  .***.ww
  *****www*  .mm.mm.
  s****wwws
  ..mmmww..
  ..mm.mm..
  .aaa.aaa.`,
  { hair: 'u' },
);

export const INSTRUCTOR = new Sprite(
  'instructor',
  `
  ....---....  -------  -----  ----
  -----------  y.---..  .fff.  .ff.
  .y.-----...  .fefef.  .www.  *ww*
  .y.fffff...  .wwwww.  **w**  ****
  ..agefega..  **www**  s***s
  ..wwfffww..  ***w***  *****
  .**wwwww**.  s**y**s
  ****www****  *******
  *-***w***-*
  s-**y*y**-s
  .***y*y***.
  .---------.`,
  { hair: 'a' },
);

export const SKILL = new Sprite(
  'prize',
  `
  .....*.....  ...*...  ..*..  .*.
  ....+**....  ..+**..  .+**.  *w*
  ....+**....  *+w****  **w**  .*.
  *+++w******  .*****.  .***.
  .*+ww*****.  ..***..  .*.*.
  ..*******..  .**.**.
  ...*****...  .-...-.
  ..*******..
  ..**-.-**..
  .--.....--.`,
);

export const LADDER = new Sprite(
  'exit',
  `
  +*......+*  *....*  *...*  *..*
  +*++++++*-  *++++*  *+++*  *++*
  +*------*-  *....*  *...*  *..*
  +*......*-  *++++*  *+++*  *++*
  +*++++++*-  *....*  *...*
  +*------*-  *++++*  *+++*
  +*......*-  *....*
  +*++++++*-  -....-
  +*------*-
  +*......*-
  +*......*-
  --......--`,
);

export const SHUT_DOOR = new Sprite(
  'door',
  `
  ..nnnnnnnn..  .nnnnnn.  .nnnn.  n**n
  .n********n.  n**ww**n  n****n  ****
  n***wwww***n  n****w*n  n*--*n  **k*
  n**ww**ww**n  n***w**n  n***kn  ****
  n******ww**n  n******n  n*--*n
  n*****ww***n  n***w**n  n****n
  n****ww****n  n******n
  n********k*n  n------n
  n****ww****n
  n**********n
  n**********n
  n----------n`,
);

export const OPEN_DOOR = new Sprite(
  'door',
  `
  ..nnnnnnnn..  .nnnnnn.  .nnnn.  nnnn
  .n*.......n.  n*.....n  n*...n  *..n
  n**........n  n*.....n  n*...n  *..n
  n**........n  n*.....n  n*...n  *..n
  n**........n  n*.....n  n*...n
  n**........n  n*.....n  n....n
  n*k........n  n-.....n
  n**........n  n......n
  n**........n
  n*-........n
  n-.........n
  n..........n`,
);
