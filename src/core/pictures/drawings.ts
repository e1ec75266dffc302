// The bundled drawings, as shapes on a white square of 100 by 100. They are bold, as the smallest
// is shown in about twenty pixels.

/** The colours that the sheet names. Each is one of a terminal's 256. */
const COLOURS: Readonly<Record<string, number>> = {
  black: 0x000000,
  white: 0xffffff,
  grey: 0x8a8a8a,
  silver: 0xc6c6c6,
  dark: 0x444444,
  red: 0xd70000,
  wine: 0x87005f,
  pink: 0xffafd7,
  rose: 0xff5f87,
  orange: 0xff8700,
  yellow: 0xffd700,
  cream: 0xffd7af,
  tan: 0xd7875f,
  gold: 0xd7af00,
  brown: 0x875f00,
  lime: 0x5fd700,
  green: 0x008700,
  sky: 0x87d7ff,
  blue: 0x0087ff,
  navy: 0x00005f,
  purple: 0x8700d7,
  violet: 0xaf5fff,
};

/**
 * After its name, a drawing has its shapes, back to front. Each is a letter, a colour and numbers:
 * `o` ovals by centre and two radii, `r` rectangles by two corners, `p` a polygon, and `l` a line by
 * its width and its points. A capital letter draws the mirror image too.
 */
const SHEET = `
apple: O red 37 58 29 35; l brown 6 50 30 47 8; o green 66 15 15 8; o pink 27 47 5 9
balloon: l dark 3 50 72 44 84 54 98; o red 50 36 29 34; p red 50 66 42 77 58 77; o pink 38 24 6 9
banana: p yellow 8 30 18 30 30 52 52 62 76 56 92 42 96 52 84 74 60 88 32 84 12 60; l gold 4 18 50 36 72 60 76 84 62; l brown 9 12 30 10 16; o brown 95 45 4 5
bear: O brown 22 22 16 16; O tan 22 22 8 8; o brown 50 55 40 38; o cream 50 70 20 17; O black 34 46 5 5; o black 50 62 8 6; l black 3 41 76 50 79 59 76
boat: r blue 0 84 100 100; l brown 4 50 4 50 70; p red 55 6 55 60 92 60; p yellow 45 18 45 60 14 60; p brown 4 67 96 67 80 88 20 88
bread: o brown 50 56 48 28; o tan 50 52 45 24; l cream 6 24 54 34 36; l cream 6 44 54 54 34; l cream 6 64 56 74 38
brush: l blue 10 6 68 92 68; r sky 54 44 94 63; r white 63 44 67 63 79 44 83 63; l rose 11 56 37 72 34 90 37
cake: o silver 50 88 48 8; r brown 12 50 88 86; r cream 12 66 88 72; r pink 12 44 88 56; R blue 26 24 32 44 47 24 53 44; O orange 29 15 5 8 50 15 5 8
candle: o brown 50 92 34 7; r red 36 42 64 90; l black 3 50 42 50 32; o orange 50 23 11 13; p orange 40 19 50 0 60 19; o yellow 50 26 5 7
carrot: l green 7 70 30 72 4; l lime 7 70 30 92 8; l green 7 70 30 96 30; p orange 4 96 46 30 58 24 76 42 70 54; l tan 3 42 50 50 58; l tan 3 28 70 34 75
cat: P orange 12 50 12 4 44 26; P pink 19 32 19 16 32 26; o orange 50 58 42 36; O lime 33 50 9 9; O black 33 50 4 8; p rose 43 63 57 63 50 72; L black 3 50 72 44 80 36 76; L black 3 0 62 24 67; L black 3 2 80 24 75
cheese: p gold 4 48 66 16 96 48; r yellow 4 48 96 86; o orange 24 66 9 9 56 74 7 7 78 60 8 7 62 34 8 4
cloud: r sky 0 0 100 100; o white 28 58 20 17 48 42 21 21 72 55 22 20; r white 28 55 72 75
cup: o red 78 56 19 19; o white 78 56 10 10; r red 12 34 70 66; o red 41 66 29 20; o brown 41 34 28 6; o grey 44 90 42 5; l silver 4 30 22 35 13 30 4; l silver 4 50 22 55 13 50 4
die: r red 12 8 88 92 8 12 92 88; O white 28 28 9 9 28 72 9 9 50 50 9 9
door: r brown 22 4 78 98; r tan 30 12 70 44 30 54 70 90; o yellow 68 52 6 6
duck: r blue 0 82 100 100; o yellow 56 66 36 22; p yellow 76 56 98 38 92 70; o yellow 34 30 20 20; p orange 17 26 0 36 18 42; o black 30 25 4 5; o gold 60 64 18 9
egg: r sky 0 0 100 100; o cream 50 42 29 37; o cream 50 56 32 27; o white 40 28 5 9; p red 16 60 84 60 72 82 58 88 70 98 30 98 42 88 28 82
fir: r brown 43 82 57 100; p green 50 0 74 34 62 34 86 60 70 60 96 86 4 86 30 60 14 60 38 34 26 34
fish: r sky 0 0 100 100; p red 66 52 97 26 97 78; p red 30 32 54 14 58 36; o orange 40 52 36 25; l white 6 46 31 49 52 46 73; o white 21 46 7 7; o black 20 46 4 4; o white 10 16 5 5
flag: l brown 6 12 4 12 98; p red 15 8 40 4 66 14 94 8 94 54 66 60 40 50 15 54
flower: l green 6 50 60 50 100; O lime 33 85 15 7; O rose 50 15 14 14 28 31 14 14 36 55 14 14; o yellow 50 38 13 13
giraffe: r gold 28 70 35 100 40 70 46 100 68 70 74 100 79 70 86 100; o yellow 58 66 30 13; p yellow 28 16 42 16 50 60 28 68; o yellow 26 18 19 10; l brown 4 32 9 32 1; l brown 4 41 9 42 1; o black 27 15 3 4; o brown 37 34 5 5 38 50 5 5 52 66 6 6 72 64 7 6
gnu: L dark 7 38 30 14 30 8 18 16 4; O brown 20 42 13 6; p black 34 76 66 76 50 100; o brown 50 50 23 33; o black 50 22 14 9; o grey 50 74 18 12; O white 39 45 5 5; O black 39 46 3 3 43 74 3 4
grapes: l brown 5 50 22 50 3; o green 68 11 15 8; O purple 22 34 12 12 50 32 12 12 36 54 12 12 50 88 11 11; O violet 36 30 9 9 50 56 9 9 39 73 10 10 24 52 8 8
hedgehog: p brown 26 78 22 44 34 50 36 26 48 40 56 20 64 38 78 26 80 44 96 42 90 58 100 68 90 80; p cream 2 68 30 50 38 80 20 80; o black 4 67 5 5 22 64 3 4; r tan 34 80 42 90 72 80 80 90
house: r green 0 92 100 100; r brown 68 10 80 36; r yellow 14 44 86 94; p red 0 46 50 4 100 46; r brown 26 60 46 94; r blue 56 58 78 78; r white 65 58 69 78
igloo: r navy 0 0 100 100; o white 50 80 46 54; l sky 4 14 46 86 46; l sky 4 6 64 94 64; L sky 4 28 46 26 64; l sky 4 50 28 50 46; o black 50 82 14 22; r silver 0 82 100 100
jam: r sky 24 18 76 32; r red 18 30 82 96; r gold 20 6 80 20; r cream 18 46 82 82; p red 36 56 64 56 50 80; r green 42 50 58 57
key: o gold 24 50 23 23; o white 20 50 9 9; r gold 42 43 98 56 70 56 79 72 88 56 98 76
koala: O grey 17 32 17 20; O pink 16 34 9 11; o grey 50 56 35 33; o silver 50 76 18 11; o black 50 58 9 15; O black 32 49 4 5
leaf: p green 14 82 10 52 28 22 58 10 94 6 90 44 76 74 46 88; l lime 4 4 96 78 22; l lime 3 34 66 32 40; l lime 3 34 66 60 68; l lime 3 54 46 54 26; l lime 3 54 46 74 46
lolly: l tan 11 50 70 50 94; o brown 50 24 24 22; r brown 26 24 74 74; o cream 68 12 15 15; o white 72 8 12 12
moon: r navy 0 0 100 100; o yellow 46 50 40 40; o navy 66 42 33 34; o white 76 30 3 3 88 62 3 3 10 10 3 3
mushroom: r green 0 92 100 100; o red 50 52 47 44; r white 0 56 100 92; r cream 37 56 63 96; o white 50 24 8 7 26 40 8 7 72 40 8 7
nest: o sky 30 42 12 17 70 42 12 17; o blue 50 38 12 18; p brown 2 48 98 48 88 74 68 86 32 86 12 74; l tan 4 8 56 50 66 90 55; l tan 4 22 74 50 78 80 69; l dark 6 0 92 100 86
octopus: L violet 9 32 50 16 64 5 54; L violet 9 36 56 24 82 10 88; L violet 9 44 56 42 84 34 95; o violet 50 32 29 29; O white 39 34 8 9; O black 40 36 4 5; l wine 3 43 51 50 54 57 51
owl: P brown 16 36 16 2 42 18; o brown 50 54 37 41; o tan 50 74 20 18; O white 33 37 15 15; O black 34 38 7 7; p orange 43 48 57 48 50 62; R orange 32 92 44 99
pig: P rose 10 44 8 6 42 20; o pink 50 56 43 38; o rose 50 66 19 14; O wine 42 66 4 6; O black 31 44 5 6
play: o green 50 50 48 48; p white 36 24 78 50 36 76
players: o blue 27 92 25 34; o rose 73 92 25 34; o black 27 30 21 21; o brown 73 34 24 25; o tan 27 37 18 18; o cream 73 37 18 18; O black 21 35 2 3 33 35 2 3; L wine 3 21 45 27 48 33 45
plus: o blue 50 50 48 48; r white 42 22 58 78 22 42 78 58
queen: o brown 50 56 29 30; p purple 8 100 26 78 74 78 92 100; o cream 50 56 20 23; p gold 26 38 22 4 38 20 50 0 62 20 78 4 74 38; o red 50 28 5 5 50 69 7 4; O black 41 53 4 4
robot: l dark 3 50 12 50 4; o red 50 4 5 5; r grey 26 12 74 44 22 48 78 82; R dark 28 82 42 100 6 50 20 58 6 50 13 76; O yellow 38 24 6 6; r black 38 34 62 39; r blue 36 56 64 74; o red 50 65 5 5
sock: l blue 30 62 20 62 62 26 80; r white 40 0 84 5; r red 47 5 77 18; r yellow 47 28 77 36 47 46 77 54; o red 21 82 12 13
star: r navy 0 0 100 100; p yellow 50 3 62 36 97 37 69 59 79 93 50 73 21 93 31 59 3 37 38 36
sun: r sky 0 0 100 100; L orange 7 50 3 50 97; L orange 7 3 50 50 50; L orange 7 16 16 84 84; o sky 50 50 33 33; o yellow 50 50 29 29; O black 39 44 4 5; l red 4 38 60 50 66 62 60
top: l dark 6 50 4 50 96; p red 50 22 96 54 50 90 4 54; p yellow 18 44 82 44 96 54 4 54; p blue 4 54 96 54 84 64 16 64
train: o silver 24 10 10 7 44 6 7 5; r dark 16 22 30 44; r green 6 42 62 74; r red 58 24 94 74; r dark 54 18 98 26; r sky 67 32 86 48; O black 22 80 13 13; o black 50 82 10 10; O silver 22 80 4 4; r brown 0 94 100 99
tree: r lime 0 94 100 100; r brown 42 56 58 96; O green 50 24 24 22 26 44 23 20 50 48 22 20; O red 32 42 4 4; o red 52 22 4 4
umbrella: o red 50 50 48 44; o yellow 50 50 19 44; r white 0 50 100 100; O white 17 53 14 7 50 53 16 7; l dark 6 50 46 50 88 43 95 34 89; l dark 4 50 6 50 1
van: p blue 2 24 68 24 82 48 98 54 98 76 2 76; p sky 54 31 65 31 75 48 54 48; r yellow 91 57 98 64; r white 8 42 44 50; O black 24 77 13 13; O silver 24 77 5 5
watermelon: o green 50 30 49 52; o lime 50 30 43 46; o red 50 30 38 40; r white 0 0 100 30; O black 28 42 3 4 40 55 3 4 50 41 3 4
whale: r sky 0 78 100 100; o blue 38 60 37 24; p blue 56 44 78 54 82 38 70 24 86 30 99 22 92 40 88 68 58 80; o white 22 54 5 5; o black 22 54 3 3; l navy 3 3 66 20 71 32 68; l sky 5 34 34 34 18 22 10; l sky 5 34 18 46 10
x-ray: r navy 8 0 92 100; o white 50 17 15 14; r white 42 26 58 35; O black 44 17 4 4; l white 5 50 36 50 86; L white 5 50 44 24 48; L white 5 50 56 26 60; L white 5 50 68 30 72; O white 39 89 11 7
xylophone: l brown 5 2 26 98 40; l brown 5 2 76 98 62; r red 6 12 20 90; r orange 25 18 39 84; r yellow 44 24 58 78; r green 63 29 77 73; r blue 82 34 96 68; l dark 3 60 96 90 82; o purple 92 82 6 6
yo-yo: l dark 3 52 50 52 10; o dark 52 8 8 8; o white 52 8 4 4; o wine 57 66 31 31; o red 45 66 31 31; o yellow 45 66 18 18; o red 45 66 6 6
zebra: r lime 0 0 100 100; r white 28 60 37 94 78 60 87 94; o white 58 54 33 18; p white 24 14 38 14 50 44 28 58; p white 26 12 30 34 8 42 2 30; l black 6 32 8 42 16 52 36; o black 6 36 6 7 21 24 3 3; l black 5 28 42 42 33; r black 46 38 51 70 58 36 63 72 70 38 75 70 81 42 86 64 28 76 37 81 78 76 87 81 28 90 37 96 78 90 87 96; l black 4 91 50 97 70`;

/** One shape of one colour. */
export interface Shape {
  /** Its letter in the sheet, in lower case. */
  readonly kind: string;
  readonly colour: number;
  readonly isMirrored: boolean;
  /** The four numbers of each oval or rectangle, or the two of each point. */
  readonly parts: readonly (readonly number[])[];
  readonly lineWidth: number;
}

const SOURCES = new Map(
  SHEET.trim()
    .split('\n')
    .map((line) => line.split(': ') as [string, string]),
);
export const DRAWINGS = [...SOURCES.keys()];

/** A drawing's shapes, from back to front; none for an unknown name. */
export function shapesOf(name: string): Shape[] {
  return (SOURCES.get(name)?.split('; ') ?? []).map((text) => {
    const [letter, colour, ...words] = text.split(' ');
    const [kind, numbers] = [letter.toLowerCase(), words.map(Number)];
    const [lineWidth, size] = [
      kind === 'l' ? (numbers.shift() ?? 0) : 0,
      'or'.includes(kind) ? 4 : 2,
    ];
    const parts = Array.from({ length: numbers.length / size }, (_, index) =>
      numbers.slice(index * size, (index + 1) * size),
    );
    return { kind, colour: COLOURS[colour], isMirrored: letter !== kind, parts, lineWidth };
  });
}
