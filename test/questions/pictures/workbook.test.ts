// The pictures in a workbook, and a workbook made of questions.
import fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { diskReader } from '../../../src/hosts/node/disk/readFile.js';
import { faultOf, questionOf } from '../../../src/questions/Question.js';
import { readQuestions } from '../../../src/questions/readQuestions.js';
import { formatWorkbook } from '../../../src/questions/workbook/formatWorkbook.js';
import { BLUE, looksOf, pngOf, QUARTERS, RED, urlOf } from '../../support/images.js';
import { workbookOf } from '../../support/quizzes.js';
import { runs } from '../../support/runs.js';

const ROW = 15 * 12_700;
const LINKS = (folder) =>
  `<R><R Id="a" Target="${folder}media/a.png"/><R Id="b" Target="/xl/media/b.png"/></R>`;

/** What is made of two questions, whose `image` cells are given, with some more parts. */
async function gist(parts, [first, second] = ['', '']) {
  const rows = [
    ['question', 'answer', 'wrong', 'why', 'image'],
    ['One', 'a', '', '', first],
    ['Two', 'b', '', '', second],
  ];
  const bytes = zipSync({
    ...unzipSync(workbookOf({ A: rows }, parts)),
    'xl/media/a.png': pngOf(QUARTERS, 16, 8),
    'xl/media/b.png': pngOf(BLUE),
  });
  const { questions, diagnostics } = await readQuestions(bytes, { codec: diskReader.codec });
  const pictured = questions.filter(({ image }) => image);
  return [
    ...(await Promise.all(
      pictured.map(async ({ text, image, alt = '' }) =>
        `${text} ${await looksOf(image)} ${alt}`.trim(),
      ),
    )),
    ...diagnostics.map(({ line, message }) => `${line}: ${message}`),
  ].join('; ');
}

const pic = (more = '', id = 'a') => `<xdr:pic>${more}<a:blip r:embed="${id}"/></xdr:pic>`;

describe('a floating picture', () => {
  const corner = (name, col, rows) =>
    `<xdr:${name}><xdr:col>${col}</xdr:col><xdr:row>${Math.floor(rows)}</xdr:row><xdr:rowOff>${Math.round((rows % 1) * ROW)}</xdr:rowOff></xdr:${name}>`;
  const at = (top, bottom, drawn = pic(), [left, right] = [4, 6]) =>
    `<xdr:twoCellAnchor>${corner('from', left, top)}${corner('to', right, bottom)}${drawn}</xdr:twoCellAnchor>`;

  it.each([
    [at(1, 9) + at(2.1, 2.9, pic('', 'b')), /^One 16x8 RGBW; Two 8x8 BBBB$/],
    [at(1.9, 2.9), /^Two 16x8 RGBW$/],
    [at(1.6, 2.1), /^One 16x8 RGBW$/],
    [
      `<xdr:oneCellAnchor>${corner('from', 0, 1.9)}<xdr:ext cy="${ROW}"/>${pic()}</xdr:oneCellAnchor>`,
      /^Two/,
    ],
    [at(0, 0.9), /^$/],
    [at(1, 2, pic('<xdr:cNvPr descr="A flag"/>')), /^One 16x8 RGBW A flag$/],
    [at(1, 2, pic('<xdr:cNvPr descr="C:\\flags\\Peru.png"/>')), /^One 16x8 RGBW$/],
    [at(1, 2, pic('<xdr:cNvPr hidden="1"/>')), /^$/],
    [at(1, 2, pic('<a:srcRect l="50000"/>')), /^One 8x8 GGWW$/],
    [at(1, 2, pic('<a:xfrm rot="5400000"/>')), /^One 8x16 BRWG$/],
    [at(1, 2, pic('<a:xfrm flipV="1"/>')), /^One 16x8 BWRG$/],
    [at(1, 2, pic('<a:xfrm flipH="1" rot="5400000"/>')), /^One 8x16 WGBR$/],
    [at(1, 2) + at(1, 2, pic('', 'b')), /^2: skipped: it has more than one picture$/],
    [at(1, 2) + at(1.2, 1.4, '<xdr:sp/>', [5, 5]), /^2: skipped: a shape is drawn over/],
    [at(1, 1.9, pic(), [2, 2]), /^2: skipped: an answer of it is a picture/],
    [at(1, 1.9, pic(), [3, 3]), /^2: the picture in its "why" is left out$/],
    [at(1, 2, pic('', 'none')), /^2: skipped: its picture is only linked to/],
    [at(5, 6), /^6: a picture begins in this row, which has no question$/],
  ])('is read as it is seen (%#)', async (drawing, expected) =>
    expect(
      await gist({
        'xl/worksheets/_rels/sheet1.xml.rels': '<R Type="a/drawing" Target="../drawings/d.xml"/>',
        'xl/drawings/d.xml': `<xdr:wsDr>${drawing}</xdr:wsDr>`,
        'xl/drawings/_rels/d.xml.rels': LINKS('../'),
      }),
    ).toMatch(expected),
  );
});

it("reads the pictures in Excel's cells", async () => {
  const parts = {
    'xl/metadata.xml':
      '<m><futureMetadata><xlrd:rvb i="1"/><xlrd:rvb i="0"/></futureMetadata><cellMetadata><rc v="1"/></cellMetadata><valueMetadata><rc v="0"/><rc v="1"/></valueMetadata></m>',
    'xl/richData/rdrichvaluestructure.xml':
      '<r><s><k n="_rvRel:LocalImageIdentifier"/><k n="CalcOrigin"/></s><s><k n="CalcOrigin"/><k n="_rvRel:LocalImageIdentifier"/><k n="Text"/></s></r>',
    'xl/richData/rdrichvalue.xml':
      '<r><rv s="0"><v>0</v><v>5</v></rv><rv s="1"><v>5</v><v>1</v><v>Sky</v></rv></r>',
    'xl/richData/richValueRel.xml': '<r><rel r:id="a"/><rel r:id="b"/></r>',
    'xl/richData/_rels/richValueRel.xml.rels': LINKS('../'),
  };
  const cells = [1, 2].map((vm) => ({ xml: ` t="e" vm="${vm}"><v>#VALUE!</v>` }));
  expect(await gist(parts, cells)).toBe('One 8x8 BBBB Sky; Two 16x8 RGBW');
});

it("reads the picture in WPS's cell, and fetches none that a formula names", async () => {
  const parts = {
    'xl/cellimages.xml': `<c>${pic('<xdr:cNvPr name="ID_1"/>')}</c>`,
    'xl/_rels/cellimages.xml.rels': LINKS(''),
  };
  const cells = ['_xlfn.DISPIMG("ID_1",1)', 'IMAGE("https://example.org/a.png")'].map(
    (formula) => ({
      xml: ` t="str"><f>${formula}</f><v/>`,
    }),
  );
  expect(await gist(parts, cells)).toMatch(/^One 16x8 RGBW; 3: skipped: .* not in the workbook/);
});

it('reads back the questions that it has written', async () => {
  const unit = fc.constantFrom(...'a=1/2<&"\' \t\n\x1bé猫', '_x0041_', '😀', '007');
  const text = fc.string({ unit, maxLength: 6 });
  const rare = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
  const question = fc
    .record({
      ...{ text, code: text, why: text, topic: text, alt: text },
      image: rare(fc.constantFrom(urlOf(RED), urlOf(BLUE, 30, 2))),
      answers: fc.array(text, { minLength: 1, maxLength: 3 }),
      wrong: fc.array(fc.oneof(text, fc.constant('Both A and B')), { maxLength: 3 }),
      order: rare(fc.constant(['Both A and B'])),
      kind: rare(fc.constantFrom('all', 'exact')),
      wildcards: rare(fc.constant(true)),
      points: rare(fc.constantFrom(0, 0.5, 1.125, 1000)),
    })
    .map(questionOf)
    .filter((each) => !faultOf(each));
  const number = questionOf({
    text: 'Pi?',
    answers: ['3,142'],
    tolerance: 0.001,
    decimalComma: true,
  });
  await fc.assert(
    fc.asyncProperty(fc.array(question, { maxLength: 5 }), async (some) => {
      const questions = [...some, number];
      expect((await readQuestions(formatWorkbook(questions))).questions).toEqual(questions);
    }),
    { seed: 1, numRuns: runs(30) },
  );
});
