// What the game knows of a language: how its letters are said, and the few words round a game.
// The Spanish and the Russian are model-written.
import type { Voiced } from '../../core/view.js';

/** How one letter is said. A silent letter has no sound. */
export interface Pronunciation {
  readonly name: Voiced;
  /** `text` is its caption. */
  readonly sound?: Voiced;
}

/** The words that a child hears or sees outside the scenario's own screens. */
interface Phrases {
  readonly who: string;
  readonly newPlayer: string;
  readonly which: string;
  readonly all: string;
  readonly reward: string;
  readonly again: string;
  readonly goOn: string;
  readonly leave: string;
}

/** One language. */
export interface Language {
  /** By lower-case letter, in the alphabet's order. */
  readonly letters: ReadonlyMap<string, Pronunciation>;
  readonly phrases: Phrases;
}

/**
 * For each letter: its name, its sound's caption, that sound in espeak-ng's phonemes, and a spelling
 * for other voices where the caption will not do. A stop needs a breath of a vowel to be heard at all.
 */
const TABLES: Readonly<Record<string, string | undefined>> = {
  en: `a A ah 'a aah|b B buh b@|c C kuh k@|d D duh d@|e E eh 'E ehh|f F fuh f:|g G guh g@|h H huh h@
    i I ih 'I ihh|j J juh dZ@|k K kuh k@|l L luh l:|m M muh m:|n N nuh n:|o O aw '0|p P puh p@
    q Q kwuh kw@|r R ruh r@|s S suh s:|t T tuh t@|u U uh 'V|v V vuh v:|w W wuh w@|x X kss ks cks
    y Y yuh j@|z Z zuh z:`,
  es: `a a aaa 'a a|b be b b@ be|c ce k k@ que|d de d d@ de|e e eee 'e e|f efe fff f: fe|g ge g g@ gue|h hache
    i i iii 'i i|j jota jjj x: je|k ka k k@ que|l ele lll l: le|m eme mmm m: me|n ene nnn n: ne
    ñ eñe ñññ n^@ ñe|o o ooo 'o o|p pe p p@ pe|q cu k k@ que|r erre rrr RR@ re|s ese sss s: se
    t te t t@ te|u u uuu 'u u|v uve b b@ be|w uve_doble u w@ ue|x equis ks ks ex|y ye y J^@ ye|z zeta zzz T: ce`,
  ru: `а а а 'A|б бэ б b@ бы|в вэ в v: вы|г гэ г g@ гы|д дэ д d@ ды|е е йэ j'E е|ё ё йо j'o ё|ж жэ ж Z: жы
    з зэ з z: зы|и и и 'i|й и_краткое й j@ йы|к ка к k@ кы|л эль л l: лы|м эм м m: мы|н эн н n: ны|о о о 'o
    п пэ п p@ пы|р эр р r@ ры|с эс с s: сы|т тэ т t@ ты|у у у 'u|ф эф ф f: фы|х ха х x: хы|ц цэ ц ts цы
    ч че ч tS; чи|ш ша ш S: шы|щ ща щ S; щи|ъ твёрдый_знак|ы ы ы 'y|ь мягкий_знак|э э э 'E|ю ю йу j'u ю|я я йа j'a я`,
};
/** In a sentence, a voice takes the letter for the article. */
const ENGLISH_A: Voiced = { text: 'A', spelling: 'eigh', phonemes: "'eI" };

const PHRASES: Readonly<Record<string, string | undefined>> = {
  en: 'Who is playing?|Someone new|Which words?|All the words|Well done!|Again|Go on|Leave',
  es: '¿Quién juega?|Alguien nuevo|¿Qué palabras?|Todas|¡Muy bien!|Otra vez|Seguir|Salir',
  ru: 'Кто играет?|Новый игрок|Какие слова?|Все слова|Молодец!|Ещё раз|Играть|Выйти',
};
const known = new Map<string, Language>();

/** The language of a code such as `es-MX`, without its region. */
export function baseOf(code = 'en'): string {
  return code.toLowerCase().split(/[-_]/)[0];
}

/** A language by its code. One that is not known has no letters, and the English phrases. */
export function languageOf(code: string | undefined): Language {
  const base = baseOf(code);
  const own = (table: typeof TABLES): string | undefined =>
    Object.hasOwn(table, base) ? table[base] : undefined;
  if (!known.has(base)) {
    const [who, newPlayer, which, all, reward, again, goOn, leave] = (
      own(PHRASES) ??
      PHRASES.en ??
      ''
    ).split('|');
    const letters = new Map(
      own(TABLES)
        ?.split(/\||\n\s*/)
        .map((entry): [string, Pronunciation] => {
          const [letter, name, text, phonemes, spelling] = entry.split(' ');
          return [
            letter,
            {
              name: name === 'A' ? ENGLISH_A : { text: name.replace('_', ' ') },
              sound: text ? { text, phonemes, spelling } : undefined,
            },
          ];
        }),
    );
    known.set(base, {
      letters,
      phrases: { who, newPlayer, which, all, reward, again, goOn, leave },
    });
  }
  return known.get(base) as Language;
}
