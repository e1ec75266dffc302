// Where saves, records and settings live.
import envPaths from 'env-paths';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** A path in ESCAPE_HOME if that is set, else in the platform's usual folder. Nothing is made. */
export function homePath(...parts: string[]): string {
  return join(
    resolve(process.env.ESCAPE_HOME || envPaths('escape-from-cs162', { suffix: '' }).data),
    ...parts,
  );
}

/** The absolute path of a name that was typed or dropped into a prompt, where no shell expands `~` or quotes. */
export function typedPath(typed: string): string {
  return resolve(typed.replace(/^(["'])(.*)\1$/, '$2').replace(/^~(?=$|[/\\])/, () => homedir()));
}
