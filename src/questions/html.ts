// From the HTML of a flash card or of a Moodle question to plain text.
import { DomUtils, ElementType, parseDocument } from 'htmlparser2';
import { mathText, subscript, superscript } from './formulas.js';
import { NEEDS_MEDIA, Unusable } from './QuestionCollector.js';
import { isHue, refuseLooks, type Look, type Styled } from './looks.js';
import { LONGEST_TEXT } from './Question.js';

type Node = ReturnType<typeof parseDocument>['children'][number];
type Element = Extract<Node, { attribs: unknown }>;

const MEDIA = /^(img|audio|video|svg|iframe|object|embed|canvas|v:imagedata)$/;
const BLOCK =
  /^(p|div|li|ul|ol|d[ldt]|tr|table|caption|h[1-6]|blockquote|hr|pre|section|article|figure|figcaption)$/;
const UNSEEN = /^(script|style|head|template|xml|rp|annotation|annotation-xml)$/;
/** Any other name is a tag only if it has an attribute or is closed, so that `vector<int>` stays as it is. */
const COMMON =
  /^(p|div|li|ul|ol|d[dt]|t[rdh]|table|tbody|thead|h[1-6]|blockquote|[bh]r|wbr|pre|[abius]|em|strong|span|font|code|tt|kbd|small|big|center|su[bp]|o:p)$/;
const TAG_START =
  /<(?:!--|!\[|!doctype|\?xml|\/?([a-z][\w-]*(?::\w+)?)(\s*\/>|\s+[\w:-]+\s*=|(?:\s[^<>]*)?>))?/gi;
/** The tags and the styles that give each look. */
const LOOKS: readonly [Look, RegExp, RegExp][] = [
  ['underlining', /^(u|ins)$/, /text-decoration[^;]*underline/],
  ['bold type', /^(b|strong)$/, /font-weight:\s*(bold|[6-9]00)/],
  ['italics', /^(i|em)$/, /font-style:\s*italic/],
  ['struck-out text', /^(s|del|strike)$/, /text-decoration[^;]*line-through/],
];
const ROMAN_UNITS = ['', 'i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'];
/** Stands where a block opens or closes. A run of them is one line end. */
const EDGE = '\0';
/** Markup may be this many times as long as the text that is allowed. */
const MOST_MARKUP = 10;
const DEEPEST = 200;

/** Whether a text that was not declared to be HTML plainly is. */
export function looksLikeHtml(text: string): boolean {
  return /\S<br ?\/?>\S|&nbsp;|<(b|i|u|div|span|su[bp]|font)\b[^<>]*>[^<]+<\/\1>|<img\s[^<>]*src=/i.test(
    text,
  );
}

/** The words of some HTML, in their lines. Throws an Unusable for what text cannot carry, such as a picture. */
export function plainOf(html: string): string {
  return new Passage(html).text;
}

/** A picture as some HTML names it. */
export interface Shown {
  readonly src: string;
  readonly alt: string;
}

/** The same for a question, with its pictures taken out, and its first `<pre>` as code. It may speak of the look of its `choices`, which are HTML too. */
export function stemOf(
  html: string,
  choices: readonly string[] = [],
): { text: string; code: string; pictures: Shown[] } {
  const { text, code, pictures, styled } = new Passage(html, true);
  refuseLooks(text, [...styled, ...choices.flatMap((choice) => new Passage(choice).styled)]);
  return { text, code, pictures };
}

/** One piece of HTML, read. */
class Passage {
  readonly text: string;
  code = '';
  readonly pictures: Shown[] = [];
  readonly styled: Styled[] = [];
  /** The elements that are being read, the outermost first. */
  private readonly open: Element[] = [];
  /** The element that is the code. */
  private readonly pre: Element | null;

  constructor(
    html: string,
    private readonly isStem = false,
  ) {
    if (html.length > MOST_MARKUP * LONGEST_TEXT) throw new Unusable('it is too long');
    const { children } = parseDocument(withOnlyTags(html), { recognizeSelfClosing: true });
    this.pre = isStem ? DomUtils.findOne(({ name }) => name === 'pre', children) : null;
    this.text = inLines(this.partsOf(children).join(''))
      .replace(/[ \xa0]*\n[ \xa0]*/g, '\n')
      .replace(/\n{3,}/g, '\n\n')
      .replaceAll('\xa0', ' ');
  }

  /** The text of each node. They are read from the last, as a power must know what follows it. */
  private partsOf(nodes: readonly Node[], after = ''): string[] {
    return nodes
      .toReversed()
      .map((node) => {
        const text = this.textOf(node, after);
        after = text || after;
        return text;
      })
      .reverse();
  }

  /** The text of one node, which `after` follows. */
  private textOf(node: Node, after: string): string {
    if (node.type === ElementType.Text) {
      if (this.pre && this.open.includes(this.pre)) return node.data;
      return node.data.replace(this.isIn('pre') ? /[ \t]+/g : /[ \t\n]+/g, ' ');
    }
    if (!('attribs' in node) || UNSEEN.test(node.name)) return '';
    const style = node.attribs.style?.toLowerCase() ?? '';
    if (/display:\s*none/.test(style)) return '';
    if (node.name === 'img' && this.isStem) {
      this.pictures.push({ src: node.attribs.src?.trim() ?? '', alt: node.attribs.alt ?? '' });
      return '';
    }
    if (MEDIA.test(node.name) || node.attribs.href?.includes('@@PLUGINFILE@@'))
      throw new Unusable(NEEDS_MEDIA);
    if (this.open.push(node) > DEEPEST) throw new Unusable('its tags are nested too deeply');
    const text = this.isIn('math')
      ? this.formulaOf(node, after)
      : this.elementOf(node, style, after);
    this.open.pop();
    return text;
  }

  /** Whether an element of some name is being read. */
  private isIn(name: string): boolean {
    return this.open.some((element) => element.name === name);
  }

  /** The text of an element of HTML. */
  private elementOf(element: Element, style: string, after: string): string {
    const { name, attribs, children } = element;
    const isRaised = name === 'sup' || /vertical-align:\s*super/.test(style);
    const isLowered = name === 'sub' || /vertical-align:\s*sub/.test(style);
    const isApart = isRaised || isLowered || BLOCK.test(name);
    const parts = this.partsOf(children, isApart ? '' : after);
    const text = (name === 'ol' ? numbered(element, parts) : parts).join('');
    this.styled.push(...looksOf(element, style).map((look) => ({ look, text: inLines(text) })));
    if (isRaised) return superscript(text, after);
    if (isLowered) return subscript(text, after);
    if (element === this.pre) {
      this.code = inLines(text).replaceAll('\xa0', ' ');
      return EDGE;
    }
    if (BLOCK.test(name)) return EDGE + text + EDGE;
    if (name === 'br') return '\n';
    if (name === 'td' || name === 'th') return ` ${text} `;
    if (name === 'rt') return `(${text})`;
    if (name === 'q') return `"${text}"`;
    return name === 'a' && /^http/i.test(attribs.href ?? '') ? `${text} (${attribs.href})` : text;
  }

  /** The text of an element of MathML. */
  private formulaOf(element: Element, after: string): string {
    const { name, attribs, children } = element;
    // Some operators, such as the one between 2 and x in 2x, are characters that show nothing.
    if (/^m(i|n|o|s|text)$/.test(name))
      return DomUtils.textContent(element).replace(
        name === 'mtext' ? /\n/g : /[\s\u2061-\u2064]/g,
        '',
      );
    const elements = children.filter((child) => 'attribs' in child);
    const isRow = /^(math|mrow|mstyle|semantics)$/.test(name);
    const parts = isRow
      ? this.partsOf(elements, after)
      : elements.map((child) => this.textOf(child, ''));
    return mathText(name, attribs, parts, after);
  }
}

/** Some HTML with plain spaces, in which each `<` that opens no tag is escaped. */
function withOnlyTags(html: string): string {
  const closed = new Set(
    Array.from(html.toLowerCase().matchAll(/<\/([\w:-]+)\s*>/g), ([, name]) => name),
  );
  return html
    .replace(/[^\S\t\n]/g, ' ')
    .replace(TAG_START, (start, written?: string, rest = '') => {
      const name = written?.toLowerCase();
      const isTag = name
        ? COMMON.test(name) || closed.has(name) || /(=|\/>)$/.test(rest)
        : start !== '<';
      return isTag ? start : `&lt;${start.slice(1)}`;
    });
}

/** A text with a line end for each run of edges. */
function inLines(text: string): string {
  return text.replace(/\0([ \t\n]*\0)*/g, '\n');
}

/** The ways in which an element makes its words stand out. */
function looksOf({ name, attribs }: Element, style: string): Look[] {
  const colours = Array.from(
    style.matchAll(/(?:^|[;\s])(?:color|background|background-color):([^;]+)/g),
    ([, colour]) => colour,
  );
  const isColoured =
    name === 'mark' ||
    [attribs.color ?? '', attribs.bgcolor ?? '', ...colours].some((each) => isHue(each.trim()));
  return [
    ...(isColoured ? (['a colour'] as const) : []),
    ...LOOKS.filter(([, tags, css]) => tags.test(name) || css.test(style)).map(([look]) => look),
  ];
}

/** The texts of an `<ol>`'s children, each item with the number or letter that a browser gives it. */
function numbered({ attribs, children }: Element, parts: readonly string[]): string[] {
  const isItem = (node: Node): node is Element => 'attribs' in node && node.name === 'li';
  const type = /(lower|upper)-(alpha|latin|roman)/.exec(attribs.style ?? '');
  const letter = type?.[2] === 'roman' ? 'i' : 'a';
  const first = type ? (type[1] === 'upper' ? letter.toUpperCase() : letter) : attribs.type;
  const step = 'reversed' in attribs ? -1 : 1;
  const numberIn = (text: string | undefined, otherwise: number): number =>
    /^-?\d+$/.test(text ?? '') ? Number(text) : otherwise;
  let number = numberIn(attribs.start, step > 0 ? 1 : children.filter(isItem).length) - step;
  return children.map((child, index) => {
    if (!isItem(child)) return parts[index];
    number = numberIn(child.attribs.value, number + step);
    return parts[index].replace(/^[\0\s]*/, `${EDGE}${labelOf(number, first)}. `) + EDGE;
  });
}

/** What a list calls an item, if it calls its first one `first`. */
function labelOf(number: number, first = '1'): string {
  if (!/^[ai]$/i.test(first) || number < 1 || number > 26) return String(number);
  const label = /a/i.test(first)
    ? (number + 9).toString(36)
    : 'x'.repeat(number / 10) + ROMAN_UNITS[number % 10];
  return /[AI]/.test(first) ? label.toUpperCase() : label;
}
