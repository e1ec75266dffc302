// One quiz, the changes to it that can be undone, and how far it is safe.
import { EMPTY_QUIZ, type Quiz } from '../quiz.js';

const MOST_UNDONE = 100;

/** Back through the changes, or forward again. */
export type Way = 'undo' | 'redo';

/** A new one holds an empty quiz, which there is no need to keep. */
export class Binder {
  /** The state that the browser has, and the last that went into a file. */
  stored: Quiz;
  filed: Quiz | undefined;
  private states: Record<Way, { quiz: Quiz; deed: string }[]> = { undo: [], redo: [] };
  private typingIn: string | undefined;

  /** `key` is that of its text in the browser: the binder's id, the time, and a part that no other tab has. */
  constructor(
    public quiz = EMPTY_QUIZ,
    public key = freshKey(randomText()),
  ) {
    this.stored = quiz;
  }

  /** When it was last stored. */
  get changed(): Date {
    return new Date(Number(this.key.split(' ')[1]));
  }

  /** Whether closing the page would lose some of it. */
  get isAtRisk(): boolean {
    return this.quiz !== this.stored && this.quiz !== this.filed;
  }

  /** What `travel` would undo or redo, if anything. */
  deedTo(way: Way): string | undefined {
    return this.states[way].at(-1)?.deed;
  }

  /** Changes that follow each other in one `field` are undone together. */
  change(quiz: Quiz, deed: string, field?: string): void {
    const { undo } = this.states;
    const isMore = field && field === this.typingIn;
    this.states = {
      undo: isMore ? undo : [...undo.slice(-MOST_UNDONE), { quiz: this.quiz, deed }],
      redo: [],
    };
    [this.quiz, this.typingIn] = [quiz, field];
  }

  /** Takes back the last change, or makes it again. */
  travel(way: Way): void {
    const state = this.states[way].pop();
    if (!state) return;
    this.states[way === 'undo' ? 'redo' : 'undo'].push({ ...state, quiz: this.quiz });
    [this.quiz, this.typingIn] = [state.quiz, undefined];
  }

  /** Takes up the later state that another tab has stored. */
  catchUp(quiz: Quiz, key: string): void {
    [this.quiz, this.stored, this.key] = [quiz, quiz, key];
    [this.states, this.typingIn] = [{ undo: [], redo: [] }, undefined];
  }
}

/** What the keys of one binder share. */
export function idIn(key: string): string {
  return key.split(' ')[0];
}

/** A key for the next state of the binder with an id. */
export function freshKey(id: string): string {
  return `${id} ${Date.now()} ${randomText()}`;
}

/** Some ten letters and digits. */
function randomText(): string {
  return Math.random().toString(36).slice(2);
}
