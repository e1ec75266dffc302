// Where saves, records and settings live.
import envPaths from 'env-paths';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { orNothing } from '../../../core/text/InputError.js';

/** A path in ESCAPE_HOME if that is set, else in the platform's usual folder. Nothing is made. */
export function homePath(...parts: string[]): string {
  return join(
    resolve(process.env.ESCAPE_HOME || envPaths('escape-from-cs162', { suffix: '' }).data),
    ...parts,
  );
}

/** The absolute path of a name that was typed or dropped into a prompt, where no shell expands `~` or quotes. */
export function typedPath(typed: string): string {
  if (existsSync(typed)) return resolve(typed);
  return resolve(unquoted(typed.trim()).replace(/^~(?=$|[/\\])/, () => homedir()));
}

/** A path without the quotes, backslashes or `file://` that a terminal puts on a dropped file. */
function unquoted(text: string): string {
  const addressed = orNothing(() => fileURLToPath(text));
  if (addressed) return addressed;
  if (process.platform === 'win32') return text.replace(/^(?:& )?(["'])(.*)\1$/, '$2');
  const unescaped = (part: string): string => part.replace(/\\(\W)/g, '$1');
  if (!/^(["']).*\1$/.test(text)) return unescaped(text);
  return text.replace(
    /'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)/g,
    (_, single?: string, double?: string, escaped?: string) =>
      single ?? escaped ?? unescaped(double ?? ''),
  );
}
