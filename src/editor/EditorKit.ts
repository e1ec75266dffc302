// What the editor needs of one kind of file: a document, its panes, and its way to and from text.
import type { Files } from '../store/Files.js';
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

/** Something that a new file can start from. */
export interface Template<Draft> {
  readonly label: string;
  readonly detail?: string;
  readonly draft: () => Draft;
}

/** The draft that a play-test plays, and how its game is made. */
export interface Trial<Draft> {
  readonly draft: Draft;
  readonly prepare: (spec: GameSpec) => Promise<PreparedGame>;
}

/** A draft that knows its files by other names. */
export interface Renaming<Draft> {
  readonly draft: Draft;
  /** The new name for an old one; the same if it stays. */
  readonly nameOf: (name: string) => string;
}

/** What a draft calls the files beside it. */
export interface MediaNames<Draft> {
  /** The names of those that it uses, where they are there. */
  belongingsOf(draft: Draft): string[];
  /** Other names for those that clash with some beside `path`. */
  keepingApart(files: Files, draft: Draft, clashes: string[], path: string): Renaming<Draft>;
}

/** A `Draft` is never changed in place. `EditorScene` owns undo, saving, the crash copy and the play-test. */
export abstract class EditorKit<Draft extends object> {
  /** The names of the tabs. */
  abstract readonly tabs: readonly string[];
  /** Set if its drafts may have files beside them. */
  readonly media?: MediaNames<Draft>;

  /** The pane that a tab opens. */
  abstract paneOf(tab: string, bench: Workbench<Draft>): Pane;

  /** The draft of some sources or, with none, a new one. Throws a MazeFileError if saving would lose a part. */
  abstract open(sources: Sources | undefined): Opened<Draft>;

  /** The texts of a draft, keeping what it can of the layout and comments of the `original` ones. */
  abstract sourcesOf(draft: Draft, original: Sources): Sources;

  /** The mode that plays some sources, the text that goes in the file itself, and its name's usual ending. */
  abstract fileOf(sources: Sources): { mode: string; text: string; ending: string };

  /** The tab to open on. */
  abstract firstTabOf(draft: Draft): string;

  /** What `check` would say of a draft, the errors first. */
  abstract problemsOf(draft: Draft): readonly Problem[];

  /** Shows the place that a problem is about. */
  abstract goTo(problem: Problem, bench: Workbench<Draft>): void;

  /** What a play-test plays, with the cursor on a level. */
  abstract trialOf(draft: Draft, level: number): Trial<Draft>;

  /** What a new file at a path can start from, in place of its `empty` draft. */
  templatesFor(_files: Files, _path: string, _empty: Draft): Template<Draft>[] {
    return [];
  }
}
