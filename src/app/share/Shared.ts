// What a shared page carries besides the program.
import { base64 } from '@scure/base';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { RandomStream } from '../../core/RandomStream.js';
import type { GameSpec } from '../../engine/Rules.js';

/** Where the page's game is taken to be, and its bundled files. No path of the author's goes into a page. */
export const GAME_PATH = '/game/file';
export const BUNDLED_FOLDER = '/bundled';

/** Plain JSON. */
export interface Shared {
  readonly title: string;
  /** With none, the page is the whole game with its menu. */
  readonly spec?: Omit<GameSpec, 'seed'>;
  /** The title by which the players' storage is found, where that is not the spec's: the name of a quiz's maze. */
  readonly storedTitle?: string;
  /** With none, each game draws its own. */
  readonly seed?: string;
  /** In base64, by path. */
  readonly files: Readonly<Record<string, string | undefined>>;
  readonly animation: boolean;
  readonly sound: boolean;
}

/** The JSON of a page. A game with questions has its sources scrambled, so that a search finds no answer; that is no lock, as the page undoes it. */
export function formatShared(shared: Shared): string {
  const { questions, scenario } = shared.spec?.sources ?? {};
  if (questions === undefined && !scenario?.includes('questions')) return JSON.stringify(shared);
  const bytes = deflateSync(strToU8(JSON.stringify(shared.spec?.sources)), { level: 9 });
  return JSON.stringify({
    ...shared,
    spec: { ...shared.spec, sources: base64.encode(scrambled(bytes)) },
  });
}

/** The inverse of `formatShared`. It checks nothing, and throws what its parsers do. */
export function parseShared(json: string): Shared {
  const shared = JSON.parse(json);
  const sources: unknown = shared.spec?.sources;
  if (typeof sources === 'string')
    shared.spec.sources = JSON.parse(strFromU8(inflateSync(scrambled(base64.decode(sources)))));
  return shared;
}

/** Its own inverse. Pages are read back as `--quiz`, so it must stay as it is. */
function scrambled(bytes: Uint8Array): Uint8Array {
  const random = RandomStream.named('page');
  return bytes.map((byte) => byte ^ random.below(256));
}
