// The command that plays a game again, and the games that the menu generates.
import { DEFAULT_COUNTS } from '../../engine/rules.js';
import type { MazeStyle } from '../../generate/styles.js';
import type { GameSpec } from '../../modes/Mode.js';
import { EXPEDITION_TITLE } from '../../modes/modes.js';
import { clean } from '../../text/clean.js';

/** The titles of games whose maze is generated from their seed, with its style. */
export const GENERATED_STYLES: ReadonlyMap<string, MazeStyle> = new Map([
  ['Random maze', 'maze'],
  ['Random cave', 'cave'],
  ["Today's challenge", 'maze'],
]);

/** A shell command for the same maze, options and seed. `file` is the FILE that was given, if known. */
export function commandLineFor({ title, seed, mode, options }: GameSpec, file = title): string {
  const escape = process.env.npm_command === 'exec' ? 'npx escape' : 'escape';
  const changed = Object.entries(options).filter(
    ([name, value]) => typeof value !== 'object' && value !== Reflect.get(DEFAULT_COUNTS, name),
  );
  const flags = [
    `--seed ${quoted(seed)}`,
    ...changed.map(([name, value]) => `--${name} ${quoted(String(value))}`),
  ];
  if (mode === 'expedition') flags.unshift(`--mode ${mode}`);
  if (mode === 'expedition' && file === EXPEDITION_TITLE) return [escape, ...flags].join(' ');
  const style = GENERATED_STYLES.get(title);
  if (!style)
    return [escape, quoted(file.startsWith('-') ? `./${file}` : file), ...flags].join(' ');
  const made = quoted(`${style}-${seed}.txt`);
  return `${escape} generate --style ${style} --seed ${quoted(seed)} > ${made}; ${escape} ${made} ${flags.join(' ')}`;
}

/** One word for a POSIX shell. */
function quoted(word: string): string {
  if (/^[\w./:@+-]+$/.test(word)) return word;
  if (clean(word) === word) return `'${word.replaceAll("'", "'\\''")}'`;
  return `$'${clean(word.replace(/[\\']/g, '\\$&'))}'`;
}
