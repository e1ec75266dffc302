// Hand-ins on the desk, and the clicks that mend a key.
import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { withoutFlags } from '../../../../src/hosts/web/desk/Desk.js';
import { collect, reportOn } from '../../../../src/hosts/web/desk/jobs/marking.js';
import { accepting, rekeyed, retyped } from '../../../../src/hosts/web/desk/mends.js';
import { EMPTY_QUIZ, rowOf, understand } from '../../../../src/hosts/web/desk/quiz.js';
import { formatSheet } from '../../../../src/questions/formatSheet.js';
import { isRight } from '../../../../src/questions/marking/mark.js';
import { encodeRecording } from '../../../../src/recording/recordingFiles.js';
import { asked, CAPITALS, codeFor, marksOf, rightly, wrongly } from '../../../support/classes.js';
import { openDesk, formOf } from '../../../support/browser/desk.js';
import { escape, fileWith, lacks, read } from '../../../support/files.js';
import { quizOf, SHEET, sit } from '../../../support/quizzes.js';

const [ada, ben] = [
  codeFor(CAPITALS, { name: 'Ada' }),
  codeFor(CAPITALS, { name: 'Ben', reply: wrongly }),
];

/** A quiz of the capitals, with a batch for each text. */
async function quizWith(...texts) {
  const quiz = { ...EMPTY_QUIZ, rows: CAPITALS.map(rowOf) };
  const batchOf = (text) =>
    collect(quiz, 'form.csv', [{ name: 'form.csv', bytes: strToU8(text) }], () => {});
  return { ...quiz, batches: await Promise.all(texts.map(batchOf)) };
}

describe('hand-ins', () => {
  it('count once when a form is downloaded twice, and stay when either download goes', async () => {
    const quiz = await quizWith(
      formOf({ Ada: ada, Cy: 'none' }),
      formOf({ Ada: ada, Cy: 'none', Ben: ben }),
    );
    expect(marksOf(reportOn(quiz))).toEqual(['Ada 4/4', 'Ben 0/4']);
    expect(reportOn(quiz).rejected).toMatchObject([{ id: 'cy@example.org' }]);
    expect(marksOf(reportOn({ ...quiz, batches: quiz.batches.slice(1) }))).toHaveLength(2);
  });

  it("are two students' when both send one code", async () => {
    const { students } = reportOn(await quizWith(formOf({ Ada: ada }), formOf({ Ben: ada })));
    expect(students.map(({ flags }) => flags[0])).toEqual(
      Array(2).fill(expect.stringContaining('same seed')),
    );
  });

  it.each([
    ['name,mark\nAda,3\n', 'has no code in it. For questions press "New quiz"'],
    [
      codeFor([asked('Other? = yes'), asked('Another one? = no')], { name: 'Ada' }),
      'from another quiz',
    ],
    [ada.slice(0, 60) + ada.slice(70), 'damaged'],
  ])('are refused whole if none counts (%#)', (text, why) =>
    expect(quizWith(text)).rejects.toThrow(why),
  );
});

describe('a mend', () => {
  const after = (mend, question, reply) => understand(mend(rowOf(question), reply)).question;

  it('keeps every choice, and the letters that one of them names', () => {
    const question = asked('Which? = z ~ y ~ x ~ Both A and B');
    expect(after(rekeyed, question, { given: 'y' })).toMatchObject({
      answers: ['y'],
      wrong: ['z', 'x', 'Both A and B'],
      order: ['z', 'y', 'x', 'Both A and B'],
    });
  });

  it.each([
    ['a swap', 'answers 0 Oslo', 'wrong 0 Bern', 'Oslo Bern Rome'],
    ['a swap from the other side', 'wrong 0 Bern', 'answers 0 Oslo', 'Oslo Bern Rome'],
    ["a text that begins as another's", 'answers 0 Romeo', 'wrong 0 Riga', 'Riga Romeo Rome'],
  ])('by typing leaves each choice its letter: %s', (_, first, second, letters) => {
    const order = ['Oslo', 'Bern', 'Rome', 'Both A and C'];
    let row = rowOf(asked('Which? = Bern ~ Oslo ~ Rome ~ Both A and C', { order }));
    for (const [side, place, text] of [first, second].map((each) => each.split(' ')))
      for (let typed = 0; typed <= text.length; typed++)
        row = retyped(row, side, Number(place), text.slice(0, typed));
    expect(understand(row).question.order.join(' ')).toBe(`${letters} Both A and C`);
  });

  it("takes a student's star for a star", () => {
    const mended = after(accepting, asked('Type? = int*', { wildcards: true }), { given: '*p' });
    expect(['*p', 'help', 'integer'].map((given) => isRight(mended, { given }))).toEqual([
      true,
      false,
      true,
    ]);
  });

  it('is refused if the question could then not be asked', () => {
    expect(() =>
      after(accepting, asked('Pi? = 3.14', { tolerance: 0.01 }), { given: 'pie' }),
    ).toThrow('must be numbers');
  });
});

it.each([
  [
    'so students will get different ones; --count 30 asks them all.',
    'so students will get different ones.',
  ],
  ['played from another file; name that one with --quiz (Ada)', 'played from another file (Ada)'],
  [
    'differently; if so, give --quiz the sheet as it was played, the shared page or a recording',
    'differently',
  ],
  ['"x; --count" is both', '"x; --count" is both'],
])('gives no advice on flags: %s', (message, shown) => expect(withoutFlags(message)).toBe(shown));

describe.skipIf(lacks('chromium')).concurrent('the marks on the desk', () => {
  async function open(test, sheet) {
    const ui = await openDesk(test);
    await ui.give('Choose a file', { 'q.csv': sheet });
    await ui.shows('Next: hand out');
    await ui.click('Marks');
    return ui;
  }

  it("follow each click in an exam, and are the command's for the downloaded sheet", async (test) => {
    const questions = [...CAPITALS, asked('Even? = 2 = 3 ~ 4', { kind: 'all' })];
    const reply = (question, id) => (id === 5 ? ['2', '4'] : rightly(question));
    const form = formOf({
      Ada: codeFor(questions, { name: 'Ada', exam: true, reply }),
      Ben: codeFor(questions, {
        name: 'Ben',
        exam: true,
        reply: (each, id) => (id === 5 ? ['4'] : wrongly(each)),
      }),
    });
    const { give, click, button, hasMarks, shows, download } = await open(
      test,
      formatSheet(questions),
    );
    await give('Choose files', { 'form.csv': form });
    await hasMarks('Ada 4 / 5', 'Ben 0 / 5');
    await click('Make it the key: 2; 4, for Q5');
    await hasMarks('Ada 5 / 5', 'Ben 0 / 5');
    await shows('That changes the marks of 1 student, and the average is 50%.');
    await button('Drop the question Q1').dblclick({ delay: 150 });
    await hasMarks('Ada 4 / 4', 'Ben 0 / 4');
    await click('Accept too: Chile, for Q2');
    await hasMarks('Ada 4 / 4', 'Ben 1 / 4');
    const gradebook = String(await download('Download the gradebook'));
    await click('Questions');
    const sheet = fileWith(await download('Download as a sheet'), 'q.xlsx');
    expect(escape(['report', fileWith(form, 'form.csv'), '--quiz', sheet, '--csv']).stdout).toBe(
      gradebook,
    );
    await click('Put it back');
    await click('Marks');
    await hasMarks('Ada 5 / 5', 'Ben 1 / 5');
  });

  it('come from a zip of recordings, and are not changed by a file that cannot be used', async (test) => {
    const { give, click, hasMarks, shows, page } = await open(test, SHEET);
    await page.evaluate(`new MutationObserver(() => (window.share ||= document.querySelector('progress')?.value))
      .observe(document.body, { subtree: true, childList: true })`);
    const recording = encodeRecording(
      sit(await quizOf(), { name: '<i>Zoë', misses: [1] }).toRecording(),
    );
    await give('Choose files', { 'all.zip': zipSync({ 'zoe.json': recording }) });
    await shows(/<i>Zoë \d \/ \d/, '.marks');
    expect(await page.evaluate('window.share')).toBeGreaterThan(0);
    await click('Add hand-ins');
    await give('Choose files', { 'cut.zip': zipSync({ 'zoe.json': recording }).slice(0, 99) });
    await shows(
      'the zip file is damaged or has a password; download it again. Nothing was changed.',
    );
    await hasMarks('<i>Zoë 2 / 3');
    await click('Questions');
    await click('Add a file or rows');
    await give('Choose a file', { 'next week.csv': formatSheet(CAPITALS) });
    await shows('replaced count for nobody', '[role=alertdialog]');
  });

  it('are made and mended by the keyboard alone, which keeps its place', async (test) => {
    const { page, tabTo, hasMarks, shows, downloaded } = await open(test, formatSheet(CAPITALS));
    const press = async (name) => (await tabTo(name), page.keyboard.press('Enter'));
    const focused = () => page.innerText(':focus');
    await tabTo('Choose files');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Tab');
    await page.keyboard.insertText(`${ada}\n${ben}`);
    await press('Mark these codes');
    await hasMarks('Ada 4 / 4', 'Ben 0 / 4');
    await press('Ben');
    await shows('Wrong: Lyon');
    await press('Make it the key: Lyon');
    await hasMarks('Ada 3 / 4', 'Ben 1 / 4');
    expect(await focused()).toMatch(/^Q1 What is the capital/);
    await press('Drop the question Q2');
    await hasMarks('Ada 2 / 3', 'Ben 1 / 3');
    expect(await focused()).toMatch(/^Q2 Which country/);
    await press('Accept too: Chile');
    await hasMarks('Ada 2 / 3', 'Ben 2 / 3');
    await press('Put it back');
    await hasMarks('Ada 3 / 4', 'Ben 2 / 4');
    await tabTo('Download the gradebook');
    expect(await downloaded(() => page.keyboard.press('Enter'))).toBeTruthy();
  });

  it('tell of the damaged code of each paste, and of marks that are gone', async (test) => {
    const questions = CAPITALS.slice(0, 1);
    const { box, click, shows } = await open(test, formatSheet(questions));
    const paste = async (name) => {
      const code = codeFor(questions, { name });
      await box('Or paste the codes').fill(`${code}\n${code.slice(0, 30)}${code.slice(40)}`);
      await click('Mark these codes');
    };
    await paste('Ada');
    await click('Add hand-ins');
    await paste('Ben');
    await shows('2 students 100% average 2 not counted');
    await click('Drop the question Q1');
    await shows('No hand-in counts now.');
  });

  it('come from a pasted code of the first version', async (test) => {
    const { box, click, shows } = await open(test, read('test/fixtures/v2/quiz.csv'));
    await box('Or paste the codes').fill(read('test/fixtures/v2/hand-ins/code.txt'));
    await click('Mark these codes');
    await shows('1 student');
  });
});
