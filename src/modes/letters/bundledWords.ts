// The words that a scenario has when it lists none: one for each letter, with its picture.
import type { Word } from './LetterGame.js';

/** Each entry is a word and its category, then its picture. */
const SHEET = String.raw`
apple food
      _/,
   .--|--.
  /       \
 |         |
 |         |
  \       /
   '-._.-'

boat things
       |\
      /| \
     / |  \
    /__|___\
  _____|______
  \  o  o  o /
~~~'--------'~~~

cat animals
  |\___/|
  | o o |
 =(  Y  )=
   )   (    _
  /     \  ( (
 ( | | | )__) )
  '"-"-"'----'

duck animals
     .--.
 ___/ o  )
 '--.   (     /|
    /    '---' |
   (    \___/  /
 ~~~'---------'~~

egg food
    .--.
   /    \
  /      \
 |        |
  \______/
   \____/
   __||__

fish animals
 o     _/|__
  o .-'     '.  /|
   / o  ) ) ) \/ |
   >    ) ) ) /\ |
    '-.__  _.'  \|
         \|

grapes food
      __|/>
    (_)(_)(_)
  (_)(_)(_)(_)
    (_)(_)(_)
     (_)(_)
       (_)

house things
      /\   __
     /  \  ||
    /    \_||
   /________\
   | []  __ |
   |    |. ||
 __|____|__||__

igloo things
      _.----._
    .'_|__|__|'.
   /|__|__|__|__\
  /__|__.--.__|__\
 |_|__|_|  |_|__|_|

jam food
   ________
  [________]
  /        \
 |  .----.  |
 |  | @@ |  |
 |  '----'  |
  \________/

key things
   .---.
  /  _  \__________
 |  (_)   ___   _ _)
  \     /    |_| |_|
   '---'

leaf nature
       _.---,
     .' \ | /|
    / \  \|/_/
   |   \ /__/
   |   /__.'
    '-/-'
     /

moon nature
     _.--,   *
   .'  .'
  /   /    *
 |   |
  \   \       *
   '.  '._,
     '--'

nest nature
     _   _   _
    / \ / \ / \
 \\_\_/_\_/_\_/_//
  \/=/=\=/=\=/=\/
   '=\=/=\=/=\='
 =======\\========

owl animals
  /\_____/\
 | (O) (O) |
 |    V    |
 |\ vvvvv /|
  \| vvv |/
 ===m===m===

pig animals
  |\.-----./|
  /  o   o  \
 |   .---.   |
 |  ( o o )  |
  \  '---'  /
   '-.___.-'

queen things
  o  o  o  o
  |\/ \/ \/|
  |________|
 (( o    o ))
 ))   ..   ((
 (( \____/ ))
   '------'

robot things
       o
    .--+--.
   [| O O |]
    | === |
 >--+-----+--<
    | ::: |
    [_] [_]

sun nature
   \   |   /
     .---.
    / o o \
 -- | \_/ | --
     '---'
   /   |   \

tree nature
    .-""""-.
  (  o    o  )
 (  o   o   o )
  '-._    _.-'
      |  |
      |  |
  ,,,/____\,,,

umbrella things
     __.|.__
  .-'  / \  '-.
 /    /   \    \
 ^^^^^^^|^^^^^^^
        |
        |
      \_/

van things
  ____________
 |         |  \
 |         |___\_
 |         |-    |
 |__.-.______.-._|
    '-'      '-'

whale animals
     '.|.'
   .---'---.   \ /
  /         \   Y
 |  o        '-'|
 |___/         /
 ~'-----------'~~~

x-ray things
 +-----------+
 |    (oo)   |
 |  ===||=== |
 |  ===||=== |
 |   ==||==  |
 |    (__)   |
 +-----------+

yo-yo things
       O
       |
       |
    .--|.
   / .-. \
   \ '-' /
    '---'

zebra animals
   |\
  /o \\\_______
 (__/\ || || ||\
     | || || ||;
     |=|----|=|
     |=|    |=|
`;

export const BUNDLED_WORDS: readonly Word[] = SHEET.trim()
  .split('\n\n')
  .map((entry) => {
    const [heading, ...rows] = entry.split('\n');
    const [word, category] = heading.split(' ');
    return { word, category, picture: `${rows.map((row) => row.slice(1)).join('\n')}\n` };
  });
