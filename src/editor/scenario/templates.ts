// What a new scenario can start from.
import { formatBank } from '../../questions/bank.js';
import { questionOf } from '../../questions/Question.js';
import { readText } from '../../store/Files.js';
import { askChoice } from '../../ui/widgets/ask.js';
import type { Workbench } from '../Workbench.js';
import type { Draft } from './Draft.js';
import { draftOf } from './draftText.js';
import type { ScenarioKit } from './ScenarioKit.js';

/** What a new quiz starts with. */
const EXAMPLES = [
  { text: 'Which animal says "moo"?', answers: ['A cow'], wrong: ['A cat', 'A duck'] },
  { text: 'What is 2 + 3?', answers: ['5', 'five'], why: 'With no wrong answers, it is typed.' },
].map(questionOf);

/** Asks what a new file is to start from, unless its name ends in .txt, which asks for a maze. */
export function offerTemplates(bench: Workbench<object>, kit: ScenarioKit): void {
  const { app, file } = bench;
  const { files } = app.host;
  if (/\.txt$/i.test(file.path ?? '')) return;
  const from = (template: () => Draft) => (): void => {
    const draft = template();
    bench.edit('start from a template', () => draft);
    bench.turnTo(kit.firstTabOf(draft));
  };
  const bundled = (name: string): (() => void) =>
    from(() => draftOf({ scenario: readText(files, files.bundled(name)) }).draft);
  const items = [
    { label: 'Letters', detail: 'names, sounds and words', run: bundled('letters.yaml') },
    { label: 'Letters in Spanish', run: bundled('letters-es.yaml') },
    { label: 'Letters in Russian', run: bundled('letters-ru.yaml') },
    { label: 'Matching', detail: 'each word to its picture', run: bundled('matching.yaml') },
    {
      label: 'Questions',
      detail: 'a quiz in rooms with doors',
      run: from(() => draftOf({ questions: formatBank(EXAMPLES) }).draft),
    },
    { label: 'A maze', detail: 'an empty room', run: () => undefined },
  ];
  askChoice(app, 'A new game', items, 'What should it start from?');
}
