// From the HTML of a flash card or of a Moodle question to plain text.
import { decodeHTML } from 'entities';
import { Unusable } from './Harvest.js';
import { LONGEST_TEXT } from './Question.js';

const MEDIA = 'img|audio|video|svg|iframe|object|embed|canvas';
const BLOCKS = 'p|div|li|ul|ol|tr|table|h[1-6]|blockquote|hr|pre';
const INLINE =
  'a|b|i|u|s|em|strong|span|font|code|tt|kbd|var|small|big|mark|sub|sup|del|ins|strike|center|td|th|tbody|thead|ruby|rt|rp|br';
/** Only these are tags, so that `vector<int>` stays as it is. */
const TAG = new RegExp(`<(/?)(${MEDIA}|${BLOCKS}|${INLINE})(\\s[^<>]*|/)?>`, 'gi');
const BLOCK = new RegExp(`^(${BLOCKS})$`);
const MEDIUM = new RegExp(`<(${MEDIA})\\s[^<>]*=`, 'i');
/** Markup may be this many times as long as the text that is allowed. */
const MOST_MARKUP = 10;

/** Whether a text that was not declared to be HTML plainly is. */
export function looksLikeHtml(text: string): boolean {
  return /\S<br ?\/?>\S|&nbsp;|<(b|i|u|div|span)\b[^<>]*>[^<]+<\/\1>|<img\s[^<>]*src=/i.test(text);
}

/** The words of some HTML, in their lines. Throws an Unusable if it shows a picture or plays a sound. */
export function plainOf(html: string): string {
  return wordsOf(
    checked(html)
      .replace(/<pre\b[^]*?<\/pre>/i, (pre) => pre.replaceAll('\n', '<br>'))
      .replace(/\s+/g, ' '),
  )
    .replace(/[ \xa0]*\n[ \xa0]*/g, '\n')
    .replace(/\n{3,}/g, '\n\n')
    .replaceAll('\xa0', ' ');
}

/** The same, with the first `<pre>` taken out as code. */
export function textAndCodeOf(html: string): { text: string; code: string } {
  const [pre = '', code = ''] = /<pre\b[^<>]*>([^]*?)<\/pre>/i.exec(checked(html)) ?? [];
  return {
    text: plainOf(pre ? html.replace(pre, '<p>') : html),
    code: wordsOf(code).replaceAll('\xa0', ' '),
  };
}

/** The HTML itself, unless it cannot be shown. */
function checked(html: string): string {
  if (MEDIUM.test(html)) throw new Unusable('it needs a picture or a sound');
  if (html.length > MOST_MARKUP * LONGEST_TEXT) throw new Unusable('it is too long');
  return html;
}

/** Replaces tags by the line ends and marks that they stand for, and then entities by their characters. */
function wordsOf(html: string): string {
  let address = '';
  const replaced = html.replace(TAG, (_, slash: string, written: string, rest: string = '') => {
    const name = written.toLowerCase();
    if (name === 'a' && slash) return address && ` (${address})`;
    if (name === 'a') address = /href=["']?(http[^"'\s]+)/i.exec(rest)?.[1] ?? '';
    if (name === 'sup') return slash ? '' : '^';
    if (name === 'td' || name === 'th') return ' ';
    // A run of these marks is one line end, however many blocks open and close there.
    return name === 'br' ? '\n' : BLOCK.test(name) ? '\0' : '';
  });
  return decodeHTML(replaced.replace(/\0(\s*\0)*/g, '\n'));
}
