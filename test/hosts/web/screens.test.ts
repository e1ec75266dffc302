// Every screen of a page, on a phone and on a laptop: axe-core's rules, the size of targets, and its words.
// With SHOTS set to a folder, it leaves a picture of each there.
import { describe, it } from 'vitest';
import { fileWith, lacks, read } from '../../support/files.js';
import {
  openPage,
  PHONE,
  share,
  shareNearWin,
  shareQuiz,
  shareStormAtOffer,
} from '../../support/browser/pages.js';
import { AXE } from '../../support/browser/axe.js';
import { RESTARTING } from '../../support/browser/restarting.js';
import { CORRIDOR } from '../../support/quizzes.js';

/** The last two are a laptop at a zoom of 200%, and a phone on its side. */
const SIZES = [
  [360, 640],
  [1366, 768],
  [683, 384],
  [640, 360],
];
const NOT_OF_A_PAGE = /\bnpx\b|\bquit|editor|edited|terminal/i;
/** In a page: its title, after the next frame. */
const DRAWN_TITLE = `new Promise((done) => requestAnimationFrame(() => setTimeout(done))).then(() => title.innerText)`;
/** In a page: what is too small to touch, cut short, or off the side. In play, nothing may need scrolling to. */
function faultsOfLayout() {
  const faults = [];
  const isInPlay = document.querySelector('.play') !== null;
  for (const each of document.querySelectorAll('button, input, h1, p, dt, dd, td, .board')) {
    const { width, height, left, right, bottom } = each.getBoundingClientRect();
    const name = `${each.tagName} ${each.ariaLabel ?? each.textContent}`;
    if (each.matches('button, input') && Math.min(width, height) < 43.9)
      faults.push(`small: ${name}`);
    if (left < 0 || right > innerWidth + 1 || (isInPlay && bottom > innerHeight + 1))
      faults.push(`out of sight: ${name}`);
    const over = document.elementFromPoint((left + right) / 2, bottom - height / 2);
    if (isInPlay && each.matches('button') && !each.contains(over)) faults.push(`covered: ${name}`);
    if (!each.matches('input, .board') && each.scrollWidth > each.clientWidth + 1)
      faults.push(`cut: ${name}`);
  }
  return faults;
}

describe.skipIf(lacks('chromium')).concurrent('every screen', () => {
  /** Adds `look`, which checks the screen, and `visit`, which first chooses the way to it. */
  async function open(file, test, options?) {
    const before = `${AXE};${options?.before ?? ''};${RESTARTING}`;
    const ui = await openPage(file, {
      ...PHONE,
      ...options,
      before,
      onFinished: test.onTestFinished,
    });
    const { page } = ui;
    let count = 0;
    const look = async (wanted) => {
      await ui.shows(wanted);
      count++;
      const [title, isInPlay] = await page.evaluate(
        `[title.innerText, document.querySelector('.play') !== null]`,
      );
      // A sheet is one column at any size, so it needs only the narrowest and the lowest.
      const sizes = isInPlay || process.env.SHOTS ? SIZES : [SIZES[0], SIZES[3]];
      for (const [index, [width, height]] of sizes.entries()) {
        await page.setViewportSize({ width, height });
        // A new size pauses a storm.
        if ((await page.evaluate(DRAWN_TITLE)) !== title) {
          await ui.choose('Resume');
          test.expect(await page.evaluate(DRAWN_TITLE)).toBe(title);
        }
        const faults = await page.evaluate(faultsOfLayout);
        // On a laptop a game has more to show.
        if (index === 0 || (index === 1 && isInPlay))
          faults.push(...(await page.evaluate('violations()')));
        test.expect.soft(faults, `${wanted} at ${width}x${height}`).toEqual([]);
        if (process.env.SHOTS)
          await page.screenshot({
            path: `${process.env.SHOTS}/${test.task.name.split(' ').at(-1)}-${String(count).padStart(2, '0')}-${width}.png`,
          });
      }
      test.expect.soft(await ui.text()).not.toMatch(NOT_OF_A_PAGE);
      await page.setViewportSize(PHONE.viewport);
    };
    const visit = async (name, wanted) => (await ui.choose(name), look(wanted));
    return { ...ui, look, visit };
  }

  it('of the menu', async (test) => {
    const { page, look, visit, shows } = await open(share(), test);
    await look('ESCAPE');
    for (const name of await page
      .locator('.words > span, footer button, .tool span')
      .allTextContents()) {
      await visit(name, /^(?!.*ESCAPE )(?!.*Cancel$)/);
      await page.evaluate('restart()');
      await shows('ESCAPE');
    }
  });

  it('of a beginning', async (test) => {
    await (await open(share('maze.txt', '--seed', '7'), test)).look('Turn 0');
  });

  it('of a maze', async (test) => {
    const { file, before, left } = await shareNearWin(2);
    const { page, look, visit, choose } = await open(file, test, { before });
    await look('Turn 95');
    await visit('Map', 'Overview map');
    await choose('Back');
    await visit('Help', 'BUTTONS');
    await choose('Close');
    await page.keyboard.type(left[0]);
    await visit('Pause', 'Paused');
    await visit('Menu', 'Continue');
    await visit('Continue', 'Delete');
    await choose(/turn 96/, 'Turn 96');
    await page.keyboard.type(left[1]);
    await look('Par is');
    await visit('See the result', 'Type a name');
    await page.keyboard.type('Ann\n');
    await choose('Menu');
    await visit('Records', 'Ann');
    await choose(/Ann/, 'Playing');
    await visit('Pause', 'Paused');
  });

  it('of a quiz', async (test) => {
    const { file } = shareQuiz(
      'question,code,answer,wrong1,why,kind,topic\n' +
        'What does this print?,"int x = 4;\nint* p = &x; // the address of x, in a comment that is long\ncout << *p;",4,an address,A star follows the pointer.,,Pointers\n' +
        'Which are even?,,2|4,3,,all,\nWhat is the capital of France?,,Paris,,,,\n',
      CORRIDOR,
    );
    const { page, look, visit, choose, text } = await open(file, test);
    await look('What is your name');
    await visit('Start', 'Type your name first');
    await page.keyboard.insertText('Ann');
    await choose('Start', 'Turn 0');
    for (let asked = 0; asked < 3; asked++) {
      while (!/\?/.test(await text())) await choose('Next');
      await look('Mastered');
      const question = await text();
      if (question.includes('capital')) await page.keyboard.insertText('Rome');
      else await choose(/^(an address|3)/);
      if (!question.includes('print')) await choose('Answer');
      await look('Not right');
      await choose('Go on');
    }
    await choose('Pause');
    await visit('Leave', 'Give this game up?');
    await visit('Yes', 'You gave up');
    await visit('Copy the code', 'ESCAPE');
    await choose('Back');
    await visit('Look over', 'Answer: 4');
    await choose('Close');
    await choose('Another round', 'What is your name');
    await page.keyboard.insertText('Ann');
    await visit('Start', 'Welcome back');
  });

  it('of the semester', async (test) => {
    const { page, pass, look, visit, choose } = await open(share('--mode', 'semester'), test);
    await look('Passed 0 of 50');
    await visit('Play', /Turn 0 Par 11/);
    await visit('Hint', 'Hint: ');
    await page.keyboard.type('aaa');
    await look('takes it back');
    await pass();
    await page.keyboard.type('raassawwaasu');
    await look('GRADE A');
    await choose('Transcript');
    await visit('1. Hello', 'with hints');
  });

  it('of the degree', async (test) => {
    const { page, pass, look, choose } = await open(share('--mode', 'degree', '--seed', '1'), test);
    for (let screen = 0; !(await page.locator('.play').count()); screen++) {
      await look(/\w/);
      if (await page.locator('.sheet').count())
        await choose(await page.locator('.item .words > span').first().innerText());
      await pass();
    }
    await look(/Danger.*Hint/);
    await choose('Look');
    await look('What things do');
    await choose('Close');
    await choose('Give up');
    await choose('Yes');
    await look('Way out E');
  });

  it('of an expedition', async (test) => {
    const { look, visit } = await open(share('--mode', 'expedition', '--seed', '1'), test);
    await look(/Rune \d+[NSEW]/);
    await visit('Thunder', 'Are you sure?');
  });

  it('of a storm', async (test) => {
    const fresh = await open(share('--mode', 'storm', '--seed', '1'), test);
    await fresh.look('Health 100');
    await fresh.visit('Manual', 'The wand');
  });

  it('of an upgrade', async (test) => {
    const { file, before } = await shareStormAtOffer();
    const { page, shows, look } = await open(file, test, { before });
    await shows('Runes 1/');
    await page.keyboard.press('x');
    await look('Choose an upgrade');
  });

  it('of the letters', async (test) => {
    const game = fileWith(
      read('mazes/letters.yaml').replace('round: 9', 'round: 3'),
      'letters.yaml',
    );
    const { page, pass, look, visit, choose } = await open(
      share(game, '--seed', '1', '--mute'),
      test,
    );
    await look('Who is playing?');
    await visit('Duck', 'A new player');
    await visit('Play', 'Which words?');
    await choose('All', 'Duck · Seed');
    await visit('Pause', 'Go on');
    await choose('Go on');
    const [things, stars] = [
      page.locator('button.thing'),
      () => page.locator('.stars b').allInnerTexts(),
    ];
    for (let question = 0; question < 3; question++) {
      await look('Duck · Seed');
      for (let index = 0; (await stars())[0]?.length === question; index++) {
        await pass();
        await things.nth(index).click();
      }
    }
    await look('Again');
    await choose('Again');
    await visit('Progress', 'Practise next');
  });

  it('of a setback', async (test) => {
    const { page, shows, look, choose } = await open(
      share(fileWith(CORRIDOR), '--seed', '7', '--tas', '0'),
      test,
    );
    await shows('Turn 0');
    await page.keyboard.type('ddpddd');
    await look('Try again');
    await choose('Try again', /^(?!.*Try again).*Skills 0/);
  });

  it('of an exam', async (test) => {
    const { page, look, visit, choose, text } = await open(
      share('cpp.csv', '--exam', '--seed', '7'),
      test,
    );
    await page.locator('#field').fill('Ann');
    await choose('Start');
    await look('Turn 0');
    while (!(await page.locator('.lead').count())) await choose('Next');
    await look(await text());
    await page.locator('.choice input').first().click();
    await look(/./);
    await visit('Pause', 'Paused');
  });
});
