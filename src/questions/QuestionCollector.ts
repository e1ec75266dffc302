// What a reader has found in a file so far.
import { warningAt, type Diagnostic } from '../core/files/Diagnostic.js';
import type { Neighbours } from '../core/files/Neighbours.js';
import { InputError } from '../core/text/InputError.js';
import { withCommas } from '../core/text/phrases.js';
import type { Picture } from './pictures/Gallery.js';
import { faultOf, MAX_QUESTIONS, questionOf, type Question } from './Question.js';

/** The `image` of a question until `addPictures`. */
const UNREAD = 'unread';
const LONGEST_NAME = 200;
const NO_DESCRIPTION =
  /^(picture|image)?\s*\d*$|\.(png|jpe?g|gif|bmp|webp)$|^https?:|automatically generated|AI-generated/i;
const FENCED = /^```.*\n([^]*?)\n```[ \t]*$/m;
/** Anki's marks for a sound. */
export const SOUND = /\[(sound|anki:play):[^[\]]*\]/g;
export const NEEDS_MEDIA = 'it needs a picture or a sound';
export const MANY_PICTURES = 'it has more than one picture';
export const PICTURED_CHOICE = 'an answer of it is a picture';

/** The picture that a path or a data URL names; none if the text is empty. */
export function pictureNamed(text = ''): Picture | undefined {
  const source = text.trim();
  return source ? { source, name: /^data:/i.test(source) ? undefined : source } : undefined;
}

/** The words that a picture came with, unless a program wrote them by itself. A file's name may give the answer away. */
export function describing(alt = ''): string | undefined {
  return NO_DESCRIPTION.test(alt.trim()) ? undefined : alt;
}

/** Thrown while one entry is read, to have it skipped. The message is the reason, as in "it is an essay". */
export class Unusable extends Error {}

/** A question as a reader finds it. */
export interface Found extends Partial<Omit<Question, 'image'>> {
  readonly picture?: Picture;
}

/** One of the questions that an entry makes, as each gap of a text does. */
export interface Part {
  /** What a warning calls it, unless it is the whole entry. */
  readonly name?: string;
  /** Throws an Unusable to have it skipped. */
  readonly read: () => Found;
}

/** A place in a file that gave a question or a warning, for a table that shows them side by side. */
export interface Entry {
  readonly line: number;
  /** As far as it could be read. Unless it is skipped, it is the next of the questions. */
  found?: Question;
  isSkipped?: boolean;
  readonly warnings: string[];
}

/** A question whose picture has yet to be read. */
interface Waiting {
  readonly entry: Entry;
  readonly picture: Picture;
  readonly place: string;
  /** How many warnings come before any of its own. */
  readonly after: number;
}

/** Keeps each usable question, and a warning for each other one. */
export class QuestionCollector {
  readonly questions: Question[] = [];
  readonly warnings: Diagnostic[] = [];
  readonly entries: Entry[] = [];
  /** Goes before each warning, where a line does not say enough. */
  place = '';
  private readonly waiting = new Map<Question, Waiting>();

  /** Reads the entry that begins on a line, and returns its question unless it is skipped. Code between ``` lines of its text becomes its code. Throws an InputError past the limit. */
  take(line: number, read: () => Found): Question | undefined {
    let question: Question;
    let picture: Picture | undefined;
    const entry: Entry = { line, warnings: [] };
    this.entries.push(entry);
    try {
      const found = read();
      picture = found.picture;
      const fields = { ...found, image: picture && UNREAD };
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
      return void this.skipLast(line, error.message);
    }
    entry.found = question;
    const shown = [question.text, ...question.answers, ...question.wrong];
    const fault = shown.join().search(SOUND) < 0 ? faultOf(question) : NEEDS_MEDIA;
    if (fault) return void this.skipLast(line, fault);
    this.count();
    this.questions.push(question);
    if (picture)
      this.waiting.set(question, {
        entry,
        picture,
        place: this.place,
        after: this.warnings.length,
      });
    return question;
  }

  /** As `take`, for an entry that may make several questions. */
  takeParts(line: number, partsOf: () => readonly Part[]): void {
    const { place } = this;
    try {
      const parts = partsOf();
      for (const { name, read } of parts) {
        this.place = parts.length > 1 ? `${place}${name} is ` : place;
        this.take(line, read);
      }
    } catch (error) {
      if (!(error instanceof Unusable)) throw error;
      this.skip(line, error.message);
    }
    this.place = place;
  }

  /** Call it once all is taken. A question whose picture cannot be had is skipped. Throws an InputError past the limit. */
  async addPictures(beside: Partial<Neighbours>): Promise<void> {
    if (this.waiting.size === 0) return;
    const gallery = new (await import('./pictures/Gallery.js')).Gallery(beside);
    let skipped = 0;
    for (const question of this.questions.splice(0)) {
      const { entry, picture, place, after = 0 } = this.waiting.get(question) ?? {};
      try {
        this.questions.push(
          picture ? { ...question, image: await gallery.imageOf(picture) } : question,
        );
      } catch (error) {
        if (!(error instanceof InputError && entry)) throw error;
        const named = picture?.name ? ` "${picture.name.slice(0, LONGEST_NAME)}"` : '';
        const message = `${place}skipped: cannot use its picture${named}: ${error.message}`;
        this.warnings.splice(after + skipped++, 0, warningAt(entry.line, 1, message));
        entry.warnings.push(message);
        entry.isSkipped = true;
      }
      gallery.checkRoom();
    }
  }

  /** Notes that the entry on a line is left out, and why. */
  skip(line: number, reason: string): void {
    this.entries.push({ line, warnings: [] });
    this.skipLast(line, reason);
  }

  /** Notes something else that the teacher should know. */
  warn(line: number, message: string): void {
    this.count();
    this.warnings.push(warningAt(line, 1, this.place + message));
    this.entryAt(line).warnings.push(this.place + message);
  }

  /** As `skip`, for the entry that is being taken. */
  private skipLast(line: number, reason: string): void {
    this.entryAt(line).isSkipped = true;
    this.warn(line, `skipped: ${reason}`);
  }

  /** The last entry if it is on a line, or else a new one. */
  private entryAt(line: number): Entry {
    if (this.entries.at(-1)?.line !== line) this.entries.push({ line, warnings: [] });
    return this.entries[this.entries.length - 1];
  }

  /** Throws an InputError if there is no room for another entry. */
  private count(): void {
    if (this.questions.length + this.warnings.length >= MAX_QUESTIONS)
      throw new InputError(`too many questions; the limit is ${withCommas(MAX_QUESTIONS)}`);
  }
}
