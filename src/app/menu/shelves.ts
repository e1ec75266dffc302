// The menu's lists of bundled games, with their pictures and the marks of those that were won.
import { messageOf } from '../../core/text/InputError.js';
import { prepareGame } from '../../catalog/modes.js';
import { readGameFile } from '../../catalog/sources.js';
import { readWins, winKeyOf } from '../../recording/wins.js';
import { drawBigText } from '../../ui/draw/bigText.js';
import { centred, type Canvas, type Rect } from '../../ui/draw/Canvas.js';
import { drawPicture } from '../../ui/draw/pictures.js';
import { drawLevelOverview, drawSurroundings } from '../../ui/grid/overview.js';
import { load } from '../../ui/widgets/LoadingScene.js';
import { ShowcaseScene, type Exhibit } from '../../ui/widgets/Showcase.js';
import type { GameApp } from '../GameApp.js';
import type { Listed } from '../../store/catalogue.js';
import { playFile } from './newGames.js';

/** Starts a bundled game. */
export function playListed(app: GameApp, { file }: Listed): void {
  playFile(app, app.host.files.bundled(file), { file });
}

/** Opens a list of bundled games and then `more`, at the first that has not been won. */
export function openShelf(
  app: GameApp,
  title: string,
  listed: readonly Listed[],
  more: readonly Exhibit[],
): void {
  const read = async (): Promise<Exhibit[]> => {
    const wins = winsOf(app);
    return Promise.all(listed.map((each) => exhibitOf(app, each, wins)));
  };
  load(app, 'Reading the games', read, (exhibits) => {
    const all = [...exhibits, ...more];
    const first = Math.max(
      0,
      all.findIndex(({ isAchieved }) => !isAchieved),
    );
    app.push(new ShowcaseScene(app, title, all, first));
  });
}

/** Big letters, beside a drawing. */
export function drawEmblem(
  canvas: Canvas,
  area: Rect,
  { text, drawing }: NonNullable<Listed['emblem']>,
): void {
  const whole = centred(area, area.width, Math.floor(area.width / 4));
  const half = { ...whole, width: whole.width >> 1 };
  drawBigText(canvas, { ...half, width: half.width - 2 }, text, { fg: 'prize' });
  drawPicture(canvas, { ...half, x: half.x + half.width }, { drawing }, 'prize');
}

/** The wins, or with a warning none. */
function winsOf(app: GameApp): Set<string> {
  try {
    return readWins(app.host.files);
  } catch (error) {
    app.warn(messageOf(error));
    return new Set();
  }
}

/** A bundled game's row. Its picture is its emblem, or else the game as it might begin: a classic maze whole, and any other from close by. */
async function exhibitOf(
  app: GameApp,
  listed: Listed,
  wins: ReadonlySet<string>,
): Promise<Exhibit> {
  const { file, name, line, difficulty, emblem } = listed;
  const { owner, sources } = await readGameFile(app.host.files, app.host.files.bundled(file));
  const spec = { mode: owner.name, seed: '7', title: file, options: {}, sources };
  const prepared = emblem ? undefined : await prepareGame(spec);
  const view = prepared?.start().view;
  const art = prepared && app.modeUis.of(prepared).art;
  const isAchieved = wins.has(winKeyOf(spec));
  return {
    label: name,
    detail: isAchieved ? 'WON' : difficulty,
    isAchieved,
    line,
    picture(canvas, area) {
      if (emblem) drawEmblem(canvas, area, emblem);
      else if (view?.kind === 'grid' && art)
        (art.isOptional ? drawLevelOverview : drawSurroundings)(canvas, area, view, art);
    },
    run: () => playListed(app, listed),
  };
}
