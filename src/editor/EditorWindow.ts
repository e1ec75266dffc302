// Several games open in the editor at once, each under a tab of the top row.
import type { Canvas } from '../ui/draw/Canvas.js';
import { drawTitleBar } from '../ui/draw/frame.js';
import type { Mouse } from '../ui/Host.js';
import type { Scene } from '../ui/Scene.js';
import type { Command } from '../ui/widgets/commands.js';
import type { GameApp } from '../app/GameApp.js';

/** What the window needs of the editor of one game. */
export interface OpenGame extends Scene {
  readonly name: string;
  readonly isDirty: boolean;
}

/** Shows one of the games, and passes the input to it. Each has its own draft, undo and saving. */
export class EditorWindow<Game extends OpenGame> implements Scene {
  games: readonly Game[] = [];
  private index = 0;

  /** `askToOpen` lets the user open another game. `onEmpty` is called once the last is closed, and the window with it. */
  constructor(
    private readonly app: GameApp,
    private readonly askToOpen: () => void,
    private readonly onEmpty: () => void,
  ) {}

  /** Shows a game, which is added if it is new here. */
  show(game: Game): void {
    if (!this.games.includes(game)) this.games = [...this.games, game];
    this.index = this.games.indexOf(game);
  }

  /** Closes one game. */
  close(game: Game): void {
    game.onClose?.();
    this.games = this.games.filter((each) => each !== game);
    this.index = Math.max(0, this.index - 1);
    if (this.games.length > 0) return;
    this.app.remove(this);
    this.onEmpty();
  }

  /** The keys that open a game, and go to the next. */
  commands(): Command[] {
    return [
      { keys: ['ctrl-o'], help: 'Open another game beside this one', run: this.askToOpen },
      {
        keys: ['ctrl-n'],
        help: 'Go to the next open game',
        run: () => (this.index = (this.index + 1) % this.games.length),
      },
    ];
  }

  /** The game that is showing, under a tab for each, with a star while it is unsaved. */
  draw(canvas: Canvas): void {
    const { games } = this;
    const hint = games.length > 1 ? 'Ctrl-N next  Ctrl-O open' : 'Ctrl-O open another game';
    const room = Math.max(4, Math.floor((canvas.width - hint.length - 2) / games.length));
    games[this.index].draw(canvas);
    drawTitleBar(canvas, '', hint);
    canvas.onClick({ x: canvas.width - 12, y: 0, width: 12, height: 1 }, this.askToOpen);
    games.reduce((x, game, index) => {
      const isShowing = index === this.index;
      const end = canvas.text(
        x,
        0,
        `${game.isDirty ? '*' : ' '}${game.name} `,
        { fg: 'prize', bold: isShowing, reverse: isShowing && games.length > 1 },
        room,
      );
      canvas.onClick({ x, y: 0, width: end - x, height: 1 }, () => this.show(game));
      return end;
    }, 0);
  }

  /** Goes to the game that is showing. */
  onKey(key: string): void {
    this.games[this.index].onKey(key);
  }

  /** Likewise. */
  onMouse(mouse: Mouse): void {
    this.games[this.index].onMouse?.(mouse);
  }

  /** Likewise. */
  onPaste(text: string): void {
    this.games[this.index].onPaste?.(text);
  }

  /** Keeps every game's unsaved work. */
  async save(): Promise<void> {
    await Promise.all(this.games.map((game) => game.save?.()));
  }

  /** Closes every game. */
  onClose(): void {
    for (const game of this.games) game.onClose?.();
  }
}
