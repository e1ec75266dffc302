// The command that plays a game again.
import { clean } from '../../core/text/clean.js';
import { chosenOptions, modeNamed } from '../../catalog/modes.js';
import type { GameSpec } from '../../engine/Rules.js';

/** A shell command for the same maze, options and seed. `file` is the FILE that was given, if known, and `encoding` its --encoding. */
export function commandLineFor(
  escape: string,
  spec: GameSpec,
  file = spec.title,
  encoding?: string,
): string {
  const { seed, mode, generated } = spec;
  const needsNoFile = modeNamed(mode).titleWithoutFile !== undefined;
  const flags = [...(needsNoFile ? [['mode', mode]] : []), ['seed', seed], ...chosenOptions(spec)]
    .map(([name, value]) => (value === undefined ? `--${name}` : `--${name} ${quoted(value)}`))
    .join(' ');
  const path = quoted(file.startsWith('-') ? `./${file}` : file);
  if (isFromFile(spec))
    return `${escape} ${path} ${flags}${encoding ? ` --encoding ${encoding}` : ''}`;
  if (needsNoFile || !generated) return `${escape} ${flags}`;
  const made = quoted(`${generated.style}-${seed}.txt`);
  return `${escape} generate --style ${quoted(generated.style)} --seed ${quoted(seed)} > ${made}; ${escape} ${made} ${flags}`;
}

/** Whether a game cannot be made again from its seed alone. */
export function isFromFile({ generated, sources }: GameSpec): boolean {
  return !generated && Object.keys(sources).length > 0;
}

/** One word for a POSIX shell. */
function quoted(word: string): string {
  if (/^[\w./:@+-]+$/.test(word)) return word;
  if (clean(word) === word) return `'${word.replaceAll("'", "'\\''")}'`;
  return `$'${clean(word.replace(/[\\']/g, '\\$&'))}'`;
}
