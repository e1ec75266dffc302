// One question, part by part.
import { changeAt } from '../../core/listEdits.js';
import { InputError } from '../../core/text/InputError.js';
import {
  isTyped,
  questionOf,
  toleranceIn,
  toleranceText,
  type Question,
} from '../../questions/Question.js';
import { ListPane } from '../ListPane.js';
import { askText } from '../../ui/widgets/ask.js';
import type { Command } from '../../ui/widgets/commands.js';
import type { Item } from '../../ui/widgets/List.js';
import { TextArea } from '../../ui/widgets/TextArea.js';
import { questionsOf, type Draft, type ScenarioBench } from '../scenario/Draft.js';
import { changeQuestions } from './quizEdits.js';
import { previewing } from './QuestionPreview.js';

/** A text of this length or more is changed in a box, as a prompt's field is one line. */
const LONG = 400;

/** An answer is removed by emptying it. */
export class QuestionPane extends ListPane<Draft> {
  /** `index` is the question's. */
  constructor(
    bench: ScenarioBench,
    private readonly index: number,
  ) {
    super(bench);
  }

  /** While the question is there. */
  isValid(): boolean {
    return this.index < questionsOf(this.bench.draft).length;
  }

  /** Changing a part, and the preview. */
  commands(): Command[] {
    const { app, draft } = this.bench;
    return [this.enter('change'), previewing(app, questionsOf(draft), this.index)];
  }

  /** Which question, and of what kind. */
  protected heading(): string {
    return `Question ${this.index + 1}: ${isTyped(this.question) ? 'typed, as it has no wrong answer' : 'a choice'}`;
  }

  /** A row for each part. */
  protected items(): Item[] {
    const { text, code, why, topic, tolerance, wrong, order } = this.question;
    const answers = (field: 'answers' | 'wrong', label: string): Item[] =>
      [...this.question[field], ''].map((answer, index) =>
        this.row(answer ? label : `+ ${label}`, answer, (next) => ({
          [field]: this.question[field].toSpliced(index, 1, next),
          order: order?.map((choice) => (choice === answer ? next : choice)),
        })),
      );
    const toleranceOf = (typed: string): Partial<Question> => {
      const fields = toleranceIn(typed, this.question.answers);
      if (!((fields.tolerance ?? 0) >= 0))
        throw new InputError('Type how far off a number may be, or nothing.');
      return fields;
    };
    return [
      this.row('Question', text, (next) => ({ text: next })),
      this.row('Code', code, (next) => ({ code: next }), true),
      ...answers('answers', 'Right'),
      ...answers('wrong', 'Wrong'),
      ...(wrong.length === 0 || tolerance !== undefined
        ? [this.row('Tolerance', toleranceText(this.question), toleranceOf)]
        : []),
      this.kindRow(),
      this.row('Why', why, (next) => ({ why: next })),
      this.row('Topic', topic, (next) => ({ topic: next })),
    ];
  }

  /** As the draft now has it. */
  private get question(): Question {
    return questionsOf(this.bench.draft)[this.index];
  }

  /** Changes some of its fields. */
  private change(fields: Partial<Question>): void {
    this.bench.edit(
      'change the question',
      changeQuestions(changeAt(this.index, (old) => questionOf({ ...old, ...fields }))),
    );
  }

  /** The row that switches between the usual marking and the strict kind that suits the question. */
  private kindRow(): Item {
    const { kind } = this.question;
    const [strict, usual] = isTyped(this.question)
      ? (['exact', 'case and spacing do not count'] as const)
      : (['all', 'any one right choice will do'] as const);
    const marking = { exact: 'letter for letter', all: 'select all that apply' };
    return {
      label: `${'Marking'.padEnd(10)}${kind === strict ? marking[kind] : usual}`,
      run: () => this.change({ kind: kind === strict ? undefined : strict }),
    };
  }

  /** The row of one part. `fieldsOf` makes the change from a new text. */
  private row(
    label: string,
    value: string,
    fieldsOf: (text: string) => Partial<Question>,
    hasLines = value.includes('\n') || value.length >= LONG,
  ): Item {
    const { bench } = this;
    const change = (text: string): void => {
      if (text !== value) this.change(fieldsOf(text));
    };
    return {
      label: `${label.padEnd(10)}${value.slice(0, LONG).replace(/\s+/g, ' ')}`,
      run: () =>
        hasLines
          ? bench.app.push(new TextArea(bench.app, label, value, change))
          : askText(bench.app, label, 'Type it, or leave it empty.', value, change),
    };
  }
}
