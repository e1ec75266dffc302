// Gathering what a page must carry, for one game or for all of them.
import { base64 } from '@scure/base';
import { aboutFile } from '../../core/text/InputError.js';
import { MODES, modeNamed } from '../../catalog/modes.js';
import type { GameSpec, PreparedGame, PreparedQuiz } from '../../engine/Rules.js';
import { readGameFile } from '../../catalog/sources.js';
import { Clips } from '../../store/Clips.js';
import type { Files } from '../../store/Files.js';
import { clipNameOf } from '../../core/text/clipName.js';
import { LESSONS, MAZES, titleOf, TOUR } from '../../store/catalogue.js';
import { BUNDLED_FOLDER, GAME_PATH, type Shared } from './Shared.js';

/** The part of a page that its games give. */
export type Packed = Pick<Shared, 'title' | 'spec' | 'files'>;

/** One game, with the images and clips beside its file at `path`. `options` are those that were asked for. Throws an InputError. */
export async function packGame(
  files: Files,
  prepared: PreparedGame,
  options: GameSpec['options'],
  path: string | undefined,
): Promise<Packed> {
  const { images = [], clips, pieces = [] } = prepared.media?.() ?? {};
  const carried: Record<string, string> = {};
  const carry = (name: string, from: () => string): Promise<void> =>
    aboutFile(
      name,
      () =>
        void (carried[`${GAME_PATH.replace(/\w+$/, '')}${name}`] = base64.encode(
          files.read(from()),
        )),
    );
  for (const image of images) if (path) await carry(image, () => files.under(path, image));
  for (const piece of pieces) {
    const clip = path && clips && new Clips(files, path, clips).find(piece);
    if (clip) await carry(`${clips}/${clipNameOf(piece)}`, () => clip);
  }
  const spec = packSpec(prepared, options);
  return { title: prepared.media?.().title ?? titleOf(spec), spec, files: carried };
}

/** The spec that a game's page holds. `options` are as in `packGame`. */
export function packSpec(
  { spec: { mode, title, sources, generated } }: PreparedGame,
  options: GameSpec['options'],
): NonNullable<Packed['spec']> {
  const isFromSeed = generated && modeNamed(mode).titleWithoutFile;
  return { mode, title, options, sources: isFromSeed ? {} : sources };
}

/** What a teacher should know before a quiz's page goes out. `isSeeded` says that all its games have one seed. */
export function cautionsOn(
  { spec: { options }, exam: { questions } }: PreparedQuiz,
  isSeeded: boolean,
): string[] {
  const draw = `A game draws ${options.count} of the ${questions.length} questions`;
  const effect = isSeeded
    ? 'and with one seed nobody gets the others'
    : 'so students will get different ones';
  return options.count === questions.length
    ? []
    : [`${draw}, ${effect}; --count ${questions.length} asks them all.`];
}

/** Every bundled file that the menu offers, each as the source that it gives. */
export async function packAll(files: Files): Promise<Packed> {
  const carried: Record<string, string> = {};
  for (const name of [
    ...[TOUR, ...MAZES, ...LESSONS].map(({ file }) => file),
    ...MODES.flatMap(({ file }) => file?.bundled ?? []),
  ]) {
    const { owner, sources } = await readGameFile(files, files.bundled(name));
    carried[`${BUNDLED_FOLDER}/${name}`] = base64.encode(
      new TextEncoder().encode(sources[owner.file?.source ?? '']),
    );
  }
  return { title: 'Escape from CS 162', files: carried };
}
