// What a new game can start from.
import { formatBank } from '../../questions/bank.js';
import { questionOf } from '../../questions/Question.js';
import { readText, type Files } from '../../store/Files.js';
import type { Template } from '../EditorKit.js';
import type { Draft } from './Draft.js';
import { draftOf } from './draftText.js';

const EXAMPLES = [
  { text: 'Which animal says "moo"?', answers: ['A cow'], wrong: ['A cat', 'A duck'] },
  { text: 'What is 2 + 3?', answers: ['5', 'five'], why: 'With no wrong answers, it is typed.' },
].map(questionOf);

/** The first four are bundled games. `empty` is the draft that the editor has already. */
export function templatesOf(files: Files, empty: Draft): Template<Draft>[] {
  const bundled = (name: string) => (): Draft =>
    draftOf({ scenario: readText(files, files.bundled(name)) }).draft;
  return [
    { label: 'Letters', detail: 'names, sounds and words', draft: bundled('letters.yaml') },
    { label: 'Letters in Spanish', draft: bundled('letters-es.yaml') },
    { label: 'Letters in Russian', draft: bundled('letters-ru.yaml') },
    { label: 'Matching', detail: 'each word to its picture', draft: bundled('matching.yaml') },
    {
      label: 'Questions',
      detail: 'a quiz in rooms with doors',
      draft: () => draftOf({ questions: formatBank(EXAMPLES) }).draft,
    },
    { label: 'A maze', detail: 'an empty room', draft: () => empty },
  ];
}
