// Making a question of a row, with an eye to what a spreadsheet has done to its cells.
import { Unusable, type Found, type QuestionCollector } from './QuestionCollector.js';
import { refuseLooks } from './looks.js';
import type { Question } from './Question.js';
import type { Row } from './rows.js';

const MONTH =
  '(jan|ene|gen|f[eé][bv]|m[aä]r|mrz|a[pbv]r|ma[iyg]|ju[nli]|giu|lug|aug|ago|aoû|se[pt]|o[ckut]t|nov|d[eéi][cz]|янв|фев|мар|апр|май|июн|июл|авг|сен|окт|ноя|дек)[rnlt]?\\.?';
/** What Excel writes into a CSV for a typed `1/2` or `1/50`. */
const PART_OF_DATE = new RegExp(
  `^(\\d\\d?(-|\\. ?)${MONTH}|${MONTH}-\\d\\d|\\d\\d?月\\d\\d?日)$`,
  'i',
);

/** As `QuestionCollector.take`, for a row of which the question and its choices are in some `columns`. */
export function takeRow(
  collector: QuestionCollector,
  { line, cells, remarks = [] }: Row,
  columns: readonly number[],
  read: () => Found,
): Question | undefined {
  const heeded = remarks.filter(({ column }) => column === undefined || columns.includes(column));
  const question = collector.take(line, () => {
    const fault = heeded.find((remark) => remark.fault)?.fault;
    if (fault) throw new Unusable(fault);
    const fields = read();
    refuseLooks(
      fields.text ?? '',
      heeded.flatMap(({ styled = [] }) => styled),
    );
    return fields;
  });
  const dates = heeded.flatMap(({ column = -1, isPartOfDate }) =>
    isPartOfDate ? [cells[column].trim()] : [],
  );
  const date = [...(question?.answers ?? []), ...(question?.wrong ?? [])].find(
    (answer) => dates.includes(answer) || PART_OF_DATE.test(answer),
  );
  if (date)
    collector.warn(
      line,
      `"${date}" is a date without a year or a day, as a spreadsheet makes of a typed 1/2; if you meant no date, type it again with ' before it`,
    );
  return question;
}
