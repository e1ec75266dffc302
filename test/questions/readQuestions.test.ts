// Reading the files that teachers have.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatSheet } from '../../src/questions/formatSheet.js';
import { isRight } from '../../src/questions/marking/mark.js';
import { faultOf, questionOf } from '../../src/questions/Question.js';
import { SHEET, workbookOf } from '../support/quizzes.js';
import { gist, read } from './readings.js';
import { runs } from '../support/runs.js';

describe('our own sheet', () => {
  it('keeps every part, and the lines of the code', async () => {
    expect((await read(SHEET)).questions[0]).toEqual({
      text: 'What does *p give?',
      code: 'int x = 4;\n  int* p = &x;',
      answers: ['4'],
      wrong: ['an address', '0'],
      why: 'p points at x.',
      topic: 'pointers',
    });
  });

  const plain = 'question,answer,wrong1\nCafé?,vector<int>,&amp;\n';
  it.each([
    ['semicolons', plain.replace('&amp;', '"&amp;"').replaceAll(',', ';')],
    ['tabs', plain.replaceAll(',', '\t')],
    ['a byte-order mark and CRLF', `\ufeff${plain.replaceAll('\n', '\r\n')}`],
    ['UTF-16', Buffer.from(`\ufeff${plain}`, 'utf16le')],
    ['a stray NUL', plain.replace('int', 'int\0')],
    [
      'other headings, titles and empty rows',
      'Week 3\n,,\nWrong 1,ANSWER , Question\n\n&amp;,vector<int>,Café?\n,,\n',
    ],
    ["Excel's sep line", `sep=,\n${plain}`],
    [
      'a workbook',
      workbookOf({
        Notes: [['Read me']],
        Quiz: [['question', 'answer', 'wrong1'], [], ['Café?', 'vector<int>', '&amp;']],
      }),
    ],
  ])('is the same with %s', async (_, source) =>
    expect(await gist(source)).toEqual(['Café? = vector<int> ~ &amp;']),
  );

  it('takes further right answers, and names what it leaves out', async () => {
    expect(await gist('question,answer2,answer,wrng1\nA,2,1\nB\n"C,1\nD,,4,,5\nE,,5\n')).toEqual([
      'A = 1 = 2',
      'E = 5',
      '1: the column "wrng1" is not read; did you mean "wrong1"?',
      '3: skipped: it has no right answer',
      '4: skipped: a quote opens here and never closes',
      expect.stringMatching(/^5: skipped: it has more cells/),
    ]);
  });

  it('is written so that it reads back, with no cell a formula', async () => {
    const text = fc.stringMatching(/^[a-z=+@"',;<\-é ]{0,6}[a-z]$/);
    const question = fc
      .record({
        text,
        code: fc.array(text, { maxLength: 3 }).map((lines) => lines.join('\n')),
        answers: fc.array(text, { minLength: 1, maxLength: 3 }),
        wrong: fc.array(text, { maxLength: 4 }),
        why: text,
      })
      .map(questionOf)
      .filter((each) => !faultOf(each));
    await fc.assert(
      fc.asyncProperty(fc.array(question, { minLength: 1, maxLength: 4 }), async (questions) => {
        expect((await read(formatSheet(questions))).questions).toEqual(questions);
      }),
      { seed: 1 },
    );
    expect(formatSheet([questionOf({ text: '=1+1', answers: ['-2'] })])).toContain(
      '" =1+1",," -2"',
    );
  });
});

it("reads Kahoot's and Blooket's sheets, whose numbers are places", async () => {
  const sheet = `"Import\nTemplate",,,,,,,
Question #,Question Text,Answer 1,Answer 2,"Answer 3\n(Optional)",Answer 4 - max 75 characters,Time Limit (sec),"Correct Answer(s)\n(Only include Answer #)",
1,2 + 2?,4,3,1,four,20,"1,4",
2, "Well, which?", "a, b", "c",,, 30, 2,
3,1 + 2?,3,2,1,,20,1,
4,3 + 3?,6,,,,,,typing
5,No key,a,b,,,20,,
6,Far key,a,b,,,20,3,
7,,,,,,20,,
`;
  expect(await gist(sheet)).toEqual([
    '2 + 2? = 4 = four ~ 3 ~ 1',
    'Well, which? = c ~ a, b',
    '1 + 2? = 3 ~ 2 ~ 1',
    '3 + 3? = 6',
    '10: skipped: it does not say which answer is right',
    '11: skipped: "3" is not the number of one of its answers',
  ]);
});

it.each([
  [
    'Question,A,B,C,Answer\nCapital?,Rome,Paris,Oslo,B\nSum?,2,3,4,4',
    ['Capital? = Paris ~ Rome ~ Oslo', 'Sum? = 4 ~ 2 ~ 3'],
  ],
  [
    'Question,Option A,Option B,Answer\n1+1?,2,3,2',
    [/no question/, /^2: .*the place of one answer, and the text of another/],
  ],
  ['Question,Answer 1,Answer 2\nCapital?,Paris,Rome', [/no question/, /^2: .*does not say which/]],
  ['question,answer,Image Link\nA,1,\nB,2,b.png', ['A = 1', /^3: .*picture/]],
  ['question,answer\n"open,a\nB,b\n"C, too",c', ['B = b', 'C, too = c', /^2: .*never closes/]],
  [
    'Eq? {=a == b ~a != b ~a = b}\n\nBest? {=C# ~C++}',
    ['Eq? = a == b ~ a != b ~ a = b', 'Best? = C# ~ C++'],
  ],
  ['A. A. Milne wrote?\nA. Pooh\nB. Emma\nANSWER: A', ['A. A. Milne wrote? = Pooh ~ Emma']],
  ['dog,chien;cat,chat;', ['dog = chien', 'cat = chat']],
])('reads %j without a guess', async (text, expected) => {
  expect(await gist(text)).toEqual(
    expected.map((each) => (each instanceof RegExp ? expect.stringMatching(each) : each)),
  );
});

describe('a workbook', () => {
  it('gives numbers, percentages, dates and truths as they are shown, and rows for lines', async () => {
    const cells = [
      0.1 + 0.2,
      { xml: ' s="1"><v>0.07</v>' },
      { xml: ' s="2"><v>45292</v>' },
      { xml: ' t="b"><v>1</v>' },
    ];
    expect(
      await gist(
        workbookOf({
          A: [['question', 'answer'], ...cells.map((cell) => ['Q', cell]), [], ['Alone']],
        }),
      ),
    ).toEqual([
      ...['0.3', '7%', '2024-01-01', 'TRUE'].map((shown) => `Q = ${shown}`),
      '7: skipped: it has no right answer',
    ]);
  });

  it.each([
    [
      'once unpacked',
      () => workbookOf({ A: [] }, { 'xl/sharedStrings.xml': ' '.repeat(65 << 20) }),
    ],
    [
      '5,000,000 cells',
      () =>
        workbookOf(
          { A: [] },
          { 'xl/worksheets/sheet1.xml': '<row r="900000"><c r="XFD900000"><v>1</v></c></row>' },
        ),
    ],
    [
      '5,000,000 cells',
      () => workbookOf({ A: [] }, { 'xl/worksheets/sheet1.xml': '<row r="9000000000"/>' }),
    ],
    [/damaged|no whole/, () => workbookOf({ A: [['question']] }).subarray(0, 300)],
  ])('is refused with "%s"', async (cause, make) => expect((await gist(make()))[0]).toMatch(cause));
});

describe('GIFT', () => {
  it.each([
    ['// A comment\n::T:: Which? {=a ~b #no ~c}', ['Which? = a ~ b ~ c']],
    ['It is so.{T}\nIt is not.{false}', ['It is so. = True ~ False', 'It is not. = False ~ True']],
    ['::a::One{=1}\n::b::Two{\n=2\n=two\n}\nThree {=3}', ['One = 1', 'Two = 2 = two', 'Three = 3']],
    ['The {~dog ~=cat} purrs.', ['The _____ purrs. = cat ~ dog']],
    ['Remainder? {=% ~%d ~%50%mod}', ['Remainder? = % ~ %d']],
    ['Both? {~%50%a ~%50%b ~%-100%c}', ['Both? = a = b ~ c']],
    ['Is a\\=\\{1\\}\\: \\#1?{=\\~a ~b}', ['Is a={1}: #1? = ~a ~ b']],
    ['Equal? {\n=a == b\n~a = b\n}', ['Equal? = a == b ~ a = b']],
    [
      '[html]<p>Is <b>vector<int></b> &lt; 2<sup>3</sup>?</p>{=<i>no</i> ~yes}',
      ['Is vector<int> < 2^3? = no ~ yes'],
    ],
    ['Is <b>this</b> &amp; plain?{T}', ['Is <b>this</b> &amp; plain? = True ~ False']],
    [
      'Ok{T}\n\nEssay{}\n\nMatch{=a -> 1 =b -> 2}\n\n[html]<img src="a.png">{T}\n\nOpen {=a\n\nNone{~a ~b}',
      [
        ...['Ok = True ~ False', 'Match\na = 1 ~ 2', 'Match\nb = 2 ~ 1'],
        ...['3: .*essay', '7: .*picture', '9: .*braces', '11: .*full marks'].map((each) =>
          expect.stringMatching(each),
        ),
      ],
    ],
  ])('reads %j', async (text, expected) => expect(await gist(text)).toEqual(expected));

  it('keeps categories, feedback, code and tolerances', async () => {
    const { questions } = await read(
      '$CATEGORY: $course$/top/Maths\nPi? {#3.14:0.01####Roughly.}\n\n[html]Run<pre>a\\n  b</pre>{#1..5}\n\nWhy{=a#Since. ~b#No.}',
    );
    expect(questions).toMatchObject([
      { answers: ['3.14'], tolerance: 0.01, why: 'Roughly.', topic: 'Maths' },
      { text: 'Run', code: 'a\n  b', answers: ['3'], tolerance: 2 },
      { why: 'Since.' },
    ]);
    expect(
      ['3.15', ' 3,13', '3.16', 'pi'].map((typed) => isRight(questions[0], { given: typed })),
    ).toEqual([true, true, false, false]);
  });
});

it('reads Aiken with empty lines anywhere, and names choices that have no question', async () => {
  expect(await gist('One?\n\nA. x\n \nB. y\n\nANSWER: B\n\nA. x\nB. y\nANSWER: A')).toEqual([
    'One? = y ~ x',
    '9: skipped: it has no question',
  ]);
});

it('reads Aiken, with no empty lines and with broken entries', async () => {
  expect(
    await gist(
      'E. coli is?\nA) a germ\nB)a <b>\nANSWER: A\nCut off?\nA. x\nB. y\nTwo?\nA. x\nB. y\nANSWER: B\nFar?\nA. x\nB. y\nANSWER: D',
    ),
  ).toEqual([
    'E. coli is? = a germ ~ a <b>',
    'Two? = y ~ x',
    '5: skipped: it has no "ANSWER:" line',
    '12: skipped: "D" is not the letter of one choice',
  ]);
});

describe('flash cards', () => {
  it.each(['\t', ',', ';', ' - '])('are parted by %j', async (separator) => {
    expect(await gist(`chat${separator}cat\n\nchien${separator}dog\n`)).toEqual([
      'chat = cat',
      'chien = dog',
    ]);
  });

  it("follow Anki's header", async () => {
    const text =
      '#separator:tab\n#html:true\n#guid column:1\n#tags column:4\n"a#b"\t<b>un</b>&nbsp;chat[sound:a.mp3]\tcat<br>\tpets\nc\t"<img src=""a.png"">"\tdog\t\n';
    expect(await gist(text)).toEqual([
      'un chat = cat',
      expect.stringMatching(/^5: .*without its sound/),
      '6: skipped: it needs a picture or a sound',
    ]);
  });

  it('stay text where they are about code', async () => {
    expect(await gist('vector<int> v = {};\tempty\n"a" + s\tjoined\n')).toEqual([
      'vector<int> v = {}; = empty',
      '"a" + s = joined',
    ]);
  });

  it('lend long answers wrong choices, but never from a card with the same front', async () => {
    const backs = [...'abcde'].map((letter) => `a long answer that is about ${letter}`);
    const { questions } = await read(
      backs.map((back, index) => `front ${Math.max(1, index)}\t${back}`).join('\n'),
    );
    expect(questions[0].wrong.toSorted()).toEqual(backs.slice(2));
    expect(questions.map(({ wrong }) => wrong.length)).toEqual([3, 3, 3, 3, 3]);
  });
});

it("reads Open Trivia DB's JSON", async () => {
  const results = [
    {
      question: 'Who&#039;s &quot;it&quot;?',
      correct_answer: 'Ren&eacute;',
      incorrect_answers: [' A &amp; B'],
    },
    { question: 'Half' },
  ];
  expect(await gist(JSON.stringify({ response_code: 0, results }, null, 1))).toEqual([
    'Who\'s "it"? = René ~ A & B',
    '11: skipped: its "correct_answer" is missing or wrong',
  ]);
});

it.each([
  ['', 'empty'],
  ['Dear class,\nthere is no quiz today.\nGo home.\n', 'found no questions'],
  ['a,b,c,d\ne,f,g,h\n', 'row of headings'],
  ['{"results": [', 'cut off'],
  ['question,answer,wrong1\nA,b,b\n', 'no question in this file can be used'],
  [`question,answer\n${'a,b\n'.repeat(50_001)}`, 'the limit is 50,000'],
])('refuses file %#, and names the cause', async (text, cause) =>
  expect((await gist(text))[0]).toContain(cause),
);

it('reads a sheet whose headings trail off into empty columns, however many', async () =>
  expect(await gist(`question,answer${','.repeat(150_000)}\nA,b`)).toEqual(
    await gist('question,answer\nA,b'),
  ));

it('never throws, whatever is cut from a file or put into it', async () => {
  const samples = [
    SHEET,
    '::a::[html]<pre>One</pre>{=1#x ~%50%2}\n\nb{#1..2}',
    'Q?\nA) x\nB) y\nANSWER: A',
    '#separator:tab\na\tb\n',
    '[{"text":"a","answers":["b"]}]',
  ];
  const piece = fc.string({ unit: fc.constantFrom(...'"{}[]=~#%:\\,\t\n<>^a1'), maxLength: 5 });
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...samples),
      fc.nat(60),
      fc.nat(8),
      piece,
      async (text, at, cut, put) => {
        const { questions, diagnostics } = await read(
          text.slice(0, at) + put + text.slice(at + cut),
        );
        expect(questions.length + diagnostics.length).toBeGreaterThan(0);
        expect(questions.map(faultOf).filter(Boolean)).toEqual([]);
      },
    ),
    { seed: 1, numRuns: runs(400) },
  );
});

it('takes a typed answer whatever its outer spaces, case and encoding of accents', () => {
  const question = questionOf({ text: '?', answers: ['Café', 'it’s'] });
  expect(
    [' CAFE\u0301 ', "It's", 'cafe', 'ca fé'].map((typed) => isRight(question, { given: typed })),
  ).toEqual([true, true, false, false]);
});
