// The text of a workbook's cell, which may be in runs of several looks.
import { withLineFeeds } from '../../core/text/lineEnds.js';
import { subscript, superscript } from '../formulas.js';
import { isHue, type Look, type Styled } from '../looks.js';
import type { Attributes } from './Parts.js';

const LOOKS = new Map<string, Look>([
  ['u', 'underlining'],
  ['b', 'bold type'],
  ['i', 'italics'],
  ['strike', 'struck-out text'],
]);

/** A stretch of text in one font. */
interface Run {
  text: string;
  readonly looks: Look[];
  /** `superscript` or `subscript`, if it is off the line. */
  level?: string;
}

/** Gathers one text from the elements that spell it. */
export class RichText {
  private readonly runs: Run[] = [{ text: '', looks: [] }];
  /** Set within the guide to its pronunciation, which Japanese Excel keeps and does not show. */
  private isPhonetic = false;

  /** With its raised and lowered runs written out. */
  get text(): string {
    return this.runs.reduceRight((after, { text, level }) => {
      if (level === 'superscript') return superscript(text, after, true) + after;
      return (level === 'subscript' ? subscript(text, after) : text) + after;
    }, '');
  }

  /** The runs that stand out. */
  get styled(): Styled[] {
    return this.runs.flatMap(({ text, looks }) => looks.map((look) => ({ look, text })));
  }

  /** Hears of an element's start. */
  open(name: string, { val = '', rgb = '', theme = '0' }: Attributes): void {
    const run = this.runs[this.runs.length - 1];
    const look = LOOKS.get(name);
    if (name === 'r') this.runs.push({ text: '', looks: [] });
    if (name === 'rPh') this.isPhonetic = true;
    if (name === 'vertAlign') run.level = val;
    if (look && !/^(0|false|none)$/.test(val)) run.looks.push(look);
    // A theme's first four colours are those of plain text and of paper.
    if (name === 'color' && (isHue(rgb.slice(-6)) || Number(theme) > 3)) run.looks.push('a colour');
  }

  /** Hears of an element's end. */
  close(name: string, text: string): void {
    if (name === 'rPh') this.isPhonetic = false;
    if (name === 't' && !this.isPhonetic) this.runs[this.runs.length - 1].text += unescaped(text);
  }
}

/** A workbook's text with its control codes back, such as the `_x000D_` of a line end. */
export function unescaped(text: string): string {
  return withLineFeeds(
    text.replace(/_x([\da-f]{4})_/gi, (_, code) => String.fromCharCode(parseInt(code, 16))),
  );
}
