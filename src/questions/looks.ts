// Whether a question hangs on how its words look, which plain text cannot carry.
import { Unusable } from './QuestionCollector.js';

const HUES =
  'red|green|blue|yellow|orange|purple|pink|rojo|verde|azul|amarillo|rouge|vert|bleu|jaune|rot|grün|blau|gelb|rosso|blu|vermelho';
const PARTS =
  'word|text|letter|part|number|digit|phrase|sentence|line|one|verb|noun|term|symbol|square|character|option|answer';
/** How a question speaks of each look. */
const MENTIONS = {
  'a colour': new RegExp(
    `(colou?r|couleur|farbe|kleur|kolor|цвет)(\\W*$|.{0,25}\\b(this|these|it|following|shown|below|${PARTS})\\b)|colou?red|highlight|resaltad|surlign|\\b(in|en|em) (${HUES})\\b|\\b(${HUES}) (${PARTS})|\\b(${PARTS})s? (is |are )?(${HUES})\\b`,
    'i',
  ),
  underlining:
    /underlin|subrayad|soulign|unterstrich|sottolineat|sublinhad|podkreśl|подч[её]ркнут/i,
  'bold type':
    /\b(in|is|are) bold|\bbold(ed|face| \w*(word|text|letter|part|phrase))|highlighted|negrit[ao]|en gras\b|fett ?gedruckt|grassetto|жирн|выделенн/i,
  italics:
    /\b(in|is|are) italic|\bitalic(i[sz]ed| (word|text|part|phrase))|italique|en cursiva|kursiv|corsivo|курсив/i,
};
/** A pointer at the question's own words. */
const ITSELF = new RegExp(`\\b(this|these)( (${PARTS})|\\W*$)`, 'i');
/** Shapes and blanks, which say nothing but their colour. */
const SWATCH = /^[\s▀-◿⬛⬜⬤]*[▀-◿⬛⬜⬤]\s*$/;

/** A way in which words may stand out. */
export type Look = keyof typeof MENTIONS | 'struck-out text';

/** Some words, and how they look. */
export interface Styled {
  readonly look: Look;
  readonly text: string;
}

/** Whether a colour as CSS writes it is more than the black, white or grey that editors put on everything. */
export function isHue(colour: string): boolean {
  const hex = /^#?((?:[\da-f]{3}){1,2})$/i.exec(colour)?.[1];
  const levels = hex
    ? hex.match(hex.length === 3 ? /./g : /../g)?.map((part) => parseInt(part.padEnd(2, part), 16))
    : /^rgb/i.test(colour) && colour.match(/\d+/g)?.slice(0, 3).map(Number);
  return levels
    ? Math.max(...levels) - Math.min(...levels) > 48
    : !/^$|black|white|gr[ae]y|silver|window|inherit|initial|unset|none|transparent|current|var\(/i.test(
        colour,
      );
}

/** Throws an Unusable if a question needs the look of some words of it or of its choices. */
export function refuseLooks(question: string, styled: readonly Styled[]): void {
  const whole = question.replace(/\s/g, '');
  const isNeeded = ({ look, text }: Styled): boolean => {
    if (look === 'struck-out text') return text.trim() !== '';
    if (look === 'a colour' && SWATCH.test(text)) return true;
    if (text.replace(/\s/g, '').includes(whole))
      return MENTIONS[look].test(question) && ITSELF.test(question);
    // The words themselves are no mention, as in "What COLOUR is the sky?", but may be what one points at.
    return text !== '' && MENTIONS[look].test(question.replace(text.trim(), ' this '));
  };
  const needed = styled.find(isNeeded);
  if (needed) throw new Unusable(`it depends on ${needed.look}, which plain text cannot show`);
}
