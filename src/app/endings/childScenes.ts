// Round a child's game: the pause, the reward, and the gate that only a grown-up gets through.
import { InputError } from '../../core/text/InputError.js';
import type { PreparedLetterGame } from '../../engine/Rules.js';
import type { App } from '../../ui/App.js';
import type { Canvas, Rect } from '../../ui/draw/Canvas.js';
import { drawPicture } from '../../ui/draw/pictures.js';
import type { Command } from '../../ui/widgets/commands.js';
import { PictureMenu } from '../../ui/widgets/PictureMenu.js';
import { Prompt } from '../../ui/widgets/Prompt.js';

const PRIZES = ['balloon', 'star', 'cake', 'lolly', 'flower', 'sun'];
const LEAST_PRIZES = 3;
const SWAP_MS = 700;

/** Asks for a product, and calls `onPassed` for the right answer. A wrong one closes it, so that trying keys gets nowhere. */
export function askGrownUp(app: App, onPassed: () => void): void {
  const [a, b] = [0, 1].map(() => 6 + Math.floor(4 * Math.random()));
  const onAccept = (typed: string): void => {
    if (typed.trim() === '') throw new InputError('Type the number.');
    if (Number(typed) === a * b) onPassed();
  };
  app.push(
    new Prompt(app, {
      title: 'For a grown-up',
      width: 44,
      limit: 6,
      text: () => [`${a} x ${b} = ?`],
      onAccept,
    }),
  );
}

/** The pause: going on, changing player if there is a way to, or leaving. `commands` are the grown-up's keys. */
export function pauseLesson(
  app: App,
  { phrases }: PreparedLetterGame['lesson'],
  commands: readonly Command[],
  changePlayer?: () => void,
): void {
  const menu: PictureMenu = new PictureMenu(app, {
    title: '',
    cards: [
      { label: phrases.goOn, drawing: 'play', run: () => undefined },
      ...(changePlayer ? [{ label: phrases.who, drawing: 'players', run: changePlayer }] : []),
      { label: phrases.leave, drawing: 'door', run: () => app.exit() },
    ],
    commands: [{ keys: ['escape'], label: 'go on', run: () => app.remove(menu) }, ...commands],
  });
  app.push(menu);
}

/** The end of a round: a row of prizes that take turns, and another round or leaving. */
export function showReward(
  app: App,
  { phrases }: PreparedLetterGame['lesson'],
  again: () => void,
  commands: readonly Command[],
): void {
  const first = Math.floor(Math.random() * PRIZES.length);
  const above = (canvas: Canvas, area: Rect): void => {
    const { isAnimated } = app.preferences;
    const height = Math.min(area.height, Math.floor(area.width / (2 * LEAST_PRIZES)) - 1);
    const width = 2 * height + 2;
    const count = Math.max(1, Math.min(PRIZES.length - 1, Math.floor(area.width / width)));
    const turn = first + (isAnimated ? Math.floor(performance.now() / SWAP_MS) : 0);
    for (let index = 0; index < count; index++) {
      const x = ((area.width - count * width) >> 1) + index * width;
      drawPicture(
        canvas,
        { ...area, x, width, height },
        { drawing: PRIZES[(turn + index) % PRIZES.length] },
        'prize',
      );
    }
    if (isAnimated) app.requestFrame(SWAP_MS - (performance.now() % SWAP_MS));
  };
  const cards = [
    { label: phrases.again, drawing: 'play', run: again },
    { label: phrases.leave, drawing: 'door', run: () => app.exit() },
  ];
  app.push(
    new PictureMenu(app, {
      title: phrases.reward,
      above,
      cards,
      commands: [{ keys: ['escape'], run: () => app.exit() }, ...commands],
    }),
  );
}
