// All the quizzes, kept in the browser. Each state is stored under a key of its own, so two tabs
// that change one quiz leave two quizzes, and neither writes over the other's work.
import { messageOf } from '../../../../core/text/InputError.js';
import { EMPTY_QUIZ, type Quiz } from '../quiz.js';
import { Binder, freshKey, idIn } from './Binder.js';
import { formatDesk, likenessOf } from './deskFile.js';
import { Drawer } from './Drawer.js';

/** With a binder's id, the key that is left for one that was deleted. */
const DELETED = 'deleted ';
const TYPING_PAUSE_MS = 300;

/** Its reading and writing take turns, and never reject. */
export class Cabinet {
  binders: Binder[] = [];
  /** Set while the browser will not store what it is given. */
  isRefused = false;
  /** Why some stored quizzes cannot be opened, by their keys. They are left as they are. */
  readonly unreadable = new Map<string, string>();
  private readonly drawer = new Drawer();
  /** Those that are deleted here, and still in the browser. */
  private readonly discarded = new Set<Binder>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private turn: Promise<void> = Promise.resolve();

  /** `parse` is `parseDesk`, done where it holds nothing up. */
  constructor(
    private readonly parse: (text: string) => Promise<Quiz[]>,
    private readonly onChange: () => void,
  ) {}

  /** The one that was changed last comes first. */
  get newestFirst(): Binder[] {
    return this.binders.toSorted((a, b) => Number(b.changed) - Number(a.changed));
  }

  /** Whether closing the page would lose anything. */
  get isAtRisk(): boolean {
    return this.binders.some(({ isAtRisk }) => isAtRisk);
  }

  /** Whether the browser has all that was done. A quiz that is safe in a file may not be there yet. */
  get isStored(): boolean {
    return this.discarded.size === 0 && this.binders.every(({ quiz, stored }) => quiz === stored);
  }

  /** Adds those of some quizzes that are not here yet, and returns their binders. None is replaced. */
  admit(quizzes: readonly Quiz[]): Binder[] {
    return quizzes.flatMap((quiz) => {
      const isHere = this.binders.some(
        (each) => each.quiz.title === quiz.title && likenessOf(each.quiz) === likenessOf(quiz),
      );
      if (isHere) return [];
      const binder = Object.assign(new Binder(), { quiz, filed: quiz });
      this.keep(binder);
      return [binder];
    });
  }

  /** Stores a binder's quiz, at once or at the next pause in the typing. */
  keep(binder: Binder, isTyping = false): void {
    if (!this.binders.includes(binder)) this.binders.push(binder);
    const store = (): void => void this.inTurn(() => this.storeAll());
    clearTimeout(this.timer);
    if (isTyping) this.timer = setTimeout(store, TYPING_PAUSE_MS);
    else store();
  }

  /** Removes a quiz for good. */
  discard(binder: Binder): void {
    this.binders = this.binders.filter((each) => each !== binder);
    this.discarded.add(binder);
    void this.inTurn(() => this.storeAll());
  }

  /** Reads what is stored and not yet known: at first everything, and later what other tabs have done. */
  refresh(): Promise<void> {
    return this.inTurn(async () => {
      const keys = await this.drawer.keys();
      const isOutdated = ({ key, quiz, stored }: Binder): boolean =>
        !keys.includes(key) && quiz === stored;
      for (const key of keys.filter((each) => !each.startsWith(DELETED))) {
        const known = [...this.binders, ...this.discarded];
        if (this.unreadable.has(key) || known.some((each) => each.key === key)) continue;
        const text = await this.drawer.read(key);
        if (text === undefined) return;
        try {
          const [quiz] = await this.parse(text);
          const old = this.binders.find((each) => isOutdated(each) && idIn(each.key) === idIn(key));
          if (old) old.catchUp(quiz, key);
          else this.binders.push(new Binder(quiz, key));
        } catch (error) {
          this.unreadable.set(key, messageOf(error));
        }
      }
      this.binders = this.binders.filter(
        (each) => !(isOutdated(each) && keys.includes(DELETED + idIn(each.key))),
      );
      // What is still amiss, the browser has cleared away.
      for (const each of this.binders.filter(isOutdated)) each.stored = EMPTY_QUIZ;
      await this.storeAll();
    });
  }

  /** Removes each quiz that is deleted, which makes room, and stores each that has changed. */
  private async storeAll(): Promise<void> {
    for (const each of this.discarded) {
      await this.drawer.replace(each.key, DELETED + idIn(each.key), '');
      this.discarded.delete(each);
    }
    for (const each of this.binders) {
      const [{ quiz }, key] = [each, freshKey(idIn(each.key))];
      if (quiz === each.stored) continue;
      await this.drawer.replace(each.key, key, formatDesk([quiz]));
      [each.stored, each.key] = [quiz, key];
    }
    this.isRefused = false;
  }

  /** Does some work with the drawer, after all that was asked for before. */
  private inTurn(work: () => Promise<void>): Promise<void> {
    return (this.turn = this.turn
      .then(work)
      .catch(() => void (this.isRefused = true))
      .then(this.onChange));
  }
}
