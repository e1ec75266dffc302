// Undo and redo, for every edit alike.
import type { Change } from '../core/listEdits.js';

/** A draft, and what the edit that made it is called. */
interface Version<Draft> {
  readonly draft: Draft;
  readonly label: string;
  readonly stroke?: object;
}

/** Keeps every version. They share all that an edit did not touch, so that costs little. */
export class History<Draft> {
  private readonly versions: Version<Draft>[];
  private index = 0;

  constructor(draft: Draft) {
    this.versions = [{ draft, label: '' }];
  }

  /** The present version. */
  get draft(): Draft {
    return this.versions[this.index].draft;
  }

  /** Makes an edit, and forgets what could be redone. Those of one `stroke`, such as a drag, undo as one. */
  apply(label: string, edit: Change<Draft>, stroke?: object): void {
    const draft = edit(this.draft);
    if (draft === this.draft) return;
    if (!stroke || stroke !== this.versions[this.index].stroke) this.index++;
    this.versions.splice(this.index, Infinity, { draft, label, stroke });
  }

  /** Takes the last edit back, and returns its label; nothing if there is none. */
  undo(): string | undefined {
    return this.index > 0 ? this.versions[this.index--].label : undefined;
  }

  /** Makes the last undone edit again, and returns its label; nothing if there is none. */
  redo(): string | undefined {
    return this.index < this.versions.length - 1 ? this.versions[++this.index].label : undefined;
  }
}
