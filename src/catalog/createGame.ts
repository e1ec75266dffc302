// A game of any mode, for the library.
import { contentOf, isZip, type FileContent } from '../core/files/decode.js';
import { MazeFileError, textOf } from '../core/files/MazeFileError.js';
import type { Game } from '../core/Game.js';
import { InputError } from '../core/text/InputError.js';
import { unknownName } from '../core/text/nearest.js';
import { modeNamed, modeOfFile, prepareGame } from './modes.js';
import { gameFileOf } from './sources.js';

/** What fixes a game. */
export interface GameRequest {
  /** By default, the mode that claims the source. */
  readonly mode?: string;
  /** The text or bytes of its file. Some modes need none. */
  readonly source?: string | Uint8Array;
  /** Any text. */
  readonly seed: string;
  /** As the mode's flags, such as `{ tas: 0 }`. */
  readonly options?: Readonly<Record<string, unknown>>;
}

/** A new game. It resolves once the mode's code is loaded, and rejects with the reason if there is no such game. */
export async function createGame(request: GameRequest): Promise<Game> {
  if (typeof request?.seed !== 'string') throw new TypeError('a seed is required, as a string');
  const { seed, source, options = {} } = request;
  const content = source === undefined ? undefined : contentIn(source);
  const text = content?.text;
  const mode = request.mode === undefined ? modeOfFile('', text ?? '') : modeNamed(request.mode);
  if (text === undefined ? !mode.titleWithoutFile : !mode.file)
    throw new InputError(`${mode.noun} ${mode.file ? 'needs a' : 'takes no'} source`);
  const known = mode.options.map(({ name }) => name);
  const stray = Object.keys(options).find((name) => !known.includes(name));
  if (stray !== undefined) throw new InputError(unknownName('option', stray, known));
  const file = content && (await gameFileOf(mode, content, { read: refuseToRead }));
  if (file?.problem) throw new MazeFileError([file.problem]);
  return (
    await prepareGame({ mode: mode.name, seed, options, sources: file?.sources ?? {}, title: '' })
  ).start();
}

/** What a source holds. Throws as `textOf` does, unless it is a workbook. */
function contentIn(source: string | Uint8Array): FileContent {
  if (source instanceof Uint8Array && isZip(source)) return contentOf(source);
  const text = textOf(source);
  return { text, bytes: new TextEncoder().encode(text) };
}

/** The library touches no disk. */
function refuseToRead(): never {
  throw new InputError('the library reads no files; put its text in the source');
}
