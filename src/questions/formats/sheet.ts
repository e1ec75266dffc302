// A table with a row of headings: our own sheet, Kahoot's or Blooket's.
import { nearest } from '../../core/text/nearest.js';
import {
  MANY_PICTURES,
  NEEDS_MEDIA,
  PICTURED_CHOICE,
  pictureNamed,
  Unusable,
  type Found,
  type QuestionCollector,
} from '../QuestionCollector.js';
import { kindIn, pointsIn, toleranceIn, type Question } from '../Question.js';
import type { Row } from '../rows.js';
import { takeRow } from '../takeRow.js';
import { AnswerKey, type Keyed } from './AnswerKey.js';

/** What a heading can mean, by its letters and digits in lower case. The first that fits counts. */
const MEANINGS = {
  text: /^questions?(text)?$/,
  code: /^code$/,
  why: /^(why|explanation|feedback)$/,
  topic: /^(topic|category)$/,
  tolerance: /^tolerance$/,
  points: /^points$/,
  kind: /^kind$/,
  wildcards: /^wildcards$/,
  order: /^choiceorder$/,
  wrong: /^(wrong|incorrect|distractor)(answers?)?\d*$/,
  correct: /^(correct|right)(answers?|option)?$/,
  option: /^(option|choice)(\d+|[a-i])$|^(answer)?[a-i]$/,
  picture: /^(question)?(image|img|picture|photo)(link|url|file|filename|path)?$/,
  alt: /^(image|picture)?alt(text)?$/,
  sound: /^(question)?(audio|sound)(link|url|file)?$/,
  answer: /^answers?\d*$/,
  unused: /^(|no|nr|id|number|questionn(o|umber)|time(limit)?.*|.*typ(e|ing).*|notes?)$/,
};
type Meaning = keyof typeof MEANINGS;
const OWN_HEADINGS = 'question code image answer answer2 wrong1 why topic points'.split(' ');
/** The headings of Kahoot's and Blooket's own templates. */
const TEMPLATE = /time limit|answer\(s\)/i;
/** The headings must be among so many rows that are not empty. */
const MOST_TITLE_ROWS = 30;

/** The columns of one table. */
export class Table {
  /** The columns of each meaning, those with a number in its order. */
  private readonly columns = new Map<Meaning | undefined, number[]>();
  /** Whether it has numbered answers as Kahoot has, and nothing to say which are right. */
  private readonly lacksKey: boolean;
  /** The columns among which another chooses, if there is such a column. */
  private readonly options: number[];

  private constructor(
    private readonly headings: Row,
    private readonly rows: readonly Row[],
  ) {
    const names = headings.cells.map(nameOf);
    for (const column of [...names.keys()].sort((a, b) => placeOf(names[a]) - placeOf(names[b]))) {
      const meaning = (Object.keys(MEANINGS) as Meaning[]).find((each) =>
        MEANINGS[each].test(names[column]),
      );
      if (!this.columns.has(meaning)) this.columns.set(meaning, []);
      this.columns.get(meaning)?.push(column);
    }
    const [first, second] = this.at('answer').map((column) => names[column]);
    this.lacksKey =
      first === 'answer1' && second !== undefined && this.at('correct', 'wrong').length === 0;
    const isNumbered = this.at('correct').length > 0 && this.at('wrong').length === 0;
    this.options = isNumbered || this.lacksKey ? this.at('answer', 'option') : this.at('option');
  }

  /** The table under the first row that names a question and an answer, if one does. */
  static in(rows: readonly Row[]): Table | undefined {
    for (const [index, row] of rows.slice(0, MOST_TITLE_ROWS).entries()) {
      const table = new Table(row, rows.slice(index + 1));
      if (table.at('text').length > 0 && table.at('answer', 'correct').length > 0) return table;
    }
    return undefined;
  }

  /** What to call its format. */
  get format(): string {
    return this.options.length > 0
      ? 'a sheet with numbered answers, as Kahoot and Blooket have'
      : 'a sheet of questions';
  }

  /** Reads each row that has more than a number or a time limit in it. */
  read(collector: QuestionCollector): void {
    const { headings } = this;
    for (const column of this.at(undefined)) {
      const meant = nearest(nameOf(headings.cells[column]), OWN_HEADINGS);
      const hint = meant ? `; did you mean "${meant}"?` : '';
      collector.warn(
        headings.line,
        `the column "${headings.cells[column].trim()}" is not read${hint}`,
      );
    }
    const read = this.at('text', 'code', 'answer', 'option', 'wrong');
    const rows = this.rows.filter(
      ({ cells, remarks }) =>
        cells.join() !== headings.cells.join() &&
        (cells.length === 0 ||
          read.some((column) => cells[column]?.trim()) ||
          remarks?.some(({ fault, column = -1 }) => fault && read.includes(column))),
    );
    const asked = new Set(rows);
    for (const row of this.rows)
      if (!asked.has(row) && row.remarks?.some(({ picture }) => picture))
        collector.warn(row.line, 'a picture begins in this row, which has no question');
    const key = this.keyOf(rows);
    const columns = [...read, ...this.at('correct', 'picture', 'sound', 'tolerance')];
    for (const row of rows)
      takeRow(collector, row, columns, () => ({
        ...this.questionIn(row.cells, key),
        ...this.pictureOf(row, collector),
        points: this.pointsOf(row, collector),
      }));
  }

  /** The picture that is in a row, or that it names, and the words for it. */
  private pictureOf({ line, cells, remarks = [] }: Row, collector: QuestionCollector): Found {
    const own = remarks.filter(({ picture, column = -1 }) => {
      const isAlone = picture && !cells[column]?.trim();
      if (isAlone && this.at('answer', 'correct', 'option', 'wrong').includes(column))
        throw new Unusable(`${PICTURED_CHOICE}; put the question's in a column headed "image"`);
      if (!picture || !this.at('why').includes(column)) return picture;
      collector.warn(line, 'the picture in its "why" is left out');
      return false;
    });
    const named = this.at('picture').flatMap((column) => pictureNamed(cells[column]) ?? []);
    const [picture, other] = own.length > 0 ? own.map((each) => each.picture) : named;
    if (other) throw new Unusable(MANY_PICTURES);
    return { picture, alt: cells[this.at('alt')[0]]?.trim() || own[0]?.alt };
  }

  /** What a row's question weighs. Other programs have words there, which cost no question. */
  private pointsOf({ line, cells }: Row, collector: QuestionCollector): number {
    const cell = cells[this.at('points')[0]];
    const points = pointsIn(cell);
    if (!Number.isNaN(points)) return points;
    collector.warn(line, `"${cell.trim()}" is no number of points, so the question counts for 1`);
    return 1;
  }

  /** What the column that chooses among the options means, if there are options. */
  private keyOf(rows: readonly Row[]): AnswerKey | undefined {
    if (this.options.length === 0) return undefined;
    const { cells } = this.headings;
    const [column] = this.at('correct', 'answer');
    const areNumberedAnswers = this.at('option').length === 0;
    return new AnswerKey(
      rows.filter((row) => !this.isTyping(row.cells)).map((row) => this.keyedIn(row.cells)),
      {
        isTemplate: areNumberedAnswers && cells.some((heading) => TEMPLATE.test(heading)),
        mayStandApart:
          !/^[a-i]$/.test(nameOf(cells[this.options[0]])) &&
          (column < Math.min(...this.options) || this.at('correct').length === 0),
      },
    );
  }

  /** A row's options, and the cell that chooses among them. */
  private keyedIn(cells: readonly string[]): Keyed {
    const [key, ...options] = [this.at('correct', 'answer')[0], ...this.options].map(
      (column) => cells[column]?.trim() ?? '',
    );
    return { key: this.lacksKey ? '' : key, options };
  }

  /** Whether a row has Blooket's mark of a typed answer. */
  private isTyping(cells: readonly string[]): boolean {
    return cells.some(
      (cell, column) =>
        /^\s*typing\s*$/i.test(cell) &&
        (!this.headings.cells[column]?.trim() || this.at('unused').includes(column)),
    );
  }

  /** The columns that have any of some meanings. */
  private at(...meanings: (Meaning | undefined)[]): number[] {
    // It runs a dozen times a row, and `flatMap` is slow.
    return ([] as number[]).concat(...meanings.map((meaning) => this.columns.get(meaning) ?? []));
  }

  /** One row's question. */
  private questionIn(cells: readonly string[], key: AnswerKey | undefined): Partial<Question> {
    const inColumns = (columns: number[]): string[] => columns.map((column) => cells[column] ?? '');
    const all = (...meanings: Meaning[]): string[] => inColumns(this.at(...meanings));
    const [[text], [code], [why], [topic], [tolerance], [kind], [wildcards], [order]] = (
      ['text', 'code', 'why', 'topic', 'tolerance', 'kind', 'wildcards', 'order'] as const
    ).map((meaning) => all(meaning));
    const isTyped = this.isTyping(cells);
    if (!isTyped && cells.slice(this.headings.cells.length).some((cell) => cell.trim()))
      throw new Unusable(
        'it has more cells than there are headings; put a text with a comma in quotes',
      );
    if (all('sound').some((cell) => cell.trim())) throw new Unusable(NEEDS_MEDIA);
    const choices: Partial<Question> = isTyped
      ? { answers: inColumns(this.options) }
      : (key?.choicesOf(this.keyedIn(cells)) ?? {
          answers: all('correct', 'answer'),
          wrong: all('wrong'),
        });
    const { answers = [], wrong = [] } = choices;
    const listed = [...answers, ...wrong].filter((choice) => choice.trim());
    return {
      text,
      code,
      why,
      topic,
      order: order?.match(/\d/g)?.map((place) => listed[Number(place) - 1] ?? ''),
      ...choices,
      ...toleranceIn(tolerance, answers),
      kind: kindIn(kind),
      wildcards: /^\s*(yes|true|1|x)\s*$/i.test(wildcards ?? '') || undefined,
    };
  }
}

/** A heading without its hints, as in "Answer 1 - max 75 characters". Blooket's "Question #" is a number. */
function nameOf(heading: string): string {
  return heading
    .slice(0, 200)
    .toLowerCase()
    .replace('(s)', '')
    .replace('#', 'number')
    .trim()
    .split(/\(|\s[-–]\s|\n(?=max|optional)/)[0]
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** Where a column stands among those of its meaning. */
function placeOf(name: string): number {
  const letter = MEANINGS.option.test(name) ? parseInt(name.slice(-1), 36) - 9 : 0;
  return Number(/\d+$/.exec(name)?.[0] ?? letter);
}
