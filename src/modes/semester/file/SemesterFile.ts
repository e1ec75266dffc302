// A semester's YAML text to plain data, and its mistakes to lines and columns.
import { reportable, type Diagnostic } from '../../../core/files/Diagnostic.js';
import { ShapeReader } from '../../../core/yaml/ShapeReader.js';
import { MOST_PLACED, YamlFile, type Path } from '../../../core/yaml/YamlFile.js';
import { checkSemester, MAX_SIDE, type Flaw } from './checkSemester.js';
import { SEMESTER_VERSION, type Puzzle, type Semester, type Week } from './Semester.js';

/** Builds a semester from data of any shape. */
class SemesterReader extends ShapeReader {
  /** Whatever had the wrong shape is left out. */
  semester(data: unknown): Semester {
    const map = this.map(data, [], ['version', 'title', 'weeks']);
    this.version(map.get('version'), SEMESTER_VERSION);
    return {
      title: this.line(map, ['title']),
      weeks: this.list(map.get('weeks'), ['weeks'], this.week),
    };
  }

  /** One entry of `weeks`. */
  private week(data: unknown, path: Path): Week {
    const map = this.map(data, path, ['name', 'needs', 'floors']);
    const needs = this.number(map.get('needs'), [...path, 'needs']);
    if (needs !== undefined && !(Number.isInteger(needs) && needs >= 0))
      this.complain([...path, 'needs'], 'this must be a whole number of skills, 0 or more');
    const floors = this.list(map.get('floors'), [...path, 'floors'], this.floor);
    return { name: this.line(map, [...path, 'name']), needs, floors };
  }

  /** One entry of `floors`. Empty lines round the map are no rows. */
  private floor(data: unknown, path: Path): Puzzle {
    const map = this.map(data, path, ['name', 'note', 'map']);
    const rows = (this.text(map.get('map'), [...path, 'map']) ?? '').split('\n');
    const drawn = rows.slice(rows.findIndex(Boolean), rows.findLastIndex(Boolean) + 1);
    // Spaces after a row that is long enough without them were left by an editor.
    const width = Math.min(...drawn.slice(0, MAX_SIDE).map((text) => text.length));
    return {
      name: this.line(map, [...path, 'name']),
      note: this.line(map, [...path, 'note']),
      rows: drawn.map((text) => (text.slice(width).trim() === '' ? text.slice(0, width) : text)),
    };
  }

  /** The text at the end of a path, on one line; nothing if it is empty. */
  private line(map: Map<string, unknown>, path: Path): string | undefined {
    return (
      this.text(map.get(String(path.at(-1))), path)
        ?.replace(/\s+/g, ' ')
        .trim() || undefined
    );
  }
}

/** A semester's file, read as far as its shape. */
export class SemesterFile {
  readonly yaml: YamlFile;
  readonly semester: Semester = { weeks: [] };
  /** The faults of its shape. With none, the semester holds all of the file's data. */
  readonly errors: readonly Diagnostic[];

  /** Never throws. */
  constructor(source: string) {
    this.yaml = new YamlFile(source);
    this.errors = this.yaml.errors;
    if (this.errors.length > 0) return;
    const reader = new SemesterReader();
    this.semester = reader.semester(this.yaml.data);
    this.errors = this.located(reader.complaints);
  }

  /** Every finding that needs no search. */
  check(): Diagnostic[] {
    if (this.yaml.errors.length > 0) return reportable(this.errors);
    const fresh = this.located(checkSemester(this.semester)).filter(
      ({ line }) => !this.errors.some((known) => known.line === line),
    );
    return reportable([...this.errors, ...this.yaml.warnings, ...fresh]);
  }

  /** The first flaws, each at its place. */
  located(flaws: readonly Flaw[]): Diagnostic[] {
    return flaws.slice(0, MOST_PLACED).map((flaw) => {
      const text = flaw.at && this.yaml.textAt(flaw.path);
      if (!flaw.at || text === undefined) return this.yaml.locate(flaw);
      const [line, column] = [text.search(/[^\n]/) + flaw.at[0] + 1, flaw.at[1] + 1];
      const place = `row ${flaw.at[0] + 1}, column ${column}`;
      return (
        this.yaml.locateInBlock(flaw.path, { ...flaw, line, column }) ??
        this.yaml.locate({ ...flaw, message: `at ${place}, ${flaw.message}` })
      );
    });
  }
}
