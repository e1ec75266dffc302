// The desk as a whole: which quiz and step are open, what it is busy with, and what it last said.
import { aboutFile, InputError, messageOf } from '../../../core/text/InputError.js';
import { capitalized, plural } from '../../../core/text/phrases.js';
import type { NamedFile } from '../../../classroom/inbox/archives.js';
import { download } from '../dom.js';
import { Backroom } from './jobs/Backroom.js';
import type { Jobs } from './jobs/Jobs.js';
import { Binder, type Way } from './keeping/Binder.js';
import { Cabinet } from './keeping/Cabinet.js';
import type { Quiz } from './quiz.js';

const NOTICE_MS = 10_000;
/** Advice that only somebody at a terminal could follow. */
const FOR_COMMANDS =
  /; (if so, |name [a-z ]+ with |give )*--(quiz|count|encoding)\b[^("]*?(?=\.?$| \()/;

/** What the page shows: a step of one quiz, or the list of them all. */
export type Place = 'questions' | 'hand out' | 'marks' | 'quizzes';

/** A question that the teacher must answer before anything else. Cancelling is always offered. */
export interface Decision {
  readonly text: string;
  readonly options: Readonly<Record<string, () => void>>;
}

/** Every method that changes something has the page drawn again. */
export class Desk {
  readonly cabinet: Cabinet;
  binder = new Binder();
  place: Place = 'questions';
  isOpen = false;
  notice: { text: string; isFault: boolean } | undefined;
  decision: Decision | undefined;
  /** What is going on, with the share that is done if that is known. */
  readonly tasks = new Set<{ text: string; share?: number }>();
  /** What has been pasted into a box and not yet taken in, by the box's label. */
  readonly drafts = new Map<string, string>();
  readonly backroom: Backroom;

  /** `script` is the desk's own, and `game` that of a quiz's page, packed. */
  constructor(
    script: string,
    readonly game: string,
    readonly redraw: () => void,
  ) {
    this.backroom = new Backroom(script);
    this.cabinet = new Cabinet((text) => this.backroom.run('parseDesk', [text]), redraw);
  }

  /** The one that is open. */
  get quiz(): Quiz {
    return this.binder.quiz;
  }

  /** Whether closing the page would lose anything. */
  get isAtRisk(): boolean {
    return this.cabinet.isAtRisk || [...this.drafts.values()].some((text) => text.trim());
  }

  /** Reads what the browser has kept, and opens the latest quiz where its week has got to. */
  async start(): Promise<void> {
    await this.cabinet.refresh();
    this.isOpen = true;
    this.open(this.cabinet.newestFirst[0]);
  }

  /** Opens a quiz or, with none, a new one. */
  open(binder = new Binder()): void {
    const { isHandedOut, batches } = (this.binder = binder).quiz;
    this.go(isHandedOut || batches.length > 0 ? 'marks' : 'questions');
  }

  /** Shows another place. */
  go(place: Place): void {
    [this.place, this.notice] = [place, undefined];
    scrollTo(0, 0);
    this.redraw();
  }

  /** Changes a quiz and stores it. `deed` says what Undo would take back, and `field` is as in `Binder.change`. */
  change(deed: string, fields: Partial<Quiz>, { binder = this.binder, field = '' } = {}): void {
    binder.change({ ...binder.quiz, ...fields }, deed, field);
    this.cabinet.keep(binder, field !== '');
    this.notice = undefined;
    this.redraw();
  }

  /** Takes back the last change to the open quiz, or makes it again. */
  travel(way: Way): void {
    const deed = this.binder.deedTo(way);
    if (!deed) return;
    this.binder.travel(way);
    this.cabinet.keep(this.binder);
    this.say(`${way === 'undo' ? 'Undone' : 'Redone'}: ${deed}.`);
  }

  /** Opens a new quiz with the questions of another, and none of its hand-ins. */
  copy({ title, rows, isExam, count }: Quiz): void {
    this.open();
    this.change('the copy', { title: `${title} (copy)`, rows, isExam, count });
  }

  /** Shows a notice or, with no text, takes it away. That of a fault stays until then. */
  say(text = '', isFault = false): void {
    const notice = (this.notice = text ? { text, isFault } : undefined);
    if (notice && !isFault) setTimeout(() => this.notice === notice && this.say(), NOTICE_MS);
    this.redraw();
  }

  /** Asks something or, with nothing, stops asking. */
  ask(decision?: Decision): void {
    [this.decision, this.notice] = [decision, undefined];
    this.redraw();
  }

  /** Does something that may fail, and says why if it does. It must change nothing before it is sure to succeed. */
  attempt(action: () => void | Promise<void>): void {
    void (async () => action())().catch((error: unknown) => {
      const cause = withoutFlags(messageOf(error)).replace(/\.$/, '');
      const told = /^\S+\.\w+: /.test(cause) ? cause : capitalized(cause);
      this.say(
        `${error instanceof InputError ? told : `The desk failed: ${cause}`}. Nothing was changed.`,
        true,
      );
    });
  }

  /** Has a job done, with its progress on show under `text`. */
  async run<Name extends keyof Jobs>(
    text: string,
    name: Name,
    ...input: Parameters<Jobs[Name]>
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    const task: { text: string; share?: number } = { text };
    this.tasks.add(task);
    this.redraw();
    try {
      return await this.backroom.run(name, input, (share) => {
        task.share = share;
        this.redraw();
      });
    } finally {
      this.tasks.delete(task);
      this.redraw();
    }
  }

  /** Has the browser save a file, and says so. */
  hand(name: string, content: string | Uint8Array, more = ''): void {
    download(name, typeof content === 'string' ? new TextEncoder().encode(content) : content);
    this.say(`"${name}" is in your downloads. ${more}`);
  }

  /** Downloads every quiz, with its hand-ins, as one file. */
  async saveAll(): Promise<void> {
    const saved = this.cabinet.binders.map((binder) => [binder, binder.quiz] as const);
    const quizzes = saved.map(([, quiz]) => quiz);
    const text = await this.run('Saving', 'formatDesk', quizzes);
    for (const [binder, quiz] of saved) binder.filed = quiz;
    const day = new Date().toLocaleDateString('sv');
    this.hand(`Desk ${day}.json`, text, "It holds your keys and your students' marks.");
  }

  /** Adds the quizzes of a file that `saveAll` has made. */
  async openSaved({ name, bytes }: NamedFile): Promise<void> {
    const text = new TextDecoder().decode(bytes);
    const quizzes = await aboutFile(name, () => this.run(`Opening ${name}`, 'parseDesk', text));
    const { length } = this.cabinet.admit(quizzes);
    const known = quizzes.length - length;
    this.go('quizzes');
    this.say(`Added ${quizzesOf(length)}.${known > 0 ? ` You had ${known} of them already.` : ''}`);
  }

  /** Removes a quiz, if the teacher is sure. */
  discard(binder: Binder): void {
    const { title, batches } = binder.quiz;
    const remove = (): void => {
      this.cabinet.discard(binder);
      if (binder === this.binder) this.binder = this.cabinet.newestFirst[0] ?? new Binder();
      this.say(`"${title}" is deleted.`);
    };
    this.ask({
      text: `Delete "${title}"${batches.length > 0 ? ' and its marks' : ''}? This cannot be undone.`,
      options: { 'Delete it': remove },
    });
  }
}

/** A message of the commands, less any advice about their flags. */
export function withoutFlags(message: string): string {
  return message.replace(FOR_COMMANDS, '');
}

/** "1 quiz", "2 quizzes". */
function quizzesOf(count: number): string {
  return plural(count, 'quiz').replace(/zs$/, 'zzes');
}
