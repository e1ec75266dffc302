// A typed text as one input, in braces.

/** The input that types a text. */
export function inBraces(text: string): string {
  return `{${text.replace(/[\\}]/g, '\\$&')}}`;
}

/** The text that an input types, if it is one in braces. A backslash before anything but `}` or `\` is itself. */
export function typedIn(input: string): string | undefined {
  return /^\{((?:[^\\}]|\\.)*)\}$/s.exec(input)?.[1].replace(/\\([\\}])/g, '$1');
}
