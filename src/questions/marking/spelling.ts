// What counts, and what does not, in the spelling of a typed answer.

const SUPERSCRIPTS = /[⁰¹²³⁴-⁾ⁿ]+/g;
const SUBSCRIPTS = /[₀-₎ₐ-ₜ]+/g;
/**
 * The spaces that count: after a word and before another or a number, between numbers, in `+ +`,
 * and in `ls -l`. A line break stands for the space in question.
 */
const TELLING_SPACE =
  /[\p{L}\p{M}_]\n[\p{L}\p{N}_]|\p{N}\n\p{N}|(\S)\n\1|\p{L}{2}\n(--?\p{L}|\.[\p{L}.])/u;
/** In code units: as far as that pattern looks on either side. */
const REACH = 4;
const STROKED: Record<string, string> = { ø: 'o', Ø: 'O', ł: 'l', Ł: 'L', đ: 'd', Đ: 'D' };

/** A text as a field of one line can hold it, and a keyboard without curly quotes can type it. */
export function asTyped(text: string): string {
  return text
    .replace(/[\xad\u200b\u200e\u200f\u2060\ufeff]/g, '')
    .trim()
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[\n\t\xa0]+/g, ' ')
    .normalize();
}

/** A text without letter case, wide forms, kinds of dash, apostrophe and degree sign, or runs of spaces. */
export function folded(text: string): string {
  return asTyped(text.replace(/[\uff01-\uffef℃℉]+/g, (wide) => wide.normalize('NFKC')))
    .replace(/\s+/g, ' ')
    .replace(/[‐-―−]/g, '-')
    .replace(/[´ʼ]/g, "'")
    .replace(/[º˚]/g, '°')
    .replaceAll('…', '...')
    .normalize('NFD')
    .toUpperCase()
    .toLowerCase()
    .replaceAll('i\u0307', 'i')
    .normalize();
}

/** A text without the full stop that ends a sentence. */
export function withoutFullStop(text: string): string {
  return text.replace(/([\p{L}\p{M}\p{N}\p{Sc})"'%°]) ?[.。]$/u, '$1');
}

/** A text without its accents. */
export function withoutAccents(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[øłđ]/gi, (letter) => STROKED[letter])
    .normalize();
}

/**
 * The ways to type a text, with all that does not count taken out. Two texts are the same answer if
 * they share one. There are two, as a keyboard's `H₂O` is `H_2O` or `H2O`.
 */
export function spellingsOf(text: string): [string, string] {
  const spelt = withoutFullStop(folded(text))
    .replace(/(\d?)([¼-¾⅐-⅞])/g, (_, whole, part) => `${whole} ${lowered(part)}`.trim())
    .replace(/ /g, (space, at: number, whole: string) => {
      const [before, after] = [
        whole.slice(Math.max(0, at - REACH), at),
        whole.slice(at + 1, at + 1 + REACH),
      ];
      return TELLING_SPACE.test(`${before}\n${after}`) ? space : '';
    });
  const chemical = spelt.replace(
    /([\p{L})])([₀-₉]*(?:[²³⁴]?[⁺⁻])?)/gu,
    (_, atom, run) => atom + lowered(run),
  );
  const marked = (each: string): string =>
    each
      .replace(SUPERSCRIPTS, (run) => `^${grouped(lowered(run))}`)
      .replace(SUBSCRIPTS, (run) => `_${grouped(lowered(run))}`);
  return [marked(spelt), marked(chemical)];
}

/** Raised, sunken or fractional characters as plain ones on the line. */
function lowered(run: string): string {
  return run.normalize('NFKC').replaceAll('−', '-').replace('⁄', '/');
}

/** A power or an index, in brackets unless it is one number or letter. */
function grouped(text: string): string {
  return /^-?(\d+|\p{L})$/u.test(text) ? text : `(${text})`;
}
