// A Node that stays up to run the built command, one run at a time. runAgain.cjs is its side.
import { execFileSync, spawn } from 'node:child_process';
import { closeSync, openSync, readFileSync, readSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { THRIFTY } from './thrifty.js';

const SCRIPT = join(import.meta.dirname, 'runAgain.cjs');

/** It ends with this process. Its caller waits on named pipes, as Node's own cannot be read while blocking. */
export class WarmNode {
  hasDied = false;

  constructor(
    command,
    private readonly folder,
  ) {
    const [bell, statuses] = [this.path('bell'), this.path('statuses')];
    execFileSync('mkfifo', [bell, statuses]);
    // One end of such a pipe opens only when the other is open.
    const holders = [openSync(bell, 'r+'), openSync(statuses, 'r+')];
    const theirs = [openSync(bell, 'r'), openSync(statuses, 'w')];
    [this.bell, this.statuses] = [openSync(bell, 'w'), openSync(statuses, 'r')];
    spawn(process.execPath, [...THRIFTY, SCRIPT, command, folder], {
      stdio: ['ignore', 'ignore', 'ignore', ...theirs],
    }).unref();
    for (const descriptor of [...holders, ...theirs]) closeSync(descriptor);
  }

  /** As `spawnSync`, but that standard input and output are files. A run that crashes has no status. */
  run(args, input, cwd) {
    writeFileSync(this.path('job'), JSON.stringify({ args, cwd, env: process.env }));
    writeFileSync(this.path('0'), input);
    writeSync(this.bell, '.');
    const status = Buffer.alloc(1);
    this.hasDied = readSync(this.statuses, status) === 0;
    const [stdout, stderr] = ['1', '2'].map((name) => readFileSync(this.path(name), 'utf8'));
    return { status: this.hasDied ? null : status[0], stdout, stderr };
  }

  private path(name) {
    return join(this.folder, name);
  }
}
