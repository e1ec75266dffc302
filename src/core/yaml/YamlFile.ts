// A YAML text as data in which every scalar is text, with its mistakes at their lines and columns.
import {
  Composer,
  Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  visit,
  type Node,
  type YAMLError,
} from 'yaml';
import type { Diagnostic } from '../files/Diagnostic.js';
import { withLineFeeds } from '../text/lineEnds.js';
import { shortened } from '../text/width.js';
import { DataReader } from './DataReader.js';
import { checkSize, firstDocumentOf, YamlFault, type CountedName } from './limits.js';

/** Of each kind of finding, only so many are placed. */
export const MOST_PLACED = 100;
const STRAY_COLON =
  'a colon follows in this text; put the text in quotes, or indent the next line like this one';

/** YAML as we read it: every scalar is text, so that `say: 007` and `word: no` stay as written. */
export type Data = string | Data[] | Map<string, Data>;

/** The keys and indexes that lead to a part of a file. */
export type Path = readonly (string | number)[];

/** A mistake, at the value that a path leads to or, with `isKey`, at its key. */
export interface Complaint {
  readonly path: Path;
  readonly message: string;
  readonly severity: 'error' | 'warning';
  readonly isKey?: boolean;
}

/** The first document of a text. It can be changed, and written back with all else that the text held. */
export class YamlFile {
  readonly document: Document = new Document();
  /** Texts, arrays and Maps. Missing if there are errors. */
  readonly data: unknown;
  readonly errors: readonly Diagnostic[] = [];
  /** Each is of something that is in the text and not in the data. */
  readonly warnings: readonly Diagnostic[] = [];
  private readonly text: string;
  /** What follows the first document. */
  private readonly rest: string = '';

  /** Never throws. */
  constructor(source: string, counted?: CountedName) {
    const written = withLineFeeds(source).replace(/^\ufeff/, '');
    // A copy from a web page may be indented with non-breaking spaces.
    this.text = written.replaceAll('\xa0', ' ');
    try {
      checkSize(this.text, counted);
      const { tokens, end } = firstDocumentOf(this.text);
      [this.document] = new Composer({ schema: 'failsafe' }).compose(tokens, true, end);
      this.rest = written.slice(end);
      this.errors = this.syntaxErrors();
      if (this.errors.length > 0) return;
      const reader = new DataReader();
      this.data = reader.read(this.document.contents);
      this.warnings = this.omissions(reader.unusedAnchors);
    } catch (fault) {
      if (!(fault instanceof YamlFault)) throw fault;
      this.errors = [this.at(fault.offset, 'error', fault.message)];
    }
  }

  /** Whether it holds anything besides its data, such as a comment. */
  get hasNotes(): boolean {
    const { document } = this;
    let isFound = Boolean(this.rest || document.comment || document.commentBefore);
    visit(document, {
      Node: (_, node) => void (isFound ||= Boolean(node.comment ?? node.commentBefore)),
    });
    return isFound || this.warnings.length > 0;
  }

  /** The warnings, for an editor, whose own lines are not the file's. */
  get omitted(): Complaint[] {
    return this.warnings.map(({ line, severity, message }) => ({
      path: ['title'],
      severity,
      message: `line ${line} of the file as it was opened: ${message}`,
    }));
  }

  /** The text of the document as it is now, between the parts that were not read. */
  toString(): string {
    const directives = this.document.warnings
      .filter(({ code }) => code === 'BAD_DIRECTIVE')
      .map(({ pos }) => `${this.line(this.at(pos[0], 'warning', '').line)}\n`);
    return directives.join('') + this.document.toString({ lineWidth: 0 }) + this.rest;
  }

  /** The text of a line, counted from 1. */
  private line(number: number): string {
    return this.text.split('\n', number)[number - 1] ?? '';
  }

  /** The node that a path leads to, or the nearest above it. A key in another case will do. */
  private nodeAt(path: Path, isKey = false): Node | null {
    let found = this.document.contents;
    for (const [depth, step] of path.entries()) {
      const pairs = isMap(found) ? found.items : [];
      const pair =
        pairs.find(({ key }) => String(key) === step) ??
        pairs.find(({ key }) => String(key).toLowerCase() === step);
      const inMap = isKey && depth === path.length - 1 ? pair?.key : (pair?.value ?? pair?.key);
      const node = isSeq(found) ? found.items[Number(step)] : inMap;
      if (!isNode(node)) break;
      found = node;
    }
    return found;
  }

  /** A complaint at its place in the file, or as near as the file goes. */
  locate({ path, message, severity, isKey }: Complaint): Diagnostic {
    return this.at(this.nodeAt(path, isKey)?.range?.[0] ?? 0, severity, message);
  }

  /** The text at a path, if a text is there. */
  textAt(path: Path): string | undefined {
    const node = this.nodeAt(path);
    return isScalar(node) ? String(node.value) : undefined;
  }

  /** A finding at a line and column of a text, at its place in the file; nothing unless the text is a `|` block. */
  locateInBlock(
    path: Path,
    { line, column, severity, message }: Diagnostic,
  ): Diagnostic | undefined {
    const node = this.nodeAt(path);
    if (!isScalar(node) || node.type !== 'BLOCK_LITERAL') return undefined;
    const inFile = this.locate({ path, severity, message }).line + line;
    const indent =
      this.line(inFile).length - (String(node.value).split('\n', line)[line - 1] ?? '').length;
    return { line: inFile, column: column + indent, severity, message };
  }

  /** What the parser found, in plainer words for the slips that people make most. */
  private syntaxErrors(): Diagnostic[] {
    const errors = this.document.errors.slice(0, MOST_PLACED);
    const fences = errors.length > 0 ? [...this.text.matchAll(/^```/gm)].slice(0, MOST_PLACED) : [];
    if (fences.length > 0) {
      const message = 'this line belongs to the page that the text was copied from; remove it';
      return fences.map(({ index }) => this.at(index, 'error', message));
    }
    return errors.map(({ pos, code, message }) =>
      this.at(
        pos[0],
        'error',
        `broken YAML: ${code === 'BLOCK_AS_IMPLICIT_KEY' ? STRAY_COLON : message}`,
      ),
    );
  }

  /** A warning for each part of the text that was probably meant to be read, and is not. */
  private omissions(unusedAnchors: readonly Node[]): Diagnostic[] {
    const found = this.document.warnings.flatMap((warning) => this.omissionOf(warning));
    const markBefore = (node: Node, mark: string): void =>
      void found.push([this.text.lastIndexOf(mark, node.range?.[0]), leftOut(mark)]);
    for (const node of unusedAnchors) if (isScalar(node)) markBefore(node, `&${node.anchor}`);
    visit(this.document, {
      Scalar: (_, node) => {
        if (node.tag === '!') markBefore(node, '!');
        const end = node.range?.[1] ?? 0;
        const number = /^ +(#\d+)/.exec(this.text.slice(end, end + 20))?.[1];
        if (number && node.type === 'PLAIN') found.push([end + 1, leftOut(number)]);
      },
    });
    if (/^(?!(?:---|\.\.\.)? *(?:#|$))/m.test(this.rest)) {
      found.unshift([
        this.text.length - this.rest.length,
        'nothing from here on is read, as a "---" or "..." line ends the file; remove that line, or put # before it',
      ]);
    }
    return found
      .slice(0, MOST_PLACED)
      .map(([offset, message]) => this.at(offset, 'warning', message));
  }

  /** The offset and words for one of the parser's warnings. A type such as `!!int` loses nothing. */
  private omissionOf({ code, pos, message }: YAMLError): [number, string][] {
    if (code !== 'TAG_RESOLVE_FAILED') return [[pos[0], `doubtful YAML: ${message}`]];
    const tag = this.text.slice(pos[0], pos[1]);
    return /^!!(int|float|bool|null)$/.test(tag) ? [] : [[pos[0], leftOut(tag)]];
  }

  /** A finding at an offset in the text. */
  private at(offset: number, severity: Diagnostic['severity'], message: string): Diagnostic {
    let [line, start] = [1, 0];
    for (let end; (end = this.text.indexOf('\n', start)) >= 0 && end < offset; start = end + 1)
      line++;
    return { line, column: Math.max(0, offset - start) + 1, severity, message };
  }
}

/** Says that YAML took the start or end of a text for a mark of its own. */
function leftOut(part: string): string {
  return `"${shortened(part, 40)}" means something to YAML, and is left out; put the whole text in quotes`;
}
