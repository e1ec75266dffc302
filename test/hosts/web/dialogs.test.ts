// The dialogs of a page that touch.test.ts does not meet in play. A real finger takes each row of
// each from a fresh start, and a row that is not named here fails its dialog.
import { describe, expect, it } from 'vitest';
import { prepareGame } from '../../../src/catalog/modes.js';
import { bestOf } from '../../../src/modes/semester/solver/measures.js';
import { Recorder } from '../../../src/recording/Recorder.js';
import { LESSONS, MAZES } from '../../../src/store/catalogue.js';
import { specOn } from '../../support/degrees.js';
import { fileWith, lacks, read, WINNING_KEYS } from '../../support/files.js';
import { openOnPhone } from '../../support/browser/Finger.js';
import { QUARTERS, urlOf } from '../../support/images.js';
import { classic } from '../../support/mazes.js';
import { MODE_UIS } from '../../support/modeUis.js';
import { saving, share, shareDegree, shareQuiz, storing } from '../../support/browser/pages.js';
import { CORRIDOR } from '../../support/quizzes.js';
import { semesterOf } from '../../support/semesters.js';
import { stormOf } from '../../support/storms.js';

const MENU = /^Escape from CS 162/;
const SEMESTER = 'Passed 0 of 50';
const DEGREE = 'Climb 15 floors';
const DAYS_DEGREE = /Seed \d{4}-\d\d-\d\d .*Lives 3/;
const WHO = 'What is your name';
/** A game under this name, in which nothing has been played. */
const fresh = (name) => new RegExp(`^${name}.*(Turn 0|Time 0:00) `);

/** The page of the whole game, with some stored files. */
const stored = (texts) => () => [share(), storing(share(), texts)];
/** The same, whose save is of a game after some keys. */
const saved = (prepare, keys, more?) => async () => {
  const recorder = new Recorder(await prepare());
  for (const key of keys) recorder.step(key);
  return [share(), saving(share(), recorder, more)];
};
const won = saved(() => classic('7'), WINNING_KEYS, { openedFrom: '/bundled/maze.txt' });
const semester =
  (...maps) =>
  () => [share(fileWith(semesterOf(maps), 'term.yaml'))];
const quiz = (sheet) => () => [shareQuiz(sheet, CORRIDOR).file];
const pictured = quiz(`question,answer,image,alt\nWhat?,it,"${urlOf(QUARTERS, 40, 30)}",Squares\n`);
const graduate = stored({ 'degree.json': read('test/fixtures/v1/degree.json') });
const ranked = stored({ 'records/a.json': read('test/fixtures/v1/records/classic.json') });
const damaged = stored({ 'saves/a.json': '{' });

/** A step of the way to a dialog that waits for the screen to show something. */
const seeing = (shown) => (ui) => ui.shows(shown);
/** One that then types keys. */
const typing =
  (shown, keys) =>
  async ({ shows, pass, page }) => {
    await shows(shown);
    await pass();
    await page.keyboard.type(keys);
  };
/** For a row whose choice is not on the next screen: the `options` of the game that some more `steps` start. */
const starting =
  (options, ...steps) =>
  async ({ finger, shows, recording }) => {
    for (const step of steps) await finger.skip(step);
    await shows('Move');
    expect(JSON.parse(read(await recording())).spec.options).toMatchObject(options);
  };
const LOSING = Array(3).fill(['Give up', 'Yes', 'Go on']).flat();
const AFTER_A_WIN = {
  'Next maze': fresh('Recursion'),
  'New game': fresh('The classic'),
  'Try the Semester': SEMESTER,
  'Play it again': fresh('The classic Seed 7 '),
  Menu: MENU,
};
const GRADUATING = [
  'Play',
  typing('Turn 0', 'du'),
  'Next: ',
  typing('Turn 0', 'ddu'),
  seeing('GPA 4.00'),
];
const AS_ANN = typing(WHO, 'Ann\n');

/**
 * By name: its `page`, with any script to run first; the `way` there, by controls' names; and what each
 * of its `rows` is to show. One that `hasOthers` shows controls that are tried elsewhere. Its `wayBack` saves a fresh start.
 */
const DIALOGS = {
  'the menu': {
    rows: {
      'Start here': fresh('The tour'),
      'The Semester': SEMESTER,
      'The Degree': DEGREE,
      'The classic maze': /^The classic maze/,
      Today: /^Today/,
      'More games': /^More games/,
      'Teach and make': /^Teach and make/,
      Records: 'No records yet',
      Settings: /^Settings/,
      Help: /^Instructions/,
    },
  },
  "a returning player's menu": {
    page: stored({
      'saves/a.json': '{',
      'hand-ins/a.json': '{',
      'progress.json': read('test/fixtures/v2/progress.json'),
    }),
    hasOthers: true,
    rows: { Continue: /^Continue/, 'Hand-ins': /^Hand-ins/, Progress: /^Progress/ },
  },
  'the classic mazes': {
    way: ['The classic maze'],
    rows: {
      ...Object.fromEntries(MAZES.map(({ name }) => [name, fresh(name)])),
      'Random maze': fresh('Random maze'),
      'Random cave': fresh('Random cave'),
      Back: MENU,
    },
  },
  today: {
    way: ['Today'],
    rows: {
      'Maze of the day': fresh('Challenge'),
      'Floor of the day': fresh('Floor of'),
      'Degree of the day': DAYS_DEGREE,
      Back: MENU,
    },
  },
  'more games': {
    way: ['More games'],
    rows: {
      'The Storm': 'Choose a size',
      Expedition: 'Climb out of the caves',
      'The tour': fresh('The tour'),
      Back: MENU,
    },
  },
  'teach and make': {
    way: ['Teach and make'],
    rows: {
      [LESSONS[0].name]: WHO,
      Letters: 'Who is playing?',
      Letras: '¿Quién juega?',
      Буквы: 'Кто играет?',
      Matching: 'Who is playing?',
      Back: MENU,
    },
  },
  "a storm's sizes": {
    way: ['More games', 'The Storm'],
    rows: {
      Small: starting({ size: 'small' }, 'Start'),
      Medium: starting({ size: 'medium' }, 'Start'),
      Huge: starting({ size: 'huge' }, 'Start'),
      Back: /^More games/,
    },
  },
  "a storm's player": {
    way: ['More games', 'The Storm', 'Small'],
    rows: { Start: fresh('The Storm'), Back: 'Choose a size' },
  },
  "an expedition's weapons": {
    way: ['More games', 'Expedition'],
    rows: {
      Sword: starting({ weapon: 'sword' }, 'Start'),
      Bow: starting({ weapon: 'bow' }, 'Start'),
      Staff: starting({ weapon: 'staff' }, 'Start'),
      Back: /^More games/,
    },
  },
  "an expedition's player": {
    way: ['More games', 'Expedition', 'Bow'],
    rows: { Start: fresh('.*Expedition'), Back: 'Choose a weapon' },
  },
  'the instructions': { way: ['Help'], rows: { Close: MENU } },
  'the settings, beside a keyboard': {
    way: [typing(MENU, 's')],
    hasOthers: true,
    rows: { Keys: 'Keys AZERTY', 'Change single keys': /^Keys/ },
  },
  'the keys': {
    way: [typing(MENU, 's'), 'Change single keys'],
    wayBack: ['Back'],
    rows: {
      ...Object.fromEntries(
        Object.values(MODE_UIS.keys).map((meaning) => [meaning, `Press the key for "${meaning}"`]),
      ),
      Back: /^Settings/,
    },
  },
  'a new key': {
    way: [typing(MENU, 's'), 'Change single keys', 'step up'],
    rows: { Back: /^Keys/ },
  },
  'no records': { way: ['Records'], rows: { OK: MENU, Back: MENU } },
  'the records': {
    page: ranked,
    way: ['Records'],
    rows: { 1: 'Playing', Reset: 'Delete 1 record', Back: MENU },
  },
  'resetting the records': {
    page: ranked,
    way: ['Records', 'Reset'],
    rows: { No: 'choose one to watch', Yes: 'No records yet', Back: 'choose one to watch' },
  },
  "a replay's help": {
    page: ranked,
    way: ['Records', '1', typing('Playing', '?')],
    rows: { Close: /Playing|Paused/ },
  },
  'no saves': { way: [typing(MENU, 'c')], rows: { OK: MENU, Back: MENU } },
  'a list with a damaged save': {
    page: damaged,
    way: ['Continue'],
    rows: { 'a.json': /^This save cannot/, Delete: 'for good?', Back: MENU },
  },
  'a damaged save': {
    page: damaged,
    way: ['Continue', 'a.json'],
    rows: { OK: /^Continue/, Back: /^Continue/ },
  },
  'what did not work': {
    page: stored({ 'hand-ins/a.json': '{' }),
    way: ['Hand-ins', 'a.json'],
    rows: { OK: /^Hand-ins/, Back: /^Hand-ins/ },
  },
  'a long wait': {
    page: () => [share(), 'Worker = class extends EventTarget { postMessage() {} terminate() {} }'],
    way: ['Today', 'Floor of the day'],
    rows: { Cancel: /^Today/ },
  },
  'leaving a game': {
    page: () => [share('maze.txt', '--seed', '7')],
    way: [typing('Turn 0', 'sq')],
    rows: { No: 'Turn 1 ', Yes: 'Continue', Back: 'Turn 1 ' },
  },
  'a game that is over': {
    page: saved(() => stormOf({ rows: ['MMMMMMM', 'M@   &M', 'MMMMM&M'] }), '~'.repeat(270)),
    way: [typing('Time 0:09', 'x'), seeing('You lasted')],
    rows: {
      'New storm': fresh('The Storm'),
      'Try the Expedition': 'Climb out of the caves',
      'Play it again': fresh('The Storm Seed 7 '),
      Menu: MENU,
    },
  },
  'a win': { page: won, rows: { 'See the result': 'Type a name', ...AFTER_A_WIN } },
  "a win's name": {
    page: won,
    way: ['See the result'],
    rows: { Keep: 'Type a name first', Skip: /^What next/ },
  },
  'a win with no record': { page: won, way: ['See the result', 'Skip'], rows: AFTER_A_WIN },
  'a win with its record': {
    page: won,
    way: ['See the result', typing('Type a name', 'Ann'), 'Keep'],
    rows: AFTER_A_WIN,
  },
  'a setback': {
    page: () => [share(fileWith(CORRIDOR), '--seed', '7', '--tas', '0')],
    way: [typing('Turn 0', 'ddpddd')],
    hasOthers: true,
    rows: { 'Try again': /^(?!.*Try again).*Turn 6 .*Skills 0/ },
  },
  "the tour's end": {
    page: async () => {
      const spec = { mode: 'semester', seed: '0', title: 'tour.yaml', options: { floor: 3 } };
      const prepared = await prepareGame({
        ...spec,
        sources: { semester: read('mazes/tour.yaml') },
      });
      const keys = `${bestOf(prepared.floor.rows).keys}U`;
      return saved(() => prepared, keys, { openedFrom: '/bundled/tour.yaml' })();
    },
    rows: {
      'Try the Semester': SEMESTER,
      'Try the Degree': DEGREE,
      'Play it again': /First steps.*Turn 0 /,
      Menu: MENU,
    },
  },
  "the grade of the day's floor": {
    page: saved(
      () =>
        prepareGame({
          mode: 'semester',
          seed: '2026-01-01',
          title: 'Floor of 2026-01-01',
          options: { floor: 1 },
          sources: { semester: semesterOf(['@.^']) },
          generated: { style: 'floor', isDaily: true },
        }),
      'DD',
    ),
    way: [typing('Par 3', 'u')],
    rows: {
      Copy: 'Copied.',
      'Try the Degree': DEGREE,
      'Play it again': /Turn 0 Par 3/,
      Menu: MENU,
    },
  },
  "a semester's last floor, passed first": {
    page: semester('@^', '@.^'),
    way: [/^2\./, 'Play', typing('Turn 0', 'ddu'), 'Go on'],
    rows: {
      Back: 'Go on',
      'Next: ': /Floor 1.*Turn 0 /,
      Transcript: 'Passed 1 of 2',
      'Play it again': /Floor 2.*Turn 0 /,
      Menu: 'ESCAPE',
    },
  },
  'the grade that completes a semester': {
    page: semester('@^', '@.^'),
    way: [/^2\./, 'Play', typing('Turn 0', 'ddu'), 'Go on', 'Next: ', typing('Turn 0', 'du')],
    rows: { 'See the Instructor': 'Signed: the Instructor' },
  },
  'a diploma': {
    page: semester('@^', '@.^'),
    way: GRADUATING,
    rows: { 'Go on': 'Transcript' },
  },
  'what follows a diploma': {
    page: semester('@^', '@.^'),
    way: [...GRADUATING, 'Go on'],
    rows: {
      Back: 'Go on',
      Transcript: 'Passed 2 of 2',
      'Play it again': /Floor 2.*Turn 0 /,
      Menu: 'ESCAPE',
    },
  },
  "a degree's majors": {
    page: graduate,
    way: ['The Degree'],
    rows: {
      Software: starting({ major: 'software' }, 'Year 1'),
      Systems: starting({ major: 'systems' }, 'Year 1'),
      Back: MENU,
    },
  },
  "a degree's years": {
    page: graduate,
    way: ['The Degree', 'Systems'],
    rows: {
      'Year 1': starting({ major: 'systems', year: 1 }),
      'Year 2': starting({ major: 'systems', year: 2 }),
      Back: 'Which major?',
    },
  },
  "a degree's end": {
    page: () => [shareDegree()],
    way: ['Begin', ...LOSING],
    rows: {
      'Another run': /^(?!.*Seed 7 ).*Lives 3/,
      'Keep it': 'Type a name',
      'Play it again': /Seed 7 .*Lives 3/,
      Menu: 'ESCAPE',
    },
  },
  'a degree that is won': {
    page: saved(() => prepareGame(specOn()), `${'DDU1'.repeat(4)}DDDD1111`.repeat(3).slice(0, -2)),
    way: ['goto'],
    rows: {
      'Another run': 'Which major?',
      'Keep it': 'Type a name',
      'Try the Storm': 'Choose a size',
      'Play it again': /Seed 7 .*Lives 3/,
      Menu: MENU,
    },
  },
  "the end of the day's degree": {
    page: saved(
      () =>
        prepareGame(
          specOn({}, { seed: '2026-01-01', generated: { style: 'degree', isDaily: true } }),
        ),
      '',
    ),
    way: LOSING,
    rows: {
      Copy: 'Copied.',
      'Another run': /Seed \w+ .*Lives 3/,
      'Keep it': 'Type a name',
      'Try the Storm': 'Choose a size',
      'Play it again': DAYS_DEGREE,
      Menu: MENU,
    },
  },
  'a question that is typed': {
    page: pictured,
    way: [AS_ANN, 'Next', typing('What?', 'it')],
    rows: { Enlarge: /Close.*What\?|What\?.*Close/, Answer: 'Right!', Pause: /^Paused/ },
  },
  'a picture that is enlarged': {
    page: pictured,
    way: [AS_ANN, 'Next', seeing('What?'), 'Enlarge'],
    rows: { Close: /^(?!.*Close)(?!.*Right!).*What\?/ },
    hasOthers: true,
  },
  "an exam's question": {
    page: () => {
      const sheet = fileWith('question,answer,wrong1\nFirst?,yes,nope\n', 'q.csv');
      return [share(fileWith(CORRIDOR), '--questions', sheet, '--exam', '--tas', '0')];
    },
    way: [AS_ANN, 'Next', seeing('First?')],
    rows: { yes: 'Your answer is noted', nope: 'Your answer is noted', Pause: /^Paused/ },
  },
  "a bundled quiz's pause": {
    way: ['Teach and make', LESSONS[0].name, AS_ANN, 'Pause'],
    rows: { 'Go on': 'Turn 0 ', Menu: MENU, Leave: /^Leave\?/, Back: 'Turn 0 ' },
  },
  'a quiz that is won': {
    page: quiz('question,answer,wrong1\nFirst?,yes,nope\n'),
    way: [AS_ANN, 'Next', ...Array(3).fill(['yes', 'Go on', 'Next']).flat()],
    rows: {
      'Copy the code': '[ESCAPE',
      'Download the recording': 'Ann: 1 of 1',
      'Another round': WHO,
      Menu: 'Hand-ins',
    },
  },
};

/**
 * A real worker compiles the whole script again for each job. This one fails, so that the page does
 * the job itself. But no row needs a degree's floors ahead, and any floor will do for the day's.
 */
const IDLE_WORKER = `Worker = class {
  postMessage({ input: { task } }) {
    if (task === 'generate') setTimeout(this.onmessage, 0, { data: { output: ${JSON.stringify(semesterOf(['@.^']))} } });
    else if (task !== 'makeFloors') this.onerror();
  }
  terminate() {}
}`;

/** The pictures on rows never come into sight. They take no touch of their own, and a fifth of the script's time. */
const NO_PICTURES = 'IntersectionObserver = class { observe() {} disconnect() {} }';

describe.skipIf(lacks('chromium')).concurrent('by touch', () => {
  it.for(Object.keys(DIALOGS))('each row does one thing in %s', async (name, test) => {
    const { page = () => [share()], way = [], wayBack, rows, hasOthers } = DIALOGS[name];
    const [file, script = ''] = await page();
    const ui = await openOnPhone(file, test, { before: `${IDLE_WORKER};${NO_PICTURES};${script}` });
    const { finger, restart, shows, pass, text } = ui;
    for (const [index, [row, wanted]] of Object.entries(rows).entries()) {
      if (index > 0 && !wayBack) await restart();
      for (const step of (index > 0 && wayBack) || way)
        await (typeof step === 'function' ? step(ui) : finger.skip(step));
      await finger.tap(row);
      if (typeof wanted === 'function') await wanted(ui);
      else {
        await shows(wanted);
        expect(await pass().then(text), `${row}, a little later`).toMatch(wanted);
      }
    }
    if (!hasOthers) expect(finger.trials.untried).toEqual([]);
  });
});
