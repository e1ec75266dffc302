// A shared page under a real finger: every row and every button does one thing, and none does it too soon.
// Each test ends by asking which controls it saw and did not try, so that a new one cannot go untested.
import { describe, expect, it } from 'vitest';
import { fileWith, lacks } from '../../support/files.js';
import { Finger } from '../../support/Finger.js';
import { inChromium, PHONE, share, shareQuiz, shareStormAtOffer } from '../../support/pages.js';
import { CORRIDOR } from '../../support/quizzes.js';
import { semesterOf } from '../../support/semesters.js';

const ARROWS = ['up', 'down', 'left', 'right'];
const MOVES = ARROWS.map((way) => `Move ${way}`);
/** A game in play, with nothing over it. */
const PLAYING = /Move/;
const HELP = [
  ['Help', 'KEYS'],
  ['Close', PLAYING],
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

// They mostly wait, as a finger does, and so run side by side.
describe.skipIf(lacks('chromium')).concurrent('by touch', () => {
  const open = inChromium();

  async function onPhone(file, { onTestFinished }, options?) {
    const ui = await open(file, {
      ...PHONE,
      reducedMotion: 'reduce',
      ...options,
      onFinished: onTestFinished,
    });
    const finger = await Finger.on(ui);
    return { ...ui, finger, tap: finger.tap, walk: finger.walk };
  }

  /** A quiz that Ann has begun. */
  async function inQuiz(sheet, test) {
    const ui = await onPhone(shareQuiz(sheet, CORRIDOR).file, test);
    await ui.shows('What is your name');
    await ui.page.keyboard.insertText('Ann');
    await ui.tap('Start', /Ann.*Turn 0/);
    return ui;
  }

  it("works a quiz's pad", async (test) => {
    const { walk, played, finger } = await inQuiz(
      'question,answer,wrong1\nFirst?,yes,nope\n',
      test,
    );
    await walk(...MOVES.slice(0, 3), 'Climb', 'Appease', 'Danger', ...MAP, ...HELP, ...RUN);
    await walk(['Move right', 'First?'], 'nope', ['Go on', PLAYING], ['Next', 'First?']);
    expect((await played()).join('')).toMatch(/^WSAUPD[12][AD]+$/);
    expect(finger.untried.filter((name) => !/: (Leave|Pause|yes)$/.test(name))).toEqual([]);
  });

  it("works a quiz's question, its dialogs and its front", async (test) => {
    const ui = await inQuiz('question,answer,wrong1\nFirst?,yes,nope\n', test);
    const { walk, tap, page, finger } = ui;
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
    await walk(['Hand-ins', 'Choose one'], ['Ann', 'Ann: 0 of 1']);
    expect(
      finger.untried.filter((name) =>
        /^(Paused|Leave\?|You gave up|Answer to|Your code)/.test(name),
      ),
    ).toEqual([]);
  });

  it("works a returning student's rows, and a kept hand-in's", async (test) => {
    const ui = await inQuiz('question,answer,wrong1\nFirst?,yes,nope\n', test);
    const { walk, page, finger } = ui;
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
    expect(finger.untried.filter((name) => /^(Welcome|Hand-in)/.test(name))).toEqual([
      'Welcome back, Ann: Go on with your game',
    ]);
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
    expect(ui.finger.untried.filter((name) => name.startsWith('Answer to'))).toEqual([
      expect.stringContaining('Pause'),
    ]);
  });

  it('lets a child choose, answer, pause, change player and play again, by pictures', async (test) => {
    const ui = await onPhone(share('letters-es.yaml', '--mute'), test);
    const { walk, page, finger } = ui;
    const [who, asked, things] = ['¿Quién juega?', /Duck · Seed/, page.locator('button.thing')];
    await walk(['Leave', 'ESCAPE'], ['Play', who], ['Duck', 'A new player'], ['Back', who]);
    await walk(['Duck', 'A new player'], ['Play', '¿Qué palabras?'], ['Tod', asked]);
    await walk(['Pause', 'Seguir'], ['Seguir', asked], ['Pause', 'Seguir'], ['Go on', asked]);
    expect(await ui.played()).toEqual([]);
    const [target] = /(?<=letra )\S/.exec(await ui.text());
    const letters = await things.allInnerTexts();
    const inTurn = [...letters.filter((letter) => letter !== target).slice(0, 1), target];
    await walk(...inTurn.map((letter) => new RegExp(`^${letter}$`)));
    expect(await ui.played()).toEqual(inTurn.map((letter) => String(letters.indexOf(letter) + 1)));
    await walk(
      ['Pause', 'Seguir'],
      ['¿Quién', /^¿Quién juega\? .*Alguien/],
      ['Progress', 'Practise next'],
      ['Close', who],
    );
    await walk(['Alguien', 'Cat'], ['Leave', 'ESCAPE']);
    await walk(
      ['Play', who],
      ['Duck', 'Otra vez'],
      ['Seguir', asked],
      ['Pause', 'Seguir'],
      ['Salir', 'ESCAPE'],
    );
    await walk(['Play', who], ['Duck', 'Otra vez'], ['Otra vez', '¿Qué palabras?'], ['Any', asked]);
    expect(finger.untried.filter((name) => /^(Paused|A new player)/.test(name))).toEqual([]);
  });

  it("works a maze's pad and its pause", async (test) => {
    const { walk, played, finger } = await onPhone(
      share('maze.txt', '--seed', '7', '--tas', '0'),
      test,
    );
    await walk(...MOVES, 'Climb', 'Appease', 'Danger', ...RUN, ...MAP, ...HELP, ...PAUSES);
    await walk(...asking('Hint', 'Are you sure?', 'Hinted'));
    expect((await played()).join('')).toBe('WSADUP');
    await walk(['Pause', 'Paused'], ['Restart', /Turn 0/]);
    expect(await played()).toEqual([]);
    await walk(['Pause', 'Paused'], ['Menu', 'ESCAPE']);
    expect(finger.untried).toEqual([]);
  });

  it('flips each switch once, deletes a save only on a yes, and starts the tour at its first turn', async (test) => {
    const { walk, played, finger } = await onPhone(share(), test);
    await walk(
      ['Settings', 'Animation on'],
      ['Animation', 'Animation off'],
      ['Sound', 'Sound off'],
    );
    await walk(['Colours', 'colour-blind'], ['With sound', /With sound.* on/], 'Back');
    await walk(['Start here', /Turn 0/]);
    expect(await played()).toEqual([]);
    await walk('Move down', 'Pause', 'Menu', ['Continue', 'Delete'], ['Delete', 'for good?']);
    await walk(
      ['No', 'turn 1'],
      ['Delete', 'for good?'],
      ['Back', 'turn 1'],
      ['Delete', 'for good?'],
      ['Yes', 'ESCAPE'],
    );
    expect(finger.untried.filter((name) => /^(Settings|Delete)/.test(name))).toEqual([]);
  });

  it("works the semester's transcript, its pad and its grade", async (test) => {
    const file = share(fileWith(semesterOf(['@$^ ...', '@.^ ...']), 'term.yaml'));
    const { walk, played, finger, page } = await onPhone(file, test);
    const places = () =>
      page
        .locator('.pad button')
        .evaluateAll((all) => all.map(({ offsetLeft, offsetTop }) => [offsetLeft, offsetTop]));
    await walk(
      ['Menu', 'ESCAPE'],
      ['Play', 'Passed 0'],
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
    expect(finger.untried.filter((name) => /Floor 1: |escaped/.test(name))).toEqual([
      'You escaped!: Menu',
    ]);
  });

  it("works an expedition's pad, and fires a bolt each way", async (test) => {
    const { walk, played, finger } = await onPhone(
      share('--mode', 'expedition', '--seed', '1'),
      test,
    );
    await walk(...MOVES, ...ARROWS.map((way) => `Bolt ${way}`), 'Swap', 'Climb', 'Wait');
    await walk(['Look', 'No monster'], 'Danger', ...PAUSES, ...MAP, ...HELP, ...RUN);
    await walk(
      ...asking('Thunder', 'thunder anyway?', /Energy [12]\d\//),
      ['Hint', 'Are you sure?'],
      ['Yes', 'Hinted'],
    );
    expect([(await played()).join(''), finger.untried]).toEqual([
      'WSADIKJLGU.P',
      ['Paused: Restart', 'Paused: Menu'],
    ]);
  });

  it("works a storm's pad, though it changes under the finger", async (test) => {
    const { walk, played, finger } = await onPhone(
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
    expect(finger.untried).toEqual([]);
  });

  it.for([0, 1, 2])(
    "takes a storm's offer %i, and not with a shot of the fight",
    async (index, test) => {
      const { file, before } = await shareStormAtOffer();
      const { page, shows, tap, played, finger } = await onPhone(file, test, { before });
      await shows(/Touch the screen|Choose an upgrade/);
      await page.keyboard.press('x');
      await shows('Choose an upgrade');
      const card = page.locator('.item').nth(index);
      const { x, y } = await card.boundingBox();
      await finger.touch(
        [{ x: x + 20, y: y + 20 }],
        (await page.evaluate('performance.timeOrigin')) / 1000,
      );
      await tap(await card.locator('.words span').innerText(), PLAYING);
      await tap('Pause', 'Paused');
      expect((await played()).filter((input) => /^\d$/.test(input))).toEqual([String(index + 1)]);
    },
  );

  it('walks to a cell that is tapped, steps at a swipe, and climbs', async (test) => {
    const file = share(fileWith(semesterOf([`@....^${' ......'.repeat(5)}`]), 'a.yaml'));
    const ui = await onPhone(file, test);
    const cell = async (row, col) => {
      await ui.page.waitForTimeout(600);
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
