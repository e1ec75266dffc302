// How a mode looks to a person: its help, keys, effects, menu entries and editor.
import type { Game } from '../core/Game.js';
import type { Files } from '../store/Files.js';
import type { App } from '../ui/App.js';
import type { EffectMaker } from '../ui/grid/effects.js';
import type { Item } from '../ui/widgets/List.js';
import type { EditorKit } from './EditorKit.js';
import type { GameSpec, PreparedGame, Sources } from './Rules.js';

/** A mode overrides what it has of its own. What it leaves gives a plain, working game. */
export abstract class Face<Prepared extends PreparedGame = PreparedGame> {
  /** The rules, as paragraphs under a heading in capitals. */
  abstract readonly help: readonly string[];
  /** Its keys besides the steps, each with a word or two, so that they can be rebound. */
  readonly keys: Readonly<Record<string, string>> = {};
  /** By the type of event that starts each. */
  readonly effects: Readonly<Record<string, EffectMaker | undefined>> = {};
  /** The types of event that do not stop a run or a journey. */
  readonly routineEvents: readonly string[] = [];
  /** Whether the player has to discover the map, so that to be shown it is a hint. */
  readonly hidesMap: boolean = false;
  /** What par means here, for the result of a win. */
  readonly parNote: string = '';

  /** Its rows in the main menu. */
  entries(_launcher: Launcher): Item[] {
    return [];
  }

  /** What the title bar calls a game. */
  headingOf({ spec }: Prepared): string {
    return `Escape from CS 162 · ${spec.title}`;
  }

  /** An option that only the game's own file has the values for, to be offered before a new game. */
  choiceBefore(_prepared: Prepared): LateChoice | undefined {
    return undefined;
  }

  /** The folder, beside the game's file, that holds recorded speech. */
  clipsOf(_prepared: Prepared): string | undefined {
    return undefined;
  }

  /** Its own figures for the result of a win, by label. */
  figuresOf(_game: Game): Readonly<Record<string, string | number>> {
    return {};
  }

  /** What it keeps of a person's play, besides the save. `warn` hears of a write that fails. */
  ledger(_files: Files, _warn: (message: string) => void): Ledger | undefined {
    return undefined;
  }

  /** Its editor, if that can open these sources; with none, a new file. */
  editorFor(_sources: Sources | undefined): EditorKit<object> | undefined {
    return undefined;
  }
}

/** What a mode's menu entries can do. */
export interface Launcher {
  readonly app: App;
  /** Starts a game. `makeSpec` runs behind the loading scene, which reports what it throws. */
  start(makeSpec: () => GameSpec): void;
  /** Goes on with a save of the same mode, title and seed if there is one, and otherwise starts the game. */
  startOrResume(makeSpec: () => GameSpec): void;
  /** Asks for each of the mode's options that has choices or a range, and a name, and starts a game with no file. */
  setUp(form: SetUpForm): void;
}

/** The words of a mode's form. */
export interface SetUpForm {
  readonly introduction: string;
  /** A remark beside a choice. */
  readonly details?: Readonly<Record<string, string>>;
}

/** A question about one option. */
export interface LateChoice {
  readonly option: string;
  readonly question: string;
  /** The label for leaving it unset. */
  readonly unset: string;
  readonly values: readonly string[];
}

/** Keeps something of a person's play on disk. */
export interface Ledger {
  /** Call it after each input. */
  note(game: Game): void;
  /** Writes what is waiting. Never throws. */
  flush(): void;
}
