// Telling a row of headings over some flash cards from a first card.
import { folded } from '../marking/spelling.js';

/** Two lists, so that `word` and `palabra` are a card. */
const FRONTS =
  /^(front|term|word|vocab(ulary)?|phrase|prompt|concept|question|q|side ?[a1]|country|state|pregunta|término|palabra|terme|mot|recto|frage|begriff|wort|vorderseite|domanda|termine|parola|pergunta|termo|palavra|vraag|pytanie|otázka|вопрос|термин|слово|問題|问题|単語|单词)s?$/;
const BACKS =
  /^(back|definition|meaning|translation|description|answer|a|side ?[b2]|capital|respuesta|definición|significado|traducción|réponse|définition|traduction|verso|antwort|bedeutung|übersetzung|rückseite|risposta|definizione|traduzione|resposta|definição|tradução|antwoord|odpowiedź|odpověď|ответ|определение|перевод|答え|答案|意味|意思)s?$/;
const LANGUAGES =
  'ar ca cs cy da de el en es fa fi fr ga he hi hu id it ja ko la nl no pl pt ro ru sk sv sw th tr uk vi zh'.split(
    ' ',
  );
const LONGEST = 30;

let names: ReadonlyMap<string, string> | undefined;

/** Whether two cells name the sides, as `Term` and `Definition` or `Spanish` and `English` do. */
export function areHeadings(front: string, back: string): boolean {
  if (Math.max(front.length, back.length) > LONGEST) return false;
  const [first, second] = [front, back].map((cell) =>
    folded(cell).replace(/^in |(\S) (word|term|phrase|meaning|translation)s?$|:$/g, '$1'),
  );
  const from = FRONTS.test(first) ? 'front' : languageNamed(first);
  const to = from && (BACKS.test(second) ? 'back' : languageNamed(second));
  // `Spanish` and `español` are a card.
  return Boolean(to) && from !== to;
}

/** The language of which a word is the name, in any of the languages. */
function languageNamed(word: string): string | undefined {
  names ??= new Map(
    LANGUAGES.flatMap((locale) => {
      const namer = new Intl.DisplayNames(locale, { type: 'language' });
      return LANGUAGES.map((code) => [namer.of(code)?.toLowerCase() ?? '', code] as const);
    }),
  );
  return names.get(word);
}
