// The ways in which the signs and spaces between words get mistyped.
import type { Look } from './lexicon.js';

/** One kind of sign. */
interface Sign {
  readonly signs: RegExp;
  /** What it must follow. */
  readonly before?: RegExp;
  /** What may have stood in its place, the likeliest first. */
  readonly others: (sign: string) => string[];
  /** Set where code could mean something else by it, as by `5` and `"5"`. */
  readonly look?: Look;
}

const AFTER_WORD = /\p{L}{2}$/u;

export const SIGNS: readonly Sign[] = [
  { signs: /, (?=\p{L})/gu, before: AFTER_WORD, others: () => [' ', ',', ' , '] },
  { signs: /, (?=\p{L})/gu, before: /\d$/, others: () => [',', ' , '] },
  { signs: /-(?=\p{L}{2})/gu, before: AFTER_WORD, others: () => [' '] },
  { signs: /['’]/g, others: () => ["'", '’'] },
  { signs: /["“”]/g, others: () => ['"', '“', '”'] },
  { signs: /"/g, others: () => [''], look: 'likely' },
  { signs: /[?.]$/g, before: /\p{L}{3}$/u, others: () => [...'!/;,'], look: 'likely' },
  { signs: / (?=\p{Lu})/gu, before: /\p{L}{2}[.?!:]$/u, others: () => ['', '  ', '\xa0', '\n'] },
  { signs: / (?=\()|\)/g, before: AFTER_WORD, others: () => [''], look: 'likely' },
  { signs: /×/g, others: () => ['x', '*'], look: 'likely' },
  { signs: /[¿¡]/g, others: () => [''] },
  { signs: /[，：；！？（）]/g, others: (wide) => [wide.normalize('NFKC')] },
  { signs: /_{2,}/g, others: () => Array.from({ length: 12 }, (_, at) => '_'.repeat(at + 1)) },
  { signs: /(st|nd|rd|th)\b/g, before: /\d$/, others: () => ['th', 'st', 'nd', 'rd'] },
  // The space between a number and its unit.
  { signs: / ?(?=\p{L}{2}|[%°])/gu, before: /\d$/, others: () => ['', ' '] },
  // The spaces round a lone operator.
  {
    signs: / ?([-+−×÷*/=<>≤≥]|[<>=!]=) ?(?=[\p{L}\p{N}(])/gu,
    before: /[\p{L}\p{N})]$/u,
    others: (sign) => ['*', ' * ', ' *', '* '].map((spaced) => spaced.replace('*', sign.trim())),
    look: 'likely',
  },
];
