// Reading the JSON files that the game keeps. Each names its format and its version.
import { getDotPath, safeParse, type GenericSchema } from 'valibot';
import { InputError } from '../text/InputError.js';

/** Far above what any format needs, and low enough for code that recurses through the data. */
const MAX_DEPTH = 50;
const MAX_COLLECTIONS = 1_500_000;

/** One kind of stored file. */
export interface StoredFormat<Content> {
  /** The file's `format` field. */
  readonly format: string;
  /** The newest `version` that can be read. The schema must accept every earlier one. */
  readonly version: number;
  /** What to call such a file, as in "a recording". */
  readonly noun: string;
  readonly schema: GenericSchema<unknown, Content>;
}

/** Throws an InputError that says whether the file is of another kind, newer, or damaged. */
export function parseStored<Content>(text: string, kind: StoredFormat<Content>): Content {
  if (isOvergrown(text))
    throw new InputError(
      `this is not ${kind.noun}: it has too many parts, or is nested too deeply`,
    );
  let data: { format?: unknown; version?: unknown } | null;
  try {
    data = JSON.parse(text);
  } catch {
    if (text.trim() === '') throw new InputError(`the file is empty, and should be ${kind.noun}`);
    if (!text.trimStart().startsWith('{')) throw new InputError(`this is not ${kind.noun}`);
    throw new InputError('the file is damaged or cut off');
  }
  if (data?.format !== kind.format) throw new InputError(`this is not ${kind.noun}`);
  if (typeof data.version !== 'number')
    throw new InputError('the file is damaged: it has no version');
  if (data.version > kind.version) {
    throw new InputError(
      `the file is from a newer version of the game (format ${data.version}); upgrade to open it`,
    );
  }
  const result = safeParse(kind.schema, data, { abortEarly: true });
  if (result.success) return result.output;
  throw new InputError(
    `the file is damaged: "${getDotPath(result.issues[0])}" is missing or wrong`,
  );
}

/** Whether a JSON text has more lists and objects, in all or inside each other, than can be worked with. */
function isOvergrown(text: string): boolean {
  let [depth, collections, isInString] = [0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') isInString = !isInString;
    else if (isInString) at += Number(character === '\\');
    else if (character === ']' || character === '}') depth--;
    else if (character === '[' || character === '{') {
      if (++depth > MAX_DEPTH || ++collections > MAX_COLLECTIONS) return true;
    }
  }
  return false;
}

/** The text of a file of this kind, in the newest version. */
export function formatStored<Content extends object>(
  content: Content,
  { format, version }: StoredFormat<Content>,
): string {
  return `${JSON.stringify({ format, version, ...content })}\n`;
}
