// Sheets whose cells do not say at a glance what they mean.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { workbookOf } from '../../support/quizzes.js';
import { expectGist, gist, read } from '../readings.js';

describe('the column that names the right option', () => {
  const APART = 'question,answer,option1,option2,option3\n';
  const NUMBERED = 'Question,Answer 1,Answer 2,Answer 3,Answer 4,Correct answer\n';
  const LETTERED = 'Question,A,B,C,Answer\n';
  it.each([
    [`${APART}1+1?,2,3,4,5`, /^2: skipped: "2" may be the answer or its place/],
    [`${APART}1+1?,2,3,4,5\n3+4?,7,6,8,9`, '1+1? = 2 ~ 3 ~ 4 ~ 5', '3+4? = 7 ~ 6 ~ 8 ~ 9'],
    [
      `${APART}1+1?,2,3,4,5\nCity?,Paris,Rome,Oslo\nTyped?,1`,
      ...['1+1? = 2 ~ 3 ~ 4 ~ 5', 'City? = Paris ~ Rome ~ Oslo', 'Typed? = 1'],
    ],
    [`${APART}2+2?,2,3,4,5\nCity?,1,Paris,Rome`, '2+2? = 4 ~ 3 ~ 5', 'City? = Paris ~ Rome'],
    [
      `${APART}1+1?,2,3,4,5\nCity?,Paris,Rome,Paris`,
      ...['City? = Paris ~ Rome', /^2: skipped: "2" is not the text/],
    ],
    [`${APART}City?,B) Paris,Rome,Paris`, /^2: skipped: "B\) Paris" is not the text/],
    [`${APART}${'1+1?,2,3,4,5\n'.repeat(4)}`, ...Array(4).fill(/may be the answer or its place/)],
    [`${APART}${'7×8?,2,54,56,58\n'.repeat(4)}`, ...Array(4).fill('7×8? = 56 ~ 54 ~ 58')],
    [
      `${APART}${'2+2?,2,3,4,5\n'.repeat(4)}1+2?,1,3,2,1`,
      ...[...Array(4).fill('2+2? = 4 ~ 3 ~ 5'), '1+2? = 3 ~ 2 ~ 1'],
    ],
    [
      `${NUMBERED}2+2?,4,3,5,6,4\nCity?,Rome,Paris,,,paris\nPrimes?,2,3,4,6,"2,3"`,
      ...['2+2? = 4 ~ 3 ~ 5 ~ 6', 'City? = Paris ~ Rome', 'Primes? = 2 = 3 ~ 4 ~ 6'],
    ],
    [`${NUMBERED}2+2?,4,3,5,6,4\n3+3?,4,3,5,6,6`, '2+2? = 4 ~ 3 ~ 5 ~ 6', '3+3? = 6 ~ 4 ~ 3 ~ 5'],
    [
      `${NUMBERED}3+3?,4,3,5,6,4\nCity?,Rome,Paris,,,2`,
      '3+3? = 6 ~ 4 ~ 3 ~ 5',
      'City? = Paris ~ Rome',
    ],
    [`${NUMBERED}2+2?,4,3,5,6,4`, /^2: skipped: .*write "option 4" or "option 1"/],
    [`${NUMBERED}2+2?,4,3,5,6,option 1`, '2+2? = 4 ~ 3 ~ 5 ~ 6'],
    [
      `${NUMBERED}2+2?,4,3,5,6,4\nA?,x,y,,,y\nB?,x,y,,,2`,
      ...['A? = y ~ x', 'B? = y ~ x', /^2: skipped: .*do not tell/],
    ],
    [`${NUMBERED.replace('answer\n', 'answer(s)\n')}3+3?,4,3,5,6,4`, '3+3? = 6 ~ 4 ~ 3 ~ 5'],
    [`${NUMBERED}A?,x,y,z,w,0\nB?,x,y,z,w,1`, /^2: skipped/, /^3: skipped: .*from 0/],
    [
      `${LETTERED}Vowel?,B,A,C,A\nCity?,Rome,Oslo,,Oslo`,
      'Vowel? = A ~ B ~ C',
      'City? = Oslo ~ Rome',
    ],
    [`${LETTERED}First?,C,A,B,B\nCity?,Rome,Oslo,,b)`, 'First? = A ~ C ~ B', 'City? = Oslo ~ Rome'],
    [`${LETTERED}Odd?,1,2,3,"A, C"`, 'Odd? = 1 = 3 ~ 2'],
  ])('is decided for the whole of %j', expectGist);

  it('never makes a wrong option right, whichever it holds', async () => {
    const row = fc.record({
      options: fc.uniqueArray(fc.integer({ min: 1, max: 7 }), { minLength: 4, maxLength: 4 }),
      place: fc.nat(3),
    });
    await fc.assert(
      fc.asyncProperty(fc.array(row, { minLength: 1 }), fc.boolean(), async (rows, isText) => {
        const lines = rows.map(({ options, place }) =>
          [options[place], ...options, isText ? options[place] : place + 1].join(),
        );
        const { questions } = await read(NUMBERED + lines.join('\n'));
        for (const { text, answers } of questions) expect(answers).toEqual([text]);
      }),
      { seed: 1 },
    );
  });

  it('never takes the answers of small sums for places', async () => {
    const row = fc
      .shuffledSubarray([1, 2, 3, 4, 5, 6], { minLength: 4, maxLength: 4 })
      .filter(([answer]) => answer <= 3);
    await fc.assert(
      fc.asyncProperty(fc.array(row, { minLength: 1 }), async (rows) => {
        const { questions } = await read(APART + rows.map((row) => [row[0], row]).join('\n'));
        for (const { text, answers } of questions) expect(answers).toEqual([text]);
      }),
      { seed: 1 },
    );
  });
});

it.each([
  ['question\tanswer\nSay hi\t"hi"\n"A ""b"""\t"c\nd"', 'Say hi = "hi"', 'A "b" = c\nd'],
  ['"question"\t"answer"\n"A"\t1', 'A = 1'],
  ['question\tanswer\n"Well, which?"\tb', 'Well, which? = b'],
  ['question,answer\nHalf?,02-Jan', 'Half? = 02-Jan', /^2: "02-Jan" is a date without a year/],
  ['question;answer\nHalb?;01. Feb', 'Halb? = 01. Feb', /^2: .*is a date without a year/],
  ['question,answer\nWhat is it? [sound:a.mp3],cat', /^2: skipped: .*sound/],
])('reads the sheet %j', expectGist);

describe('a workbook', () => {
  const HEADINGS = ['question', 'answer'];
  const styles = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="General"/><numFmt numFmtId="165" formatCode="m/d"/></numFmts>
    <cellStyleXfs><xf numFmtId="9"/></cellStyleXfs>
    <cellXfs>${[0, 9, 20, 46, 16, 164, 165, 14, 45].map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs></styleSheet>`;
  const run = (text, font = '') => `<r><rPr>${font}</rPr><t>${text}</t></r>`;
  const [UP, DOWN] = ['super', 'sub'].map((level) => `<vertAlign val="${level}script"/>`);
  const rich = (...runs) => ` t="inlineStr"><is>${runs.join('')}</is>`;
  const withAnswer = (xml, more) =>
    workbookOf({ A: [HEADINGS, ['Q', { xml }]] }, { 'xl/styles.xml': styles, ...more });

  it.each([
    [' s="1"><f t="shared" si="0"/><v>0.33333333333333331</v>', 'Q = 33%'],
    [' t="n" s="1" cm="1"><f t="array" ref="B2">1/3</f><v>0.3333</v>', 'Q = 33%'],
    ['><f>1/3</f><v>0.33333333333333331</v>', 'Q = 0.333333333'],
    [' s="5"><v>123456789012</v>', 'Q = 123456789012'],
    ['><v>9.9999999999999995E-8</v>', 'Q = 0.0000001'],
    [' s="2"><v>0.15625</v>', 'Q = 3:45'],
    [' s="3"><v>1.0416666666666667</v>', 'Q = 25:00:00'],
    [' s="8"><v>0.0026041666666666665</v>', 'Q = 03:45'],
    [' s="4"><v>46024</v>', 'Q = 2-Jan', /^2: "2-Jan" is a date without a year/],
    [' s="6"><v>46024</v>', 'Q = 1/2', /^2: "1\/2" is a date without a year/],
    [rich(run('10'), run('2', UP)), 'Q = 10²'],
    [rich(run('2'), run('n+1', UP)), 'Q = 2^(n+1)'],
    [rich(run('H'), run('2', DOWN), run('O')), 'Q = H₂O'],
    [rich('<t>東京</t><rPh><t>トウキョウ</t></rPh>'), 'Q = 東京'],
    [rich('<t>a_x000D_\nb &amp; _x005F_x0041_</t>'), 'Q = a\nb & _x0041_'],
    [' t="e"><v>#N/A</v>', 'Q = #N/A'],
    [' t="e"><f>1/0</f><v>#DIV/0!</v>', '2: skipped: a formula in it gives #DIV/0!'],
    ['><f>1+1</f><v/>', /^2: skipped: .*no value yet/],
    [' t="e" vm="1"><v>#VALUE!</v>', /^2: skipped: .*picture/],
    [rich(run('a', '<strike/>'), run('b')), /^2: skipped: .*struck-out/],
  ])('shows the cell %j as Excel does', (xml, ...expected) =>
    expectGist(withAnswer(xml), ...expected),
  );

  it("reads shared texts, and a Mac's dates", async () => {
    const strings = `<x:sst><x:si><x:t/></x:si><si>${run('m')}${run('3', UP)}</si></x:sst>`;
    await expectGist(withAnswer(' t="s"><v>1</v>', { 'xl/sharedStrings.xml': strings }), 'Q = m³');
    const book = '<workbook><workbookPr date1904="1"/><sheet name="A" r:id="r1"/></workbook>';
    await expectGist(withAnswer(' s="7"><v>1</v>', { 'xl/workbook.xml': book }), 'Q = 1904-01-02');
  });

  it('skips a row that has a picture on it, or asks about a look', () =>
    expectGist(
      workbookOf(
        {
          A: [
            HEADINGS,
            ['What is this?', 'a'],
            [{ xml: rich(run('Define the underlined word: a '), run('big', '<u/>')) }, 'b'],
            [{ xml: rich(run('Which is '), run('not', '<u/>')) }, 'c'],
          ],
        },
        {
          'xl/worksheets/_rels/sheet1.xml.rels':
            '<Relationship Id="d" Type="a/drawing" Target="../drawings/drawing1.xml"/>',
          'xl/drawings/drawing1.xml':
            '<a><xdr:from><xdr:row>1</xdr:row></xdr:from><xdr:to><xdr:row>3</xdr:row></xdr:to><xdr:pic/></a>',
        },
      ),
      ...['Which is not = c', /^2: skipped: .*picture/, /^3: skipped: .*underlining/],
    ));

  it('reads every sheet of cards, and names a sheet that it does not read', async () => {
    const [Cats, Dogs] = [
      [['cat', 'chat']],
      [
        ['Term', 'Definition'],
        ['dog', 'chien'],
      ],
    ];
    const Odd = [['Frage', 'Lösung', 'Falsch']];
    await expectGist(
      workbookOf({ Cats, Odd, Dogs }),
      ...['cat = chat', 'dog = chien', /^1: in the sheet "Odd", nothing is read/],
    );
    await expectGist(
      workbookOf({ Cats, Quiz: [HEADINGS, ['Q', 'a']], Dogs }),
      ...['Q = a', 'dog = chien', /^1: in the sheet "Cats", nothing is read/],
    );
  });

  it('is refused if a sheet of it is cut off', async () => {
    const cut = { 'xl/worksheets/sheet1.xml': '<worksheet><sheetData><row r="1">' };
    expect((await gist(workbookOf({ A: [] }, cut)))[0]).toContain('damaged');
  });
});
