// Line ends, which differ with where a text was written.

/** A text whose lines all end in LF. */
export function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}
