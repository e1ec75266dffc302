// A scenario's YAML text to a draft, and its mistakes to lines and columns.
import {
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
  type Document,
  type Node,
} from 'yaml';
import type { MazeDefinition } from '../engine/MazeDefinition.js';
import type { Counts } from '../engine/rules.js';
import { errorAt, isError, reportable, type Diagnostic } from '../format/Diagnostic.js';
import { checkMaze } from '../format/parseMaze.js';
import { messageOf } from '../text/InputError.js';
import { withLineFeeds } from '../text/lineEnds.js';
import { mazeFileOf, type Scenario } from './Scenario.js';
import { ShapeReader, type Complaint } from './scenarioData.js';
import { helpsStudent, validateScenario } from './validateScenario.js';

/** Counts each use of an alias, and of every alias inside what it stands for. */
const MAX_ALIASES = 1000;
const STRAY_COLON =
  'a colon follows in this text; put the text in quotes, or indent the next line like this one';

/** A scenario's file, read as far as its shape. */
export class ScenarioFile {
  readonly document: Document;
  /** Missing if the text is not YAML at all. */
  readonly scenario: Scenario | undefined;
  /** The faults of its shape. With none, the scenario holds all that the file says. */
  readonly diagnostics: Diagnostic[] = [];
  private readonly lines = new LineCounter();
  private readonly text: string;

  /** Never throws. */
  constructor(source: string) {
    // A copy from a web page may be indented with non-breaking spaces.
    this.text = withLineFeeds(source)
      .replace(/^\ufeff/, '')

      .replaceAll('\xa0', ' ');
    this.document = parseDocument(this.text, {
      schema: 'failsafe',
      lineCounter: this.lines,
      prettyErrors: false,
      logLevel: 'silent',
    });
    this.diagnostics.push(...this.yamlErrors());
    if (this.diagnostics.length > 0) return;
    try {
      const reader = new ShapeReader();
      this.scenario = reader.scenario(
        this.document.toJS({ mapAsMap: true, maxAliasCount: MAX_ALIASES }),
      );
      this.diagnostics.push(
        ...reader.complaints.slice(0, 100).map((complaint) => this.locate(complaint)),
      );
    } catch (error) {
      const message = /alias count/i.test(messageOf(error))
        ? `too many YAML aliases; the limit is ${MAX_ALIASES}`
        : `broken YAML: ${messageOf(error)}`;
      this.diagnostics.push(this.at(this.suspectAlias(), 'error', message));
    }
  }

  /**
   * Every finding, and the maze if the scenario can be played.
   * `mazeText` is the content of the maze's file, where the scenario names one.
   */
  check(
    mazeText: string | undefined,
    counts: Counts,
  ): { maze?: MazeDefinition; diagnostics: Diagnostic[] } {
    const { scenario } = this;
    if (!scenario) return { diagnostics: reportable(this.diagnostics) };
    const file = mazeFileOf(scenario);
    const checked =
      scenario.maze === undefined
        ? undefined
        : checkMaze((file ? mazeText : scenario.maze) ?? '', {
            ...counts,
            hasOtherSkills: helpsStudent(scenario),
          });
    const ofMaze = (checked?.diagnostics ?? []).map((diagnostic) =>
      this.placeInMaze(diagnostic, file),
    );
    const complaints = validateScenario(scenario, checked?.maze).toSorted(
      (a, b) => Number(isError(b)) - Number(isError(a)),
    );
    const located = complaints.slice(0, 100).map((complaint) => this.locate(complaint));
    // A value of the wrong shape was left out, and need not be missed as well.
    const fresh = located.filter(
      ({ line }) => !this.diagnostics.some((known) => known.line === line),
    );
    return {
      maze: checked?.maze,
      diagnostics: reportable([...this.diagnostics, ...ofMaze, ...fresh]),
    };
  }

  /** A complaint at its place in the file, or as near as the file goes. */
  locate({ path, message, severity, isKey }: Complaint): Diagnostic {
    let node: unknown = this.document.contents;
    let found = node;
    for (const [depth, step] of path.entries()) {
      const pair = isMap(node)
        ? node.items.find(({ key }) => isScalar(key) && key.value === step)
        : undefined;
      node = isSeq(node)
        ? node.items[Number(step)]
        : isKey && depth === path.length - 1
          ? pair?.key
          : (pair?.value ?? pair?.key);
      if (!isNode(node)) break;
      found = node;
    }
    return this.at((found as Node | null)?.range?.[0] ?? 0, severity, message);
  }

  /** What the YAML parser found, in plainer words for the slips that people make most. */
  private yamlErrors(): Diagnostic[] {
    const { errors } = this.document;
    const fences = errors.length > 0 ? [...this.text.matchAll(/^```/gm)] : [];
    if (fences.length > 0)
      return fences.map(({ index }) =>
        this.at(
          index,
          'error',
          'this line belongs to the page that the text was copied from; remove it',
        ),
      );
    return errors.map(({ pos, code, message }) =>
      this.at(
        pos[0],
        'error',
        `broken YAML: ${code === 'BLOCK_AS_IMPLICIT_KEY' ? STRAY_COLON : message}`,
      ),
    );
  }

  /** A finding in the maze: on its own line of a block, or else at `maze:` with its place in words. */
  private placeInMaze(
    { line, column, severity, message }: Diagnostic,
    file: string | undefined,
  ): Diagnostic {
    const node = this.document.get('maze', true);
    const start = this.locate({ path: ['maze'], severity, message });
    if (file || !isScalar(node) || node.type !== 'BLOCK_LITERAL')
      return {
        ...start,
        message: `${file ?? 'in the maze, at '}${file ? ':' : ''}${line}:${column}: ${message}`,
      };
    const row = this.text
      .slice(this.lines.lineStarts[start.line + line - 1], this.lines.lineStarts[start.line + line])
      .replace(/\n$/, '');
    const indent = row.length - String(node.value).split('\n', line)[line - 1].length;
    return { line: start.line + line, column: column + indent, severity, message };
  }

  /** Where the first alias that stands for nothing is, or else the last alias. */
  private suspectAlias(): number {
    const anchors = new Set<string>();
    let offset = 0;
    visit(this.document, (_, node) => {
      if (!isAlias(node)) return void (isNode(node) && node.anchor && anchors.add(node.anchor));
      offset = node.range?.[0] ?? 0;
      return anchors.has(node.source) ? undefined : visit.BREAK;
    });
    return offset;
  }

  /** A finding at an offset in the text. */
  private at(offset: number, severity: Diagnostic['severity'], message: string): Diagnostic {
    const { line, col } = this.lines.linePos(offset);
    return { ...errorAt(Math.max(1, line), Math.max(1, col), message), severity };
  }
}
