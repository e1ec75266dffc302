// The editor as the panes of a maze or a scenario see it.
import { PictureCache } from '../../ui/PictureCache.js';
import type { Workbench } from '../Workbench.js';
import type { Draft } from './Draft.js';
import type { DraftProblem } from './DraftChecker.js';

export type ScenarioBench = Workbench<Draft, DraftProblem>;

const caches = new WeakMap<ScenarioBench, { path: string | undefined; pictures: PictureCache }>();

/** The images beside a game's file, which its panes share. */
export function pictureCacheOf(bench: ScenarioBench): PictureCache {
  const {
    app,
    file: { path },
    signal,
  } = bench;
  const known = caches.get(bench);
  const pictures =
    known && known.path === path ? known.pictures : new PictureCache(app, path, signal);
  caches.set(bench, { path, pictures });
  return pictures;
}
