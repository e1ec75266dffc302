// The editor's small questions.
import { InputError } from '../../core/text/InputError.js';
import type { App } from '../App.js';
import { Dialog } from './Dialog.js';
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
      throw new InputError(`Type ${values.length} whole numbers.`);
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
