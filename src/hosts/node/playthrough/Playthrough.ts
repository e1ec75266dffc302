// Playing a script's steps, as far as the first that fails.
import type { Game, GameEvent, StepResult } from '../../../core/Game.js';
import { plural } from '../../../core/text/phrases.js';
import type { PreparedGame } from '../../../engine/Rules.js';
import { GameFeed } from '../pipe/GameFeed.js';
import { Output } from '../pipe/Output.js';
import { lengthOf, type Run } from '../pipe/keys/repeat.js';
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
        'keys' in step
          ? this.pressAll(step, steps, index)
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

  /** Plays the run at `index` of the steps, as far as a key that is wrong, and says what was. */
  private pressAll(run: Run, steps: readonly Step[], index: number): string[] {
    const length = lengthOf([run]);
    for (let played = 0; played < length; played++) {
      if (this.hasQuit || this.game.outcome !== 'playing') {
        const left = lengthOf(steps.slice(index).filter((step) => 'keys' in step)) - played;
        return [`${plural(left, 'key')} left over after the end`];
      }
      const key = run.keys[played % run.keys.length];
      const refusal = this.press(key);
      if (refusal && !(played === length - 1 && isForeseen(refusal, steps, index + 1)))
        return [`the key "${key}" was refused: ${refusal.type}`];
    }
    return [];
  }

  /** Plays a key, and returns its refusal if there is one. */
  private press(key: string): GameEvent | undefined {
    const { game } = this;
    this.hasQuit = game.isQuit(key);
    const result: StepResult = this.hasQuit ? { accepted: true, events: [] } : game.step(key);
    this.moment = this.momentAfter(result.events);
    return result.accepted ? undefined : result.events[0];
  }

  /** The state, with all that the last line of `--json` adds. */
  private momentAfter(events: Moment['events']): Moment {
    const { feed, game } = this;
    const quit = this.hasQuit && { outcome: 'quit' };
    return { fields: { ...feed.state(), ...game.tally, ...feed.grading(), ...quit }, events };
  }
}

/** Whether an event is expected by the steps from `from` on, before any more keys. */
function isForeseen(event: GameEvent, steps: readonly Step[], from: number): boolean {
  for (let next = from; next < steps.length; next++) {
    const step = steps[next];
    if ('keys' in step) break;
    if (step.expectations.some((each) => each.foresees(event))) return true;
  }
  return false;
}
