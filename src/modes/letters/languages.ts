// What the game knows of a language: how its letters are said, and the few words round a game.
// The Spanish and the Russian are model-written.
import type { Voiced } from '../../core/view.js';

/** How one letter is said. A silent letter has no sound. */
export interface Pronunciation {
  readonly name: Voiced;
  /**
   * `text` is its caption. `piece`, where there is one, stands for it in a clip's name and in telling
   * sounds apart. Users' clips and recordings hang on that, so it stays when a caption changes.
   */
  readonly sound?: Voiced & { readonly piece?: string };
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
 * For each letter: its name; its sound's caption, with its `piece` after a slash; that sound in
 * espeak-ng's phonemes; and what other voices say. No consonant has a vowel after it, but for the
 * trace (`@-`) without which a stop cannot be heard. Other voices would spell "fff" out, so for
 * `^fox` they say "the first sound in fox".
 */
const TABLES: Readonly<Record<string, string | undefined>> = {
  en: `a A ah 'a aah|b B b-b-b/buh b@- ^ball|c C k-k-k/kuh k@- ^cup|d D d-d-d/duh d@- ^dog|e E eh 'E ehh
    f F fff/fuh f: ^fox|g G g-g-g/guh g@- ^goat|h H h-h-h/huh h@- ^hat|i I ih 'I ihh|j J j-j-j/juh dZ@- ^jump
    k K k-k-k/kuh k@- ^cup|l L lll/luh l: ^lamp|m M mmm/muh m: ^milk|n N nnn/nuh n: ^nose|o O aw '0
    p P p-p-p/puh p@- ^pen|q Q kw/kwuh kw the_start_of_quick|r R rrr/ruh r: ^red|s S sss/suh s: ^sock
    t T t-t-t/tuh t@- ^top|u U uh 'V|v V vvv/vuh v: ^vet|w W www/wuh w: ^water|x X kss ks the_end_of_box
    y Y yyy/yuh j: ^yes|z Z zzz/zuh z: ^zoo`,
  es: `a a aaa 'a a|b be b b@- ^boca|c ce k k@- ^cama|d de d d@- ^dedo|e e eee 'e e|f efe fff f: ^foca
    g ge g g@- ^goma|h hache|i i iii 'i i|j jota jjj x: ^jamón|k ka k k@- ^cama|l ele lll l: ^lápiz
    m eme mmm m: ^mano|n ene nnn n: ^nube|ñ eñe ñññ n^: ^ñandú|o o ooo 'o o|p pe p p@- ^pelo
    q cu k k@- ^cama|r erre rrr RR: ^rosa|s ese sss s: ^sopa|t te t t@- ^taza|u u uuu 'u u
    v uve b b@- ^vaca|w uve_doble u w: ^web|x equis ks ks como_el_final_de_tórax|y ye y J^: ^yema
    z zeta zzz T: ^zapato`,
  ru: `а а а 'A|б бэ б b@- ^бочка|в вэ в v: ^ваза|г гэ г g@- ^гора|д дэ д d@- ^дым|е е йэ j'E е|ё ё йо j'o ё
    ж жэ ж Z: ^жук|з зэ з z: ^зуб|и и и 'i|й и_краткое й j: ^йод|к ка к k@- ^кошка|л эль л l: ^лампа
    м эм м m: ^мак|н эн н n: ^нос|о о о 'o|п пэ п p@- ^папа|р эр р r: ^рак|с эс с s: ^сок
    т тэ т t@- ^туча|у у у 'u|ф эф ф f: ^фара|х ха х x: ^холод|ц цэ ц ts ^цапля|ч че ч tS; ^чай
    ш ша ш S: ^шапка|щ ща щ S; ^щука|ъ твёрдый_знак|ы ы ы 'y|ь мягкий_знак|э э э 'E|ю ю йу j'u ю
    я я йа j'a я`,
};
const FIRST_SOUND: typeof TABLES = {
  en: 'the first sound in',
  es: 'como el primer sonido de',
  ru: 'как первый звук в слове',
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
          const [letter, name, sound, phonemes, written] = entry.split(' ');
          const [text, piece] = sound?.split('/') ?? [];
          const spelling = written?.replace('^', `${FIRST_SOUND[base]} `).replaceAll('_', ' ');
          return [
            letter,
            {
              name: name === 'A' ? ENGLISH_A : { text: name.replace('_', ' ') },
              sound: text ? { text, piece, phonemes, spelling } : undefined,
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
