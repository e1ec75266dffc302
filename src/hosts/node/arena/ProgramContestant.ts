// A contestant that is another program: JSON lines in, keys out.
import { once } from 'node:events';
import { cleanJson } from '../../../core/text/clean.js';
import { withCommas } from '../../../core/text/phrases.js';
import type { PreparedGame } from '../../../engine/Rules.js';
import { KeyReader } from '../pipe/keys/KeyReader.js';
import { Forfeit, type Contestant } from './Contestant.js';
import { ProcessTree } from './ProcessTree.js';

/** A bot that has left this much unread is told no more. */
const MOST_UNREAD = 1 << 24;
/** How much of the end of its standard error is kept. */
const LAST_WORDS = 4000;
/** How long it has to stop by itself, once the game is over. */
const GRACE_MS = 250;

/** Its output is read only when a key is wanted, so a flood waits in the pipe and not in memory. */
export class ProgramContestant implements Contestant {
  private readonly tree: ProcessTree;
  private readonly output: AsyncIterator<string>;
  private readonly reader: KeyReader;
  private readonly exited: Promise<unknown>;
  /** The keys that it has sent ahead, the next one last. */
  private queued: string[] = [];
  private lastWords = '';
  private isLate = false;
  /** Whether its output has ended. */
  private isSilent = false;

  constructor(command: string, game: PreparedGame) {
    this.tree = new ProcessTree(command);
    const { root } = this.tree;
    this.output = root.stdout.setEncoding('utf8')[Symbol.asyncIterator]();
    this.reader = new KeyReader(game);
    // It need not read, and may have gone.
    root.stdin.on('error', () => undefined);
    root.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.lastWords = (this.lastWords + text).slice(-LAST_WORDS);
    });
    // A child that it left behind would hold its output open.
    this.exited = once(root, 'exit')
      .catch((error: Error) => (this.lastWords = error.message))
      .then(() => this.tree.end());
  }

  /** Sends one line. */
  tell(message: () => object): void {
    const { stdin } = this.tree.root;
    if (stdin.writableLength > MOST_UNREAD) stdin.destroy();
    if (stdin.writable) stdin.write(`${cleanJson(message())}\n`);
  }

  /** White space and comments are no keys, and buy no time. */
  async nextKey(ms: number): Promise<string> {
    if (this.queued.length === 0) await within(ms, this.refill());
    const key = this.queued.pop();
    if (key !== undefined) return key;
    if (this.isSilent) throw new Forfeit('crash', await this.causeOfSilence());
    this.isLate = true;
    throw new Forfeit('timeout', `no key within ${withCommas(ms)} ms`);
  }

  /** Closes its input, and after a moment kills whatever is left. */
  async dismiss(): Promise<void> {
    const { stdin, stdout, stderr } = this.tree.root;
    stdin.end();
    if (!this.isLate && this.queued.length === 0) await within(GRACE_MS, this.exited);
    this.tree.end();
    for (const stream of [stdin, stdout, stderr]) stream.destroy();
  }

  /** Reads until there is a key, or none can come in time. */
  private async refill(): Promise<void> {
    while (this.queued.length === 0 && !this.isLate && !this.isSilent) {
      const { done, value } = await this.output.next();
      this.isSilent = done ?? false;
      this.queued = (done ? this.reader.end() : this.reader.read(value)).reverse();
    }
  }

  /** Why its output has ended: how it stopped, and the last thing that it said. */
  private async causeOfSilence(): Promise<string> {
    await within(GRACE_MS, this.exited);
    const { exitCode, signalCode } = this.tree.root;
    const how = signalCode
      ? `was ended by ${signalCode}`
      : exitCode === null
        ? 'closed its output'
        : `exited with ${exitCode}`;
    const lines = this.lastWords.trim().split('\n');
    // A stack trace may end in anything, such as Node's version.
    const said = (
      lines.findLast((line) => /(error|exception)\b.*:/i.test(line) && !/^\s/.test(line)) ??
      lines.at(-1)
    )?.slice(0, 200);
    return `it ${how}${said ? `: ${said}` : ''}`;
  }
}

/** Waits for a task, but no longer than `ms`. What has arrived by then is read first, so a busy referee blames nobody. */
function within(ms: number, task: Promise<unknown>): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => setImmediate(resolve), ms);
    task.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
