// The start and the end of a quiz: the student's name, what there is to hand in, and the way back to it.
import { InputError } from '../../core/text/InputError.js';
import { nameIn } from '../../engine/playerNames.js';
import { isQuiz, type PreparedQuiz } from '../../engine/Rules.js';
import { describeAnswers } from '../../questions/Question.js';
import { ASK_NAME } from '../../recording/records.js';
import { HandIn } from '../../classroom/handIn.js';
import type { Recorder } from '../../recording/Recorder.js';
import type { Recording } from '../../recording/Recording.js';
import { resume } from '../../recording/resume.js';
import { Shelf, type Shelved } from '../../recording/Shelf.js';
import { withoutTabs } from '../../ui/draw/code.js';
import { askPath, confirmReplacing } from '../../ui/widgets/ask.js';
import { titleOf } from '../../store/catalogue.js';
import { Dialog, inform } from '../../ui/widgets/Dialog.js';
import type { Item } from '../../ui/widgets/List.js';
import { load } from '../../ui/widgets/LoadingScene.js';
import { Prompt } from '../../ui/widgets/Prompt.js';
import { Reader } from '../../ui/widgets/Reader.js';
import { keptFor, wayBackFor } from '../menu/savedGames.js';
import type { GameApp } from '../GameApp.js';
import type { Course } from '../share/Course.js';
import { CodeScene } from './CodeScene.js';
import type { Finished } from './endings.js';

const LONGEST_NAME = 60;

/** Asks who is playing, and then calls `play`, unless they choose a game of their own that was kept. Escape leaves. */
export function askName(app: GameApp, recorder: Recorder, play: () => void): void {
  app.push(
    new Prompt(app, {
      title: app.modeUis.of(recorder.prepared).headingOf(recorder.prepared),
      text: () => [ASK_NAME],
      limit: LONGEST_NAME,
      labels: ['start', 'leave'],
      onAccept(typed) {
        const name = nameIn(typed);
        if (!name) throw new InputError('Type your name first.');
        recorder.notes.name = name;
        if (recorder.isBlank) welcome(app, name, recorder, play);
        else play();
      },
      onCancel: () => app.isEmpty && app.exit(),
    }),
  );
}

/** Offers a student who has been here before their unfinished game and their codes. Anyone else just plays. */
function welcome(app: GameApp, name: string, recorder: Recorder, play: () => void): void {
  const { spec } = recorder.prepared;
  const goOn = wayBackFor(app, name, spec);
  const handIns = keptFor(new Shelf(app.host.files, 'hand-ins'), name, spec);
  if (!goOn && handIns.length === 0) return play();
  const leading = (run: () => void) => (): void => (app.remove(dialog), run());
  const items = [
    ...(goOn ? [{ label: 'Go on with your game', run: leading(goOn) }] : []),
    { label: 'Start a new game', run: leading(play) },
    ...handIns.map((kept) => rowFor(app, kept, () => 'Your code')),
  ];
  const dialog: Dialog = new Dialog(app, {
    title: `Welcome back, ${name}`,
    width: 64,
    items: () => items,
    staysOpen: true,
    onCancel: () => askName(app, recorder, play),
  });
  app.push(dialog);
}

/** Keeps the hand-in of a quiz that is won or given up, and shows it. A win needs no save once it is kept. */
export function showHandIn(
  app: GameApp,
  prepared: PreparedQuiz,
  { recorder, sequels, discardSave }: Finished,
): void {
  const handIn = new HandIn(recorder, prepared);
  const { isKept, line } = handIn.keep(app.host.files);
  const isWon = recorder.outcome === 'escaped';
  if (isWon && isKept) discardSave();
  // Only the latest is to be handed in.
  app.partingLines.clear();
  for (const each of [line, ...handIn.codeLines]) app.partingLines.add(each);
  const items = [
    ...waysToHandIn(app, handIn),
    ...(isWon ? [] : [{ label: 'Play on after all', run: () => app.remove(dialog) }]),
    ...sequels.map((item) => ({ ...item, run: () => (app.remove(dialog), item.run?.()) })),
  ];
  const place = app.flags.course
    ? courseLine(app.flags.course)
    : isKept && app.host.download
      ? 'It is kept: type your name again to get back to it.'
      : line;
  const dialog: Dialog = new Dialog(app, {
    title: isWon ? 'You escaped!' : 'You gave up',
    banner: isWon ? 'ESCAPED' : undefined,
    ink: isWon ? 'calm' : 'accent',
    width: 76,
    text: () => [summaryOf(handIn, recorder.notes.name), place],
    items: () => items,
    staysOpen: true,
    onCancel: false,
  });
  app.push(dialog);
}

/** Lists everyone's hand-ins, the latest first. */
export function listHandIns(app: GameApp): void {
  const labelOf = ({ name, spec }: Recording): string =>
    [name, titleOf(spec)].filter(Boolean).join(', ');
  const items = new Shelf(app.host.files, 'hand-ins')
    .read()
    .map((kept) => rowFor(app, kept, labelOf));
  const text = (): string[] => ['Choose one to get its code again.'];
  app.push(
    new Dialog(app, { title: 'Hand-ins', width: 76, text, items: () => items, staysOpen: true }),
  );
}

/** The row that shows a kept hand-in again, or says why it cannot. */
function rowFor(app: GameApp, kept: Shelved, labelOf: (recording: Recording) => string): Item {
  const { recording, path, modified, problem } = kept;
  const reopen = async (): Promise<HandIn> => {
    if (!recording) throw new InputError(`${path}: ${problem}`);
    const recorder = await resume(recording);
    if (!isQuiz(recorder.prepared)) throw new InputError(`${path}: it is not of a quiz`);
    return new HandIn(recorder, recorder.prepared);
  };
  const show = (handIn: HandIn): void =>
    app.push(
      new Dialog(app, {
        title: 'Hand-in',
        width: 76,
        text: () => [summaryOf(handIn, recording?.name)],
        items: () => waysToHandIn(app, handIn),
        staysOpen: true,
      }),
    );
  return {
    label: recording ? labelOf(recording) : app.host.files.paths.basename(path),
    detail: recording
      ? new Date(modified).toLocaleString('sv').slice(0, -':00'.length)
      : 'cannot be opened',
    run: () => load(app, 'Opening the hand-in', reopen, show),
  };
}

/** Whose it is and how it went. */
function summaryOf({ mark }: HandIn, name: string | undefined): string {
  return [name, mark].filter(Boolean).join(': ');
}

/** What an LMS has of a student's games. */
function courseLine({ score, isUpToDate }: Course): string {
  if (!isUpToDate) return 'Your course has not taken your mark. Show your teacher this screen.';
  return score === undefined
    ? ''
    : `Your course has your mark for first tries: ${score} out of 100.`;
}

/** The code and the recording, unless an LMS has the mark, and what was missed. */
function waysToHandIn(app: GameApp, handIn: HandIn): Item[] {
  const { code, missed } = handIn;
  const { download } = app.host;
  const ways = [
    { label: 'Copy the code to hand in', run: () => app.push(new CodeScene(app, code)) },
    download
      ? { label: 'Download the recording', run: () => download(handIn.fileName, handIn.bytes) }
      : { label: 'Save the recording as...', run: () => saveAs(app, handIn) },
  ];
  return [
    ...(app.flags.course ? [] : ways),
    ...(missed.length > 0
      ? [{ label: 'Look over the ones that you missed', run: () => review(app, handIn) }]
      : []),
  ];
}

/** Asks where to write a copy of the recording. */
function saveAs(app: GameApp, { fileName, bytes }: HandIn): void {
  askPath(app, 'Save as', 'Which name?', fileName, (path) =>
    confirmReplacing(app, path, () => {
      app.host.files.write(new Map([[path, bytes]]));
      inform(app, 'Saved', path);
    }),
  );
}

/** Each missed question with its answer and its why. */
function review(app: GameApp, { missed }: HandIn): void {
  const linesOf = (text: string): string[] => (text ? text.split('\n').map(withoutTabs) : []);
  const lines = missed.flatMap((question) => [
    ...linesOf(question.text).map((heading) => ({ heading })),
    ...(question.image ? [{ image: question.image, alt: question.alt }] : []),
    ...(question.code ? [{ code: question.code }] : []),
    ...linesOf(`Answer: ${describeAnswers(question)}`),
    ...linesOf(question.why),
    '',
  ]);
  app.push(new Reader(app, 'The ones that you missed', lines.slice(0, -1)));
}
