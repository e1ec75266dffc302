// GIFT as Moodle exports it, Aiken, and the HTML within questions.
import { describe, expect, it } from 'vitest';
import { isRight } from '../../../src/questions/marking/mark.js';
import { expectGist, read } from '../readings.js';

const first = async (source) => (await read(source)).questions[0];

describe('GIFT', () => {
  it.each([
    ['Q{=%100%vitamin C#}', 'Q = vitamin C'],
    ['Q{\n\t=%100%C#\n\t=%100%F\\##Yes\n\t####Why\n}', 'Q = C = F#'],
    ['Q{=vitamin C#}', 'Q = vitamin C'],
    ['Q{=C#}', 'Q = C#'],
    ['Q{=Visual C##Yes ~Java}', 'Q = Visual C# ~ Java'],
    ['Q{=vitamin C# ~iron#}', 'Q = vitamin C ~ iron'],
    ['[html]Q{=%100%<p>#\n=%100%&amp;#}', 'Q = <p> = &amp;'],
    ['[html]Q{=it&#39;s ~its}', "Q = it's ~ its"],
    ['[html]<p>Q{T}<o:p></o:p>&nbsp;</p>', 'Q = True ~ False'],
    ['Q{#\n\t=%100%3:0#\n\t~#No\n}', 'Q = 3'],
    ['Q{=2*3 ~int*}', 'Q = 2*3 ~ int*'],
    ['Q{=%0%not Bacon#\n=%100%*Bacon*#}', /^1: skipped: .*full marks to "not Bacon"/],
    ['Q{=![a](a.png) ~b}', /^1: skipped: .*picture/],
  ])('reads %j', expectGist);

  it.each([
    ['{TRUE#No.#Right!}', 'Right!'],
    ['{F#No.}', ''],
    ['{TRUE##Right!####Since.}', 'Since.'],
    ['{=%100%a#####Since.}', 'Since.'],
  ])('takes the why of %s', async (answers, why) =>
    expect((await first(`Q${answers}`)).why).toBe(why),
  );

  it.each([
    ['{=*Shakespeare*}', 'by William Shakespeare', 'Marlowe'],
    ['{=int*}', 'integer', 'a int'],
    ['{=2\\*3}', '2*3', '2+3'],
    ['{=%100%a\\\\**#}', 'a*b', 'ab'],
  ])('has the wildcards of Moodle in %s', async (answers, ...typed) => {
    const question = await first(`Q${answers}`);
    expect(typed.map((given) => isRight(question, { given }))).toEqual([true, false]);
  });

  it.each([
    ['{~%50%2 ~%50%3 ~%-50%4}', 'all'],
    ['{~%33.33333%2 ~%33.33333%3 ~%33.33333%5}', 'all'],
    ['{=2 =3 ~4}', undefined],
    ['{~%100%2 ~%-100%4}', undefined],
  ])('gives %s the kind %s', async (answers, kind) =>
    expect((await first(`Q${answers}`)).kind).toBe(kind),
  );
});

it.each([
  ...['B. Rome', 'B) rome', '(B)', 'b - Rome', 'B Rome', 'Rome', 'B. The capital'].map((answer) => [
    answer,
    'Q? = Rome ~ Oslo ~ A city',
  ]),
  ['A city', 'Q? = A city ~ Oslo ~ Rome'],
  ['A and B', 'Q? = Oslo = Rome ~ A city'],
  ['B. Oslo', /^1: skipped: .*the letter of one choice, and the words of another/],
  ['A town', /^1: skipped/],
  ['', /^1: skipped/],
])("reads Aiken's ANSWER: %s", (answer, expected) =>
  expectGist(`Q?\nA. Oslo\nB. Rome\nC. A city\nANSWER: ${answer}`, expected),
);

it.each([
  'Q{~x ~y =Both A and B}',
  'Q\nA. x\nB. y\nC. Both A and B\nANSWER: C',
  'question,A,B,C,answer\nQ,x,y,Both A and B,C',
])("keeps the file's order of %j", async (source) =>
  expect((await first(source)).order).toEqual(['x', 'y', 'Both A and B']),
);

it('reads back the JSON of its own questions', async () => {
  const { questions } = await read(
    'A{~%50%x ~%50%y ~z}\n\nB{=*b*}\n\nC{#3,142:0,001}\n\nD{~x ~y =Both A and B}',
  );
  expect(questions).toMatchObject([
    { kind: 'all' },
    { wildcards: true },
    { decimalComma: true },
    {},
  ]);
  expect((await read(JSON.stringify({ questions }))).questions).toEqual(
    questions.map((each) => ({ ...each, weighed: undefined })),
  );
});

describe('HTML', () => {
  const gift = (html, answers = '=a') => `[html]${html.replace(/[=#~:{}]/g, '\\$&')}{${answers}}`;
  const math = (inside) =>
    `<math>${inside.replace(/(?<=^|[> ])(\w|\+)(?=[< ]|$)/g, '<mi>$1</mi>')}</math>`;

  it.each([
    ['2<sup>n+1</sup> 10<sup>-3</sup> e<sup><i>2x</i></sup>', '2^(n+1) 10^-3 e^(2x)'],
    ['x<sup>2</sup>y a<sup>n</sup><i>b</i> 2<sup>2<sup>n</sup></sup>', 'x²y a^(n)b 2^(2^n)'],
    ['101<sub>2</sub> a<sub>n+1</sub> x<sub>i </sub>1<sup>st</sup>', '101₂ a_(n+1) x_i 1st'],
    ['m<span style="vertical-align: super">2</span>', 'm^2'],
    ['Sort<ol><li>a<li><p>b</p></ol><ul><li>c</ul>', 'Sort\n1. a\n2. b\nc'],
    [
      '<ol type="I" start="4"><li>a<ol type="a"><li>b</ol><li value="9">c</ol>',
      'IV. a\na. b\nIX. c',
    ],
    ['<!-- <img src="a"> -->Q<o:p></o:p><style>p {}</style><![endif]>', 'Q'],
    ['<p title="a > b">Q<span style="display: none">no</span></p>', 'Q'],
    [
      '<section><abbr>Is</abbr> x<y, List<Object> or <map>?</section>',
      'Is x<y, List<Object> or <map>?',
    ],
    ['<ruby>猫<rt>ねこ</rt></ruby>', '猫(ねこ)'],
    [math('<mfrac><mrow>x + 1</mrow><msqrt>2</msqrt></mfrac>'), '(x+1)/(√2)'],
    [math('<semantics><msup>x 2</msup><annotation>x^{2}</annotation></semantics>'), 'x^2'],
    [math('1 <mfrac>1 2</mfrac>'), '1 1/2'],
    ['<span style="color: #333">What colour is</span> the sky?', 'What colour is the sky?'],
    ['<p style="color: red">What colour is the sky?</p>', 'What colour is the sky?'],
    [
      '<font color="blue">1.</font> What is the color of the sky?',
      '1. What is the color of the sky?',
    ],
    ['<p>a</p><p>&nbsp;</p><p>b</p>', 'a\n\nb'],
    ['The Red Planet is <font color="red">not</font>', 'The Red Planet is not'],
  ])('%s is %j', (html, text) => expectGist(gift(html), `${text} = a`));

  it.each([
    ['What colour is <span style="color: rgb(255, 0, 0)">this</span>?', /a colour/],
    ['<p style="color:#f00">What colour is this text?</p>', /a colour/],
    ['Name the word in red: I <font color="red">run</font>', /a colour/],
    ['Name it: <span style="color: blue">■</span>', /a colour/],
    ['Define the underlined word: a <u>big</u> dog', /underlining/],
    ['Whose underlined part differs?', /underlining/, '=<u>ch</u>air ~s<u>ch</u>ool'],
    ['It <s>is</s> was', /struck-out/],
    [math('<mtable><mtr>1</mtr></mtable>'), /formula/],
    ['Hear <audio><source src="a.mp3"></audio>', /sound/],
    ['<a href="@@PLUGINFILE@@/a.mp3">Hear</a>', /sound/],
    ['<b>'.repeat(2000), /nested/],
  ])('is skipped in case %#', (html, cause, answers) => expectGist(gift(html, answers), cause));
});
