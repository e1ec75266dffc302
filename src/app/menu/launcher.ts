// What a mode's entries and scenes may do, the form of its options included.
import { InputError } from '../../core/text/InputError.js';
import { capitalized } from '../../core/text/phrases.js';
import type { Launcher, SetUpForm } from '../../modes/Launcher.js';
import type { Mode, OptionSpec } from '../../modes/Mode.js';
import { modeNamed, prepareGame } from '../../modes/modes.js';
import type { Onward } from '../../modes/Presenter.js';
import type { GameSpec, PreparedGame } from '../../modes/Rules.js';
import { Recorder } from '../../recording/Recorder.js';
import { MAX_NAME_LENGTH } from '../../recording/records.js';
import { Replay } from '../../recording/Replay.js';
import { drawSeed } from '../../store/seeds.js';
import { Dialog } from '../../ui/widgets/Dialog.js';
import { load } from '../../ui/widgets/LoadingScene.js';
import { Prompt } from '../../ui/widgets/Prompt.js';
import type { PlayRoute } from '../Route.js';
import type { Shell } from '../Shell.js';
import { playFile, startGame } from './newGames.js';
import { startOrResume } from './savedGames.js';

/** The launcher for one mode. */
export function launcherFor(app: Shell, mode: Mode): Launcher {
  return {
    app,
    start(makeSpec) {
      app.go({ scene: 'menu' });
      startGame(app, makeSpec);
    },
    playBundled: () =>
      playFile(app, app.host.files.bundled(mode.file?.bundled ?? ''), { file: mode.file?.bundled }),
    startOrResume: (makeSpec) => startOrResume(app, makeSpec),
    setUp: (form) => new SetUp(app, mode, form).ask(0, {}),
  };
}

/** The ways from a game to others of the same file. */
export function onwardFrom(
  app: Shell,
  { spec }: PreparedGame,
  { file, path, kind }: PlayRoute,
): Onward {
  const watch = async (options: GameSpec['options'], keys: string): Promise<Replay> => {
    const recorder = new Recorder(await prepareGame({ ...spec, options }));
    for (const key of keys) recorder.step(key);
    return Replay.open(recorder.toRecording());
  };
  const play = (options: GameSpec['options']): void =>
    app.visit({
      scene: 'play',
      kind,
      path,
      load: async () => new Recorder(await prepareGame({ ...spec, options })),
    });
  return {
    app,
    isKept: !kind,
    path,
    launcher: launcherFor(app, modeNamed(spec.mode)),
    goOn: (options) =>
      kind ? play(options) : startOrResume(app, () => ({ ...spec, options }), { file, path }),
    watch: (options, keys) =>
      load(
        app,
        'Opening',
        () => watch(options, keys),
        (replay) => app.visit({ scene: 'replay', replay }),
      ),
    toMenu: () => app.go({ scene: 'menu' }),
  };
}

/** Asks one question after another. Escape goes back to the one before. */
class SetUp {
  private readonly title: string;
  private readonly questions: readonly OptionSpec[];

  constructor(
    private readonly app: Shell,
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
