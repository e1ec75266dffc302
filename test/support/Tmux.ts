// A real terminal, through a tmux server of the test's own.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { BIN, ROOT, scratch } from './files.js';

export const ESCAPE = `'${process.execPath}' '${BIN}'`;

export class Tmux {
  socket = join(scratch(), 'tmux');

  constructor(command, { width = 80, height = 24 } = {}) {
    const shell = `env LANG=C.UTF-8 LC_ALL= NO_COLOR= HISTFILE=/dev/null PS1='$ ' bash --norc`;
    const size = ['-x', width, '-y', height];
    this.run(
      ...['new-session', '-d', ...size, '-c', ROOT, shell, ';', 'set', '-g', 'status', 'off', ';'],
      ...['resize-window', ...size, ';', 'send-keys', '-l', '--', `${command}\r`],
    );
    onTestFinished(() => this.close());
  }

  run(...args) {
    return execFileSync('tmux', ['-u', '-f', '/dev/null', '-S', this.socket, ...args.map(String)], {
      encoding: 'utf8',
      stdio: 'pipe',
    });
  }

  close() {
    if (!this.isClosed) this.run('kill-server');
    this.isClosed = true;
  }

  command = (line) => this.type(`${line}\r`);
  type = (text) => this.run('send-keys', '-l', '--', text);
  press = (...keys) => this.run('send-keys', ...keys);
  resize = (width, height) => this.run('resize-window', '-x', width, '-y', height);
  screen = (...flags) => this.run('capture-pane', '-p', ...flags);

  /** Waits until the screen shows something, and returns the screen. */
  shows(wanted) {
    return vi.waitFor(
      () => {
        const screen = this.screen();
        if (typeof wanted === 'string' ? screen.includes(wanted) : wanted.test(screen))
          return screen;
        throw new Error(`the screen never showed ${wanted}:\n${screen}`);
      },
      { timeout: 20_000, interval: 100 },
    );
  }

  /** The process id of the shell's running command. */
  get pid() {
    return Number(
      execFileSync('pgrep', ['-P', this.run('display', '-p', '#{pane_pid}').trim()], {
        encoding: 'utf8',
      }),
    );
  }

  /** The alternate screen, the cursor, the mouse and wrapping, as tmux sees them. */
  get modes() {
    return this.run(
      'display',
      '-p',
      'alt #{alternate_on} cursor #{cursor_flag} mouse #{mouse_any_flag} wrap #{wrap_flag}',
    ).trim();
  }
}
