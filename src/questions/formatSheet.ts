// Questions as our own sheet, which reads back as the same questions.
import { clean } from '../core/text/clean.js';
import { bytesOf, idOfImage, typeOfImage } from './pictures/image.js';
import { toleranceText, type Question } from './Question.js';
import { formatRows, looksLikeFormula } from './rows.js';

/** A heading, and what a question has under it. */
type Column = [heading: string, cellOf: (question: Question) => string | undefined];

/** These are written only if some question needs them. */
const RARE_COLUMNS: Column[] = [
  ['alt', ({ alt }) => alt],
  ['tolerance', toleranceText],
  ['points', ({ points }) => points?.toString()],
  ['kind', ({ kind }) => kind],
  ['wildcards', ({ wildcards }) => wildcards && 'yes'],
  [
    'choice order',
    ({ answers, wrong, order }) =>
      order?.map((choice) => [...answers, ...wrong].indexOf(choice) + 1).join(' '),
  ],
];

/** A CSV text, whose pictures are those of `picturesBeside`. It has no control code but tabs and the ends of lines. */
export function formatSheet(questions: readonly Question[]): string {
  return formatRows(cellsOf(questions, pathOf).map((cells) => cells.map(asText)));
}

/** The files that the CSV text of some questions names, by their paths from its folder. */
export function picturesBeside(questions: readonly Question[]): Map<string, Uint8Array> {
  const images = new Set(questions.flatMap(({ image }) => image ?? []));
  return new Map([...images].map((image) => [pathOf(image), bytesOf(image)]));
}

/** The row of headings, and one for each question. `cellFor` gives the cell of a picture. */
export function cellsOf(
  questions: readonly Question[],
  cellFor: (image: string) => string,
): string[][] {
  const numbered = (field: 'answers' | 'wrong', headingOf: (place: number) => string): Column[] =>
    Array.from(
      { length: questions.reduce((most, question) => Math.max(most, question[field].length), 1) },
      (_, index) => [headingOf(index + 1), (question) => question[field][index]],
    );
  const pictures: Column = ['image', ({ image }) => image && cellFor(image)];
  const columns: Column[] = [
    ['question', ({ text }) => text],
    ...(questions.some(({ image }) => image) ? [pictures] : []),
    ['code', ({ code }) => code],
    ...numbered('answers', (place) => `answer${place > 1 ? place : ''}`),
    ...numbered('wrong', (place) => `wrong${place}`),
    ['why', ({ why }) => why],
    ['topic', ({ topic }) => topic],
    ...RARE_COLUMNS.filter(([, cellOf]) => questions.some(cellOf)),
  ];
  return [
    columns.map(([heading]) => heading),
    ...questions.map((question) => columns.map(([, cellOf]) => cellOf(question) ?? '')),
  ];
}

/** A picture is named after what is in it, so that it replaces no other. */
function pathOf(image: string): string {
  return `pictures/${idOfImage(image)}.${typeOfImage(image)}`;
}

/** A cell that stays text. A space keeps a spreadsheet from computing it, and the reader drops that. */
function asText(cell: string): string {
  const text = cell.replace(/[^\t\n]+/g, clean);
  return looksLikeFormula(text) ? text.replace(/^/gm, ' ') : text;
}
