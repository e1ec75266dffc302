// The command that plays a game again.
import { clean } from '../../core/text/clean.js';
import { DEFAULT_COUNTS } from '../../maze/rules.js';
import type { GameSpec } from '../../modes/Mode.js';

/** A shell command for the same maze, options and seed. `file` is the FILE that was given, if known. */
export function commandLineFor(
  escape: string,
  { title, seed, mode, options, generated }: GameSpec,
  file = title,
): string {
  const flags = [
    `--seed ${quoted(seed)}`,
    ...chosenOptions(options).map(([name, value]) => `--${name} ${quoted(String(value))}`),
  ];
  if (mode === 'expedition') flags.unshift(`--mode ${mode}`);
  if (mode === 'expedition' && generated) return [escape, ...flags].join(' ');
  if (!generated)
    return [escape, quoted(file.startsWith('-') ? `./${file}` : file), ...flags].join(' ');
  const { style } = generated;
  const made = quoted(`${style}-${seed}.txt`);
  return `${escape} generate --style ${quoted(style)} --seed ${quoted(seed)} > ${made}; ${escape} ${made} ${flags.join(' ')}`;
}

/** The options that a flag can set, but for those that have their default. */
export function chosenOptions(options: GameSpec['options']): [string, unknown][] {
  return Object.entries(options).filter(
    ([name, value]) => typeof value !== 'object' && value !== Reflect.get(DEFAULT_COUNTS, name),
  );
}

/** One word for a POSIX shell. */
function quoted(word: string): string {
  if (/^[\w./:@+-]+$/.test(word)) return word;
  if (clean(word) === word) return `'${word.replaceAll("'", "'\\''")}'`;
  return `$'${clean(word.replace(/[\\']/g, '\\$&'))}'`;
}
