// The editor of semesters.
import { errorsFirst } from '../../core/files/Diagnostic.js';
import { MazeFileError } from '../../core/files/MazeFileError.js';
import { rewriteYaml } from '../../core/yaml/mergeYaml.js';
import type { Pane, Problem, Workbench } from '../Workbench.js';
import type { EditorKit, Opened, Trial } from '../EditorKit.js';
import { prepareGame } from '../../catalog/modes.js';
import type { Sources } from '../../engine/Rules.js';
import { checkGrid, checkSemester, flawOf } from '../../modes/semester/file/checkSemester.js';
import {
  floorsOf,
  formatSemester,
  nameOfFloor,
  semesterData,
  type Semester,
} from '../../modes/semester/file/Semester.js';
import { SemesterFile } from '../../modes/semester/file/SemesterFile.js';
import { floorAt, FloorPane } from './FloorPane.js';
import { EMPTY_FLOOR } from './semesterEdits.js';
import { WeeksPane } from './WeeksPane.js';

/** A draft is a Semester itself. */
export class SemesterKit implements EditorKit<Semester> {
  readonly tabs = ['Floor', 'Weeks'];
  private floorPane: FloorPane | undefined;

  /** The floor's is kept, with its brush. */
  paneOf(tab: string, bench: Workbench<Semester>): Pane {
    return tab === 'Floor' ? (this.floorPane ??= new FloorPane(bench)) : new WeeksPane(bench);
  }

  /** A new semester has one week of one floor. A map that is no grid of pieces is not opened. */
  open(sources: Sources | undefined): Opened<Semester> {
    if (!sources) return { draft: { weeks: [{ floors: [EMPTY_FLOOR] }] }, notices: [] };
    const file = new SemesterFile(sources.semester ?? '');
    const faults = floorsOf(file.semester).flatMap((floor) =>
      checkGrid(floor.rows).map((fault) => flawOf(floor, fault)),
    );
    const errors = [...file.errors, ...file.located(faults)];
    if (errors.length > 0) throw new MazeFileError(errors);
    return { draft: file.semester, notices: [], unread: file.yaml.omitted };
  }

  /** Merged into the original text, so that its comments stay. */
  sourcesOf(draft: Semester, { semester: original }: Sources): Sources {
    if (original === undefined) return { semester: formatSemester(draft) };
    const { yaml, semester } = new SemesterFile(original);
    return { semester: rewriteYaml(yaml, original, semesterData(semester), semesterData(draft)) };
  }

  /** One YAML file. */
  fileOf({ semester = '' }: Sources): { mode: string; text: string; ending: string } {
    return { mode: 'semester', text: semester, ending: '.yaml' };
  }

  /** The drawing. */
  firstTabOf(): string {
    return 'Floor';
  }

  /** Those that need no search. The floor in hand shows whether it has an escape. */
  problemsOf(draft: Semester): readonly Problem[] {
    const flaws = checkSemester(draft).sort(errorsFirst);
    return flaws.map((flaw) => ({ ...flaw, level: flaw.floor && flaw.floor - 1 }));
  }

  /** To a cell of a floor, or else to the list. */
  goTo({ level, at }: Problem, bench: Workbench<Semester>): void {
    if (level !== undefined) bench.cursor = { level, at: at ?? bench.cursor.at };
    bench.turnTo(level === undefined ? 'Weeks' : 'Floor');
  }

  /** The floor in hand alone, whatever is wrong with the others. */
  trialOf(draft: Semester, level: number): Trial<Semester> {
    const floor = floorAt(draft, level);
    const alone = floor && { weeks: [{ floors: [{ ...floor, name: nameOfFloor(floor) }] }] };
    return { draft: alone ?? draft, prepare: prepareGame };
  }
}
