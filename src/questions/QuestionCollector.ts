// What a reader has found in a file so far.
import { warningAt, type Diagnostic } from '../core/files/Diagnostic.js';
import { InputError } from '../core/text/InputError.js';
import { withCommas } from '../core/text/phrases.js';
import { faultOf, MAX_QUESTIONS, questionOf, type Question } from './Question.js';

const FENCED = /^```.*\n([^]*?)\n```[ \t]*$/m;
/** Anki's marks for a sound. */
export const SOUND = /\[(sound|anki:play):[^[\]]*\]/g;
export const NEEDS_MEDIA = 'it needs a picture or a sound';

/** Thrown while one entry is read, to have it skipped. The message is the reason, as in "it is an essay". */
export class Unusable extends Error {}

/** Keeps each usable question, and a warning for each other one. */
export class QuestionCollector {
  readonly questions: Question[] = [];
  readonly warnings: Diagnostic[] = [];
  /** Goes before each warning, where a line does not say enough. */
  place = '';

  /** Reads the entry that begins on a line, and returns its question unless it is skipped. Code between ``` lines of its text becomes its code. Throws an InputError past the limit. */
  take(line: number, read: () => Partial<Question>): Question | undefined {
    let question: Question;
    try {
      const fields = read();
      const fenced = fields.code?.trim() ? null : FENCED.exec(fields.text ?? '');
      question = questionOf(
        fenced
          ? {
              ...fields,
              text: fenced.input.replace(FENCED, '').replace(/\n{3,}/, '\n\n'),
              code: fenced[1],
            }
          : fields,
      );
    } catch (error) {
      if (!(error instanceof Unusable)) throw error;
      return void this.skip(line, error.message);
    }
    const shown = [question.text, ...question.answers, ...question.wrong];
    const fault = shown.join().search(SOUND) < 0 ? faultOf(question) : NEEDS_MEDIA;
    if (fault) return void this.skip(line, fault);
    this.count();
    this.questions.push(question);
    return question;
  }

  /** Notes that the entry on a line is left out, and why. */
  skip(line: number, reason: string): void {
    this.warn(line, `skipped: ${reason}`);
  }

  /** Notes something else that the teacher should know. */
  warn(line: number, message: string): void {
    this.count();
    this.warnings.push(warningAt(line, 1, this.place + message));
  }

  /** Throws an InputError if there is no room for another entry. */
  private count(): void {
    if (this.questions.length + this.warnings.length >= MAX_QUESTIONS)
      throw new InputError(`too many questions; the limit is ${withCommas(MAX_QUESTIONS)}`);
  }
}
