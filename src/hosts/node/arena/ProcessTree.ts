// A shell command, with every process that it goes on to start.
import { spawn, spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { orNothing } from '../../../core/text/InputError.js';

/** In the environment of each process of a tree, with a value that no other has. */
const BADGE = 'ESCAPE_BOT';
/** A process may start another while it is being ended, so the search is repeated. */
const MOST_SWEEPS = 20;

/** Runs in a process group of its own. On Linux a process that leaves the group is still found, by its environment. */
export class ProcessTree {
  private static readonly running = new Set<ProcessTree>();
  readonly root: ChildProcessWithoutNullStreams;
  private readonly badge = randomUUID();

  /** Ends every tree that is still running. */
  static endAll(): void {
    for (const tree of ProcessTree.running) tree.end();
  }

  constructor(command: string) {
    this.root = spawn(command, {
      shell: true,
      detached: process.platform !== 'win32',
      windowsHide: true,
      env: { ...process.env, [BADGE]: this.badge },
    });
    ProcessTree.running.add(this);
  }

  /** Kills them all, at once. What they have written can still be read. */
  end(): void {
    const { pid } = this.root;
    if (!ProcessTree.running.delete(this) || pid === undefined) return;
    if (process.platform === 'win32')
      return void spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    kill(-pid);
    for (let sweep = 0; process.platform === 'linux' && sweep < MOST_SWEEPS; sweep++) {
      const strays = readdirSync('/proc').filter((id) => /^\d+$/.test(id) && this.owns(id));
      if (strays.length === 0) break;
      strays.map(Number).forEach(kill);
    }
  }

  /** Whether a process wears this tree's badge. */
  private owns(id: string): boolean {
    const environment = orNothing(() => readFileSync(`/proc/${id}/environ`));
    return environment?.includes(`${BADGE}=${this.badge}`) ?? false;
  }
}

/** Kills a process or, for a negative number, a group. It may have gone already. */
function kill(id: number): void {
  orNothing(() => process.kill(id, 'SIGKILL'));
}
