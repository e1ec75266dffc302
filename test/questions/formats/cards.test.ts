// Flash cards, with whichever separators their owner chose.
import { expect, it } from 'vitest';
import { modeOfFile } from '../../../src/catalog/modes.js';
import { expectGist, gist, read } from '../readings.js';

const cardsOf = async (source) =>
  (await read(source)).questions.map(({ text, answers }) => [text, answers[0]]);

it('reads any pair of separators', async () => {
  const cards = [
    ['cat', 'chat'],
    ['ice cream', 'glace'],
    ['big', 'grand'],
  ];
  for (const sides of [
    '\t',
    ',',
    '::',
    ':::',
    '---',
    ' --- ',
    '-',
    ' => ',
    '=',
    '|',
    '@@',
    ' → ',
    '/',
  ])
    for (const between of ['\n', ';', '\n\n', '##', ' ; ', '\n***\n'])
      for (const end of ['', between]) {
        const text = cards.map((card) => card.join(sides)).join(between) + end;
        expect(await cardsOf(text), JSON.stringify(text)).toEqual(cards);
        expect(modeOfFile('cards.txt', text).name, JSON.stringify(text)).toBe('quiz');
      }
});

it.each([
  ['# Exported: today\n# Source: me\ngato\tcat\n#\thash', ['gato', 'cat'], ['#', 'hash']],
  ['# - hash\n& - and', ['#', 'hash'], ['&', 'and']],
  ['big - large, huge', ['big', 'large, huge']],
  ['big - large; huge\nwee - tiny; small', ['big', 'large; huge'], ['wee', 'tiny; small']],
  ['big --- large, huge;wee --- tiny, small', ['big', 'large, huge'], ['wee', 'tiny, small']],
  ['half - 0,5\ntenth - 0,1', ['half', '0,5'], ['tenth', '0,1']],
  ['5 - 3,2\n9 - 1,8', ['5 - 3', '2'], ['9 - 1', '8']],
  ['5 - 3, 2\n9 - 1, 8', ['5 - 3', '2'], ['9 - 1', '8']],
  ['ice-cream, glace\nwell-off, aisé', ['ice-cream', 'glace'], ['well-off', 'aisé']],
  ['City: Peru, Lima\nCity: Cuba, Havana', ['City: Peru', 'Lima'], ['City: Cuba', 'Havana']],
  ['cat\nchat\n\ndog\nchien', ['cat', 'chat'], ['dog', 'chien']],
  ['say\t"hi"\n"a" + b\t"one\ntwo"\n', ['say', '"hi"'], ['"a" + b', 'one\ntwo']],
  ['inch\t1"\n"open\tshut', ['inch', '1"'], ['"open', 'shut']],
  ['#separator:tab\nsharp\t"C#"', ['sharp', 'C#']],
  ['cat\tchat\nfélin, m\ndog\tchien\nm', ['cat', 'chat\nfélin, m'], ['dog', 'chien\nm']],
  ['a::one\nuno\n\nb::two\ndos', ['a', 'one\nuno'], ['b', 'two\ndos']],
  ['a::one\nuno;b::two;c::three', ['a', 'one\nuno'], ['b', 'two'], ['c', 'three']],
  ['a\tb\nUnit 2\nc\td\ne\tf', ['a', 'b'], ['c', 'd'], ['e', 'f']],
  ['cat - chat\ndog – chien\nox\xa0-\xa0bœuf', ['cat', 'chat'], ['dog', 'chien'], ['ox', 'bœuf']],
  ['```tsv\na\tb\nc\td\n```\n', ['a', 'b'], ['c', 'd']],
  ['sur/de = on/of', ['sur/de', 'on/of']],
  ['Well, who?|Me, sir', ['Well, who?', 'Me, sir']],
  ['cat::chat;dog::chien', ['cat', 'chat'], ['dog', 'chien']],
  ['cat::chat,dog::chien', ['cat', 'chat'], ['dog', 'chien']],
  ['x<sup>2</sup>\tsquare', ['x^2', 'square']],
])('reads %j', async (text, ...cards) => expect(await cardsOf(text)).toEqual(cards));

it.each([
  'Spanish\tEnglish',
  'Español\tInglés',
  'Deutsch\tEnglisch',
  'Spanish word\tMeaning',
  'Frage\tAntwort',
  'Country\tCapital',
  'Week 3\nTerms\tDefinitions',
])('leaves out the headings %j', async (headings) =>
  expect(await cardsOf(`${headings}\ngato\tcat\nperro\tdog`)).toEqual([
    ['gato', 'cat'],
    ['perro', 'dog'],
  ]),
);

it.each(['Spanish\tespañol', 'word\tpalabra', 'Spain\tSpanish'])(
  'keeps the first card %j',
  async (card) => expect(await cardsOf(`${card}\ngato\tcat`)).toHaveLength(2),
);

it('says which line it took for more of a back', async () =>
  expect((await gist('a\tb\nc\nd\te')).at(-1)).toMatch(/^2: .*more of the back above/));

it('skips a card whose sound is the question', () =>
  expectGist(
    [
      'What is this? [sound:1.mp3]\tcat',
      '[sound:2.mp3]\tdog',
      'Bird [sound:3.mp3]\twren',
      'Bird [sound:4.mp3]\tcrow',
      'cow\t[sound:5.mp3]',
      'pig\tcochon[sound:6.mp3]',
    ].join('\n'),
    'pig = cochon',
    ...[1, 2, 3, 4, 5].map((line) => `${line}: skipped: it needs a picture or a sound`),
  ));
