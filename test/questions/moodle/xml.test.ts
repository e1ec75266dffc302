// Moodle XML, and the matching and cloze questions that GIFT has too.
import { describe, expect, it } from 'vitest';
import { modeOfFile } from '../../../src/catalog/modes.js';
import { isRight } from '../../../src/questions/marking/mark.js';
import { BLUE, pngOf, RED, urlOf } from '../../support/images.js';
import { expectGist, read } from '../readings.js';

const text = (html) => `<text><![CDATA[${html}]]></text>`;
const answer = (fraction, words, more = '') =>
  `<answer fraction="${fraction}">${text(words)}${more}</answer>`;
const question = (type, stem, more = '', files = '', format = 'html') =>
  `<question type="${type}"><name><text>N</text></name><questiontext format="${format}">${text(stem)}${files}</questiontext>${more}</question>`;
const quiz = (...all) => `\ufeff<?xml version="1.0"?>\r\n<quiz>\r\n${all.join('\r\n')}\r\n</quiz>`;
const file = (name, colour, path = '/') =>
  `<file name="${name}" path="${path}" encoding="base64">${pngOf(colour).toString('base64').replace(/.{40}/g, '$&\n')}</file>`;
const first = async (...all) => (await read(quiz(...all))).questions[0];
const YES = answer(100, 'a');

it('is played as a quiz, whatever its name', () =>
  expect(modeOfFile('export.txt', quiz(question('essay', 'Q'))).name).toBe('quiz'));

it.each([
  ['multichoice', answer(-50, '<p>x &lt; 2</p>') + YES + answer(50, 'c'), 'Q = a ~ x < 2'],
  ['truefalse', answer(100, 'false') + answer(0, 'true'), 'Q = False ~ True'],
  ['truefalse', answer(100, 'Vrai') + answer(0, 'Faux'), 'Q = True ~ False'],
  ['shortanswer', answer(100, '<b>') + answer(50, 'b') + answer(0, '*'), 'Q = <b>'],
  ['shortanswer', answer(50, 'b'), '3: skipped: no answer of it earns full marks'],
  [
    'multichoice',
    YES + answer(0, '<img src="a.png">'),
    /^3: skipped: an answer of it is a picture/,
  ],
  ['multichoice', `${YES}<hidden>1</hidden>`, /^3: skipped: it is hidden/],
  ['essay', '', '3: skipped: it is an essay'],
  ['ddmarker', '', '3: skipped: its type "ddmarker" is not read'],
])('reads a %s (%#)', (type, more, expected) =>
  expectGist(quiz(question(type, '<!-- <img src="b"> --><p>Q</p>', more)), expected),
);

const unit = (name, factor) =>
  `<unit><multiplier>${factor}</multiplier><unit_name>${name}</unit_name></unit>`;
const UNITS = `<units>${unit('m', 1)}${unit('cm', 100)}</units><showunits>0</showunits>`;
it.each([
  ['shortanswer', `<usecase>1</usecase>${answer(100, 'NaCl')}`, ['NaCl'], ['nacl']],
  ['shortanswer', `<usecase>0</usecase>${answer(100, 'Na*l')}`, ['nacl'], ['kcl']],
  [
    'numerical',
    answer(100, '3.14', '<tolerance>0.01</tolerance>') + answer(0, '*'),
    ['3.15'],
    ['3.2'],
  ],
  ['numerical', answer(100, '1.1') + UNITS, ['1.1', '1.10 m', '110cm'], ['110', '1.1 cm']],
  ['numerical', `${answer(100, '2')}${UNITS}<unitgradingtype>1</unitgradingtype>`, ['2 m'], ['2']],
])('marks a %s as Moodle does (%#)', async (type, more, right, wrong) => {
  const asked = await first(question(type, 'Q', more));
  expect([...right, ...wrong].filter((given) => isRight(asked, { given }))).toEqual(right);
});

it('keeps categories, many answers, marks and feedback', async () => {
  const feedback = (words, name = 'feedback') => `<${name}>${text(words)}</${name}>`;
  const { questions } = await read(
    quiz(
      question(
        'multichoice',
        'Q',
        `<single>false</single>${answer(50, 'a', feedback('So.'))}${answer(50, 'b')}${answer(-100, 'c')}`,
      ),
      '<question type="category"><category><text>$course$/top/A/In//out</text></category></question>',
      question(
        'shortanswer',
        'Q',
        `${YES}<defaultgrade>2.50</defaultgrade>${feedback('See <img src="a.png">', 'generalfeedback')}`,
      ),
      question(
        'multichoice',
        'Q',
        feedback('Yes', 'correctfeedback') + answer(100, 'a', feedback('Yes')) + answer(0, 'b'),
      ),
    ),
  );
  expect(questions).toMatchObject([
    { answers: ['a', 'b'], wrong: ['c'], kind: 'all', why: 'So.', topic: '' },
    { points: 2.5, why: 'See', topic: 'In/out' },
    { why: '' },
  ]);
});

it.each([
  [question('shortanswer', 'a <b>\nc', YES, '', 'plain_text'), 'a <b>\nc = a'],
  [question('shortanswer', '<i>a</i>\nc', YES, '', 'moodle_auto_format'), 'a\nc = a'],
  [
    question('shortanswer', 'Q', YES).replace(/<!\[CDATA\[Q]]>/, '&lt;p&gt;a &amp;amp; b'),
    'a & b = a',
  ],
  [question('shortanswer', 'Q', YES).replace(/<!\[CDATA\[Q]]>/, '<p>a<br/>b</p>'), 'a\nb = a'],
])('reads a text in its format (%#)', (entry, expected) => expectGist(quiz(entry), expected));

it('names the question at which a file is cut off, and any other XML', async () => {
  const entry = question('multichoice', 'Q', YES + answer(0, 'b') + answer(0, 'c'));
  await expectGist(quiz(entry, entry).slice(0, -60), 'Q = a ~ b ~ c', /^4: skipped: it is cut off/);
  await expectGist('<?xml version="1.0"?><questestinterop/>', /not Moodle's/);
});

describe('a picture', () => {
  it.each([
    [
      '<img src="@@PLUGINFILE@@/a%20%C3%A9.png?time=1" alt="Sky">',
      file('b.png', RED) + file('a é.png', BLUE),
      'Sky',
    ],
    [
      '<img src="@@PLUGINFILE@@/d/a.png" alt="a.png">',
      file('a.png', BLUE, '/d/') + file('a.png', RED),
    ],
    [`<img src="${urlOf(BLUE).replace(/,/, `,${'\n'.repeat(100_000)}`)}">`, ''],
    ['![Sky](@@PLUGINFILE@@/a.png)', file('a.png', BLUE), 'Sky', 'markdown'],
  ])('is found (%#)', async (tag, files, alt = undefined, format = 'html') => {
    const found = await first(question('shortanswer', `Q${tag}`, YES, files, format));
    expect([found.text, found.image, found.alt]).toEqual(['Q', urlOf(BLUE), alt]);
  });

  it('is found in GIFT, and may be all of a question', async () =>
    expect((await read(`[html]<img src\\="${urlOf(RED)}">{=a}`)).questions).toMatchObject([
      { text: '', image: urlOf(RED) },
    ]));

  it.each([
    ['<img src="@@PLUGINFILE@@/b.png">', /cannot use its picture "b.png"/],
    ['<img src="@@PLUGINFILE@@/../b.png">', /folder/],
    ['<img src="https://example.org/a.png">', /nothing is fetched/],
    ['<img src="@@PLUGINFILE@@/a.png"><img src="b.png">', /more than one picture/],
  ])('costs its question in %s', (tag, cause) =>
    expectGist(quiz(question('shortanswer', `Q${tag}`, YES, file('a.png', RED))), cause),
  );
});

describe('a matching question', () => {
  const pair = (prompt, match, files = '') =>
    `<subquestion format="html">${text(prompt)}${files}<answer>${text(match)}</answer></subquestion>`;
  const PAIRS = [
    pair('<p>cat</p>', 'chat'),
    pair('puss', 'chat'),
    pair('dog', 'chien'),
    pair('<p></p>', 'rat'),
  ];

  it.each([
    quiz(question('matching', '<p>Match.</p>', PAIRS.join(''))),
    'Match. {\n=cat -> chat\n=[html]<i>puss</i> -> chat\n=dog -> chien\n= -> rat\n}',
    'Match. {=cat->chat =puss->chat =dog->chien =->rat}',
  ])('is one choice for each pair (%#)', (source) =>
    expectGist(
      source,
      ...['Match.\ncat = chat ~ chien ~ rat', 'Match.\npuss = chat ~ chien ~ rat'],
      'Match.\ndog = chien ~ chat ~ rat',
    ),
  );

  it('has nine choices at most, and a picture for each pair', async () => {
    const pairs = Array.from({ length: 12 }, (_, colour) =>
      pair('<img src="@@PLUGINFILE@@/a.png">', `c${colour}`, file('a.png', colour)),
    );
    const { questions } = await read(quiz(question('matching', 'Name it.', pairs.join(''))));
    expect(questions.map(({ image, answers, wrong }) => [image, answers, wrong.length])).toEqual(
      pairs.map((_, colour) => [urlOf(colour), [`c${colour}`], 8]),
    );
  });
});

describe('a cloze text', () => {
  const TEXT =
    'A {1:MC:x#No~=y&amp;\\}#Yes} b {2:SAC:%100%Z~%50%w~*#No}\nc {:NM:=3:0.5} {1:MRS:=p~q~=r}.';

  it.each([quiz(question('cloze', TEXT)), `[html]${TEXT}`])(
    'is one question for each gap, which gives no other away (%#)',
    async (source) =>
      expect((await read(source)).questions).toMatchObject([
        { text: 'A _____ b […] c […] […].', answers: ['y&}'], wrong: ['x'], why: 'Yes' },
        { text: 'A […] b _____ c […] […].', answers: ['Z'], kind: 'exact', points: 2 },
        { text: 'A […] b […] c _____ […].', answers: ['3'], tolerance: 0.5 },
        { text: 'A […] b […] c […] _____.', answers: ['p', 'r'], wrong: ['q'], kind: 'all' },
      ]),
  );

  it('may have its gaps in code', async () =>
    expect(await first(question('cloze', '<pre>if (a) { {1:SA:=b}; }</pre>'))).toMatchObject({
      text: 'Fill the gap.',
      code: 'if (a) { _____; }',
    }));

  it.each([
    [
      'I {=am ~is} and he {~am =is}.',
      'I _____ and he […]. = am ~ is',
      'I […] and he _____. = is ~ am',
    ],
    ['A {1:MC:~=a~b} {1:RX:=b}', 'A _____ […] = a ~ b', /^1: gap 2 is skipped: its type "RX"/],
    ['A {1:SA:=a} {1:SA:=b', /^1: skipped: a gap of it never closes/],
    ['f() { g(); } gives {=1}', /^1: skipped: it must have one pair of braces/],
  ])('is read in the GIFT %j', expectGist);
});
