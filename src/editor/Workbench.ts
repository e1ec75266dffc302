// What the editor's panes are, and what they work with.
import type { Diagnostic } from '../core/files/Diagnostic.js';
import type { Position } from '../core/geometry.js';
import type { Change } from '../core/listEdits.js';
import type { Path } from '../core/yaml/YamlFile.js';
import type { Files } from '../store/Files.js';
import type { App } from '../ui/App.js';
import type { Canvas, Rect } from '../ui/draw/Canvas.js';
import type { Mouse } from '../ui/Host.js';
import type { PictureCache } from '../ui/PictureCache.js';
import type { Command } from '../ui/widgets/commands.js';

/** Something that `check` would say of a draft. */
export interface Problem extends Pick<Diagnostic, 'severity' | 'message'> {
  /** The level or floor and the cell that it is about, or else the part of the YAML. */
  readonly level?: number;
  readonly at?: Position;
  readonly path?: Path;
}

/** Files that are to go beside a game: by its name there, the path at which each waits. */
export type Attachments = ReadonlyMap<string, string>;

/** A draft that may have been given files. They are part of it, so undo takes them back. */
export interface Attached {
  readonly attached?: Attachments;
}

/** One view of the draft. It keeps no copy of it, so undo needs nothing from it. */
export interface Pane {
  /** Whether every character is text to it, and so no command. */
  readonly takesText?: boolean;
  /** False once what it shows has gone, as after an undo. It is then closed. */
  isValid?(): boolean;
  draw(canvas: Canvas, area: Rect): void;
  commands(): Command[];
  /** Gets a key before any command does, and returns whether it took it. */
  onKey?(key: string): boolean;
  onMouse?(mouse: Mouse): void;
  onPaste?(text: string): void;
}

/** The editor, as a pane sees it. */
export interface Workbench<Draft> {
  readonly app: App;
  /** Where it is saved, and whether it must be given a name first. */
  readonly file: { readonly path: string | undefined; readonly needsName: boolean };
  /** What to call the game. */
  readonly name: string;
  /** The other open games of its kind. */
  readonly others: readonly Workbench<Draft>[];
  readonly draft: Draft;
  /** The files as they would be if the draft were saved, for reading. */
  readonly files: Files;
  /** The images beside its file. */
  readonly pictures: PictureCache;
  readonly problems: readonly Problem[];
  /** Aborted when the editor closes. */
  readonly signal: AbortSignal;
  /** Where the cursor is: on which level or floor, and on which cell. */
  cursor: { level: number; at: Position };
  /** Makes an edit that can be undone. An InputError that it throws is shown to the user. */
  edit(label: string, edit: Change<Draft>, stroke?: object): void;
  /** Gives the draft a file, which a save puts beside the game, in one step with `edit`. Throws an InputError. */
  attach(label: string, name: string, bytes: Uint8Array, edit: Change<Draft>): void;
  /** Shows a tab, from its top. */
  turnTo(tab: string): void;
  /** Opens a pane over the present one; Escape returns. */
  open(pane: Pane): void;
  /** Shows a message until the next key. */
  tell(message: string): void;
}
