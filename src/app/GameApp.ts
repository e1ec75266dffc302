// The whole game on a host: the scene stack, with the routes between its places.
import type { Sources } from '../engine/Rules.js';
import type { Mirror } from '../recording/Autosave.js';
import type { Recording } from '../recording/Recording.js';
import { App } from '../ui/App.js';
import type { Host } from '../ui/Host.js';
import type { ScreenFlags } from '../ui/Preferences.js';
import type { Scene } from '../ui/Scene.js';
import type { ModeUis } from './ModeUis.js';
import { PlayedGames } from './play/PlayedGames.js';
import type { EditRoute, Route } from './Route.js';
import type { Course } from './share/Course.js';

/** What the command line asked for. */
export interface ShellFlags extends ScreenFlags {
  /** Writes the file of `--record`. */
  readonly record?: Mirror;
  /** The one child who plays, so that nobody need be asked. */
  readonly player?: string;
  /** The words that every child is to have, so that none need be asked. */
  readonly category?: string;
  /** The seed of every quiz, where a teacher has fixed one for a class. */
  readonly quizSeed?: string;
  /** Whether one person after another is expected to come to the same game, as on a page. */
  readonly isShared?: boolean;
  /** The attempt that a quiz counts for, where an LMS has opened it. */
  readonly course?: Course;
}

/** A scene that shows a game. */
export interface Recorded {
  /** Whether the game is unfinished, and has a save. */
  readonly canGoOn?: boolean;
  toRecording(): Recording;
}

/** The editor lies above the app, and a shared page has none, so the host hands it in. */
export interface Editor {
  canOpen(sources: Sources): boolean;
  open(app: GameApp, route: EditRoute): void;
  askWhatToEdit(app: GameApp): void;
}

/** A host makes one, opens a route, and gives it the input. */
export class GameApp extends App {
  readonly games: PlayedGames;

  /** `open` pushes a route's first scene. */
  constructor(
    host: Host,
    readonly flags: ShellFlags,
    readonly modeUis: ModeUis,
    private readonly open: (gameApp: GameApp, route: Route) => void,
    readonly editor?: Editor,
  ) {
    super(host, flags, modeUis.keys);
    this.games = new PlayedGames(this, flags.record);
  }

  /** The game that is being played or watched, if one is. */
  get recorded(): Recorded | undefined {
    return this.scenes.findLast((scene): scene is Scene & Recorded => 'toRecording' in scene);
  }

  /** Opens a route over what is showing, to which it can return. */
  visit(route: Route): void {
    this.open(this, route);
  }

  /** Closes every scene and opens a route. */
  go(route: Route): void {
    this.clear();
    this.visit(route);
  }
}
