// Line ends, which differ with where a text was written.

/** A text whose lines all end in LF. */
export function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

/** A text with CRLF throughout, if `model` has it; otherwise as it is. */
export function withLineEndsOf(model: string | undefined, text: string): string {
  return text !== model && model?.includes('\r\n')
    ? withLineFeeds(text).replaceAll('\n', '\r\n')
    : text;
}
