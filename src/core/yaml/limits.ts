// Refusing YAML that is too large or too deep, before the parser spends its time and memory on it.
import { CST, Lexer, Parser } from 'yaml';
import { withCommas } from '../text/phrases.js';

/** Names, values, comments and marks such as `-` and `:`. The parser needs about 1 KB for each. */
const MAX_PIECES = 1_000_000;
const MAX_LINES = 1_000_000;
const MAX_DEPTH = 50;
/** The parser compares each name of a map with all the others. */
const MAX_NAMES = 1000;
/** How often one anchor may be used. */
const MAX_ALIASES = 1000;
const MOST_STRAY_PIECES = 100;

/** A fault that ends the reading, at an offset in the text. */
export class YamlFault extends Error {
  constructor(
    readonly offset: number,
    message: string,
  ) {
    super(message);
  }
}

/** A name that a format allows only so often, and what it then has too many of. */
export interface CountedName {
  readonly name: string;
  readonly most: number;
  readonly noun: string;
}

/** The fault of a broken limit. */
export function tooMany(offset: number, what: string, most: number): YamlFault {
  return new YamlFault(offset, `too many ${what}; the limit is ${withCommas(most)}`);
}

/** Throws a YamlFault for a text with too many lines, pieces or aliases. It keeps nothing, so it is quick. */
export function checkSize(text: string, counted?: CountedName): void {
  for (let lines = 1, at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) {
    if (lines++ > MAX_LINES) throw tooMany(at, 'lines', MAX_LINES);
  }
  let [offset, pieces, names, previous] = [0, 0, 0, ''];
  let isText = false;
  const uses = new Map<string, number>();
  for (const lexeme of new Lexer().lex(text)) {
    const mark = isText ? '' : lexeme[0];
    isText = lexeme === CST.SCALAR;
    if (isText || lexeme === CST.DOCUMENT || lexeme === CST.FLOW_END) continue;
    if (mark === '&' || mark === '*') {
      const name = lexeme.slice(1);
      const count = mark === '&' ? 0 : (uses.get(name) ?? 0) + 1;
      if (count > MAX_ALIASES) throw tooMany(offset, `YAML aliases of "${name}"`, MAX_ALIASES);
      uses.set(name, count);
    }
    if (lexeme.trim() !== '' && ++pieces > MAX_PIECES)
      throw tooMany(offset, 'names, values and marks', MAX_PIECES);
    if (lexeme === ':' && previous === counted?.name && ++names > counted.most + 1)
      throw tooMany(offset - previous.length, counted.noun, counted.most);
    offset += lexeme.length;
    previous = lexeme;
  }
}

/**
 * The tokens of a text's first document, and the offset at which another begins. Throws a
 * YamlFault as soon as it is nested too deeply or a map has too many names.
 */
export function firstDocumentOf(text: string): { tokens: CST.Token[]; end: number } {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  let [hasEnded, strays] = [false, 0];
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) {
      if (hasEnded && token.type === 'directive') return { tokens, end: token.offset };
      hasEnded ||= token.type === 'document';
      tokens.push(token);
      if (token.type === 'error' && ++strays > MOST_STRAY_PIECES)
        return { tokens, end: text.length };
    }
    if (hasEnded && parser.stack[0]?.type === 'document')
      return { tokens, end: parser.stack[0].offset };
    checkStack(parser.stack);
  }
  return { tokens: [...tokens, ...parser.end()], end: text.length };
}

/** Throws a YamlFault if the collections that are being read break a limit. */
function checkStack(stack: readonly CST.Token[]): void {
  const top = stack.at(-1);
  if (!CST.isCollection(top)) return;
  // The document is on the stack too.
  if (stack.length > MAX_DEPTH + 1)
    throw tooMany(top.offset, 'lists and maps inside each other', MAX_DEPTH);
  const isMap =
    top.type === 'block-map' || (top.type === 'flow-collection' && top.start.source === '{');
  // The last item may be unfinished, or hold only a comment.
  if (!isMap || top.items.length <= MAX_NAMES + 1) return;
  const parent = stack.at(-2);
  const key = CST.isCollection(parent) ? parent.items.at(-1)?.key : undefined;
  if (CST.isScalar(key)) throw tooMany(key.offset, `entries in "${key.source}"`, MAX_NAMES);
  throw tooMany(top.offset, 'entries in one map', MAX_NAMES);
}
