// The start and the end of a quiz: the student's name, and what there is to hand in.
import type { Examined } from '../../modes/Rules.js';
import { describeAnswers } from '../../questions/Question.js';
import { ASK_NAME } from '../../recording/records.js';
import { HandIn, NO_CODE } from '../../recording/handIn.js';
import type { Recorder } from '../../recording/Recorder.js';
import { withoutTabs } from '../../ui/draw/code.js';
import { askPath, confirmReplacing } from '../../ui/widgets/ask.js';
import { Dialog, inform } from '../../ui/widgets/Dialog.js';
import { Prompt } from '../../ui/widgets/Prompt.js';
import { Reader } from '../../ui/widgets/Reader.js';
import type { Shell } from '../Shell.js';
import { CodeScene } from './CodeScene.js';
import type { Finished } from './endings.js';

const LONGEST_NAME = 60;

/** Asks who is playing, and then calls `play`. Escape leaves. */
export function askName(app: Shell, recorder: Recorder, play: () => void): void {
  app.push(
    new Prompt(app, {
      title: app.faces.of(recorder.prepared).headingOf(recorder.prepared),
      text: () => [ASK_NAME],
      value: app.games.last?.notes.name,
      limit: LONGEST_NAME,
      labels: ['start', 'leave'],
      onAccept(name) {
        recorder.notes.name = name.trim() || undefined;
        play();
      },
      onCancel: () => app.isEmpty && app.exit(),
    }),
  );
}

/** The mark, the code and the recording of a quiz that is won or given up. It stays saved until a winner chooses to go on. */
export function showHandIn(
  app: Shell,
  prepared: Examined,
  { recorder, onward, discardSave }: Finished,
): void {
  const handIn = new HandIn(recorder, prepared);
  const { code, missed } = handIn;
  const { download, files } = app.host;
  const { line } = download ? { line: '' } : handIn.keep(files);
  const isWon = recorder.outcome === 'escaped';
  const leave = (run?: () => void): void => {
    if (isWon) discardSave();
    app.remove(dialog);
    run?.();
  };
  // Only the latest is to be handed in.
  app.partingLines.clear();
  for (const each of [line, ...handIn.codeLines]) app.partingLines.add(each);
  const items = [
    ...(code
      ? [{ label: 'Copy the code to hand in', run: () => app.push(new CodeScene(app, code)) }]
      : []),
    download
      ? { label: 'Download the recording', run: () => download(handIn.fileName, handIn.bytes) }
      : { label: 'Save the recording as...', run: () => saveAs(app, handIn) },
    ...(missed.length > 0
      ? [{ label: 'Look over the ones that you missed', run: () => review(app, handIn) }]
      : []),
    ...(isWon ? [] : [{ label: 'Play on after all', run: () => app.remove(dialog) }]),
    ...onward.map((item) => ({ ...item, run: () => leave(item.run) })),
  ];
  const dialog: Dialog = new Dialog(app, {
    title: isWon ? 'You escaped!' : 'You gave up',
    banner: isWon ? 'ESCAPED' : undefined,
    ink: isWon ? 'calm' : 'accent',
    width: 76,
    text: () => [
      [recorder.notes.name, handIn.mark].filter(Boolean).join(': '),
      ...(code ? [] : [NO_CODE]),
      line,
    ],
    items: () => items,
    staysOpen: true,
    onCancel: false,
  });
  app.push(dialog);
}

/** Asks where to write a copy of the recording. */
function saveAs(app: Shell, { fileName, bytes }: HandIn): void {
  askPath(app, 'Save as', 'Which name?', fileName, (path) =>
    confirmReplacing(app, path, () => {
      app.host.files.write(new Map([[path, bytes]]));
      inform(app, 'Saved', path);
    }),
  );
}

/** Each missed question with its answer and its why. */
function review(app: Shell, { missed }: HandIn): void {
  const lines = missed.flatMap((question) =>
    [
      question.text,
      question.code.replace(/^(?=.)/gm, '│ '),
      `Answer: ${describeAnswers(question)}`,
      question.why,
    ]
      .filter(Boolean)
      .flatMap((part) => part.split('\n').map(withoutTabs))
      .concat(''),
  );
  app.push(new Reader(app, 'The ones that you missed', lines.slice(0, -1)));
}
