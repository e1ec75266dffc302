// What teachers really download.
import { randomBytes } from 'node:crypto';
import { strToU8, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { reportData } from '../../src/classroom/report/reportFiles.js';
import { CAPITALS, codeFor, reportOn } from '../support/classes.js';
import { workbookOf } from '../support/quizzes.js';

const [ONE, TWO] = ['1', '2'].map((seed) => codeFor(CAPITALS, { name: 'Sam', seed }));
const zipOf = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, each]) => [
        name,
        typeof each === 'string' ? strToU8(each) : each,
      ]),
    ),
  );
/** Each student's ID, and then each refusal. */
async function gistOf(name, content) {
  const { students, rejected } = reportData(await reportOn({ [name]: content }));
  return [...students.map(({ id }) => id), ...rejected.map(({ why }) => why)];
}

const GOOGLE = `"Timestamp","Username","Paste your code"
"2026/03/02 9:00:00 AM GMT","a@example.org","${ONE}"
"2026/03/02 9:01:00 AM GMT","b@example.org","Here:
${TWO.replace(/.{60}/g, '$&\n')}"
"2026/03/02 9:02:00 AM GMT","c@example.org","it did not work"
"2026/03/02 9:03:00 AM GMT","d@example.org","${ONE.slice(0, 80)}"
"2026/03/02 9:04:00 AM GMT","e@example.org","${ONE.slice(80)}"`;
const OF_GOOGLE = [
  'a@example.org',
  'b@example.org',
  'this row has no code in it (c@example.org)',
  'damaged: a part of the code is missing or changed (d@example.org)',
  'damaged: the code has lost its start (e@example.org)',
];

it.each([
  ['form.csv', GOOGLE],
  ['Week 1.csv.zip', zipOf({ 'Week 1.csv': GOOGLE })],
  ['pasted', GOOGLE.replaceAll('","', '"\t"').replaceAll('\n', '\r\n')],
  ['utf-16.txt', Buffer.from(`\ufeff${GOOGLE}`, 'utf16le')],
  ['excel.csv', `sep=;\n${GOOGLE.replaceAll('","', '";"')}`],
])(
  "reads a form's answers as %s, and lists each row with no usable code with its student",
  async (name, content) => {
    expect(await gistOf(name, content)).toEqual(OF_GOOGLE);
  },
);

it.each([
  [
    `Name, first name;E-Mail;Code, please\nLee, Sam;a@example.org;${ONE}\nLee, Sam;b@example.org;${TWO}`,
  ],
  [
    `Zeit;Adresse;Dein Code, bitte\n1.3.2026 9:00;a@example.org;${ONE}\n1.3.2026 9:05;b@example.org;${TWO}`,
  ],
  [`${ONE},a@example.org\n${TWO},b@example.org`],
  [
    `Teacher's email,Your email,code\nt@example.org,a@example.org,${ONE}\nt@example.org,b@example.org,${TWO}`,
  ],
  [`Name,ID,Email,code\nLee, Sam,1,a@example.org,${ONE}\nRoy, Sam,2,b@example.org,${TWO}`],
])('finds the emails of sheet %#', async (text) => {
  expect(await gistOf('form.csv', text)).toEqual(['a@example.org', 'b@example.org']);
});

it.each([
  ['Bo Wu,it did not work', 'Sam Lee', ['Bo Wu']],
  ['Ida Nome,it did not work', 'Sam Lee', ['Ida Nome']],
  ['Ida Nome,no code', 'Sam Lee', ['Ida Nome']],
  ['3/4/2026 9:00,Bo Wu,7 a,oops', '3/4/2026 9:05,Sam Lee,7a', ['Bo Wu']],
  ['Who,Code', 'Sam Lee', []],
  ['Bo,', 'Sam Lee', ['Bo']],
  ['Bo,oops', 'Sam', ['Bo']],
  ['bwu,oops', 'sam.lee', ['bwu']],
  ['20071,oops', '20094', ['20071']],
  ['Bo,oops', 'Sam Lee', ['Bo']],
  ['Posti,Koodi', 'sam@example.org', []],
  ['Tunnus,Koodi', '20094', []],
])(
  'lists the first row of a form with no known headings, %j, unless that is plainly its headings',
  async (row, cell, listed) => {
    const { students, rejected } = await reportOn({ 'form.csv': `${row}\n${cell},${ONE}` });
    expect([students.length, rejected.map(({ name, id }) => name ?? id)]).toEqual([1, listed]);
  },
);

it("takes Microsoft Forms' ID for no student's, nor its anonymous for an email", async () => {
  const rows = [ONE, TWO].map((code, n) => [
    n + 1,
    '3/2/26 9:00:00',
    `3/2/26 9:0${5 - n}:00`,
    'anonymous',
    '',
    code,
  ]);
  const book = workbookOf({
    Form1: [['ID', 'Start time', 'Completion time', 'Email', 'Name', 'Your code'], ...rows],
  });
  expect((await reportOn({ 'form.xlsx': book })).students).toMatchObject([
    { name: 'Sam', attempts: 2, line: 3 },
  ]);
});

it.each([
  ['Moodle', (id) => `Sam Lee_${id}_assignsubmission_onlinetext_/onlinetext.html`],
  ['Canvas', (id) => `leesam_LATE_${id}_98765_code.txt`],
  ['Blackboard', (id) => `Week 1_${id}_attempt_2026-03-02-09-00-00_code.txt`],
  ['Brightspace', (id) => `${id}-555 - Sam Lee - Mar 2, 2026 905 AM/code.txt`],
])("reads %s's zip of submissions, in which two students have one name", async (_, nameOf) => {
  const zip = zipOf({
    [nameOf(101)]: `<p>${ONE.replace(/.{50}/g, '$&<br>')}</p>`,
    [nameOf(102)]: zipOf({
      'word/document.xml': `<w:t>${TWO.replace(/.{50}/g, '$&</w:t><w:t>')}</w:t>`,
    }),
    [nameOf(103)]: new Uint8Array(100),
    [`__MACOSX/._${nameOf(101)}`]: 'x',
  });
  expect(await gistOf('all.zip', zip)).toEqual([
    '101',
    '102',
    expect.stringMatching(/no code in it .*103\)$/),
  ]);
});

it('names the cause for a zip that is cut off, too deep or too large', async () => {
  const zip = zipOf({ 'form.csv': GOOGLE });
  const deep = [1, 2, 3].reduce((inner) => zipOf({ 'a.zip': inner }), zip);
  const huge = Buffer.from(zipOf({ 'a.txt': randomBytes(400_000) }));
  huge.writeUInt32LE(2 ** 28 + 1, huge.lastIndexOf('PK\x01\x02') + 24);
  expect(
    await Promise.all([zip.subarray(0, 200), deep, huge].map((each) => gistOf('a.zip', each))),
  ).toEqual(
    [/damaged/, /inside each other/, /256 MiB/].map((cause) => [expect.stringMatching(cause)]),
  );
});

it("takes a student's note for no form", async () => {
  const noteOf = (name) =>
    `Hello, my name is ${name}\n${codeFor(CAPITALS, { name })}, thanks\nBye, all`;
  expect(await reportOn({ 'a.txt': noteOf('Ann'), 'b.txt': noteOf('Bo') })).toMatchObject({
    students: [{ name: 'Ann' }, { name: 'Bo' }],
    rejected: [],
  });
});
