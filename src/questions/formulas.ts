// Powers, indices and MathML on one line of text.
import { Unusable } from './QuestionCollector.js';

const LEVEL = '0123456789+-−=()';
const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾';
const LOWERED = '₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎';
/** One number, letter or charge, or something in one pair of brackets. */
const TERM = /^([-−+]?(\d+([.,]\d+)?|\p{L})|\d*[-−+]|\*|\([^()]*\))$/u;
/** What would be taken for more of the term before it. */
const RUNS_ON = /^[\p{L}\p{N}]/u;
/** What means the same on the line, as in 1st and Lego®. */
const ORNAMENT = /^(st|nd|rd|th|ème|ère|er|[®™©°ºª†′'])$/;

/** A raised text, as in `2^3` and `2^(n+1)`. `after` is what follows it. With `asShown`, figures stay raised, as in `10²`. */
export function superscript(text: string, after: string, asShown = false): string {
  return withinSpaces(text, after, (term, runsOn) => {
    if (ORNAMENT.test(term)) return term;
    return ((asShown || runsOn) && respelt(term, RAISED)) || `^${grouped(term, runsOn)}`;
  });
}

/** A lowered text, as in `101₂`, `x_i` and `a_(n+1)`. `after` is what follows it. */
export function subscript(text: string, after: string): string {
  return withinSpaces(
    text,
    after,
    (term, runsOn) => respelt(term, LOWERED) || `_${grouped(term, runsOn)}`,
  );
}

/** An element of MathML, from its children's texts. Throws an Unusable for one that needs more than a line. */
export function mathText(
  name: string,
  attributes: Readonly<Record<string, string | undefined>>,
  parts: readonly string[],
  after: string,
): string {
  const [first = '', second = '', third = ''] = parts;
  const base = /^[\p{L}\p{N}]+[₀-₉]*$/u.test(first) ? first : grouped(first);
  const closed = (text: string): string => (RUNS_ON.test(after) ? `(${text})` : text);
  switch (name) {
    case 'semantics':
      return first;
    case 'msup':
      return base + superscript(second, after);
    case 'msub':
      return base + subscript(second, after);
    case 'msubsup':
      return base + subscript(second, '') + superscript(third, after);
    case 'mfrac':
      if (parseFloat(attributes.linethickness ?? '') === 0) break;
      return closed(`${grouped(first)}/${grouped(second)}`);
    case 'msqrt':
      return `√${grouped(parts.join(''), RUNS_ON.test(after))}`;
    case 'mroot':
      return `${grouped(first)}^(1/${grouped(second)})`;
    case 'mfenced': {
      const { open = '(', close = ')', separators = ',' } = attributes;
      return open + parts.join(separators.charAt(0)) + close;
    }
    case 'mspace':
      return ' ';
  }
  if (/^(math|mrow|mstyle|mpadded)$/.test(name)) return parts.reduce(joined, '');
  throw new Unusable('it has a formula that one line of text cannot show');
}

/** Two parts of a formula side by side. A space keeps one and a half from being `11/2`. */
function joined(left: string, right: string): string {
  return /\d$/.test(left) && /^\d.*\//.test(right) ? `${left} ${right}` : left + right;
}

/** A text with all but its outer spaces rewritten. */
function withinSpaces(
  text: string,
  after: string,
  rewrite: (term: string, runsOn: boolean) => string,
): string {
  const term = text.trim();
  const runsOn = text.endsWith(term) && RUNS_ON.test(after);
  return term ? text.replace(term, () => rewrite(term, runsOn)) : text;
}

/** A term in raised or lowered characters; empty if there are none for it. */
function respelt(term: string, characters: string): string {
  const spelt = [...term].map((character) => characters[LEVEL.indexOf(character)]);
  return spelt.every(Boolean) ? spelt.join('') : '';
}

/** A text in brackets, unless it is plain where it ends. */
function grouped(text: string, runsOn = false): string {
  return TERM.test(text) && (!runsOn || text.endsWith(')')) ? text : `(${text})`;
}
