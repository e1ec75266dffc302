// The files beside an edited game, such as its clips and images, as each version of its draft has them.
import { equalBytes } from '../../core/bytes.js';
import type { Scenario } from '../../modes/scenario/Scenario.js';
import { fileUnder } from '../../store/Clips.js';
import type { Files } from '../../store/Files.js';
import { belongingsOf, keepingApart } from '../letters/mediaNames.js';
import type { Attached, Attachments } from '../Workbench.js';
import { PendingFiles } from './PendingFiles.js';

/** Where a save goes, and the file that the draft is in until then, if it is in one. */
export interface Move {
  readonly from: string | undefined;
  readonly to: string;
}

/** Beside the game nothing is written but by a save, and nothing is ever removed. Only a scenario names such files. */
export class Belongings<Draft extends Attached & { readonly scenario?: Scenario }> {
  private readonly pending: PendingFiles;
  /** What saves have replaced, which the versions from before still have. */
  private readonly replaced = new Map<string, string>();
  /** The waiting files that are beside the game by now. */
  private saved = new Map<string, string>();

  constructor(private readonly files: Files) {
    this.pending = new PendingFiles(files);
  }

  /** A draft that has these files too, by their names beside the game. Throws an InputError. */
  attach(draft: Draft, contents: Iterable<readonly [string, Uint8Array]>): Draft {
    const attached = new Map(draft.attached);
    for (const [name, bytes] of contents) attached.set(name, this.pending.hold(name, bytes));
    return { ...draft, attached };
  }

  /** The files in which a draft differs from what is beside the game. */
  unsavedIn(draft: Draft): Attachments {
    return new Map(
      [...this.waitingFor(draft)].filter(([name, path]) => path !== this.saved.get(name)),
    );
  }

  /** The files as they would be if a draft were saved, for reading. */
  filesFor(draft: Draft): Files {
    const { files } = this;
    const unsaved = this.unsavedIn(draft);
    const under: Files['under'] = (file, name) => unsaved.get(name) ?? files.under(file, name);
    return Object.assign(Object.create(files), { under });
  }

  /** The names of the files that a save would replace with something else. Throws an InputError. */
  clashesOf(draft: Draft, move: Move): string[] {
    return [...this.changesOf(draft, move).keys()].filter(
      (name) => this.files.modified(this.files.under(move.to, name)) !== undefined,
    );
  }

  /** The same game with other names for its files, so that a save replaces none. Throws an InputError. */
  keepApart(draft: Draft, move: Move): Draft {
    const { files } = this;
    if (!draft.scenario) return draft;
    const { scenario, nameOf } = keepingApart(
      files,
      draft.scenario,
      this.clashesOf(draft, move),
      move.to,
    );
    const stays = ([name]: [string, string]): boolean => nameOf(name) === name;
    return this.attach(
      { ...draft, scenario, attached: new Map([...(draft.attached ?? [])].filter(stays)) },
      [...this.allOf(draft, move.from)]
        .filter((entry) => !stays(entry))
        .map(([name, path]) => [nameOf(name), files.read(path)] as const),
    );
  }

  /** Writes a game's `texts` together with its files, whatever is there. Throws an InputError. */
  save(draft: Draft, move: Move, texts: ReadonlyMap<string, string | Uint8Array>): void {
    const { files } = this;
    const contents = new Map<string, string | Uint8Array>();
    for (const [name, bytes] of this.changesOf(draft, move)) {
      const path = files.under(move.to, name);
      if (draft.attached?.has(name) && !this.replaced.has(name) && files.isFile(path))
        this.replaced.set(name, this.pending.hold(name, files.read(path)));
      contents.set(path, bytes);
    }
    files.write(new Map([...contents, ...texts]));
    this.saved = new Map([...(move.from === move.to ? this.saved : []), ...this.waitingFor(draft)]);
  }

  /** Call it when the editor closes, after its last crash copy. */
  close(): void {
    this.pending.clear();
  }

  /** What was attached to a draft, and what it had of the files that were replaced since. */
  private waitingFor(draft: Draft): Attachments {
    const used = this.replaced.size > 0 ? belongingsOf(draft.scenario) : [];
    const earlier = [...this.replaced].filter(([name]) => used.includes(name));
    return new Map([...earlier, ...(draft.attached ?? [])]);
  }

  /** Where each file of a draft is to be read, whether it is beside the game at `path` or waiting. */
  private allOf(draft: Draft, path: string | undefined): Attachments {
    const beside = belongingsOf(draft.scenario).flatMap((name) => {
      const found = path && fileUnder(this.files, path, name);
      return found ? [[name, found] as const] : [];
    });
    return new Map([...beside, ...this.unsavedIn(draft)]);
  }

  /** What a save has to write, by name. A copy takes everything along. */
  private changesOf(draft: Draft, { from, to }: Move): Map<string, Uint8Array> {
    const { files } = this;
    const changes = new Map<string, Uint8Array>();
    for (const [name, source] of from === to ? this.unsavedIn(draft) : this.allOf(draft, from)) {
      const [bytes, old] = [files.read(source), fileUnder(files, to, name)];
      if (!old || !equalBytes(bytes, files.read(old))) changes.set(name, bytes);
    }
    return changes;
  }
}
