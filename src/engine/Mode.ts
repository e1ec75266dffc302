// What a mode declares. This much is loaded by every command; its rules and its UI only when needed.
import type { FileContent } from '../core/files/decode.js';
import type { Diagnostic } from '../core/files/Diagnostic.js';
import type { Neighbours } from '../core/files/Neighbours.js';
import type { ModeUi } from './ModeUi.js';
import type { Rules, Sources } from './Rules.js';

/** A way of playing. The flags, the menu's form and the "play again" command are all made from it. */
export interface Mode {
  /** For `--mode`, and in recordings. */
  readonly name: string;
  /** What to call one of its games, as in "an expedition". */
  readonly noun: string;
  readonly options: readonly OptionSpec[];
  /** The files that it plays, if it plays any. */
  readonly file?: FileKind;
  /** What a game with no file is called, if there can be one. */
  readonly titleWithoutFile?: string;
  /** Set if nothing in it is left to chance, so that no seed is drawn or shown. */
  readonly isSeedless?: boolean;
  readonly realTime?: RealTime;
  rules(): Promise<Rules>;
  ui(): Promise<ModeUi>;
}

/** Set for a mode whose turns are ticks, which a clock gives it as TIMER_KEY. Its UI has RealTimeControls. */
interface RealTime {
  readonly ticksPerSecond: number;
  /** The mode most like it, for those who play line by line. */
  readonly inTurns: string;
}

/** The seed of a game that needs none. */
export const NO_SEED = '0';

/** One of a spec's options, and its flag. With none of `range`, `choices` and `isSwitch` it is any text. */
export interface OptionSpec {
  readonly name: string;
  readonly help: string;
  /** Its value where none is given. The rules fill it in. */
  readonly fallback?: number | string;
  /** The least and the most, for a whole number. */
  readonly range?: readonly [least: number, most: number];
  readonly choices?: readonly string[];
  /** Set if its flag takes no value, and makes it true. */
  readonly isSwitch?: boolean;
}

/** How sure a mode is that a file is its own. The surest gets it, unless `--mode` says otherwise. */
export const CLAIM = {
  none: 0,
  byDefault: 1,
  byHint: 2,
  byName: 3,
  byContent: 4,
  certain: 5,
} as const;

/** How a mode takes a file. */
export interface FileKind {
  /** The name that the file's text has among the sources. Modes with the same one play each other's files. */
  readonly source: string;
  /** The bundled file that `--mode` alone plays. */
  readonly bundled?: string;
  /** Further styles of `escape generate`, each of which makes a file's text from a seed. */
  readonly generators?: Readonly<Record<string, (seed: string) => Promise<string>>>;
  /** One of CLAIM, from the file's name and how its text opens. */
  claim(name: string, opening: string): number;
  /** For a file that is more, or other, than the text of its source. Throws a MazeFileError. */
  read?(file: FileContent, beside: Neighbours): Promise<FileSources>;
}

/** The sources that a file gives, and what had to be left out of them. */
export interface FileSources {
  readonly sources: Sources;
  readonly warnings: readonly Diagnostic[];
}
