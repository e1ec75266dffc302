// An exam's paper tells nothing of its key, whatever the format of its file.
import { strToU8 } from 'fflate';
import { expect, it } from 'vitest';
import { packSpec } from '../../../src/app/share/pack.js';
import { RandomStream } from '../../../src/core/RandomStream.js';
import { quizRules } from '../../../src/modes/quiz/rules.js';
import { formatBank } from '../../../src/questions/bank.js';
import { readQuestions } from '../../../src/questions/readQuestions.js';
import { codeFor, marksOf, reportOn } from '../../support/classes.js';
import { workbookOf } from '../../support/quizzes.js';

const CHOICES = ['pear', 'apple', 'fig', 'plum', 'None of the above'];

/** One question's key, drawn at random in each of the ways that a format may give it. */
function keyFor(choices, random) {
  const shuffled = random.sample(choices, Infinity);
  const cut = 1 + random.below(choices.length - 1);
  const [right, wrong] = [shuffled.slice(0, cut), shuffled.slice(cut)];
  const [one, ...others] = shuffled;
  const style = random.pick(['any', 'shared', 'partly']);
  const weightOf = (choice) =>
    right.includes(choice)
      ? style === 'shared'
        ? 100 / cut
        : 100
      : random.pick(style === 'partly' ? [0, 25, 50] : [0, -50]);
  const weighed = choices.map((choice) => [weightOf(choice), choice]);
  const fulls = weighed.map(([weight, choice]) => [right.includes(choice) ? 100 : weight, choice]);
  const [number, why] = [random.below(99), `Because ${random.below(99)}.`];
  return { choices, shuffled, right, wrong, one, others, weighed, fulls, number, why };
}

const padded = (cells) => [...cells, '', '', '', ''].slice(0, 4);
const rowsOf = ({ right, wrong, one, number, why }) => [
  'question answer answer2 answer3 answer4 wrong1 wrong2 wrong3 wrong4 why kind tolerance points'.split(
    ' ',
  ),
  ['Any?', ...padded(right), ...padded(wrong), why, '', '', `${number}`],
  ['All?', ...padded(right), ...padded(wrong), why, 'all'],
  ['Word?', ...padded([one]), ...padded([]), why, number % 2 ? 'exact' : ''],
  ['Sum?', ...padded([`${number}`]), ...padded([]), why, '', `${number % 3}`],
];
const joined = (rows, by = ',') => rows.map((cells) => cells.join(by)).join('\n');
const placesOf = ({ choices, right }) => right.map((each) => choices.indexOf(each) + 1);
const marked = (weighed) => weighed.map(([weight, choice]) => `~%${weight}%${choice}`).join(' ');
const xml = (type, text, body) =>
  `<question type="${type}"><questiontext><text>${text}</text></questiontext>${body}</question>`;
const answers = (weighed) =>
  weighed
    .map(([weight, text]) => `<answer fraction="${weight}"><text>${text}</text></answer>`)
    .join('');

const FORMATS = {
  CSV: (key) => joined(rowsOf(key)),
  TSV: (key) => joined(rowsOf(key), '\t'),
  XLSX: (key) => workbookOf({ Quiz: rowsOf(key) }),
  Kahoot: (key) =>
    joined([
      ['Question', ...key.choices.map((_, at) => `Answer ${at + 1}`), 'Correct answer(s)'],
      ['Any?', ...key.choices, `"${placesOf(key)}"`],
    ]),
  Aiken: ({ choices, one }) =>
    `One?\n${choices.map((each, at) => `${'ABCDE'[at]}. ${each}\n`).join('')}ANSWER: ${'ABCDE'[choices.indexOf(one)]}`,
  GIFT: ({ choices, shuffled, weighed, one, number, why }) =>
    [
      `Weighed? {${marked(weighed)} ####${why}}`,
      `One? {${choices.map((each) => (each === one ? `=${each}#${why}` : `~${each}`)).join(' ')}}`,
      `True? {${number % 2 ? 'T' : 'F'}}`,
      `Sum? {#${number}:${number % 3}}`,
      `Word? {=${one} =%50%no}`,
      `Match. {${shuffled.map((each, at) => `=${at} -> ${each}`).join(' ')}}`,
      `A {${marked(weighed)}} and a {=${one}}.`,
    ].join('\n\n'),
  'Moodle XML': ({ weighed, fulls, one, number }) =>
    `<quiz>${[
      xml('multichoice', 'One?', `<single>true</single>${answers(fulls)}`),
      xml('multichoice', 'All?', `<single>false</single>${answers(weighed)}`),
      xml('shortanswer', 'Word?', `<usecase>${number % 2}</usecase>${answers([[100, one]])}`),
      xml('cloze', 'A ' + `{1:MC:${marked(fulls)}} and a {${number}:SA:=${one}}.`, ''),
    ].join('')}</quiz>`,
  JSON: ({ right, wrong, why }) => JSON.stringify([{ text: 'Any?', answers: right, wrong, why }]),
  'Open Trivia DB': ({ one, others }) =>
    JSON.stringify({
      results: [{ question: 'One?', correct_answer: one, incorrect_answers: others }],
    }),
  cards: ({ one, number }) => `fruit\t${one.slice(0, 4)}\nsum\t${number}`,
};

/** The questions of a file, none of which may be skipped. */
async function questionsIn(file) {
  const { questions, diagnostics } = await readQuestions(
    typeof file === 'string' ? strToU8(file) : file,
  );
  expect(diagnostics, file).toEqual([]);
  return questions;
}

it.each(Object.entries(FORMATS))(
  'is the same for any key of a file in %s',
  async (name, fileOf) => {
    const random = RandomStream.named(name);
    for (const choices of [CHOICES.slice(0, 2), CHOICES.slice(0, 4), CHOICES]) {
      const papers = new Set();
      for (let run = 0; run < 12; run++) {
        const sources = {
          questions: formatBank(await questionsIn(fileOf(keyFor(choices, random)))),
        };
        const spec = { mode: 'quiz', seed: '', title: '', options: { exam: true }, sources };
        papers.add(JSON.stringify(packSpec(quizRules.prepare(spec), spec.options)));
      }
      expect([...papers].slice(1)).toEqual([]);
    }
  },
);

it.each([
  ['{=a ~b ~c}', ['a']],
  ['{=a =b ~c}', ['a', 'b', 'ab']],
  ['{~%50%a ~%50%b ~c}', ['ab']],
  ['{=a ~%50%b ~%50%c}', ['a']],
])('of GIFT has boxes to tick, and %s is right for just %j', async (key, rights) => {
  const questions = await questionsIn(`Which? ${key}`);
  const all = ['a', 'ab', 'abc', 'ac', 'b', 'c'];
  const codes = all.map((name) => codeFor(questions, { name, exam: true, reply: () => [...name] }));
  const report = await reportOn(codes.join(), questions);
  expect([marksOf(report), report.changes]).toEqual([
    all.map((name) => `${name} ${Number(rights.includes(name))}/1`),
    [],
  ]);
});
