// The list of questions.
import { keepingLast } from '../../core/caches.js';
import { append } from '../../core/listEdits.js';
import { InputError } from '../../core/text/InputError.js';
import { plural } from '../../core/text/phrases.js';
import { MAX_CHOICES, questionOf, type Question } from '../../questions/Question.js';
import { ListPane } from '../ListPane.js';
import { askText } from '../../ui/widgets/ask.js';
import { told, type Command } from '../../ui/widgets/commands.js';
import { Dialog } from '../../ui/widgets/Dialog.js';
import type { Item } from '../../ui/widgets/List.js';
import { ASKERS } from '../../modes/quiz/occasions.js';
import { questionsOf, type Draft } from '../scenario/Draft.js';
import { changeQuestions, toggleAsker } from './quizEdits.js';
import { importFile, importPaste } from './importQuestions.js';
import { QuestionPane } from './QuestionPane.js';
import { previewing } from './QuestionPreview.js';

const ASKER_LABELS = {
  skill: 'A skill, to be earned',
  ta: 'A TA, to let you off',
  door: 'A door, to open',
};

/** Choosing a question opens its parts. Rows from a spreadsheet can be pasted here. */
export class QuestionsPane extends ListPane<Draft> {
  /** They are kept, as there may be thousands. */
  private readonly itemsOf = keepingLast((questions: readonly Question[]): Item[] => [
    ...questions.map(({ text, code, answers }, index) => ({
      label: `${index + 1}. ${`${text} ${code}`.slice(0, 300).replace(/\s+/g, ' ')}`,
      detail: answers[0]?.slice(0, 100).replace(/\s+/g, ' '),
      run: () => this.bench.open(new QuestionPane(this.bench, index)),
    })),
    { label: '+ Add a question', run: () => this.add() },
  ]);

  /** Adding and importing, and whatever can be done to the selected question. */
  commands(): Command[] {
    const { bench, questions } = this;
    const { index } = this.list;

    return [
      { keys: ['A'], label: 'add', help: 'Add a question', run: () => this.add() },
      {
        keys: ['I'],
        label: 'import',
        help: 'Add the questions of a file',
        run: () => importFile(bench),
      },
      ...(index < questions.length ? [previewing(bench.app, questions, index)] : []),
      {
        keys: ['W'],
        label: 'who asks',
        help: 'Choose whether skills, TAs and doors ask',
        run: () => this.chooseAskers(),
      },
      ...this.arrangingCommands<Question>('question', index, questions.length, changeQuestions),
      told('Paste', undefined, 'Add rows that were copied from a spreadsheet'),
    ];
  }

  /** Adds the questions of a paste. */
  onPaste(text: string): void {
    importPaste(this.bench, text);
  }

  /** How many there are, and where. */
  protected heading(): string {
    const { questions } = this.bench.draft.scenario;
    const count = plural(this.questions.length, 'question');
    if (typeof questions === 'string')
      return `${count} from ${questions}. A change here copies them into this game.`;
    if (this.questions.length === 0)
      return 'No questions yet. Add one, or paste rows from a spreadsheet.';
    return `${count}. Enter changes one; you can also paste rows from a spreadsheet.`;
  }

  /** A row for each question. */
  protected items(): Item[] {
    return this.itemsOf(this.questions);
  }

  /** As the draft now has them. */
  private get questions(): readonly Question[] {
    return questionsOf(this.bench.draft);
  }

  /** Asks for the question and its answer, and then for wrong answers until one is left empty. */
  private add(): void {
    const { bench } = this;
    const needed = (question: string, onAnswer: (text: string) => void): void =>
      askText(bench.app, 'New question', question, '', (text) => {
        if (text === '') throw new InputError('Type something, or press Esc.');
        onAnswer(text);
      });
    needed('What is the question?', (text) =>
      needed('What is the right answer?', (answer) => {
        const [index, stroke] = [this.questions.length, {}];
        const askWrong = (wrong: string[]): void => {
          const question = questionOf({ text, answers: [answer], wrong });
          bench.edit(
            'add a question',
            changeQuestions((all) => append(question)(all.slice(0, index))),
            stroke,
          );
          this.list.select(index);
          if (wrong.length === MAX_CHOICES - 1) return;
          const then = wrong.length > 0 ? 'if there are no more' : 'to have the answer typed';
          askText(
            bench.app,
            'New question',
            `A wrong answer? Leave it empty ${then}.`,
            '',
            (next) => next && askWrong([...wrong, next]),
          );
        };
        askWrong([]);
      }),
    );
  }

  /** Lets the teacher tick who asks. */
  private chooseAskers(): void {
    const { bench } = this;
    const items = (): Item[] =>
      ASKERS.map((name) => ({
        label: `[${(bench.draft.scenario.asks ?? ASKERS).includes(name) ? 'x' : ' '}] ${ASKER_LABELS[name]}`,
        run: () => bench.edit('change who asks', toggleAsker(name)),
      }));
    bench.app.push(
      new Dialog(bench.app, {
        title: 'Who asks',
        text: () => ['The Instructor always asks whatever is left.'],
        items,
        staysOpen: true,
      }),
    );
  }
}
