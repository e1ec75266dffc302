// Scripted play's text output: a frame after each key.
import type { Game, GameEvent, StepResult } from '../../../core/Game.js';
import { clean } from '../../../core/text/clean.js';
import { describeResult, type ResultWord } from '../../../core/text/wording.js';
import type { View } from '../../../core/view.js';
import { MazeGame } from '../../../maze/view/MazeGame.js';
import type { PreparedGame } from '../../../engine/Rules.js';
import { ClassicFrame } from './bytes/ClassicFrame.js';
import type { Output } from './Output.js';
import type { Handed, Reporter } from './Reporter.js';
import { questionLines, screenLines, statusLine } from './screenText.js';
import { TextFrame } from './bytes/TextFrame.js';

/** Colours a result line, or returns it as it is. */
export type ResultStyle = (word: ResultWord, line: string) => string;

/** Prints the level's rows, the status line, a line for each event, and an empty line. */
export class TextReporter implements Reporter {
  private readonly frame = new TextFrame();
  private readonly classicFrame = new ClassicFrame();

  constructor(
    private readonly prepared: PreparedGame,
    private readonly game: Game,
    private readonly output: Output,
    private readonly style: ResultStyle,
  ) {}

  /** The opening frame. */
  start(): void {
    this.print(this.game.openingEvents ?? []);
  }

  /** The frame after a key, accepted or not. */
  turn(_key: string, { events }: StepResult): void {
    this.print(events);
  }

  /** The result line, after whatever there is to hand in. */
  end(word: ResultWord, handIn?: Handed): void {
    for (const line of handIn?.codeLines ?? []) this.output.text(`${line}\n`);
    const line = describeResult(word, this.game.state.turn, this.prepared.spec.seed);
    this.output.text(`${this.style(word, line)}\n`);
  }

  /** One whole frame. */
  print(events: readonly GameEvent[]): void {
    const { game } = this;
    // To make a whole view each turn would take a fifth of a classic game's time.
    if (game instanceof MazeGame) this.output.bytes(this.classicFrame.bytesOf(game));
    else this.printView(game.view);
    for (const event of events) this.output.text(`${clean(this.prepared.rules.describe(event))}\n`);
    this.output.mark('\n');
  }

  /** The rows or lines of any game, and its status line. */
  private printView(view: View): void {
    if (view.kind === 'grid') {
      this.output.bytes(this.frame.rowsOf(view.grid, view.student));
      return this.output.text(`${statusLine(view.hud)}\n`);
    }
    const lines =
      view.kind === 'question'
        ? [...questionLines(view), statusLine(view.hud)]
        : [...screenLines(view), `Screen ${clean(view.name)}  Turn ${this.game.state.turn}`];
    this.output.text(`${lines.join('\n')}\n`);
  }
}
