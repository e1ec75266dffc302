// Lines of code for the screen: kept as they are written, and coloured as most languages would be.
import { clean } from '../../core/text/clean.js';
import { head } from '../../core/text/width.js';
import type { Style } from './Canvas.js';
import type { Ink } from './palette.js';

const KEYWORDS =
  'auto bool break case catch char class const def delete do double else false float for function if import int let long new nullptr override private protected public return sizeof static struct switch template this throw true try typename unsigned using var virtual void while';
const TOKEN = new RegExp(
  String.raw`(\/\/.*)|("[^"]*"|'\\?.')|\b(\d[\d.]*)\b|\b(${KEYWORDS.replaceAll(' ', '|')})\b|\w+|.`,
  'gu',
);
/** For each group of TOKEN. */
const INKS: readonly Ink[] = ['soft', 'calm', 'warning', 'accent'];
const TAB_WIDTH = 4;

/** A stretch of clean text in one style. */
export interface Span {
  readonly text: string;
  readonly style: Style;
}

/** Each line as spans. One that is wider than `width` runs on, after a mark. */
export function codeLines(code: string, width: number): Span[][] {
  return code.split('\n').flatMap((written) => {
    const parts: Span[][] = [];
    let rest = clean(withoutTabs(written));
    do {
      const mark = parts.length > 0 ? '→ ' : '';
      const part = head(rest, Math.max(2, width - mark.length)) || rest;
      parts.push([{ text: mark, style: { fg: 'faint' } }, ...spansOf(part)]);
      rest = rest.slice(part.length);
    } while (rest !== '');
    return parts;
  });
}

/** A line with spaces up to the next tab stop in place of each tab. */
export function withoutTabs(line: string): string {
  return line
    .split('\t')
    .reduce((done, part) => done + ' '.repeat(TAB_WIDTH - (done.length % TAB_WIDTH)) + part);
}

/** Colours one line. Neighbours of one colour are joined, so that no accent is parted from its letter. */
export function spansOf(line: string): Span[] {
  const spans: Span[] = [];
  for (const [text, ...groups] of line.matchAll(TOKEN)) {
    const [fg, last] = [INKS[groups.findIndex(Boolean)] ?? 'bright', spans.at(-1)];
    if (last?.style.fg === fg) spans[spans.length - 1] = { ...last, text: last.text + text };
    else spans.push({ text, style: { fg } });
  }
  return spans;
}
