// A shared page under a real finger: every row and every button does one thing, and none does it too soon.
// The last test asks which controls were seen and not tried, so that a new one cannot go untested.
import { describe, expect, it } from 'vitest';
import { planOf } from '../../support/degrees.js';
import { fileWith, lacks, read } from '../../support/files.js';
import { openOnPhone, Trials } from '../../support/browser/Finger.js';
import { share, shareDegree, shareQuiz, shareStormAtOffer } from '../../support/browser/pages.js';
import { CORRIDOR } from '../../support/quizzes.js';
import { semesterOf } from '../../support/semesters.js';

const ARROWS = ['up', 'down', 'left', 'right'];
const MOVES = ARROWS.map((way) => `Move ${way}`);
/** A game in play, with nothing over it. */
const PLAYING = /Move/;
const HELP = [
  ['Help', 'BUTTONS'],
  ['Close', PLAYING],
];
const SETTINGS = [
  ['Settings', 'Animation'],
  ['Back', 'ESCAPE'],
];
const MAP = [
  ['Map', 'Overview map'],
  ['Back to the game', PLAYING],
];
/** Any other button calls a run off. */
const RUN = [['Run', 'Run which way?'], 'Danger'];
/** A question with its three ways out, of which Yes is last. */
const asking = (button, question, wanted) => [
  ...[
    [button, question],
    ['No', PLAYING],
  ],
  ...[
    [button, question],
    ['Back', PLAYING],
  ],
  ...[
    [button, question],
    ['Yes', wanted],
  ],
];
const PAUSES = [
  ...[
    ['Pause', 'Paused'],
    ['Resume', PLAYING],
  ],
  ...[
    ['Pause', 'Paused'],
    ['Back', PLAYING],
  ],
];

/** A degree's first floor and its retake. The TA is too far off to catch anyone. */
const FLOOR = planOf('........... @.^######## ########### ..........C', { proof: 'DDU' });
const degree = () =>
  shareDegree(
    { '0.0.0': FLOOR, '0.0.1': FLOOR, '1.1.0': { ...FLOOR, name: 'Hall' } },
    { offers: { '1.1': { tas: ['mirror'], cards: ['fork'] } } },
  );

const trials = new Trials();

// They wait while a finger is down, and so run side by side.
describe.skipIf(lacks('chromium')).concurrent('by touch', () => {
  const onPhone = (file, test, options?) => openOnPhone(file, test, { ...options, trials });

  /** A quiz that Ann has begun. */
  async function inQuiz(sheet, test) {
    const ui = await onPhone(shareQuiz(sheet, CORRIDOR).file, test);
    await ui.shows('What is your name');
    await ui.page.keyboard.insertText('Ann');
    await ui.tap('Start', /Ann.*Turn 0/);
    return ui;
  }

  it("works a storm's pad, though it changes under the finger", async (test) => {
    const { walk, played } = await onPhone(
      share('--mode', 'storm', '--size', 'small', '--seed', '1'),
      test,
    );
    await walk(
      ['Manual', 'The wand'],
      ['Back', PLAYING],
      ...HELP,
      ...PAUSES,
      ['Pause', 'Paused'],
      ['Manual', 'The wand'],
      ['Back', PLAYING],
    );
    await walk(['Auto-fire', 'Cease'], ['Cease', 'Auto-fire'], ...MOVES, 'Thunder', [
      'Pause',
      'Paused',
    ]);
    expect((await played()).filter((input) => input !== '~').join('')).toBe(
      '{fire on}{fire off}W.S.A.D.P',
    );
    await walk(['Restart', 'Time 0:00'], ['Pause', 'Paused'], ['Menu', 'ESCAPE']);
  });

  it("works a quiz's pad", async (test) => {
    const { walk, played } = await inQuiz('question,answer,wrong1\nFirst?,yes,nope\n', test);
    await walk(...MOVES.slice(0, 3), 'Climb', 'Appease', 'Danger', ...MAP, ...HELP, ...RUN);
    await walk(['Move right', 'First?'], 'nope', ['Go on', PLAYING], ['Next', 'First?']);
    expect((await played()).join('')).toMatch(/^WSAUPD[12][AD]+$/);
  });

  it("works a quiz's question, its dialogs and its front", async (test) => {
    const ui = await inQuiz('question,answer,wrong1\nFirst?,yes,nope\n', test);
    const { walk, tap, page } = ui;
    const leave = [
      ['Pause', 'Paused'],
      ['Leave', 'Give this game up?'],
    ];
    const [asked, giveUp] = [/nope/, [...leave, ['Yes: give up', 'Ann: 0 of 1']]];
    await walk(
      ['Next', asked],
      ['Pause', 'Paused'],
      ['Go on', asked],
      ['Pause', 'Paused'],
      ['Back', asked],
    );
    await walk(
      ...leave,
      ['No: keep', asked],
      ...leave,
      ['Back', asked],
      ['nope', 'Not right'],
      ['Go on', PLAYING],
    );
    await walk(
      ...giveUp,
      ['Copy the code', '[ESCAPE'],
      ['Copy', 'Copied.'],
      ['Back', 'You gave up'],
    );
    await walk(['Look over', 'Answer: yes'], ['Close', 'You gave up']);
    await ui.downloaded(() => tap('Download the recording'));
    await walk(['Play on', PLAYING], ['Next', asked], ['yes', 'Right!'], ['Go on', /Skills 1/]);
    expect((await ui.played()).join('')).toMatch(/^D+[12][AD]+[12]$/);
    await walk(...giveUp, ['Another round', 'What is your name'], ['Leave', 'Hand-ins']);
    await walk(['Play', 'What is your name']);
    await page.keyboard.insertText('Ann');
    await walk(['Start', 'Welcome back'], ['Go on with', /Skills 1/], ...giveUp, [
      'Menu',
      'Hand-ins',
    ]);
    await walk(['Continue', 'Delete'], ['Ann', /Skills 1/], ...leave, ['Leave now', 'Hand-ins']);
    await walk(
      ...SETTINGS,
      ['Hand-ins', 'Choose one'],
      ['Back', 'ESCAPE'],
      ['Hand-ins', 'Choose one'],
      ['Ann', 'Ann: 0 of 1'],
    );
  });

  it("works a returning student's rows, and a kept hand-in's", async (test) => {
    const ui = await inQuiz('question,answer,wrong1\nFirst?,yes,nope\n', test);
    const { walk, page } = ui;
    const greet = async () => {
      await page.keyboard.insertText('Ann');
      await walk(['Start', 'Welcome back']);
    };
    await walk('Next', 'nope', 'Go on', 'Pause', 'Leave', 'Yes: give up', [
      'Another round',
      'What is',
    ]);
    await greet();
    await walk(['Your code', 'Ann: 0 of 1'], ['Copy the code', '[ESCAPE'], ['Back', 'Hand-in']);
    await walk(['Look over', 'Answer: yes'], ['Close', 'Hand-in']);
    await ui.downloaded(() => walk('Download the recording'));
    await walk(['Back', 'Welcome back'], ['Back', 'What is your name']);
    await greet();
    await walk(['Start a new game', /Turn 0/]);
  });

  it('ticks and unticks each box of a select-all question, and answers with just those', async (test) => {
    const ui = await inQuiz(
      'question,answer,answer2,wrong1,kind\nEven?,two,four,three,all\n',
      test,
    );
    const ticked = () => ui.page.locator('label:has(:checked) span').allInnerTexts();
    await ui.walk(['Next', 'Even?'], 'three');
    expect(await ticked()).toEqual(['three']);
    await ui.walk('two', 'three', 'four');
    expect((await ticked()).sort()).toEqual(['four', 'two']);
    await ui.walk(['Answer', 'Right!'], ['Go on', /Skills 1/]);
    expect((await ui.played()).join('')).toMatch(/^D+\{\d \d\}$/);
  });

  /** A letter game whose round is one question. */
  const forChild = (test) => {
    const text = read('mazes/letters-es.yaml').replace(/^round: \d+/m, 'round: 1');
    return onPhone(share(fileWith(text, 'a.yaml'), '--mute'), test);
  };
  const [WHO, WHICH, ASKED] = ['¿Quién juega?', '¿Qué palabras?', /Duck · Seed/];
  const NEW_DUCK = [
    ['Duck', 'A new player'],
    ['Play', WHICH],
  ];

  it('lets a child take any picture, and any words', async (test) => {
    const { walk, shows, finger, restart, played } = await forChild(test);
    await shows(WHO);
    for (const animal of (await finger.names()).slice(1))
      await walk([animal, `empty for "${animal}"`], ['Back', WHO]);
    await walk(...NEW_DUCK);
    for (const words of await finger.names()) {
      await walk([words, ASKED]);
      expect(await played()).toEqual([]);
      await restart();
      await walk(...NEW_DUCK);
    }
  });

  it('lets a child answer, pause, change player and play again, by pictures', async (test) => {
    const { walk, page, text, played } = await forChild(test);
    const cards = async () => {
      const [target] = /(?<=letra )\S/.exec(await text());
      const letters = await page.locator('button.thing').allInnerTexts();
      const inTurn = [...letters.filter((letter) => letter !== target), target];
      return inTurn.map((letter) => ({
        name: new RegExp(`^${letter}$`),
        input: `${letters.indexOf(letter) + 1}`,
      }));
    };
    await walk(
      ...NEW_DUCK,
      ['Tod', ASKED],
      ['Pause', 'Seguir'],
      ['Seguir', ASKED],
      ['Pause', 'Seguir'],
      ['Go on', ASKED],
    );
    const [first, second, right] = await cards();
    await walk(
      first.name,
      second.name,
      ['Pause', 'Seguir'],
      ['Salir', 'ESCAPE'],
      ['Progress', 'Practise next'],
      ['Close', 'ESCAPE'],
    );
    await walk(
      ['Play', WHO],
      ['Duck', 'Otra vez'],
      ['Leave', 'ESCAPE'],
      ['Continue', 'Delete'],
      ['Duck', ASKED],
    );
    await walk(
      ['Pause', 'Seguir'],
      ['¿Quién', 'Alguien'],
      ['Duck', 'Otra vez'],
      ['Seguir', ASKED],
      [right.name, '¡Muy bien!'],
    );
    expect((await played()).filter((input) => input !== '~')).toEqual(
      [first, second, right].map(({ input }) => input),
    );
    await walk(
      ['Otra vez', 'Alguien'],
      ['Progress', 'Practise next'],
      ['Close', WHO],
      ['Duck', WHICH],
      ['Tod', ASKED],
    );
    await walk(
      (await cards())[0].name,
      ['Pause', 'Seguir'],
      ['¿Quién', 'Alguien'],
      ['Duck', 'Otra vez'],
      ['Otra vez', WHICH],
      ['Tod', ASKED],
    );
    await walk([(await cards())[2].name, '¡Muy bien!'], ['Salir', 'ESCAPE'], ...SETTINGS, [
      'Play',
      WHO,
    ]);
    await walk(
      ['Alguien', 'Cat'],
      ['Leave', 'ESCAPE'],
      ['Play', WHO],
      ['Alguien', 'Cat'],
      ['Whale', 'for "Whale"'],
    );
  });

  it("works a maze's pad and its pause", async (test) => {
    const { walk, played } = await onPhone(share('maze.txt', '--seed', '7', '--tas', '0'), test);
    await walk(...MOVES, 'Climb', 'Appease', 'Danger', ...RUN, ...MAP, ...HELP, ...PAUSES);
    await walk(...asking('Hint', 'Are you sure?', 'Hinted'));
    expect((await played()).join('')).toBe('WSADUP');
    await walk(['Pause', 'Paused'], ['Restart', /Turn 0/]);
    expect(await played()).toEqual([]);
    await walk(['Pause', 'Paused'], ['Menu', 'ESCAPE']);
  });

  it('flips each switch once, and deletes a save only on a yes', async (test) => {
    const { walk } = await onPhone(share('maze.txt', '--seed', '7', '--tas', '0'), test);
    await walk('Move down', ['Pause', 'Paused'], ['Menu', 'ESCAPE'], ['Settings', 'Animation on']);
    await walk(['Animation', 'Animation off'], ['Sound', 'Sound off'], ['Colours', 'colour-blind']);
    await walk(
      ['With sound', /With sound.* on/],
      ['Back', 'ESCAPE'],
      ['Continue', 'Delete'],
      ['Back', 'ESCAPE'],
    );
    await walk(
      ['Continue', 'Delete'],
      [/turn 1/, 'Turn 1'],
      ['Pause', 'Paused'],
      ['Menu', 'ESCAPE'],
      ['Continue', 'Delete'],
    );
    const asked = ['Delete', 'for good?'];
    await walk(
      asked,
      ['No', 'turn 1'],
      asked,
      ['Back', 'turn 1'],
      asked,
      ['Yes', /ESCAPE Play/],
      ['Play', 'Turn 0'],
    );
  });

  it("works the semester's transcript, its pad and its grade", async (test) => {
    const file = share(fileWith(semesterOf(['@$^ ...', '@.^ ...', '@^. ...']), 'term.yaml'));
    const { walk, played, page } = await onPhone(file, test);
    const places = () =>
      page
        .locator('.pad button')
        .evaluateAll((all) => all.map(({ offsetLeft, offsetTop }) => [offsetLeft, offsetTop]));
    await walk(
      ['Menu', 'ESCAPE'],
      ...SETTINGS,
      ['Play', 'Passed 0'],
      [/^3\./, /3\. Floor 3 Play/],
      [/^2\./, /2\. Floor 2 Play/],
      [/^1\./, /1\. Floor 1 Play/],
      ['Play', /Turn 0 Par 3/],
    );
    const before = await places();
    await walk(
      ...MOVES,
      'Wait',
      'Undo',
      'Appease',
      'Climb',
      'Restart',
      'Danger',
      ['Hint', 'Hint: tap'],
      ...HELP,
      ...PAUSES,
    );
    await walk('Move right', ['Move right', 'Tap “climb”']);
    expect([await places(), (await played()).join('')]).toEqual([before, 'WSAD.ZPURDD']);
    await walk(
      ['Climb', 'GRADE A'],
      ['Play it again', /Turn 0/],
      ['Pause', 'Paused'],
      ['Transcript', 'Passed 1'],
      [/^1\./, 'Watch'],
    );
    await walk(
      ['Watch', /3\/3 at/],
      ['Back', '2/3'],
      ['On', '3/3'],
      ['Fast', '16/s'],
      ['Slow', '8/s'],
      ['Take over', 'Step back'],
      ['Jump', 'Which turn'],
      ['OK', 'whole number'],
      ['Cancel', '3/3'],
      ['Play', /[0-3]\/3 at/],
      ['Close', 'Passed 1'],
      [/^1\./, /Turn 0/],
    );
    const win = ['Move right', 'Move right', ['Climb', 'GRADE A']];
    await walk(...win, ['Transcript', 'Passed 1'], /^1\./, 'Play', ...win, [
      'Next: ',
      /Floor 2.*Turn 0/,
    ]);
    await walk(['Pause', 'Paused'], ['Transcript', 'Passed 1'], /^1\./, 'Play', ...win, [
      'Menu',
      'ESCAPE',
    ]);
  });

  it("works an expedition's pad, and fires a bolt each way", async (test) => {
    const { walk, played } = await onPhone(share('--mode', 'expedition', '--seed', '1'), test);
    await walk(...MOVES, ...ARROWS.map((way) => `Bolt ${way}`), 'Swap', 'Climb', 'Wait');
    await walk(['Look', 'No monster'], 'Danger', ...PAUSES, ...MAP, ...HELP, ...RUN);
    await walk(
      ...asking('Thunder', 'thunder anyway?', /Energy [12]\d\//),
      ['Hint', 'Are you sure?'],
      ['Yes', 'Hinted'],
    );
    expect((await played()).join('')).toBe('WSADIKJLGU.P');
  });

  it("takes each of a storm's offers, and none with a shot of the fight", async (test) => {
    const { file, before } = await shareStormAtOffer();
    const { page, shows, tap, played, finger, restart } = await onPhone(file, test, { before });
    for (const index of [0, 1, 2]) {
      if (index > 0) await restart();
      await shows(/Touch the screen|Choose an upgrade/);
      await page.keyboard.press('x');
      await shows('Choose an upgrade');
      const card = page.locator('.item').nth(index);
      const { x, y } = await card.boundingBox();
      await finger.touch([{ x: x + 20, y: y + 20 }]);
      await tap(await card.locator('.words span').innerText(), PLAYING);
      await tap('Pause', 'Paused');
      expect((await played()).filter((input) => /^\d$/.test(input))).toEqual([String(index + 1)]);
    }
  });

  it("works a degree's pad, its cards, a loss and its doors", async (test) => {
    const { walk, played, page, finger, restart, shows } = await onPhone(degree(), test);
    await walk(
      ['Back', 'ESCAPE'],
      ...SETTINGS,
      ['Play', 'Climb 15 floors'],
      ['Begin', PLAYING],
      ...MOVES,
      'Wait',
      'Climb',
      ['Look', 'punctual'],
      ['Close', PLAYING],
      ...HELP,
      ...PAUSES,
    );
    await walk(['swap', 'Trade places'], 'Keep it', ['sleep', 'would do'], 'Play sleep');
    await walk(['Give up', 'lose a life?'], ['Yes', 'Two lives'], ['Way out', 'to go'], 'Again', [
      'Go on',
      'A fresh floor',
    ]);
    await walk('Danger', ['Hint', 'Are you sure?'], ['Yes', 'Hint: ']);
    expect((await played()).join('')).toBe('WSAD.U{sleep}R');
    const { proof } = FLOOR;
    for (const door of [1, 2]) {
      await restart();
      await walk(['Begin', PLAYING]);
      await page.keyboard.type(proof);
      await shows('Which floor next?');
      await walk(['Pause', 'Paused'], ['Resume', 'Which floor next?']);
      const doors = (await finger.names()).filter((name) => name !== 'Pause');
      await walk([doors[door - 1], 'Floor 2 of']);
      expect((await played()).join('')).toBe(`${proof}${door}`);
    }
  });

  // In real time, so that it goes by the browser's own word on when a finger came down.
  it('only shows a card of the degree that is tapped twice, and plays it at the next tap', async (test) => {
    const { pass, choose, control, shows, finger, played } = await onPhone(degree(), test, {
      isRealTime: true,
    });
    await choose('Begin', PLAYING);
    await pass();
    const { x, y } = await control('sleep').boundingBox();
    const point = { x: x + 30, y: y + 20 };
    await finger.touch([{ ...point, x: x + 90 }], (await finger.touch([point])) + 0.15);
    await shows('Play sleep');
    expect(await played()).toEqual([]);
    await pass();
    await finger.touch([point]);
    expect(await played()).toEqual([expect.stringContaining('sleep')]);
  });

  it('steers a storm with a thumb that slides, while another finger fires', async (test) => {
    const { page, pass, context, control, shows, tap, played } = await onPhone(
      share('--mode', 'storm', '--size', 'small', '--seed', '1'),
      test,
    );
    await shows('Touch the screen');
    const [up, right, cave] = await Promise.all(
      [control('Move up'), control('Move right'), page.locator('.board')].map(
        async (each, index) => {
          const { x, y, width } = await each.boundingBox();
          return { x: x + width / 2, y: y + 20, id: index >> 1 };
        },
      ),
    );
    const cdp = await context.newCDPSession(page);
    await pass();
    for (const [type, ...touchPoints] of [
      ['touchStart', up],
      ['touchMove', right],
      ['touchStart', right, cave],
      ['touchEnd'],
    ]) {
      await cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
      await page.evaluate('new Promise(requestAnimationFrame)');
      await pass(200);
    }
    await tap('Pause', 'Paused');
    const inputs = (await played()).filter((input) => !/~|aim/.test(input));
    expect([inputs.slice(0, 3), inputs.slice(3).sort()]).toEqual([
      ['W', 'D', '{fire on}'],
      ['.', '{fire off}'],
    ]);
  });

  it('walks to a cell that is tapped, steps at a swipe, and climbs', async (test) => {
    const file = share(fileWith(semesterOf([`@....^${' ......'.repeat(5)}`]), 'a.yaml'));
    const ui = await onPhone(file, test);
    const cell = async (row, col) => {
      await ui.pass();
      const { x, y, width, height } = await ui.page.locator('.board canvas').boundingBox();
      const side = Math.min(width, height) / 6;
      return { x: x + width / 2 + (col - 2.5) * side, y: y + height / 2 + (row - 2.5) * side };
    };
    await ui.shows('Turn 0');
    await ui.finger.touch([await cell(3, 0)]);
    await ui.shows('Turn 3');
    await ui.finger.touch([await cell(3, 2), await cell(1, 2)]);
    await ui.shows('Turn 4');
    await ui.finger.touch([await cell(0, 5)]);
    await ui.shows('Turn 11');
    await ui.finger.touch([await cell(0, 5)]);
    await ui.shows('You escaped in 12 turns');
  });
});

it.skipIf(lacks('chromium'))('has tried every row and every button that it has seen', () => {
  // That is the button which played sleep, and only some floors give swap anything to do.
  expect(trials.untried.filter((name) => !name.endsWith(': Play swap'))).toEqual([]);
});
