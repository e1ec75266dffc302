// The rows of a text of flash cards, and the header that Anki puts over them.
import { DELIMITERS, strictRowsOf, type Row } from '../rows.js';
import { cardsIn } from './separators.js';

const SETTING =
  /^#(separator|html|tags|columns|notetype|deck|(?:guid|notetype|deck|tags) column|if matches):(.*)$/i;
/** A note above the cards, such as `# Exported: today`. */
const COMMENT = /^# [^\t]*$/;
const NAMED: Readonly<Record<string, string | undefined>> = {
  tab: '\t',
  comma: ',',
  semicolon: ';',
  pipe: '|',
  colon: ':',
  space: ' ',
};

/** The cards of a text, and what Anki's header says of them. */
export interface Deck {
  readonly rows: readonly Row[];
  readonly settings: ReadonlyMap<string, string>;
}

/** Whether a text begins with a line of Anki's header. */
export function hasAnkiHeader(text: string): boolean {
  return SETTING.test(text.trimStart().split('\n', 1)[0]);
}

/** The cards of a text, if a separator is declared or evident. */
export function deckIn(text: string): Deck | undefined {
  const lines = text.split('\n');
  const settings = new Map<string, string>();
  const hasTabs = text.includes('\t');
  for (let index = 0; index < lines.length; index++) {
    const [, name, value] = SETTING.exec(lines[index]) ?? [];
    if (!name && lines[index].trim() && !(hasTabs && COMMENT.test(lines[index]))) break;
    if (name) settings.set(name.toLowerCase(), value.trim());
    lines[index] = '';
  }
  const body = lines.join('\n');
  const declared = settings.get('separator');
  const separator = declared && (NAMED[declared.toLowerCase()] ?? declared);
  const rows =
    settings.size > 0 ? strictRowsOf(body, separator || likeliestDelimiter(body)) : cardsIn(body);
  return rows && { rows, settings };
}

/** What parts the fields of Anki's notes, where its header does not say. */
function likeliestDelimiter(text: string): string {
  return DELIMITERS.find((each) => text.includes(each)) ?? '\t';
}
