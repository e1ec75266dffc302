// Small pieces of English.

/** A number with commas, whatever the machine's locale. */
export function withCommas(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "1 turn", "2 turns". */
export function plural(count: number, noun: string): string {
  return `${withCommas(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly string[], conjunction = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** The text with its first letter in upper case. */
export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A message as a sentence, for a screen. A file's name that begins it keeps its case. */
export function asSentence(message: string): string {
  const isOfFile = /^(\S*[/\\]|[^:/\\]*\.\w+:)/.test(message);
  return (isOfFile ? message : capitalized(message)).replace(/[^.?!]$/, '$&.');
}

/** A time as "4:05". */
export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}
