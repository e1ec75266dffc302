// The names of a scenario's clips and images, and other names for them where those are taken.
import { clipIn } from '../../store/Clips.js';
import type { Files } from '../../store/Files.js';
import type { Scenario } from '../../modes/scenario/Scenario.js';
import { piecesOf } from '../../modes/scenario/speech.js';

export const DEFAULT_FOLDER = 'sounds';

/** Every clip that a scenario could play, and every image that it shows. */
export function belongingsOf(scenario: Scenario | undefined): string[] {
  if (!scenario) return [];
  const { clips, words = [] } = scenario;
  const pieces = clips ? [...piecesOf(scenario).keys()].map((piece) => clipIn(clips, piece)) : [];
  return [...pieces, ...words.flatMap(({ image }) => image ?? [])];
}

/** A name that is not in use beside the game at `path`, nor among `taken`: `sounds`, or else `sounds-2` and so on. */
export function freeName(files: Files, path: string, name: string, taken: string[] = []): string {
  const isFree = (each: string): boolean => {
    const place = files.under(path, each);
    return !taken.includes(each) && files.modified(place) === undefined && !files.list(place)[0];
  };
  let free = name;
  for (let copy = 2; !isFree(free); copy++) free = name.replace(/(\.\w+)?$/, `-${copy}$1`);
  return free;
}

/** If a clip clashes, all the clips go to a new folder, as their names are their words. Any other file gets a number. */
export function keepingApart(
  files: Files,
  scenario: Scenario,
  clashes: readonly string[],
  path: string,
): { scenario: Scenario; nameOf: (name: string) => string } {
  const { clips, words } = scenario;
  const isClip = (name: string): boolean => name.startsWith(`${clips}/`) && name.endsWith('.wav');
  const folder = clashes.some(isClip) ? freeName(files, path, DEFAULT_FOLDER) : clips;
  const numbered = new Map<string, string>();
  for (const name of clashes.filter((each) => !isClip(each))) {
    const taken = [...belongingsOf(scenario), ...numbered.values()];
    numbered.set(name, freeName(files, path, name, taken));
  }
  const nameOf = (name: string): string =>
    isClip(name) ? name.replace(`${clips}/`, () => `${folder}/`) : (numbered.get(name) ?? name);
  const renamed = words?.map((word) =>
    word.image ? { ...word, image: nameOf(word.image) } : word,
  );
  return { scenario: { ...scenario, clips: folder, words: renamed }, nameOf };
}
