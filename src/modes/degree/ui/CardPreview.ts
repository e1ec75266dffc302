// Aiming a card. The board shows the whole turn as it would go, and nothing is spent until it is played.
import { DIRECTIONS, moved, stepsApart, type Position } from '../../../core/geometry.js';
import { listed } from '../../../core/text/phrases.js';
import type { PlaySession } from '../../../engine/GameRenderer.js';
import type { Command } from '../../../ui/widgets/commands.js';
import { inputsOf } from '../plays.js';
import type { Card } from '../cards.js';
import type { Run } from '../Run.js';
import { describeInput } from '../wording.js';
import type { Interlude, Sight } from './Sight.js';

/** Opens on a way in which the card is safe, if there is one. */
export class CardPreview implements Interlude {
  private readonly inputs: readonly string[];
  private readonly possible: readonly string[];
  private input: string;

  /** `digit` is the card's key, which also plays it. */
  constructor(
    private readonly run: Run,
    private readonly card: Card,
    private readonly digit: string,
    private readonly close: () => void,
  ) {
    const { room } = run;
    this.inputs = inputsOf(card);
    this.possible = this.inputs.filter((input) => room.foresee(input) !== 'refused');
    this.input =
      this.possible.find((input) => room.foresee(input) === 'safe') ??
      this.possible.at(0) ??
      this.inputs[0];
  }

  /** The floor after the card, and after the TAs' answer to it. */
  sight(): Sight {
    const { run, card, input, possible, inputs } = this;
    const { room } = run.clone();
    const result = room.play(input);
    const ways = possible.map((each) => DIRECTIONS[inputs.indexOf(each)].name);
    const others = card.isAimed && ways.length > 1 ? ` It can go ${listed(ways)}.` : '';
    const messages = {
      safe: `This is what ${describeInput(input)} would do.${others}`,
      caught: `${describeInput(input)} would get you caught.${others}`,
      refused:
        ways.length > 0
          ? `Not that way: ${card.name} can go ${listed(ways)}.`
          : `${card.name} can do nothing from here.`,
    };
    return {
      room,
      bell: result === 'refused' ? run.bell : run.bell - 1 + room.delay - run.room.delay,
      marks: { isCaught: result === 'caught' },
      heading: `${card.name}: ${card.rule}`,
      message: messages[result],
      isAlarm: result === 'caught',
      origin: run.room.here,
    };
  }

  /** A direction only aims, so that no card is spent by a step that was meant. */
  commands(session: PlaySession): Command[] {
    const play = (): void => {
      this.close();
      session.play(this.input);
    };
    const keys = DIRECTIONS.map(({ key }) => key);
    const aim = {
      keys,
      shown: session.app.preferences.keymap.pressedFor(keys.join('')),
      label: 'aim',
      run: (key: string) => (this.input = this.inputs[keys.indexOf(key)]),
    };
    return [
      ...(this.possible.includes(this.input)
        ? [{ keys: ['enter', ' ', this.digit], label: `play ${this.card.name}`, run: play }]
        : []),
      ...(this.card.isAimed ? [aim] : []),
      { keys: ['escape', 'backspace'], label: 'keep it', run: this.close },
    ];
  }

  /** A click aims towards its cell. */
  pointAt(at: Position): void {
    const apart = DIRECTIONS.map((direction) =>
      stepsApart(moved(this.run.room.here, direction, 99), at),
    );
    this.input = this.inputs[apart.indexOf(Math.min(...apart))] ?? this.input;
  }
}
