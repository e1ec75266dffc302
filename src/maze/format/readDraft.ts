// Maze text to a draft and back. Whether the draft can be played is for validate.ts to say.
import { linesOf, type Line } from '../../core/files/decode.js';
import { errorAt, type Diagnostic } from '../../core/files/Diagnostic.js';
import { MAX_FILE_BYTES, tooLarge } from '../../core/files/limits.js';
import type { MazeDefinition } from '../MazeDefinition.js';
import { HEADER_SEARCH_LINES, readHeader } from './header.js';
import { isBlank, readRows } from './rows.js';

/** Rows past those expected that are still read, to tell what the header should have been. */
const SPARE_ROWS = 100_000;

/** What could be made of a text. */
export interface DraftReading {
  /** A maze of the header's size, with faulty cells left open. It may lack starts or exits. */
  readonly draft?: MazeDefinition;
  readonly headerLine?: number;
  /** The line of each of the draft's rows, level after level. */
  readonly rowLines: readonly number[];
  readonly diagnostics: Diagnostic[];
}

/** Reads the shape of a maze, in which `ownSymbols` may stand too. Never throws. */
export function readDraft(source: string, ownSymbols = ''): DraftReading {
  const diagnostics: Diagnostic[] = [];
  const failure = { rowLines: [], diagnostics };
  if (source.length > MAX_FILE_BYTES) {
    diagnostics.push(errorAt(1, 1, tooLarge(MAX_FILE_BYTES)));
    return failure;
  }
  const text = source.replace(/^\ufeff+|\x1a$/g, '').replace(/[\xa0\u2007\u202f]/g, ' ');
  const opening = firstLines(text, HEADER_SEARCH_LINES, (line) => !isBlank(line));
  if (opening.length === 0) {
    diagnostics.push(
      errorAt(1, 1, 'the file is empty; start it with LEVELS HEIGHT WIDTH, then draw the rows'),
    );
    return failure;
  }
  const header = readHeader(opening, diagnostics);
  if (!header) return failure;

  const { levels, height, width } = header;
  const body = firstLines(text, levels * height + SPARE_ROWS, (line) => line.number > header.line);
  const rows = readRows(body, header, diagnostics, ownSymbols);
  if (!rows) return failure;
  const cells = rows.map((row) =>
    row.text
      .slice(0, width)
      .replace(/[^#@^% ]/g, (symbol) => (ownSymbols.includes(symbol) ? symbol : ' '))
      .padEnd(width),
  );
  return {
    draft: {
      height,
      width,
      levels: Array.from({ length: levels }, (_, level) =>
        Object.freeze(cells.slice(level * height, (level + 1) * height)),
      ),
    },
    headerLine: header.line,
    rowLines: rows.map((row) => row.number),
    diagnostics,
  };
}

/** The text of a maze file: the inverse of `readDraft`. */
export function formatMaze({ height, width, levels }: MazeDefinition): string {
  return `${levels.length} ${height} ${width}\n${levels.flat().join('\n')}\n`;
}

/** Up to `count` of the text's non-empty lines that pass the test. */
function firstLines(text: string, count: number, passes: (line: Line) => boolean): Line[] {
  const lines: Line[] = [];
  for (const line of linesOf(text)) {
    if (passes(line) && lines.push(line) === count) break;
  }
  return lines;
}
