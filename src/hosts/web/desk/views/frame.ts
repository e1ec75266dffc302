// What is round every step: the title, the steps, where things are kept, and what the desk has to say.
import { h, options as preact, render, type ComponentChild } from 'preact';
import { element } from '../../dom.js';
import { Desk, type Decision, type Place } from '../Desk.js';
import { chosen } from '../files.js';
import { Intake } from '../Intake.js';
import { idIn } from '../keeping/Binder.js';
import { UNTITLED } from '../quiz.js';
import { HandOut } from './handOut.js';
import { Marks } from './marks.js';
import { button, el, elWith, onFilesDropped, valueIn, type ViewProps } from './parts.js';
import { Questions } from './questions.js';
import { Quizzes } from './quizzes.js';

const VIEWS = { questions: Questions, 'hand out': HandOut, marks: Marks, quizzes: Quizzes };
const STEPS: [Place, string][] = [
  ['questions', 'Questions'],
  ['hand out', 'Hand out'],
  ['marks', 'Marks'],
];

/** Starts the desk. `script` is this program's own text, for its worker. */
export function openDesk(script: string): void {
  let isDue = false;
  const redraw = (): void => {
    if (isDue) return;
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      keepingFocus(() => render(frameOf(props), element('desk')));
    });
  };
  // A view also draws itself when its own state changes, as when new marks come.
  preact.debounceRendering = (draw) => queueMicrotask(() => keepingFocus(draw));
  const desk = new Desk(script, element('game').textContent ?? '', redraw);
  const props = { desk, intake: new Intake(desk) };
  listen(props);
  redraw();
  void desk.start();
}

/** Hears what happens to the window as a whole. */
function listen({ desk, intake }: ViewProps): void {
  // A browser would leave the page to show a file that is dropped beside a target.
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  addEventListener(
    'drop',
    onFilesDropped((delivery) => intake.takeFiles(delivery)),
  );
  document.addEventListener('paste', ({ clipboardData, target, defaultPrevented }) => {
    const isInField = (target as Element).closest?.('input, textarea');
    if (defaultPrevented || isInField || !clipboardData || desk.decision) return;
    // A spreadsheet offers a picture of its cells too.
    const text = clipboardData.getData('text/plain');
    if (text && desk.place !== 'quizzes') intake.takeText(text);
    else if (clipboardData.files.length > 0) intake.takeFiles(chosen(clipboardData.files));
  });
  addEventListener('beforeunload', (event) => {
    if (!desk.isAtRisk) return;
    event.preventDefault();
    event.returnValue = true;
  });
  addEventListener('focus', () => void desk.cabinet.refresh());
}

/** Draws the page. If that takes away the focused control, the focus goes to the nearest part that held it, or to the one after a part that is gone. */
function keepingFocus(draw: () => void): void {
  const holders: HTMLElement[] = [];
  for (let each = document.activeElement; each; each = each.parentElement)
    if (each.matches('[tabindex], button, input, textarea, select')) {
      holders.push(each as HTMLElement);
      if (each.nextElementSibling?.matches('[tabindex]'))
        holders.push(each.nextElementSibling as HTMLElement);
    }
  draw();
  if (document.activeElement === document.body)
    holders.find(({ isConnected }) => isConnected)?.focus({ preventScroll: true });
}

/** All that there is to see. */
function frameOf(props: ViewProps): ComponentChild {
  const { desk } = props;
  if (!desk.isOpen) return el('main', el('h1', 'Opening the desk…'));
  const { binder, place, decision } = desk;
  document.title = `${place === 'quizzes' ? 'All quizzes' : binder.quiz.title} - Teacher's desk`;
  return [
    elWith(
      'div.page',
      { inert: !!decision },
      headerOf(desk),
      elWith(
        'main',
        { tabIndex: -1 },
        storageWarningOf(desk),
        place !== 'quizzes' && stepsOf(desk),
        h(VIEWS[place], { ...props, key: `${place} ${idIn(binder.key)}` }),
      ),
    ),
    decision && dialogOf(desk, decision),
    noticesOf(desk),
  ];
}

/** The desk's name, whether the work is safe, and the ways to other quizzes. */
function headerOf(desk: Desk): ComponentChild {
  const { binders, isStored, isRefused } = desk.cabinet;
  const state = isRefused
    ? 'Not kept in this browser'
    : !isStored
      ? 'Saving…'
      : binders.length > 0
        ? 'Saved in this browser'
        : 'Kept in this browser';
  return el(
    'header',
    el('p.brand', el('strong', "Teacher's desk"), el('span', ' Escape from CS 162')),
    el('p.state', state),
    el(
      'div.actions',
      button('All quizzes', () => desk.go('quizzes'), {
        'aria-current': desk.place === 'quizzes' && 'page',
      }),
      button('New quiz', () => desk.open()),
    ),
  );
}

/** Shown for as long as the browser stores nothing. */
function storageWarningOf(desk: Desk): ComponentChild {
  if (!desk.cabinet.isRefused) return null;
  return elWith(
    'div.alarm',
    { role: 'alert' },
    el(
      'p',
      'This browser refuses to store your work: it may be full, or set to keep nothing. Save it to a file before you close this page.',
    ),
    button('Save everything to a file', () => desk.attempt(() => desk.saveAll())),
  );
}

/** The quiz's title, and its three steps. */
function stepsOf(desk: Desk): ComponentChild {
  const { quiz, binder } = desk;
  const rename = (title: string): void =>
    desk.change('the new title', { title }, { field: 'title' });
  const undone = binder.deedTo('undo');
  const steps = STEPS.map(([place, label], index) =>
    elWith(
      'button',
      { onClick: () => desk.go(place), 'aria-current': place === desk.place && 'step' },
      elWith('span.number', { 'aria-hidden': true }, index + 1),
      label,
    ),
  );
  return el(
    'div.top',
    el('h1.printed', quiz.title),
    elWith('input.title', {
      'aria-label': 'Title of the quiz',
      value: quiz.title,
      maxLength: 100,
      dir: 'auto',
      onInput: (event: Event) => rename(valueIn(event)),
      onBlur: () => quiz.title.trim() || rename(UNTITLED),
    }),
    el(
      'div.actions',
      button('Undo', () => desk.travel('undo'), {
        'aria-disabled': !undone,
        title: undone && `Undo ${undone}`,
      }),
      binder.deedTo('redo') && button('Redo', () => desk.travel('redo')),
    ),
    elWith('nav', { 'aria-label': 'Steps' }, steps),
  );
}

/** A question over the page. It keeps the focus until it is answered. */
function dialogOf(desk: Desk, { text, options }: Decision): ComponentChild {
  const close = (act?: () => void): void => {
    desk.ask();
    act?.();
    queueMicrotask(() => document.querySelector('main')?.focus({ preventScroll: true }));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Escape') close();
    if (event.key !== 'Tab') return;
    const all = [...(event.currentTarget as Element).querySelectorAll('button')];
    const at = all.findIndex((each) => each === event.target);
    all.at((at + (event.shiftKey ? -1 : 1)) % all.length)?.focus();
    event.preventDefault();
  };
  const ref = (box: HTMLElement | null): void => {
    if (box && !box.contains(document.activeElement)) box.focus();
  };
  return el(
    'div.veil',
    elWith(
      'div.card',
      {
        role: 'alertdialog',
        'aria-modal': true,
        'aria-labelledby': 'asked',
        tabIndex: -1,
        ref,
        onKeyDown,
      },
      elWith('p', { id: 'asked' }, text),
      el(
        'div.actions',
        Object.entries(options).map(([label, act]) => button(label, () => close(act))),
        button('Cancel', close, { class: 'quiet' }),
      ),
    ),
  );
}

/** Progress and the last notice, at the foot of the window. The live regions are always there, so that a change in them is heard. */
function noticesOf(desk: Desk): ComponentChild {
  const { notice, tasks } = desk;
  const [task] = tasks;
  const told =
    notice &&
    el(
      'div',
      el('p', notice.text),
      button('OK', () => desk.say()),
    );
  return elWith(
    'aside.notices',
    { 'aria-label': 'Notices' },
    elWith(
      'div.task',
      { role: 'status' },
      task &&
        el(
          'div',
          el('p', `${task.text}…`),
          elWith('progress', {
            'aria-label': task.text,
            key: typeof task.share,
            value: task.share,
          }),
        ),
    ),
    elWith('div.news', { role: 'status' }, !notice?.isFault && told),
    elWith('div.fault', { role: 'alert' }, notice?.isFault && told),
  );
}
