// Playing a script's steps, as far as the first that fails.
import type { Game, StepResult } from '../../../core/Game.js';
import { plural } from '../../../core/text/phrases.js';
import type { PreparedGame } from '../../../modes/Rules.js';
import { GameFeed } from '../pipe/GameFeed.js';
import { Output } from '../pipe/Output.js';
import { TextReporter } from '../pipe/TextReporter.js';
import type { Moment } from './Expectation.js';
import type { Step } from './Script.js';

/** Where a playthrough went wrong, and each thing that did. */
export interface Failure {
  readonly line: number;
  readonly messages: readonly string[];
}

/** One game, and how it stands after the last key. */
export class Playthrough {
  private readonly game: Game;
  private readonly feed: GameFeed;
  private moment: Moment;
  private hasQuit = false;

  constructor(
    private readonly prepared: PreparedGame,
    fog?: boolean,
  ) {
    this.game = prepared.start();
    this.feed = new GameFeed(prepared, this.game, { fog });
    this.moment = this.momentAfter(this.game.openingEvents ?? []);
  }

  /** The names that can be expected. */
  get fields(): string[] {
    return Object.keys(this.moment.fields);
  }

  /** Stops at the first failure, and leaves the game as it then stood. */
  run(steps: readonly Step[]): Failure | undefined {
    for (const [index, step] of steps.entries()) {
      const messages =
        'key' in step
          ? this.press(step.key, steps, index)
          : step.expectations.flatMap((each) => each.failureAt(this.moment) ?? []);
      const { turn } = this.moment.fields;
      if (messages.length > 0)
        return { line: step.line, messages: messages.map((text) => `${text} (turn ${turn})`) };
    }
    return undefined;
  }

  /** The game as scripted play would print it now. */
  async frame(): Promise<string> {
    let text = '';
    const output = new Output(async (bytes) => Boolean((text += Buffer.from(bytes))));
    new TextReporter(this.prepared, this.game, output, (_, line) => line).print(this.moment.events);
    await output.flush();
    return text;
  }

  /** Plays the key of the step at `index`, and says what was wrong with it. */
  private press(key: string, steps: readonly Step[], index: number): string[] {
    const { game } = this;
    if (this.hasQuit || game.outcome !== 'playing') {
      const left = steps.slice(index).filter((step) => 'key' in step).length;
      return [`${plural(left, 'key')} left over after the end`];
    }
    this.hasQuit = game.isQuit(key);
    const result: StepResult = this.hasQuit ? { accepted: true, events: [] } : game.step(key);
    this.moment = this.momentAfter(result.events);
    if (result.accepted) return [];
    const [refusal] = result.events;
    for (let next = index + 1; next < steps.length; next++) {
      const step = steps[next];
      if ('key' in step) break;
      if (step.expectations.some((each) => each.foresees(refusal))) return [];
    }
    return [`the key "${key}" was refused: ${refusal.type}`];
  }

  /** The state, with the counts that the last line of `--json` adds. */
  private momentAfter(events: Moment['events']): Moment {
    const quit = this.hasQuit && { outcome: 'quit' };
    return { fields: { ...this.feed.state(), ...this.game.tally, ...quit }, events };
  }
}
