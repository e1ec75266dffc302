// Many games under names, and the requests that `escape serve` answers about them.
import { normalizeKey } from '../../../core/keys.js';
import { clamp } from '../../../core/geometry.js';
import { InputError } from '../../../core/text/InputError.js';
import { unknownName } from '../../../core/text/nearest.js';
import { plural } from '../../../core/text/phrases.js';
import { cellsOf, withSeed, type PreparedGame } from '../../../engine/Rules.js';
import { GameFeed } from '../pipe/GameFeed.js';
import { KeyReader } from '../pipe/keys/KeyReader.js';
import type { Output } from '../pipe/Output.js';

const MOST_GAMES = 10_000;
/** Games on large levels take more memory, so there may be fewer, but never under FEWEST_GAMES. */
const MOST_CELLS = 20_000_000;
const FEWEST_GAMES = 4;
const LONGEST_TEXT = 4096;

/** The fields that each operation takes. */
const FIELDS = new Map([
  ['reset', ['op', 'game', 'seed']],
  ['step', ['op', 'game', 'key']],
  ['clone', ['op', 'game', 'as', 'reseed']],
  ['close', ['op', 'game']],
]);

type Request = Readonly<Record<string, unknown>>;

/** The answer to what cannot be done. */
export function refusalOf(message: string): object {
  return { type: 'error', message };
}

/** A request is checked whole before anything is done, so a bad one changes nothing. */
export class GameServer {
  private readonly games = new Map<string, GameFeed>();
  private readonly mostGames: number;

  /** Every game is `model` with some seed. `nextSeed` gives one to a reset that names none. */
  constructor(
    private readonly model: PreparedGame,
    private readonly nextSeed: () => string,
    private readonly fog?: boolean,
  ) {
    this.mostGames = clamp(Math.floor(MOST_CELLS / cellsOf(model)), FEWEST_GAMES, MOST_GAMES);
  }

  /** Carries out a request, which may be any JSON, and writes its answer. */
  answer(request: unknown, output: Output): void {
    try {
      this.obey(checked(request), output);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      output.json(refusalOf(error.message));
    }
  }

  /** Throws an InputError, before it has written anything, if it cannot. */
  private obey(request: Request, output: Output): void {
    const name = textOf(request, 'game');
    if (request.op === 'reset') {
      const seed = optionalTextOf(request, 'seed') ?? this.nextSeed();
      const prepared = withSeed(this.model, seed);
      return this.open(name, prepared, prepared.start()).writeStart(output);
    }
    const feed = this.games.get(name);
    if (!feed) throw new InputError(`there is no game "${name}"; a reset opens one`);
    if (request.op === 'step') {
      const key = this.keyOf(textOf(request, 'key'));
      return feed.writeTurn(output, key, feed.game.step(key));
    }
    if (request.op === 'clone') {
      const reseed = optionalTextOf(request, 'reseed');
      const copy = this.open(textOf(request, 'as'), feed.prepared, feed.game.clone({ reseed }));
      return output.json(copy.state());
    }
    this.games.delete(name);
    output.json({ type: 'closed', game: request.game });
  }

  /** Keeps a game under a name, in place of any that had it. Throws an InputError if there are too many. */
  private open(name: string, prepared: PreparedGame, game: GameFeed['game']): GameFeed {
    if (this.games.size >= this.mostGames && !this.games.has(name))
      throw new InputError(
        `${plural(this.mostGames, 'game')} are open, which is the limit; close one`,
      );
    const feed = new GameFeed(prepared, game, { fog: this.fog });
    this.games.set(name, feed);
    return feed;
  }

  /** The one key that a text is. Throws an InputError if it is none, or several. */
  private keyOf(text: string): string {
    if (text.length === 1) return normalizeKey(text);
    const reader = new KeyReader(this.model);
    const keys = [...reader.read(text), ...reader.end()];
    if (keys.length === 1) return keys[0];
    throw new InputError('"key" must be one key; send an array of requests to play several');
  }
}

/** A request with a known operation, and no field that it would ignore. Throws an InputError. */
function checked(value: unknown): Request {
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    throw new InputError('a request is an object, such as {"op":"reset","game":"a"}');
  const request = value as Request;
  const op = textOf(request, 'op');
  const fields = FIELDS.get(op);
  if (!fields) throw new InputError(unknownName('op', op, [...FIELDS.keys()]));
  for (const name in request) {
    if (!fields.includes(name))
      throw new InputError(unknownName('field', name.slice(0, LONGEST_TEXT), fields));
  }
  return request;
}

/** As `textOf`, for a field that may be left out, or null. */
function optionalTextOf(request: Request, name: string): string | undefined {
  return (request[name] ?? null) === null ? undefined : textOf(request, name);
}

/** A field that must be there. A whole number counts as its digits. Throws an InputError. */
function textOf(request: Request, name: string): string {
  const value = request[name];
  if (typeof value === 'string' && value.length <= LONGEST_TEXT) return value;
  if (Number.isSafeInteger(value)) return String(value);
  throw new InputError(
    value === undefined
      ? `the request has no "${name}"`
      : `"${name}" must be a text of at most ${plural(LONGEST_TEXT, 'character')}, or a whole number below 2^53`,
  );
}
