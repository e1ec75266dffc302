// The menu's lists of bundled games, with their pictures and the marks of those that were won.
import { messageOf } from '../../core/text/InputError.js';
import type { QuestionView } from '../../core/view.js';
import { TILES } from '../../maze/view/mazeView.js';
import { prepareGame } from '../../catalog/modes.js';
import { readGameFile } from '../../catalog/sources.js';
import { readWins, winKeyOf } from '../../recording/wins.js';
import { drawBigText } from '../../ui/draw/bigText.js';
import { centred, type Canvas, type Rect } from '../../ui/draw/Canvas.js';
import { drawPicture } from '../../ui/draw/pictures.js';
import { drawLevelOverview } from '../../ui/grid/overview.js';
import { load } from '../../ui/widgets/LoadingScene.js';
import { QuestionCard } from '../../ui/widgets/QuestionCard.js';
import { ShowcaseScene, type Exhibit } from '../../ui/widgets/Showcase.js';
import type { GameApp } from '../GameApp.js';
import type { Listed } from '../../store/catalogue.js';
import { playFile } from './newGames.js';

const SAMPLE_QUESTION: QuestionView = {
  kind: 'question',
  asker: TILES.skill,
  heading: 'Answer to earn this skill',
  topic: 'Pointers',
  text: 'What is *p?',
  code: 'int x = 4;\nint* p = &x;',
  choices: ['an address', '4', '0'],
  hud: [],
  keys: [],
};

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

/** A bundled game's row. Its picture is a question, its emblem, or else the game itself as it might begin. */
async function exhibitOf(
  app: GameApp,
  listed: Listed,
  wins: ReadonlySet<string>,
): Promise<Exhibit> {
  const { file, name, line, difficulty, emblem } = listed;
  const { owner, sources } = await readGameFile(app.host.files, app.host.files.bundled(file));
  const spec = { mode: owner.name, seed: '7', title: file, options: {}, sources };
  const question = sources.questions && SAMPLE_QUESTION;
  const view = emblem || question ? undefined : (await prepareGame(spec)).start().view;
  const isAchieved = wins.has(winKeyOf(spec));
  return {
    label: name,
    detail: isAchieved ? 'WON' : difficulty,
    isAchieved,
    line,
    picture(canvas, area) {
      if (question)
        new QuestionCard(question, undefined, () => undefined).draw(
          canvas,
          centred(area, 60, area.height),
        );
      else if (emblem) drawEmblem(canvas, area, emblem);
      else if (view?.kind === 'grid') drawLevelOverview(canvas, area, view);
    },
    run: () => playListed(app, listed),
  };
}
