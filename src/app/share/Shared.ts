// What a shared page carries besides the program.
import type { GameSpec } from '../../engine/Rules.js';

/** Where the page's game is taken to be, and its bundled files. No path of the author's goes into a page. */
export const GAME_PATH = '/game/file';
export const BUNDLED_FOLDER = '/bundled';

/** Plain JSON. */
export interface Shared {
  readonly title: string;
  /** With none, the page is the whole game with its menu. */
  readonly spec?: Omit<GameSpec, 'seed'>;
  /** With none, each game draws its own. */
  readonly seed?: string;
  /** In base64, by path. */
  readonly files: Readonly<Record<string, string | undefined>>;
  readonly animation: boolean;
  readonly sound: boolean;
}
