// Who is who, and which of their games counts.
import { describe, expect, it } from 'vitest';
import { reportCsv, reportData } from '../../src/classroom/report/reportFiles.js';
import {
  asked,
  CAPITALS,
  codeFor,
  marksOf,
  reportOn,
  rightly,
  wrongly,
} from '../support/classes.js';

let games = 0;
/** A game with so many of its four answers right. */
const game = (name, right = 4, options = {}) =>
  codeFor(CAPITALS, {
    name,
    seed: `${games++}`,
    reply: (each, id) => (id <= right ? rightly : wrongly)(each),
    ...options,
  });
const form = (...rows) => ({ 'form.csv': rows.join('\n') });
const dataOn = async (files, options) => reportData(await reportOn(files, CAPITALS, options));
const whoOf = ({ students }) => students.map(({ name, id, score }) => `${name} ${id} ${score}`);

describe('a student', () => {
  it('is their email or ID, whatever name they type', async () => {
    const { students } = await dataOn(
      form(
        'Email,Student ID,code',
        `sam1@example.org,,${game('Sam', 1)}`,
        `sam2@example.org,007,${game('Sam', 2)}`,
        ` SAM1@example.org,,${game('Batman')}`,
        `,7,${game('Sam')}`,
        `,n/a,${game('Kim', 3)}`,
        `,n/a,${game('Lee', 3)}`,
      ),
    );
    expect(students.map(({ name, id, score, attempts }) => [name, id, score, attempts])).toEqual([
      ['Kim', null, 3, 1],
      ['Lee', null, 3, 1],
      ['Sam', 'sam1@example.org', 1, 2],
      ['Sam', 'sam2@example.org', 2, 2],
    ]);
    expect(students[2].flags).toEqual(['has games under the names Sam and Batman']);
  });

  it("is otherwise the form's name and class, or the typed name in any case and accents", async () => {
    const named = form(
      'Name,Class,code',
      `Sam Lee,7a,${game('Sam')}`,
      `Sam Lee,7b,${game('Sam')}`,
      `Sam Roy,7a,${game('Sam')}`,
    );
    expect((await dataOn(named)).students).toHaveLength(3);
    expect(
      (await dataOn([game('José García'), game('garcia, JOSE')].join())).students,
    ).toMatchObject([{ attempts: 2 }]);
  });

  it('is not one whose name has the same words in another order, unless a roster has only one such', async () => {
    const codes = [game('Li Wei', 1), game('Wei Li', 2)].join();
    const flags = [expect.stringContaining('name of another student')];
    expect((await dataOn(codes)).students).toMatchObject([
      { score: 1, flags },
      { score: 2, flags },
    ]);
    expect(await dataOn(codes, { roster: 'Name,ID\nWei Li,7\n"Wei, Li",8' })).toMatchObject({
      students: [
        { id: '7', score: 2, flags: [] },
        { id: '8', score: 1, flags: [] },
      ],
      missing: [],
    });
    expect((await dataOn(codes, { roster: 'Li Wei' })).students).toMatchObject([{ attempts: 2 }]);
  });

  it('is one under their email and under its username', async () => {
    const files = form(
      'Email,Code',
      `alee@example.org,${game('Ann', 1)}`,
      `ALee,${game('Ann')}`,
      `bwu,${game('Bo')}`,
    );
    expect(
      await dataOn(files, { roster: 'Ann Lee,alee@example.org\nBo Wu,bwu@example.org' }),
    ).toMatchObject({
      students: [
        { listedAs: 'Ann Lee', score: 1, attempts: 2 },
        { listedAs: 'Bo Wu', flags: [] },
      ],
      missing: [],
    });
  });

  it('has finished an exam once every answer is given', async () => {
    const codes = [game('A', 4, { exam: true }), game('B', 4, { exam: true, most: 3 })];
    expect((await dataOn(codes.join())).students).toMatchObject([
      { outcome: 'answered' },
      { outcome: 'unfinished' },
    ]);
  });

  it("is one with a mailed copy of the form's game, but not with a stranger of that name", async () => {
    const code = game('Sam');
    const { students } = await dataOn({
      ...form('Email,code', `s@example.org,${code}`),
      'a.txt': code,
      'b.txt': game('Sam', 1),
    });
    expect(students).toMatchObject([
      { id: null, score: 1, flags: [expect.stringContaining('name of another student')] },
      { id: 's@example.org', attempts: 1, flags: [] },
    ]);
  });
});

describe('of several games', () => {
  const [empty, first, best, last] = [
    game('A', 0, { most: 0 }),
    game('A', 2),
    game('A', 4),
    game('A', 1),
  ];
  const scoreBy = async (files, attempt) =>
    (await dataOn(files, { attempt })).students.map(({ score, attempts }) => [score, attempts]);

  it("the class's exam counts and not the practice before it, but an exam of one's own does not", async () => {
    const [practice, exam] = [game('A', 4), game('A', 1, { exam: true })];
    expect(await dataOn([practice, exam].join())).toMatchObject({
      students: [{ score: 1, attempts: 1, flags: [] }],
      rejected: [{ why: 'it is practice, and the exam counts (A)' }],
    });
    const { students } = await dataOn([practice, exam, game('B'), game('C')].join());
    expect(students[0]).toMatchObject({ score: 4, attempts: 2 });
  });

  it('the first counts by its own time, whatever its file is called, and never one with no answer', async () => {
    const files = { 'a.txt': last, 'b.txt': empty, 'c.txt': best, 'd.txt': first, 'e.txt': first };
    for (const [attempt, score] of [
      [undefined, 2],
      ['latest', 1],
      ['best', 4],
    ])
      expect(await scoreBy(files, attempt)).toEqual([[score, 3]]);
    expect(await dataOn(empty)).toMatchObject({
      students: [],
      rejected: [{ why: 'it has no answer in it (A)' }],
    });
  });

  it.each([
    ['2026/03/02 1:05:00 PM GMT+1', '2026/03/02 11:59:00 AM GMT+1'],
    ['2026/03/02 12:30:00 p. m. CET', '2026/03/02 12:30:00 a. m. CET'],
    ['3/10/2026 9:00:00', '3/9/2026 23:00:00'],
    ['01/04/2026 09:00', '31/03/2026 10:00'],
    ['1/1/27 8:00', '12/31/26 9:00'],
    ['02.04.2026 08:00', '03.03.2026 09:00'],
    ['2026-03-02T09:30:00-05:00', '2026-03-02T12:00:00Z'],
    ['"Monday, 2 March 2026, 9:00 AM"', '"28 February 2026 11:00 PM"'],
    ['"Apr 1, 2026 9:00 AM"', '"Mar 2, 2026 10:00 AM"'],
  ])("the form's time goes before that: %s is after %s", async (later, earlier) => {
    for (const heading of ['Timestamp', 'Horodateur'])
      expect(
        await scoreBy(form(`${heading},Name,code`, `${later},A,${first}`, `${earlier},A,${last}`)),
      ).toEqual([[1, 2]]);
  });

  it("a day is told from a month by the games' own times, or else by the order of the rows", async () => {
    // The games began on the first of January.
    const rowsOf = (...dates) =>
      form('Timestamp,Name,code', `${dates[0]} 9:00,A,${first}`, `${dates[1]} 9:00,A,${last}`);
    expect(await scoreBy(rowsOf('01/05/2026', '03/04/2026'))).toEqual([[2, 2]]);
    expect(await scoreBy(rowsOf('05/01/2026', '04/03/2026'))).toEqual([[2, 2]]);
    expect(await scoreBy(rowsOf('03/04/2026', '01/05/2026'))).toEqual([[1, 2]]);
    expect(await scoreBy(rowsOf('04/03/2026', '05/01/2026'))).toEqual([[1, 2]]);
    expect(await scoreBy(rowsOf('03/02/2027', '02/04/2027'))).toEqual([[2, 2]]);
    expect(await scoreBy(rowsOf('02/03/2027', '04/02/2027'))).toEqual([[2, 2]]);
  });

  it('one that was given up and played on is one', async () => {
    const [early, late] = [2, 4].map((most) => game('A', 4, { seed: 'same', most }));
    expect(await scoreBy([early, late].join())).toEqual([[4, 1]]);
    expect(marksOf(await reportOn(early))).toEqual(['A 2/4']);
  });
});

describe('a flag', () => {
  it('is on two students with the same seed and moves, who are still marked', async () => {
    const codes = [
      game('A', 4, { seed: 's' }),
      game('B', 4, { seed: 's' }),
      game('C', 3, { seed: 's' }),
    ];
    expect(
      (await dataOn(codes.join())).students.map(({ score, flags }) => [score, ...flags]),
    ).toEqual([
      [4, 'has the same seed and moves as B'],
      [4, 'has the same seed and moves as A'],
      [3],
    ]);
  });

  it('is on other settings than usual, and a short game is not full marks', async () => {
    const codes = [
      game('A'),
      game('B'),
      game('C', 4, { count: 1 }),
      game('D', 4, { tas: 0 }),
      game('E', 4, { exam: true }),
      codeFor(CAPITALS.slice(0, 1), { name: 'F' }),
    ];
    expect(
      (await dataOn(codes.join())).students.map(({ percent, flags }) =>
        `${percent} ${flags}`.replace(/played.*usual: /, ''),
      ),
    ).toEqual([
      '100 ',
      '100 ',
      '25 1 question and not 4',
      '100 0 TAs and not 1',
      '100 an exam and not practice',
      '25 1 question and not 4',
    ]);
    expect(marksOf(await reportOn([codes[2], codes[0]].join()))).toEqual(['A 4/4', 'C 1/4']);
    expect(marksOf(await reportOn(codes[2]))).toEqual(['C 1/4']);
    expect((await dataOn(codes[2])).students[0].flags).toEqual([
      expect.stringContaining('1 question and not 4'),
    ]);
  });

  it('is on one question of many, which is not full marks however many play it, unless the teacher set that', async () => {
    const short = [...'AB'].map((name) => game(name, 4, { count: 1, seed: 'one' }));
    for (const codes of [short, [...short, game('C')]])
      expect(marksOf(await reportOn(codes.join())).slice(0, 2)).toEqual(['A 1/4', 'B 1/4']);
    expect((await dataOn(short.join())).students[0].flags.at(-1)).toContain('--count 1');
    expect((await dataOn(short[0], { count: 1 })).students).toMatchObject([
      { percent: 100, flags: [] },
    ]);
    expect(marksOf(await reportOn(game('A', 4, { count: 2 }), CAPITALS, { count: 3 }))).toEqual([
      'A 2/3',
    ]);
    const cutDown = codeFor(CAPITALS.slice(0, 1), { name: 'A' });
    expect(marksOf(await reportOn(cutDown, [...CAPITALS, asked('More? = yes')]))).toEqual([
      'A 1/5',
    ]);
  });

  it('is on nobody where the teacher set a short game', async () => {
    const { students } = await dataOn([...'AB'].map((name) => game(name, 4, { count: 2 })).join());
    expect(students).toMatchObject(Array(2).fill({ score: 2, outOf: 2, flags: [] }));
  });
});

describe('a roster', () => {
  const codes = ['jose garcia', 'ZOE OBRIEN', 'Jon Smith'].map((name) => game(name)).join();

  it.each([
    "García, José\nO'Brien, Zoë\nSmith, John\nWu, Mei",
    'name\nJosé García\nZoë O’Brien\nJohn Smith\nMei Wu',
    "Class 7a\nNo.;Last name;First name\n1;García;José\n2;O'Brien;Zoë\n3;Smith;John\n4;Wu;Mei",
    `Student,Section\n"    Points Possible",\n"García, José",A\n"O'Brien, Zoë",A\n"Smith, John",A\n"Wu, Mei",A`,
  ])('adds those who are missing, and lists a doubtful match: %j', async (roster) => {
    const { students, missing } = await dataOn(codes, { roster });
    expect(missing).toMatchObject([
      { name: expect.stringContaining('Smith'), maybe: ['Jon Smith'] },
      { name: expect.stringContaining('Mei'), maybe: [] },
    ]);
    expect(students.filter(({ flags }) => flags.length > 0)).toMatchObject([
      { name: 'Jon Smith', listedAs: null, flags: [expect.stringMatching(/^may be .*John/)] },
    ]);
  });

  it.each([
    ['Ann Lee\nIda Nome\nBo Wu', 3],
    ['Ida Nome\nSid Roy\nGrace Period\nNom Chan\nAnn Last', 5],
    ['Ann,Lee\nIda,Nome\nSid,Roy', 3],
    ['Nome, Ida\nWu, Bo', 2],
    ['1001,Ida Nome\n1002,Bo Wu', 2],
    ['Nome\nIda Nome\nBo Wu', 2],
    ['Class 7a\nNome completo\nIda Nome', 1],
    ['Nome,Idade\nIda Nome,12', 1],
    ['Nome,Cognome\nIda,Nome', 1],
    ['Student\nIda Nome', 1],
  ])('takes no student for its headings, nor those for a student: %j', async (roster, count) => {
    expect((await dataOn(game('Zed'), { roster })).missing).toHaveLength(count);
  });

  const SAMS =
    'name,email\nSam Lee,one@example.org\nSam Lee,two@example.org\nAnn Roy,ann@example.org';

  it('goes by email, and gives one to a student who has only a name', async () => {
    const files = {
      ...form('Email,code', `TWO@example.org,${game('Batman', 2)}`),
      'ann.txt': game('roy ann'),
    };
    const data = await dataOn(files, { roster: SAMS });
    expect([whoOf(data), data.missing]).toMatchObject([
      ['roy ann ann@example.org 4', 'Batman TWO@example.org 2'],
      [{ id: 'one@example.org' }],
    ]);
  });

  it('guesses neither between two of one name, nor against an email', async () => {
    const files = {
      ...form('Email,code', `other@example.org,${game('Ann Roy')}`),
      'sams.txt': game('Sam Lee', 1) + game('Sam Lee', 2),
    };
    const data = await dataOn(files, { roster: SAMS });
    expect(whoOf(data)).toEqual([
      'Ann Roy other@example.org 4',
      'Sam Lee null 1',
      'Sam Lee null 2',
    ]);
    expect(data.missing.map(({ maybe }) => maybe.length)).toEqual([2, 2, 1]);
  });

  it('keeps two emails of one name apart, and misses neither if it has that name twice', async () => {
    const files = form(
      'Email,code',
      `a@example.org,${game('Sam Lee', 1)}`,
      `b@example.org,${game('Sam Lee', 2)}`,
    );
    expect(await dataOn(files, { roster: 'Sam Lee\nSam Lee' })).toMatchObject({
      students: [{ flags: [] }, { flags: [] }],
      missing: [],
    });
    expect((await dataOn(files, { roster: 'Sam Lee' })).students).toMatchObject([
      { score: 1 },
      { score: 2 },
    ]);
  });

  it("has its missing in the gradebook with no mark, and a student's text stays text there", async () => {
    const report = await reportOn(
      form('ID,Class,code', `=1+1,@7a,${game('-Ann\x1b', 3)}`),
      CAPITALS,
      { roster: 'id,name\n12,Bo' },
    );
    expect(
      reportCsv(report)
        .split('\n')
        .map((line) => line.split(',').slice(0, 9).join()),
    ).toEqual([
      'name,id,class,score,out of,percent,attempts,flags,outcome',
      String.raw`'-Ann\x1b,'=1+1,'@7a,3,4,75,1,is not on the roster,unfinished`,
      'Bo,12,,,,,,,missing',
      '',
    ]);
  });
});

describe('two students stay two', () => {
  const [ann, bo, otherAnn] = [game('Ann Lee', 1), game('Bo Wu', 2), game('Ann Lee', 3)];

  it.each([
    ['Class ID,Name', '7A,Ann Lee', '7A,Bo Wu'],
    ['School ID,Student ID', '55,1', '55,2'],
    ['Lesson name,Student name', 'Week 1,Ann Lee', 'Week 1,Bo Wu'],
    ['Exam number', '2', '2'],
    ['Email me a copy?', 'please', 'please'],
    ['Name of your school', 'Hill', 'Hill'],
    ['Class,Roll number', '7A,1', '7B,1'],
    ['Email,Student ID', 'lab@example.org,1', 'lab@example.org,2'],
  ])('under "%s", though they share a cell', async (headings, one, two) => {
    const report = await reportOn(form(`${headings},Code`, `${one},${ann}`, `${two},${bo}`));
    expect(marksOf(report)).toEqual(['Ann Lee 1/4', 'Bo Wu 2/4']);
  });

  it.each([
    ['Student ID for this quiz', '1', '2'],
    ['SID', '1', '2'],
    ['Exam number', '1', '2'],
    ['Seat no.', '1', '2'],
    ['User', 'x1', 'x2'],
    ['Email', 'x1', 'x2'],
    ['Who are you?', 'alee', 'ann.lee'],
    ['Tunnus', '20071', '20094'],
    ['Select your class', '7A', '7B'],
    ['Lab section', '1', '2'],
    ['N° étudiant', '1', '2'],
    ['学号', '1', '2'],
    ['班级', '1班', '2班'],
    ['From', 'Ann Lee <a@example.org>', 'Ann Lee <b@example.org>'],
  ])('under "%s", though they share a name', async (heading, one, two) => {
    const report = await reportOn(form(`${heading},Code`, `${one},${ann}`, `${two},${otherAnn}`));
    expect(marksOf(report)).toEqual(['Ann Lee 1/4', 'Ann Lee 3/4']);
  });

  it.each([
    { 'quiz_3_2026_fall/a.txt': ann, 'quiz_3_2026_fall/b.txt': bo },
    { 'quiz_2026_0105_a.txt': ann, 'quiz_2026_0105_b.txt': bo },
    { 'cs_162_1001_answers.csv': `Name,Code\nAnn Lee,${ann}\nBo Wu,${bo}` },
  ])("in files whose names look like an LMS's (%#)", async (files) => {
    expect(marksOf(await reportOn(files))).toEqual(['Ann Lee 1/4', 'Bo Wu 2/4']);
  });

  it.each([
    ['Email', 'home@example.org', 'Name,Email\nAnn Lee,home@example.org\nMay Lee,home@example.org'],
    ['Class,ID', '7A,1', 'Class,ID,Name\n7A,1,Ann Lee\n7B,1,May Lee'],
    ['Class,ID', '7A,1', 'Class,ID,Name\n7A,,Ann Lee\n7B,1,May Lee'],
    ['Username', 'alee', 'Ann Lee,alee\nMay Lee,mlee'],
    ['Student ID', '900', 'Student,ID,SIS User ID\nAnn Lee,11,900\nMay Lee,12,901'],
    ['Email', 'a@example.org', 'Ann Lee <a@example.org>\nMay Lee <m@example.org>'],
  ])('on a roster, by "%s" (%#)', async (headings, cells, roster) => {
    const data = await dataOn(form(`${headings},Code`, `${cells},${ann}`), { roster });
    expect(data.students).toMatchObject([{ listedAs: 'Ann Lee', flags: [] }]);
    expect(data.missing).toMatchObject([{ name: 'May Lee', maybe: [] }]);
  });

  it('and are flagged if they share an email, but one ID and name with two emails is one', async () => {
    const rows = [`a@example.org,1,${ann}`, `a@example.org,2,${bo}`, `b@example.org,1,${otherAnn}`];
    const flags = ['has the email of another student'];
    expect((await dataOn(form('Email,ID,Code', ...rows))).students).toMatchObject([
      { name: 'Ann Lee', attempts: 2, flags },
      { name: 'Bo Wu', attempts: 1, flags },
    ]);
  });

  it('where the row of one stops short of its code', async () => {
    const wrapped = ann.replace(/.{60}/g, '$&\n');
    const { rejected } = await dataOn(form('Name,ID,Code', `Ann Lee,1,${wrapped}`, 'Bo Wu,2'));
    expect(rejected).toMatchObject([{ name: 'Bo Wu', id: '2' }]);
  });
});

it("orders games by a form's date and time of day in two columns", async () => {
  const rows = [`2026-01-05,13:00,${game('Ann', 1)}`, `2026-01-05,9:00,${game('Ann', 2)}`];
  expect(marksOf(await reportOn(form('Date,Time,Code', ...rows)))).toEqual(['Ann 2/4']);
});

it('orders games by the half of the day in Korean', async () => {
  const rows = [`2026/01/05 1:00 오후,${game('Ann', 1)}`, `2026/01/05 9:00 오전,${game('Ann', 2)}`];
  expect(marksOf(await reportOn(form('타임스탬프,Code', ...rows)))).toEqual(['Ann 2/4']);
});
