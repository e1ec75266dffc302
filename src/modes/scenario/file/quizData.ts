// Between a scenario's questions, doors and askers, and the lists and maps of its YAML file.
import { mapOf, ShapeReader } from '../../../core/yaml/ShapeReader.js';
import type { Data, Path } from '../../../core/yaml/YamlFile.js';
import {
  kindIn,
  MAX_CHOICES,
  pointsIn,
  questionOf,
  toleranceIn,
  toleranceText,
  type Question,
} from '../../../questions/Question.js';
import type { Scenario } from '../Scenario.js';

export const QUIZ_KEYS = ['questions', 'doors', 'asks'] as const;
type QuizFields = Pick<Scenario, (typeof QUIZ_KEYS)[number]>;

/** A question may be written with a sheet's headings, or with the names that `escape questions --json` prints. */
const numbered = (name: string): string[] => [
  name,
  ...Array.from({ length: MAX_CHOICES }, (_, index) => name + (index + 1)),
];
const [ANSWERS, WRONG] = [[...numbered('answer'), 'answers'], numbered('wrong')];
const QUESTION_KEYS = [
  ...new Set([
    'question',
    'answer',
    'wrong',
    'code',
    'image',
    'alt',
    'why',
    'topic',
    'points',
    'tolerance',
    'kind',
    'wildcards',
    'order',
    'text',
    ...ANSWERS,
    ...WRONG,
  ]),
];

/** The part of a scenario's reader that reads its quiz. */
export abstract class QuizReader extends ShapeReader {
  /** The QUIZ_KEYS of the top-level map. */
  protected quiz(map: Map<string, unknown>): QuizFields {
    const [questions, doors, asks] = QUIZ_KEYS.map((key) => map.get(key) || undefined);
    const place = (data: unknown, path: Path): number[] =>
      Array.isArray(data) ? this.list(data, path, (each, at) => this.number(each, at) ?? 0) : [];
    return {
      questions:
        typeof questions === 'object'
          ? this.list(questions, ['questions'], this.question)
          : this.text(questions, [])?.trim(),
      doors: doors ? this.list(doors, ['doors'], place) : undefined,
      asks: asks ? this.texts(asks, ['asks']).map((name) => name.toLowerCase()) : undefined,
    };
  }

  /** One entry of `questions`. */
  private question(data: unknown, path: Path): Question {
    const map = this.map(data, path, QUESTION_KEYS);
    const text = (key: string): string | undefined => this.text(map.get(key), [...path, key]);
    const all = (keys: readonly string[]): string[] =>
      keys.flatMap((key) => this.texts(map.get(key), [...path, key]));
    return questionOf({
      text: text('question') ?? text('text'),
      code: text('code'),
      image: text('image'),
      alt: text('alt'),
      answers: all(ANSWERS),
      wrong: all(WRONG),
      why: text('why'),
      topic: text('topic'),
      ...toleranceIn(text('tolerance'), all(ANSWERS)),
      points: pointsIn(text('points')),
      kind: kindIn(text('kind')),
      wildcards: this.flag(map.get('wildcards'), [...path, 'wildcards']),
      order: map.has('order') ? all(['order']) : undefined,
    });
  }

  /** A text, or a list of them. */
  private texts(data: unknown, path: Path): string[] {
    return this.list(
      typeof data === 'string' ? [data] : data,
      path,
      (each, at) => this.text(each, at) ?? '',
    );
  }
}

/** The inverse of `QuizReader`. */
export function quizDataOf({ questions, doors, asks }: QuizFields): Map<string, Data> {
  const data = mapOf({
    questions: typeof questions === 'object' ? questions.map(questionData) : questions,
    doors: doors?.map((place) => place.map(String)),
  });
  // An empty list says that only the Instructor asks.
  return asks ? data.set('asks', [...asks]) : data;
}

/** One entry of `questions`. */
function questionData(question: Question): Data {
  const { text, code, answers, wrong, why, topic, kind, wildcards, order, points } = question;
  return mapOf({
    question: text,
    code: code ? `${code}\n` : undefined,
    image: question.image,
    alt: question.alt,
    answer: answers.length === 1 ? answers[0] : [...answers],
    wrong: [...wrong],
    order: order && [...order],
    tolerance: toleranceText(question) || undefined,
    kind,
    wildcards,
    why: why || undefined,
    topic: topic || undefined,
    points: points?.toString(),
  });
}
