// How a mode looks to a person: its help, keys, effects and menu entries.
import type { Game, StepResult } from '../core/Game.js';
import { titleOf } from '../store/catalogue.js';
import type { Files } from '../store/Files.js';
import type { App } from '../ui/App.js';
import { MAZE_ART, type Art } from '../ui/art/Art.js';
import type { Illustration } from '../ui/draw/Canvas.js';
import type { EffectMaker } from '../ui/grid/effects.js';
import type { Scene } from '../ui/Scene.js';
import type { Item } from '../ui/widgets/List.js';
import type { Launcher, MenuEntry } from './Launcher.js';
import type { RealTimeControls, GameNavigator, Painter, GameRenderer } from './GameRenderer.js';
import type { GameSpec, PreparedGame } from './Rules.js';

/** A mode overrides what it has of its own. What it leaves gives a plain, working game. */
export abstract class ModeUi<Prepared extends PreparedGame = PreparedGame> {
  /** The rules, as paragraphs under a heading in capitals. */
  abstract readonly help: readonly string[];
  /** Its keys besides the steps, each with a word or two, so that they can be rebound. */
  readonly keys: Readonly<Record<string, string>> = {};
  /** The pictures of its tiles. */
  readonly art: Art = MAZE_ART;
  /** By the type of event that starts each. */
  readonly effects: Readonly<Record<string, EffectMaker | undefined>> = {};
  /** The types of event that do not stop a run or a journey. */
  readonly routineEvents: readonly string[] = [];
  /** Whether the player has to discover the map, so that to be shown it is a hint. */
  readonly hidesMap: boolean = false;
  /** What par means here, for the result of a win. */
  readonly parNote: string = '';

  /** Its choices in the menu. */
  entries(_launcher: Launcher): MenuEntry[] {
    return [];
  }

  /** What to offer after a game, if the mode has a better idea than the same with another seed. */
  sequelTo(_prepared: Prepared, _launcher: Launcher): Item | undefined {
    return undefined;
  }

  /** What the title bar calls a game. */
  headingOf({ spec }: Prepared): string {
    return `Escape from CS 162 · ${titleOf(spec)}`;
  }

  /** Its own small picture of a saved game for the menu, in place of the student's surroundings. */
  pictureOf(_game: Game): Illustration | undefined {
    return undefined;
  }

  /** A scene to come before a new game, if there is something to choose. `play` starts the game as it is. */
  lobbyFor(_prepared: Prepared, _onward: GameNavigator, _play: () => void): Scene | undefined {
    return undefined;
  }

  /** Its own way to show a game, in place of the usual map, panels and ending. */
  rendererFor(_app: App, _prepared: Prepared, _game: Game): GameRenderer | undefined {
    return undefined;
  }

  /** For a game in real time, its controls. They give the game its inputs through `play`. */
  controlsFor(
    _app: App,
    _game: Game,
    _play: (input: string) => StepResult,
  ): RealTimeControls | undefined {
    return undefined;
  }

  /** Its own way to show a game that is only watched. */
  painterFor(app: App, prepared: Prepared, game: Game): Painter | undefined {
    return this.rendererFor(app, prepared, game);
  }

  /** Its own way to lead a person from game to game at a prompt. */
  guideFor(
    _files: Files,
    _warn: (message: string) => void,
    _prepared: Prepared,
  ): Guide | undefined {
    return undefined;
  }

  /** Its own figures for the end of a game, by label. */
  figuresOf(_game: Game): Readonly<Record<string, string | number>> {
    return {};
  }

  /** What it keeps of a person's play, besides the save. `warn` hears of a write that fails. */
  ledger(_files: Files, _warn: (message: string) => void, _prepared: Prepared): Ledger | undefined {
    return undefined;
  }
}

/** Keeps something of a person's play on disk. */
export interface Ledger {
  /** Call it after each input, with whether a caption had given its answer away. */
  note(played: Played, wasAnswerShown?: boolean): void;
  /** Writes what is waiting. Never throws. */
  flush(): void;
}

/** A game that a person is playing, and what help they have had. */
export interface Played {
  readonly game: Game;
  readonly notes: { readonly hinted: boolean; readonly takenOver: boolean };
}

/** What a lobby and an ending do on the full screen, in words. */
export interface Guide {
  /** The options of the game to begin with, if it is another than the one that was asked for. */
  readonly instead: GameSpec['options'] | undefined;
  /** What to say before the game. It may take seconds. */
  introduce(): string[];
  /** What to add after an input. It may take a second. */
  comment?(played: Played): string[];
  /** What to say of a game that is over, and the options of the game that follows it. It may take seconds. */
  conclude(played: Played): { lines: string[]; next: GameSpec['options'] | undefined };
}
