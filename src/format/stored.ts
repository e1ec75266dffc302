// Reading the JSON files that the game keeps. Each names its format and its version.
import { getDotPath, safeParse, type GenericSchema } from 'valibot';
import { InputError } from '../text/InputError.js';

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
  let data: { format?: unknown; version?: unknown } | null;
  try {
    data = JSON.parse(text);
  } catch {
    if (text.trim() === '') throw new InputError(`the file is empty, and should be ${kind.noun}`);
    if (!text.trimStart().startsWith('{')) throw new InputError(`this is not ${kind.noun}`);
    throw new InputError('the file is damaged or cut off: it is not whole JSON');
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

/** The text of a file of this kind, in the newest version. */
export function formatStored<Content extends object>(
  content: Content,
  { format, version }: StoredFormat<Content>,
): string {
  return `${JSON.stringify({ format, version, ...content })}\n`;
}
