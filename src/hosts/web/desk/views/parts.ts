// The small parts that every view is made of. A user's text only ever goes in as text.
import { h, type ComponentChild, type ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Desk } from '../Desk.js';
import { chosen, dropped, type Delivery } from '../files.js';
import type { Intake } from '../Intake.js';

/** What each view is given. */
export interface ViewProps {
  readonly desk: Desk;
  readonly intake: Intake;
}

/** What a step calls the ways of giving it something: a drop, its button and its note; a paste, and its button. */
type WaysIn = Readonly<Record<'drop' | 'choose' | 'note' | 'paste' | 'take', string>>;
type Attributes = Readonly<Record<string, unknown>>;

/** An element, named with its classes as in `p.note`. */
export function el(name: string, ...children: ComponentChildren[]): ComponentChild {
  return elWith(name, {}, ...children);
}

/** As `el`, with attributes and listeners. */
export function elWith(
  name: string,
  attributes: Attributes,
  ...children: ComponentChildren[]
): ComponentChild {
  const [tag, ...classes] = name.split('.');
  return h(tag, { class: classes.join(' ') || undefined, ...attributes }, ...children);
}

/** A part of the page under a heading. It takes the focus when a control in it goes away. */
export function section(
  name: string,
  heading: string,
  ...body: ComponentChildren[]
): ComponentChild {
  return elWith(name, { tabIndex: -1 }, el('h2', heading), ...body);
}

/** The second click of a double click does nothing, as another button may by then lie under it. */
export function button(
  label: string,
  act: () => void,
  attributes: Attributes = {},
): ComponentChild {
  const onClick = ({ detail }: MouseEvent): void => void (detail < 2 && act());
  return elWith('button', { type: 'button', onClick, ...attributes }, label);
}

/** A list to choose from, with a label for each value. */
export function select(
  label: string,
  value: string,
  options: Readonly<Record<string, string>>,
  choose: (value: string) => void,
): ComponentChild {
  const onChange = (event: Event): void => choose(valueIn(event));
  const items = Object.entries(options).map(([each, text]) => h('option', { value: each }, text));
  return el('label.field', el('span', label), elWith('select', { value, onChange }, items));
}

/** What the control of an event holds. */
export function valueIn({ currentTarget }: Event): string {
  return (currentTarget as HTMLInputElement).value;
}

/** A button that opens the browser's chooser of files. */
export function FileButton(props: {
  label: string;
  take: (delivery: Delivery) => void;
  input?: Attributes;
  attributes?: Attributes;
}): ComponentChild {
  const chooser = useRef<HTMLInputElement>(null);
  const onChange = ({ currentTarget }: Event): void => {
    const input = currentTarget as HTMLInputElement;
    if (input.files?.length) props.take(chosen(input.files));
    // Or the same file could not be chosen again.
    input.value = '';
  };
  return [
    button(props.label, () => chooser.current?.click(), props.attributes),
    elWith('input', { type: 'file', hidden: true, ref: chooser, onChange, ...props.input }),
  ];
}

/** Where files are dropped or chosen, and texts pasted. */
export function waysInOf(props: ViewProps, words: WaysIn): ComponentChild {
  const take = (files: Delivery): void => props.intake.takeFiles(files);
  const chooser = (label: string, input: Attributes, look: string): ComponentChild =>
    h(FileButton, { label, take, input, attributes: { class: look } });
  return el(
    'div.ways',
    el(
      'div.drop',
      el('p', el('strong', words.drop)),
      el(
        'div.actions',
        chooser(words.choose, { multiple: true }, 'main'),
        chooser('Choose a folder', { webkitdirectory: true }, 'quiet'),
      ),
      el('p.note', words.note),
    ),
    pasteBox(props, words.paste, words.take),
  );
}

/** The listener of an element that takes the files which are dropped on it, in the place of the page. */
export function onFilesDropped(take: (delivery: Delivery) => void): (event: DragEvent) => void {
  return (event) => {
    if (event.defaultPrevented || !event.dataTransfer?.files.length) return;
    event.preventDefault();
    take(dropped(event.dataTransfer));
  };
}

/** A box to paste into, which keeps its text until that has been taken in. */
function pasteBox({ desk, intake }: ViewProps, label: string, action: string): ComponentChild {
  const text = desk.drafts.get(label) ?? '';
  const write = (fresh: string): void => {
    desk.drafts.set(label, fresh);
    desk.redraw();
  };
  const onInput = (event: Event): void => write(valueIn(event));
  return el(
    'div.paste',
    el(
      'label.field',
      el('span', label),
      elWith('textarea', { value: text, rows: 3, spellcheck: false, onInput }),
    ),
    button(action, () => intake.takeText(text, () => write(''))),
  );
}

/** The first of many items, and a button for more of them, so that a long list holds nothing up. */
export function Some<Item>(props: {
  items: readonly Item[];
  first: number;
  draw: (items: readonly Item[]) => ComponentChild;
}): ComponentChild {
  const [count, setCount] = useState(props.first);
  const rest = props.items.length - count;
  const more = Math.min(rest, 10 * props.first);
  return [
    props.draw(props.items.slice(0, count)),
    rest > 0 &&
      el(
        'p.more',
        el('span', `And ${rest} more. `),
        button(`Show ${more < rest ? more : 'them'}`, () => setCount(count + more), {
          class: 'quiet',
        }),
      ),
  ];
}

/** What a step shows until its quiz has a question. */
export function noQuestions(desk: Desk): ComponentChild {
  return section(
    'section.card',
    'First, some questions',
    el('p', 'This quiz has no question that can be asked yet.'),
    button('Go to Questions', () => desk.go('questions'), { class: 'main' }),
  );
}
