// The screens after a game is over: the win, the result, and the game over.
import { InputError } from '../../core/text/InputError.js';
import { spanOf } from '../../catalog/modes.js';
import type { Recorder } from '../../recording/Recorder.js';
import { keepRecord, MAX_NAME_LENGTH } from '../../recording/records.js';
import { Dialog } from '../../ui/widgets/Dialog.js';
import type { Item } from '../../ui/widgets/List.js';
import { Prompt } from '../../ui/widgets/Prompt.js';
import type { GameApp } from '../GameApp.js';
import { commandLineFor, isFromFile } from './commandLine.js';
import { figureLines, WinRanking } from './WinRanking.js';

/** A game that is over, and what can follow it. */
export interface Finished {
  readonly recorder: Recorder;
  readonly file?: string;
  /** Calls off the search for par when the game's scene closes. */
  readonly signal: AbortSignal;
  /** What the last input brought about, as a paragraph. A game that was over when it was opened has none. */
  readonly lastWords: readonly string[];
  /** Playing again, the menu and so on, and last of all quitting. */
  readonly sequels: readonly Item[];
  /** Called once nothing of the game needs keeping any more. */
  readonly discardSave: () => void;
}

/** The win comes first and takes no text, so that a held-down key is not typed as a name. */
export function showWin(app: GameApp, finished: Finished): void {
  const verdict = new WinRanking(app, finished.recorder, finished.signal, () =>
    app.requestFrame(0),
  );
  // Leaving, which comes last, leaves the win saved, to be named another time.
  const unrecorded = finished.sequels.slice(0, -1).map((item) => ({
    ...item,
    run: () => {
      finished.discardSave();
      item.run?.();
    },
  }));
  const items = [
    { label: 'See the result, and keep a record', run: () => askForName(app, finished, verdict) },
    ...unrecorded,
    ...finished.sequels.slice(-1),
  ];
  app.push(
    new Dialog(app, {
      title: 'You escaped!',
      banner: 'ESCAPED',
      ink: 'calm',
      width: 64,
      text: () => [...finished.lastWords, verdict.headline, ...figuresOf(app, finished.recorder)],
      items: () => items,
      onCancel: false,
    }),
  );
}

/** The end of a game that leaves no record: a defeat, or any end of a play-test. */
export function showEnd(
  app: GameApp,
  { recorder, sequels, discardSave, lastWords }: Finished,
): void {
  const isWin = recorder.outcome === 'escaped';
  const text = [
    ...lastWords,
    `${isWin ? 'It took' : 'You lasted'} ${spanOf(recorder.prepared.spec, recorder.state.turn)}.`,
    ...figuresOf(app, recorder),
  ];
  discardSave();
  app.push(
    new Dialog(app, {
      title: isWin ? 'You escaped!' : 'Game over',
      banner: isWin ? 'ESCAPED' : 'GAME OVER',
      ink: isWin ? 'calm' : 'enemy',
      width: 64,
      text: () => text,
      items: () => sequels,
      onCancel: false,
    }),
  );
}

/** The mode's own figures, after an empty line. */
function figuresOf(app: GameApp, recorder: Recorder): string[] {
  const lines = figureLines(app.modeUis.of(recorder.prepared), recorder);
  return lines.length > 0 ? ['', ...lines] : [];
}

/** The result, with a field for the name under which to keep it. */
function askForName(
  app: GameApp,
  { recorder, file, sequels, discardSave }: Finished,
  verdict: WinRanking,
): void {
  const { command, files } = app.host;
  const { spec } = recorder.prepared;
  const again = command
    ? [
        '',
        `To play this very game again${file === undefined && isFromFile(spec) ? ', given the file that it came from' : ''}:`,
        commandLineFor(command, spec, file, files.encoding?.()),
      ]
    : [];
  const conclude = (title: string): void => {
    discardSave();
    app.push(
      new Dialog(app, {
        title,
        width: 76,
        text: () => [verdict.headline, ...again],
        items: () => sequels,
        onCancel: false,
      }),
    );
  };
  offerRecord(
    app,
    recorder,
    () => [...verdict.lines, ...again, ''],
    (isKept) => conclude(isKept ? 'Record kept' : 'What next?'),
  );
}

/** Asks, under some text, for the name under which to keep a game as a record. */
export function offerRecord(
  app: GameApp,
  recorder: Recorder,
  text: () => readonly string[],
  then: (isKept: boolean) => void,
): void {
  app.push(
    new Prompt(app, {
      title: 'Result',
      width: 76,
      text: () => [...text(), 'Type a name to keep this as a record:'],
      value: recorder.notes.name,
      limit: MAX_NAME_LENGTH,
      labels: ['keep', 'skip'],
      onAccept(name) {
        if (!name.trim())
          throw new InputError('Type a name first, or skip this to keep no record.');
        keepRecord(app.host.files, recorder.toRecording(), name);
        then(true);
      },
      onCancel: () => then(false),
    }),
  );
}
