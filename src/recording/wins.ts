// Which games the player has won, so that the menu can mark them.
import * as v from 'valibot';
import { messageOf } from '../core/text/InputError.js';
import { DEFAULT_COUNTS } from '../maze/rules.js';
import { chosenOptions } from '../catalog/modes.js';
import type { GameSpec } from '../engine/Rules.js';
import type { Files } from '../store/Files.js';
import { HomeFile } from '../store/HomeFile.js';
import { hashOf } from './hashes.js';
import type { Recorder } from './Recorder.js';
import { Shelf } from './Shelf.js';

const NAME = 'wins.json';
const winsFile = new HomeFile(
  NAME,
  {
    format: 'escape-wins',
    version: 1,
    noun: 'a list of wins',
    schema: v.object({ games: v.array(v.string()) }),
  },
  { games: [] },
);

/** Names a game by its mode and its file's text, whatever its seed and wherever the file lies. */
export function winKeyOf({ mode, sources }: Pick<GameSpec, 'mode' | 'sources'>): string {
  return hashOf([mode, sources.scenario ?? sources.questions ?? sources.maze ?? '']);
}

/** Whether a win counts for its file: it has one, and no option has made another game of it. */
function counts(spec: GameSpec): boolean {
  const { generated, sources } = spec;
  // A quiz's classrooms have their own numbers of TAs and skills, which are no choice of the player's.
  if (sources.questions !== undefined && sources.maze === undefined) return true;
  return !generated && chosenOptions(spec).every(([name]) => !(name in DEFAULT_COUNTS));
}

/** Notes a game if it is won. `warn` hears if the list cannot be read or written. */
export function keepWin(
  files: Files,
  { outcome, prepared: { spec } }: Recorder,
  warn: (message: string) => void,
): void {
  if (outcome !== 'escaped' || !counts(spec)) return;
  try {
    winsFile.update(files, ({ games }) => ({ games: [...new Set([...games, winKeyOf(spec)])] }));
  } catch (error) {
    warn(messageOf(error));
  }
}

/** Whether the player has ever won anything. */
export function hasWon(files: Files): boolean {
  return files.modified(files.home(NAME)) !== undefined || new Shelf(files, 'records').isStocked;
}

/** The keys of the games that were won. Records count, as they are all that the first release kept. May throw an InputError. */
export function readWins(files: Files): Set<string> {
  const recorded = new Shelf(files, 'records')
    .read()
    .flatMap(({ recording }) =>
      recording && counts(recording.spec) ? winKeyOf(recording.spec) : [],
    );
  return new Set([...winsFile.read(files).games, ...recorded]);
}
