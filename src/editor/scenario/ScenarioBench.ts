// The editor as the panes of a maze or a scenario see it.
import { Album } from '../../ui/PictureCache.js';
import type { Workbench } from '../Workbench.js';
import type { Draft } from './Draft.js';
import type { DraftProblem } from './DraftChecker.js';

export type ScenarioBench = Workbench<Draft, DraftProblem>;

const albums = new WeakMap<ScenarioBench, { path: string | undefined; album: Album }>();

/** The images beside a game's file, which its panes share. */
export function albumOf(bench: ScenarioBench): Album {
  const {
    app,
    file: { path },
    signal,
  } = bench;
  const known = albums.get(bench);
  const album = known && known.path === path ? known.album : new Album(app, path, signal);
  albums.set(bench, { path, album });
  return album;
}
