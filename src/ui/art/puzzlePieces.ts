// The TAs and the things of a puzzle's floor.
import { Sprite } from './Sprite.js';

export const PATROLLER = new Sprite(
  'patroller',
  `
  .*******.  .**w**.  .***.  .**.
  .***w***.  -------  -----  -ff-
  ---------  .fefef.  .fff.  ****
  .nfffffn.  ..fff..  *w*w*  .**.
  .fefffef.  **w*w**  s***s
  ..fnnnf..  s*w*w*s  .-.-.
  .**w*w**.  .*****.
  ***w*w***  .--.--.
  *wwwwwww*
  s*******s
  ..--.--..
  .nnn.nnn.`,
  { hair: 'n' },
);

export const CHASER = new Sprite(
  'enemy',
  `
  w.......w  w.....w  *...*  *..*
  w*.***.*w  *******  *****  ****
  .*******.  *fefef*  *gfg*  *gg*
  **fffff**  .*fff*.  .***.  .uu.
  *fegfgef*  u*****u  s***s
  *fffffff*  s*****s  .u.u.
  .*feeef*.  .*****.
  .u*****u.  .uu.uu.
  uu*****uu
  s.*****.s
  ..uu.uu..
  .www.www.`,
  { hair: '*' },
);

export const PROCTOR = new Sprite(
  'proctor',
  `
  .....*.....  ...*...  ..*..  .**.
  ....***....  .*www*.  .***.  *ww*
  ..**www**..  *wwuww*  *www*  *wu*
  .*wwuuuww*.  *wwuww*  *wuw*  ****
  .*wwukuww*.  .*www*.  .***.
  .*wwuuuww*.  .*****.  *****
  .***www***.  s**-**s
  ..-*****-..  *******
  .***---***.
  s****-****s
  .****-****.
  -----------`,
  {
    side: `
  .....*.....  ...*...  ..*..  .**.
  ....***....  .*****.  .***.  *wwu
  ..*******..  *wwwww*  *wwu*  *wwu
  .**wwwww**.  *wwwuu*  *wwu*  ****
  .*wwwuu*u*.  .*www*.  .***.
  .*wwwuu*u*.  .*****.  *****
  .**wwwww**.  s**-**s
  ..-*****-..  *******
  .***---***.
  s****-****s
  .****-****.
  -----------`,
    back: `
  .....*.....  ...*...  ..*..  .**.
  ....***....  .*wuw*.  .***.  *wu*
  ..*******..  *wwuww*  *wuw*  *ww*
  .**wuuuw**.  *wwwww*  *www*  ****
  .*wwuuuww*.  .*****.  .***.
  .*wwwwwww*.  .*****.  *****
  .**wwwww**.  s**-**s
  ..-*****-..  *******
  .***---***.
  s****-****s
  .****-****.
  -----------`,
  },
);

export const MIRROR = new Sprite(
  'mirror',
  `
  ..--+++..  .--+++.  .-++.  .-+.
  .---++++.  .**+++.  .*++.  .*+.
  .-**++++.  .*k+k+.  --+++  --++
  .*k*++k+.  ..*++..  *-+++  -..+
  ..**+++..  ---++++  .-.+.
  .---++++.  *--++++  .*.+.
  ----+w+++  .--.++.
  ----w++++  .**.++.
  *---+++++
  ..--+++..
  ..--.++..
  .***.+++.`,
  { hair: '-' },
);

export const DECOY = new Sprite(
  'prize',
  `
  ..*****..  .*****.  .***.  .**.
  .*******.  .*-*-*.  .k-k.  .--.
  .*--*--*.  .-k-k-.  -***-  *..*
  .-k---k-.  ..---..  -***-  .--.
  ..-----..  -*****-  .---.
  .--***--.  -*****-  .-.-.
  -*******-  .-----.
  -*******-  .-.-.-.
  -.-----.-
  ..-----..
  ..-----..
  ..-.-.-..`,
);

export const CARD = new Sprite(
  'prize',
  `
  wwwwwwww  wwwww  wwww  www
  w------w  w---w  w**w  w*w
  w--**--w  w-*-w  w**w  w*w
  w******w  w***w  waaw  www
  w-****-w  w-*-w  wwww
  w-*--*-w  wwwww
  wwwwwwww  aaaaa
  wmmmmmmw
  wwwwwwww
  aaaaaaaa`,
);

export const BOX = new Sprite(
  'plank',
  `
  ************  ********  ******  ****
  ***********n  *******n  *hnnh*  *hn*
  **hhnnnnhh*n  **hnnh*n  *nhhn*  *nh*
  **nhhnnhhn*n  **nhhn*n  *nhhn*  ****
  **nnhhhhnn*n  **nhhn*n  *hnnh*
  **nnnhhnnn*n  **hnnh*n  ******
  **nnhhhhnn*n  *******n
  **nhhnnhhn*n  nnnnnnnn
  **hhnnnnhh*n
  ***********n
  ***********n
  nnnnnnnnnnnn`,
);

export const POINTER = new Sprite(
  'accent',
  `
  ...******...  ..****..  .****.  .**.
  .**++++++**.  .*++++*.  *+--+*  ****
  .*+------+*.  *+-kk-+*  *-kk-*  *kk*
  *+--kkkk--+*  *+kkkk+*  *-kk-*  .**.
  *+-kkkkkk-+*  *+kkkk+*  *+--+*
  *+-kkkkkk-+*  *+-kk-+*  .****.
  *+-kkkkkk-+*  .*++++*.
  *+-kkkkkk-+*  ..****..
  *+--kkkk--+*
  .*+------+*.
  .**++++++**.
  ...******...`,
);

export const PLATE = new Sprite(
  'plate',
  `
  .mmmmmmmm.  .mmmm.  .++++.  .++.
  mm++++++mm  m++++m  m****m  m**m
  m+******+m  m****m  m----m  mmmm
  m********m  m----m  mmmmmm
  m-******-m  mmmmmm
  mm------mm
  .mmmmmmmm.
  .dddddddd.`,
);

export const GATE = new Sprite(
  'plate',
  `
  ++++++++++++  ++++++++  ++++++  ++++
  ************  ********  *ka*ka  *k*k
  *-kak-akak-*  *kakkak*  *ka*ka  *k*k
  *-kakkakak-*  *kakkak*  ******  ****
  *-kakkakak-*  ********  *ka*ka
  ************  *kakkak*  ------
  *----------*  *kakkak*
  *-kakkakak-*  --------
  *-kakkakak-*
  *-kakkakak-*
  ************
  ------------`,
);

export const OPEN_GATE = new Sprite(
  'plate',
  `
  ++........++  +......+  +....+  *..*
  **........**  *......*  -....-  ....
  --........--  -......-  ......  ....
  ............  ........  ......  *..*
  ............  ........  +....+
  ............  +......+  -....-
  ............  *......*
  ............  -.d..d.-
  ............
  ++........++
  **........**
  --.d..d.d.--`,
);

export const LEAK = new Sprite(
  'water',
  `
  ......k.....  ....k...  .***..  *...
  ...***k*....  .***k*..  *++**.  ..**
  .**++**k**..  **++*k*.  ***k**  *+**
  .*++****k**.  ********  .*k***  ***.
  *******k****  .**k***.  .****.
  ****kkk**++*  .*k**++.  ...*.*
  .**k*******.  k.****..
  kkk****++**.  ......*.
  ..********..
  ....****..*.
  .*..........`,
);

export const HOLE = new Sprite(
  'water',
  `
  ..mmmmmmmm..  .mmmmmm.  .mmmm.  mmmm
  .mddddddddm.  mddddddm  mddddm  kkkk
  mddddddddddm  mdkkkkdm  kkkkkk  kkkk
  mddkkkkkkddm  kkkkkkkk  kkkkkk  -kk-
  mdkkkkkkkkdm  kkkkkkkk  -kkkk-
  kkkkkkkkkkkk  -kkkkkk-  .----.
  kkkkkkkkkkkk  -kkkkkk-
  kkkkkkkkkkkk  .------.
  -kkkkkkkkkk-
  -kkkkkkkkkk-
  .-kkkkkkkk-.
  ..--------..`,
);
