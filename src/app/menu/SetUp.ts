// The form that asks for a mode's options and a name, and then starts its game.
import { InputError } from '../../core/text/InputError.js';
import { capitalized } from '../../core/text/phrases.js';
import type { SetUpForm } from '../../engine/Launcher.js';
import type { Mode, OptionSpec } from '../../engine/Mode.js';
import type { GameSpec } from '../../engine/Rules.js';
import { MAX_NAME_LENGTH } from '../../recording/records.js';
import { drawSeed } from '../../store/seeds.js';
import { Dialog } from '../../ui/widgets/Dialog.js';
import { Prompt } from '../../ui/widgets/Prompt.js';
import type { GameApp } from '../GameApp.js';
import { startGame } from './newGames.js';

/** Asks one question after another. Escape goes back to the one before. */
export class SetUp {
  private readonly title: string;
  private readonly questions: readonly OptionSpec[];

  constructor(
    private readonly app: GameApp,
    private readonly mode: Mode,
    private readonly form: SetUpForm,
  ) {
    this.title = mode.titleWithoutFile ?? mode.name;
    this.questions = mode.options.filter(({ choices, range }) => choices ?? range);
  }

  /** Asks the question with this index, or after the last for a name. `options` are the answers so far. */
  ask(index: number, options: GameSpec['options']): void {
    const { app, title, form } = this;
    const option: OptionSpec | undefined = this.questions[index];
    const textWith = (question: string) => () => [
      ...(index === 0 ? [form.introduction, ''] : []),
      question,
    ];
    const onCancel = index > 0 ? () => this.ask(index - 1, options) : undefined;
    if (!option) {
      const text = textWith('What is your name? You may leave it empty.');
      const onAccept = (name: string): void => this.start(options, name);
      return app.push(
        new Prompt(app, {
          title,
          text,
          limit: MAX_NAME_LENGTH,
          labels: ['start', 'back'],
          onAccept,
          onCancel,
        }),
      );
    }
    const answer = (value: unknown): void =>
      this.ask(index + 1, { ...options, [option.name]: value });
    if (option.range) {
      const [least, most] = option.range;
      const onAccept = (typed: string): void => {
        const value = /^\s*\d+\s*$/.test(typed) ? Number(typed) : NaN;
        if (!(value >= least && value <= most))
          throw new InputError(`Type a whole number from ${least} to ${most}.`);
        answer(value);
      };
      const text = textWith(`${capitalized(option.help)}:`);
      return app.push(
        new Prompt(app, { title, text, value: String(option.fallback ?? ''), onAccept, onCancel }),
      );
    }
    const items = (option.choices ?? []).map((choice) => ({
      label: capitalized(choice),
      detail: form.details?.[choice],
      run: () => answer(choice),
    }));
    app.push(
      new Dialog(app, {
        title,
        width: 64,
        text: textWith(`Choose a ${option.name}:`),
        items: () => items,
        selected: option.choices?.indexOf(String(option.fallback)),
        onCancel,
      }),
    );
  }

  /** The name is offered again if the game becomes a record. */
  private start(options: GameSpec['options'], name: string): void {
    const spec = {
      mode: this.mode.name,
      seed: drawSeed(),
      title: this.title,
      options,
      sources: {},
    };
    startGame(this.app, () => spec, { name: name.trim() || undefined });
  }
}
