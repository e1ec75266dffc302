// What becomes of the files and texts that a teacher gives the desk.
import type { NamedFile } from '../../../classroom/inbox/archives.js';
import { InputError } from '../../../core/text/InputError.js';
import { plural } from '../../../core/text/phrases.js';
import { titleOf } from '../../../store/catalogue.js';
import type { Desk } from './Desk.js';
import type { Delivery } from './files.js';
import type { Import } from './jobs/reading.js';
import { Binder } from './keeping/Binder.js';
import { isDeskFile } from './keeping/deskFile.js';
import { isAsked, isBlank, UNTITLED, withRow, type Row } from './quiz.js';
import { SAMPLE } from './sample.js';

/** Questions that have come in, with their files in case those must be read again. */
interface Arrival extends Import {
  readonly files: readonly NamedFile[];
}

/** Each thing goes to the quiz that was open when it was given, however long it takes to read. */
export class Intake {
  private readonly arrivals = new WeakMap<Binder, Arrival>();

  constructor(private readonly desk: Desk) {}

  /** The last questions that came into the open quiz, unless that has been undone. */
  get arrival(): Arrival | undefined {
    const { binder } = this.desk;
    const arrival = this.arrivals.get(binder);
    const own = new Set(arrival?.rows);
    return binder.quiz.rows.some((row) => own.has(row)) ? arrival : undefined;
  }

  /** Takes files for whatever the page is showing. A saved desk is known anywhere. */
  takeFiles(delivery: Delivery): void {
    const { binder, place } = this.desk;
    this.desk.attempt(async () => {
      const files = await delivery();
      const [{ name, bytes }] = files;
      if (isDeskFile(bytes) || place === 'quizzes')
        for (const file of files) await this.desk.openSaved(file);
      else if (place === 'marks')
        await this.collect(
          binder,
          files.length > 1 ? `${name} and ${files.length - 1} more` : name,
          files,
        );
      else {
        const read = await this.desk.run(`Reading ${name}`, 'importFiles', files);
        this.offer(binder, { ...read, files });
      }
    });
  }

  /** Takes pasted codes or questions. `onTaken` is not called if they are refused. */
  takeText(text: string, onTaken?: () => void): void {
    const { binder, place } = this.desk;
    this.desk.attempt(async () => {
      if (!text.trim()) throw new InputError('paste something into the box first');
      if (place === 'marks') {
        const name = `the paste of ${new Date().toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}`;
        // Only its name tells a damaged code of this paste from one of another.
        await this.collect(binder, name, [
          {
            name: `Paste ${binder.quiz.batches.length + 1}`,
            bytes: new TextEncoder().encode(text),
          },
        ]);
        onTaken?.();
      } else {
        const read = await this.desk.run('Reading the rows', 'importText', text);
        this.offer(binder, { ...read, files: [] }, onTaken);
      }
    });
  }

  /** Takes the questions of the sample. */
  takeSample(): void {
    const file = { name: 'Sample quiz.csv', bytes: new TextEncoder().encode(SAMPLE) };
    this.takeFiles(async () => [file]);
  }

  /** Reads the last files again. A row that has been edited since stays as it is. */
  reread(arrival: Arrival, encoding: string): void {
    const { binder } = this.desk;
    this.desk.attempt(async () => {
      const read = await this.desk.run('Reading again', 'importFiles', arrival.files, encoding);
      const fresh = new Map(arrival.rows.map((row, at) => [row, read.rows.slice(at, at + 1)]));
      const rows = binder.quiz.rows.flatMap((row) => fresh.get(row) ?? row);
      this.arrivals.set(binder, { ...arrival, ...read });
      this.desk.change(
        'the change of encoding',
        { rows: [...rows, ...read.rows.slice(arrival.rows.length)] },
        { binder },
      );
    });
  }

  /** Gives a row a picture, in the place of any that it has. One that was skipped for want of it is then asked. */
  takePicture(row: Row, delivery: Delivery): void {
    const { binder } = this.desk;
    this.desk.attempt(async () => {
      const [file, other] = await delivery();
      if (other) throw new InputError('a question has one picture; drop one at a time');
      const image = await this.desk.run('Reading the picture', 'picture', file);
      if (!binder.quiz.rows.includes(row))
        throw new InputError('that question changed while its picture was read; drop it again');
      const wasWanting = row.warning?.includes('picture') && !row.image;
      const mended = { ...row, image, ...(wasWanting && { warning: undefined, isDropped: false }) };
      this.desk.change('the new picture', withRow(binder.quiz, row, mended), { binder });
    });
  }

  /** Takes a class list, in the place of any earlier one. */
  takeRoster(delivery: Delivery): void {
    const { binder } = this.desk;
    this.desk.attempt(async () => {
      const [file] = await delivery();
      const people = await this.desk.run(`Reading ${file.name}`, 'roster', file);
      this.desk.change('the roster', { roster: { name: file.name, people } }, { binder });
      this.desk.say(`The roster has ${plural(people.length, 'student')}.`);
    });
  }

  /** Adds some hand-ins to a quiz. */
  private async collect(binder: Binder, name: string, files: readonly NamedFile[]): Promise<void> {
    if (!binder.quiz.rows.some(isAsked))
      throw new InputError('the questions are the key, so add them before any hand-in');
    const batch = await this.desk.run('Reading the hand-ins', 'collect', binder.quiz, name, files);
    const batches = [...binder.quiz.batches, batch];
    this.desk.change(`adding ${name}`, { batches }, { binder });
    this.desk.say(`Read ${plural(batch.games.length, 'hand-in')} from ${name}.`);
  }

  /** Puts questions in a quiz, after asking how if it has some already. */
  private offer(binder: Binder, arrival: Arrival, onTaken?: () => void): void {
    const { desk } = this;
    const put = (into: Binder, kept: readonly Row[]): void => {
      const isNamed = into.quiz.title !== UNTITLED || !arrival.name;
      const title = isNamed
        ? into.quiz.title
        : titleOf({ title: arrival.name.replace(/.*\//, '') });
      this.arrivals.set(into, arrival);
      desk.binder = into;
      desk.go('questions');
      desk.change('reading the questions', { title, rows: [...kept, ...arrival.rows] });
      desk.say(`Read ${plural(arrival.rows.filter(isAsked).length, 'question')}.`);
      onTaken?.();
    };
    const own = (): Row[] => binder.quiz.rows.filter((row) => !isBlank(row));
    if (own().length === 0) return put(binder, []);
    const { title, isHandedOut, batches } = binder.quiz;
    const caution =
      isHandedOut || batches.length > 0
        ? ' It has been handed out, and answers to a question that is replaced count for nobody.'
        : '';
    desk.ask({
      text: `"${title}" has ${plural(own().length, 'row')} already.${caution} Where do these ${arrival.rows.length} go?`,
      options: {
        'In a new quiz': () => put(new Binder(), []),
        'After those': () => put(binder, own()),
        'In their place': () => put(binder, []),
      },
    });
  }
}
