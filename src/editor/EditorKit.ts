// What the editor needs of one kind of file: a document, its panes, and its way to and from text.
import type { Pane, Problem, Workbench } from './Workbench.js';
import type { GameSpec, PreparedGame, Sources } from '../engine/Rules.js';

/** A file as it was opened. */
export interface Opened<Draft> {
  readonly draft: Draft;
  /** What the user should know of parts that were mended or left unread. */
  readonly notices: readonly string[];
  /** The parts that are kept but not read, which stay among its problems. */
  readonly unread?: readonly Problem[];
}

/** The draft that a play-test plays, and how its game is made. */
export interface Trial<Draft> {
  readonly draft: Draft;
  readonly prepare: (spec: GameSpec) => Promise<PreparedGame>;
}

/** A `Draft` is never changed in place. `EditorScene` owns undo, saving, the crash copy and the play-test. */
export interface EditorKit<Draft extends object> {
  /** The names of the tabs. */
  readonly tabs: readonly string[];

  /** The pane that a tab opens. */
  paneOf(tab: string, bench: Workbench<Draft>): Pane;

  /** The draft of some sources or, with none, a new one. Throws a MazeFileError if saving would lose a part. */
  open(sources: Sources | undefined): Opened<Draft>;

  /** The texts of a draft, keeping what it can of the layout and comments of the `original` ones. */
  sourcesOf(draft: Draft, original: Sources): Sources;

  /** The mode that plays some sources, the text that goes in the file itself, and its name's usual ending. */
  fileOf(sources: Sources): { mode: string; text: string; ending: string };

  /** The tab to open on. */
  firstTabOf(draft: Draft): string;

  /** What `check` would say of a draft, the errors first. */
  problemsOf(draft: Draft): readonly Problem[];

  /** Shows the place that a problem is about. */
  goTo(problem: Problem, bench: Workbench<Draft>): void;

  /** What a play-test plays, with the cursor on a level. */
  trialOf(draft: Draft, level: number): Trial<Draft>;
}
