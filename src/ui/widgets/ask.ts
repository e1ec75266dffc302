// Small questions: a text, some numbers, a choice, or the name of a file.
import { InputError } from '../../core/text/InputError.js';
import type { App } from '../App.js';
import { confirm, Dialog } from './Dialog.js';
import type { Item } from './List.js';
import { Prompt } from './Prompt.js';

/** Asks for a line of text, which is passed on trimmed. If `onAnswer` throws an InputError, it asks again. */
export function askText(
  app: App,
  title: string,
  question: string,
  value: string | undefined,
  onAnswer: (text: string) => void,
): void {
  app.push(
    new Prompt(app, {
      title,
      text: () => [question],
      value,
      width: 70,
      onAccept: (text) => onAnswer(text.replaceAll('\xa0', ' ').trim()),
    }),
  );
}

/** Asks for as many whole numbers as `values` has, with anything between them. */
export function askNumbers(
  app: App,
  title: string,
  question: string,
  values: readonly number[],
  onAnswer: (numbers: number[]) => void,
): void {
  askText(app, title, question, values.join(' '), (text) => {
    const numbers = (text.match(/\d+/g) ?? []).map(Number);
    if (numbers.length !== values.length || /[-.]/.test(text))
      throw new InputError(
        values.length === 1 ? 'Type a whole number.' : `Type ${values.length} whole numbers.`,
      );
    onAnswer(numbers);
  });
}

/** Asks for one of some items, with an explanation above them if one is given. */
export function askChoice(
  app: App,
  title: string,
  items: readonly Item[],
  ...text: string[]
): void {
  app.push(new Dialog(app, { title, width: 64, text: () => text, items: () => items }));
}

/** Asks for a file's name, and passes on its path. */
export function askPath(
  app: App,
  title: string,
  question: string,
  suggestion: string,
  onAnswer: (path: string) => void,
): void {
  askText(app, title, question, suggestion, (name) => {
    if (name === '') throw new InputError('Type a name.');
    onAnswer(app.host.files.typed(name));
  });
}

/** Calls `write`, after asking if that would replace a file. */
export function confirmReplacing(
  app: App,
  path: string,
  write: () => void,
  replaces = app.host.files.modified(path) !== undefined,
): void {
  if (replaces) confirm(app, 'Replace?', `${path} exists already. Replace it?`, write);
  else write();
}
