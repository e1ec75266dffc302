// The menu's lists of bundled games, with their pictures and the marks of those that were won.
import { messageOf } from '../../core/text/InputError.js';
import type { MenuEntry } from '../../modes/Launcher.js';
import { prepareGame } from '../../modes/modes.js';
import { readGameFile } from '../../modes/sources.js';
import { readWins, winKeyOf } from '../../recording/wins.js';
import { drawBigText } from '../../ui/draw/bigText.js';
import { centred, type Canvas, type Rect } from '../../ui/draw/Canvas.js';
import { drawPicture } from '../../ui/draw/pictures.js';
import { drawLevelOverview } from '../../ui/grid/overview.js';
import { load } from '../../ui/widgets/LoadingScene.js';
import { ShowcaseScene, type Exhibit } from '../../ui/widgets/Showcase.js';
import type { Shell } from '../Shell.js';
import type { Listed } from './catalogue.js';
import { playFile } from './newGames.js';

const WON = 'WON';

/** Starts a bundled game. */
export function playListed(app: Shell, { file }: Listed): void {
  playFile(app, app.host.files.bundled(file), { file });
}

/** Opens a list of bundled games and then `more`, at the first that has not been won. */
export function openShelf(
  app: Shell,
  title: string,
  listed: readonly Listed[],
  more: readonly MenuEntry[],
): void {
  const read = async (): Promise<Exhibit[]> => {
    const wins = winsOf(app);
    return Promise.all(listed.map((each) => exhibitOf(app, each, wins)));
  };
  load(app, 'Reading the games', read, (exhibits) => {
    const all = [...exhibits, ...more];
    const first = Math.max(
      0,
      all.findIndex(({ detail }) => detail !== WON),
    );
    app.push(new ShowcaseScene(app, title, all, first));
  });
}

/** Big letters, beside a drawing if there is one. */
export function drawEmblem(
  canvas: Canvas,
  area: Rect,
  { text, drawing }: NonNullable<Listed['emblem']>,
): void {
  const whole = centred(area, area.width, Math.floor(area.width / 4));
  const half = { ...whole, width: whole.width >> 1 };
  drawBigText(canvas, drawing ? { ...half, width: half.width - 2 } : whole, text, { fg: 'prize' });
  if (drawing) drawPicture(canvas, { ...half, x: half.x + half.width }, { drawing }, 'prize');
}

/** The wins, or with a warning none. */
function winsOf(app: Shell): Set<string> {
  try {
    return readWins(app.host.files);
  } catch (error) {
    app.warn(messageOf(error));
    return new Set();
  }
}

/** A bundled game's row. Its picture is its emblem, or else the game itself as it might begin. */
async function exhibitOf(app: Shell, listed: Listed, wins: ReadonlySet<string>): Promise<Exhibit> {
  const { file, name, line, difficulty, emblem } = listed;
  const { owner, sources } = await readGameFile(app.host.files, app.host.files.bundled(file));
  const spec = { mode: owner.name, seed: '7', title: file, options: {}, sources };
  const view = emblem ? undefined : (await prepareGame(spec)).start().view;
  return {
    label: name,
    detail: wins.has(winKeyOf(spec)) ? WON : difficulty,
    line,
    picture(canvas, area) {
      if (emblem) drawEmblem(canvas, area, emblem);
      else if (view?.kind === 'grid') drawLevelOverview(canvas, area, view);
    },
    run: () => playListed(app, listed),
  };
}
