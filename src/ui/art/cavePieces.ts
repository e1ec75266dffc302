// The monsters and the things of the caves.
import { Sprite } from './Sprite.js';

export const GOBLIN = new Sprite(
  'goblin',
  `
  ...*****...  *.***.*  *.*.*  *..*
  *.*******.*  *******  *****  r**r
  ***********  .*r*r*.  .r*r.  .**.
  .**rr*rr**.  ..*w*..  .nnn.  .nn.
  ..*******..  .*nnn*.  .*.*.
  ...*w-w*...  ..nnn..
  ..*nnnnn*.a  ..*.*..
  .**nnnnn**a
  ...nnnnn..n
  ...**.**...
  ..--...--..`,
  { hair: '*' },
);

export const TROLL = new Sprite(
  'troll',
  `
  ....****....  ..****..  .****.  .**.
  ...******...  ..k**k.n  .k**k.  w**w
  ...*k**k*.nn  .*w--w*n  *w--w*  ****
  ..*w****w*nn  ********  ******  -..-
  .**w----w**n  *-++++-*  *nnnn*
  ***********n  *-nnnn-*  .-..-.
  **-*++++*-**  .**..**.
  **-++++++-**  .--..--.
  ++.nnnnnn.++
  ...nnnnnn...
  ..***..***..
  .----..----.`,
  { hair: '*' },
);

export const LICH = new Sprite(
  'proctor',
  `
  ..y.y.y..c.  .y.y.y.  y.y.y  .ww.
  ..yyyyy.cwc  .wwwww.  .www.  .cc.
  .wwwwwww.c.  .wkwkw.  .kwk.  ****
  .wkcwckw.n.  ..wkw..  *****  *.*.
  .wwwkwww.n.  *******  .***.
  ..wawaw..n.  w**-**w  .*.*.
  .*******.n.  .**-**.
  ****-****w.  .*.*.*.
  w***-***.n.
  .***-***.n.
  .**---**.n.
  .*.-.-.*...`,
  { hair: 'w' },
);

export const DEAD_WALL = new Sprite(
  'hazard',
  `
  .-*......*-.  .*....*.  *....*  w--w
  -***----***-  *w*--*w*  w*--*w  ****
  **ww*--*ww**  -******-  ******  *kk*
  -*wk****kw*-  *wkwwkw*  *wkkw*  -**-
  .-********-.  *kkkkkk*  *kkkk*
  -*wkwkkwkw*-  *kwkkwk*  -****-
  *kwkkkkkkwk*  -******-
  *kkkkkkkkkk*  .-.--.-.
  *kkwkkkkwkk*
  -*kwkwwkwk*-
  .-********-.
  .-..-..-..-.`,
);

export const RUNE = new Sprite(
  'prize',
  `
  .....+.....  ...+...  ..+..  .+*.
  ....++*....  ..++*..  .+w*.  +ww*
  ...+++**...  .++w**.  +www*  *ww-
  ..+++w***..  ++www**  .*w-.  .*-.
  .+++www***.  .**w--.  ..-..
  +++wwwww***  ..*--..
  .***www---.  ...-...
  ..***w---..
  ...***--...
  ....*--....
  .....-.....`,
);

export const RUBBLE = new Sprite(
  'item',
  `
  .....++.....  ...++...  ..+*..  .+..
  ....+**-....  ..+**-..  .+**-.  +*-+
  ....***-.+..  .+-*--+.  +*-+*-  *-*-
  ..++---.+*-.  +**-+**-  *--*--
  .+***-++---.  *---*---
  .****+***-..
  +*---****-+*
  *--.------*-`,
);

export const SWORD = new Sprite(
  'item',
  `
  .........ww  ......ww  ....ww  ...w
  ........wwa  .....wwa  ...wwa  y.w.
  .......wwa.  ....wwa.  y.wwa.  .y..
  ......wwa..  .y.wwa..  .ywa..  n.y.
  .....wwa...  ..ywa...  .ny...
  .yy.wwa....  ..ny....  n..y..
  ..yywa.....  .n..y...
  ...yy......  y.......
  ..nnyy.....
  .nn..y.....
  yy.........`,
);

export const BOW = new Sprite(
  'item',
  `
  ..ooo......  .oo.....  .oo...  wo..
  ..w.oo.....  .w.oo...  .w.o..  w.o.
  ..w..oo....  .w..o.a.  .w..o.  w.o.
  ..w...o....  raaaoaaw  .w..o.  wo..
  r.w...o..a.  .w..o.a.  .w.o..
  rraaaanaaww  .w.oo...  .oo...
  r.w...o..a.  .oo.....
  ..w...o....
  ..w..oo....
  ..w.oo.....
  ..ooo......`,
);

export const STAFF = new Sprite(
  'item',
  `
  .......pcp.  .....pc.  ....cw  pcw.
  ......pcwcp  ....pcwc  ...pcc  .cp.
  ......pcccp  .....ccp  ...op.  .o..
  ......opcp.  ....o...  ..o...  .o..
  .....oon...  ...o....  .o....
  ....on.....  ..o.....  o.....
  ...on......  .o......
  ..on.......  o.......
  .on........
  on.........`,
);
