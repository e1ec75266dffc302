// The rules of version 2: any alphabet, first tries, weights, rounds and matching.
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { glyphOf } from '../../../src/ui/draw/glyphs.js';
import { escape, fileWith, jsonLines, read, ROOT, scratch } from '../../support/files.js';
import { prepareScenario } from '../../support/scenarios.js';

const RULES = `rules:
      - { when: [target-key, target-click], do: [say: Yes, go: ask] }
      - { when: timer, do: [highlight-target] }`;
const gameOf = (head, elements = '[letter, letter]', target = '') =>
  `version: 2\n${head}\nscreens:\n  ask:\n    elements: ${elements}\n    on-show: [choose-target: "${target}", timer: 5]\n    ${RULES}`;
const start = (text, options) => prepareScenario(text, options).start();
const isRight = (game, key) => game.step(key).events.length > 0;

describe('any alphabet', () => {
  it.each([
    ['abcñ', 'ñ', ['ñ', 'Ñ', 'n\u0303', 'N\u0303'], ['n']],
    ['abcn', 'n', ['ñ', 'n'], ['b']],
    ['АБВГ', 'б', ['б', 'Б'], ['b', 'в']],
    ['ийе', 'й', ['й', 'И\u0306'], ['и']],
    ['αβσ', 'σ', ['ς', 'Σ', 'σ'], ['α']],
    ['ıi', 'ı', ['ı'], ['i']],
    ['sß', 'ß', ['ß'], ['s']],
  ])('in %s, %s is answered by %j and not by %j', (letters, target, right, wrong) => {
    const game = start(gameOf(`letters: ${letters.normalize('NFD')}`, undefined, target));
    expect([...right, ...wrong].filter((key) => isRight(game, key))).toEqual(right);
  });

  it('takes an accent that is piped after its letter, and replays it', () => {
    const [file, out] = [
      fileWith(gameOf('letters: nñ', undefined, 'ñ'), 'a.yaml'),
      join(scratch(), 'r.json'),
    ];
    const turns = jsonLines(
      escape([file, '--json', '--seed', '1', '--record', out], 'n\u0303n').stdout,
    ).slice(1, -1);
    expect([
      turns.map(({ key, events }) => [key, events.length]),
      escape(['replay', out]).status,
    ]).toEqual([
      [
        ['ñ', 1],
        ['N', 0],
      ],
      0,
    ]);
  });

  it('gives école to e, and shows words in the case that is asked for', () => {
    const shown = (letterCase) =>
      start(gameOf(`language: fr\ncase: ${letterCase}\nwords: [éCole]`, '[word]')).state;
    expect(
      ['upper', 'lower', 'capitalized']
        .map(shown)
        .map(({ target, elements }) => target + elements[0].text),
    ).toEqual(['EÉCOLE', 'eécole', 'EÉcole']);
    expect(
      start(
        'case: upper\nwords: [ant]\nscreens: { a: { elements: [word], on-show: [choose-target] } }',
      ).state.elements[0].text,
    ).toBe('ant');
  });

  it("says a letter's own name and sound", () => {
    const text =
      'language: el\nletters: β\npronounce: { β: { name: βήτα, sound: vvv, phonemes: "v:" } }\nscreens: { a: { on-show: [choose-target, say: "{target} {sound}"] } }';
    expect(start(text).view.cues.speech[0]).toMatchObject({
      text: 'Β vvv',
      parts: [{}, { spelling: 'βήτα' }, {}, { phonemes: 'v:' }, {}],
    });
  });

  it.each(['letters', 'letters-es', 'letters-ru'])(
    '%s has big letters for all that it shows, and never two that sound alike by their sound',
    (name) => {
      const prepared = prepareScenario(read(`mazes/${name}.yaml`).replace('round: 9', ''));
      const { letters, words } = prepared.scenario;
      const all = [
        ...letters,
        ...words.flatMap(({ word }) => [...word]),
        ...'αβγδεζηθικλμνξοπρστυφχψωάé',
      ];
      expect(
        all.flatMap((each) => [each, each.toUpperCase()]).filter((each) => !glyphOf(each)),
      ).toEqual([]);
      const game = prepared.start();
      for (let turn = 0; turn < 900; turn++) {
        const { screen, target, elements } = game.state;
        const texts = elements.map(({ text }) => text);
        if (screen === 'sound')
          expect([
            target,
            /[HЪЬ]/.test(target) && name !== 'letters',
            'CK'.includes(target) && texts.includes('C') && texts.includes('K'),
          ]).toEqual([target, false, false]);
        game.step(target);
      }
    },
  );
});

describe('a first try', () => {
  const tries = (text, keys) => {
    const game = start(text);
    return [...keys].flatMap((key) => (game.step(key), game.view.cues.firstTry ?? []));
  };

  it('is unaided, helped or missed, and counts once', () => {
    expect(tries(gameOf('letters: bd', undefined, 'b'), 'b~bddpb')).toEqual([
      { letter: 'b', result: 'unaided' },
      { letter: 'b', result: 'helped' },
      { letter: 'b', result: 'missed', given: 'd' },
    ]);
  });

  it('is helped where there was nothing to get wrong', () => {
    const asked = '[{ show: letter, question: true }, picture, picture]';
    expect([
      ...tries(gameOf('', '[letter]'), '1'),
      ...tries(gameOf('', asked, 'b'), 'b'),
    ]).toMatchObject(Array(2).fill({ result: 'helped' }));
  });

  it('is helped once the answer has been said', () => {
    expect(
      tries(
        gameOf('letters: bd', undefined, 'b').replace('highlight-target', 'say: "It is {target}"'),
        '~b',
      ),
    ).toMatchObject([{ result: 'helped' }]);
  });

  it("is never a click on the question's own picture, which version 1 still takes for right", () => {
    const text = gameOf('letters: bd', '[word, word, picture]', 'b');
    expect([start(text).step('3').accepted, start(text).state.elements[2]]).toEqual([
      false,
      { show: 'picture', text: 'boat', question: true },
    ]);
    expect([
      isRight(start(text.replace('version: 2', '')), '3'),
      tries(text.replace('version: 2', ''), '3'),
    ]).toEqual([true, []]);
  });
});

it('ends a round with its reward, and asks no further question', () => {
  const game = start(gameOf('letters: bd\nround: 2\nreward: Bravo'));
  game.step(game.state.target);
  expect([
    game.step(game.state.target).events.map(({ type, text }) => text ?? type),
    game.outcome,
  ]).toEqual([['Yes', 'Bravo', 'escaped'], 'escaped']);
});

it('is matched pair by pair, from either side, to the end of the round', () => {
  const game = start(read('mazes/matching.yaml'));
  const numberOf = (show, text) =>
    String(game.state.elements.findIndex((each) => each.show === show && each.text === text) + 1);
  for (let screen = 0; screen < 4; screen++) {
    const [a, b, c] = game.state.elements.map(({ text }) => text);
    const said = [
      ['picture', a],
      ['word', b],
      ['word', a],
      ['word', b],
      ['picture', b],
    ].flatMap((pick) => game.step(numberOf(...pick)).events.map(({ text }) => text));
    expect([
      said,
      game.legalKeys().filter((key) => key !== '~').length,
      game.step(numberOf('word', a)).accepted,
    ]).toEqual([['Not that one. Try another.', `Yes, ${a}!`, `Yes, ${b}!`], 2, false]);
    game.step(c[0]);
    game.step(numberOf('picture', c));
  }
  expect(game.outcome).toBe('escaped');
});

describe("a child's progress", () => {
  const file = () => fileWith(gameOf('letters: abcd', undefined, 'b'), 'b.yaml');
  const progress = () => JSON.parse(escape(['progress', '--json']).stdout).players;

  it('is kept by child and by language, and a script touches it only with --player', () => {
    escape([file()], 'bdb');
    expect(progress()).toEqual([]);
    escape([file(), '--player', 'Ann'], 'dbdbdb~bbb');
    escape([fileWith(gameOf('language: es', undefined, 'b'), 'es.yaml'), '--player', 'ann'], 'b');
    escape([file(), '--player', 'Bo'], 'b');
    expect(progress()).toMatchObject([
      {
        name: 'Ann',
        languages: [
          {
            language: 'en',
            letters: [
              { letter: 'b', unaided: 2, helped: 1, missed: 3, share: 1 / 3, trend: 'rising' },
            ],
            confused: [{ letters: ['b', 'd'], times: 3 }],
          },
          { language: 'es', letters: [{ unaided: 1 }] },
        ],
      },
      { name: 'Bo' },
    ]);
    expect(escape(['progress', '--player', 'Ann']).stdout).toMatch(
      /b {2}- +- +33% 2\/1\/3 rising\n {2}Confused: b and d \(3 times\)/,
    );
  });

  it('brings weak letters up more often, by weights that the recording keeps', () => {
    escape([file(), '--player', 'Ann'], 'db'.repeat(20));
    escape(
      [fileWith(gameOf('letters: abcd', undefined, 'a'), 'a.yaml'), '--player', 'Ann'],
      'a'.repeat(20),
    );
    const [any, out] = [fileWith(gameOf('letters: abcd'), 'any.yaml'), join(scratch(), 'r.json')];
    const [{ options }] = jsonLines(
      escape([any, '--player', 'Ann', '--json', '--record', out], 'abcd'.repeat(30)).stdout,
    );
    expect([options.weights, escape(['replay', out]).status]).toEqual([
      { a: 1, b: 9, c: 5, d: 5 },
      0,
    ]);
    expect(jsonLines(escape([any, '--json']).stdout)[0].options.weights).toBeUndefined();
    const game = start(read(any), options);
    const asked = Array.from(
      { length: 400 },
      () => (game.step(game.state.target), game.state.target),
    ).join('');
    expect(asked.split('B').length).toBeGreaterThan(3 * asked.split('A').length);
  });

  it("begins, for the first child, with the first release's scores", () => {
    const home = process.env.ESCAPE_HOME;
    fileWith(read('test/fixtures/v1/letters.json'), 'letters.json', home);
    const first = {
      languages: [{ letters: [{ letter: 'b', earlier: { right: 2, answers: 3 } }] }],
    };
    expect(progress()).toMatchObject([{ name: 'Player 1', ...first }]);
    for (const name of ['Ann', 'Bo']) escape([file(), '--player', name], 'b');
    expect(progress()).toMatchObject([
      { name: 'Ann', ...first },
      { languages: [{ letters: [{ earlier: null }] }] },
    ]);
    copyFileSync(join(ROOT, 'test/fixtures/v1/progress.json'), join(home, 'progress.json'));
    expect(progress()).toMatchObject([
      { name: 'Zoë', languages: [{ letters: [{ letter: 'ñ', share: 0.5 }] }, first.languages[0]] },
    ]);
  });
});

it.each([
  [
    gameOf('letters: ab\nwords: [ant, bee, Ñu]'),
    /3:19: warning: "Ñu" begins with "n", which is not in play/,
  ],
  [
    `${gameOf('letters: ab')}\n      - { when: target-key, do: [go: end] }\n  end: {}`,
    /8:9: warning: on "target-key" .*"ask".*"end"; only the last/,
  ],
  [
    `${gameOf('letters: αβ')}\n      - { when: wrong-key, do: [say: "{sound}"] }`,
    /warning: the sound of α and β is not known/,
  ],
  [gameOf('language: --help'), /error: a language is named by its code/],
  [
    gameOf('letters: ab\npronounce: { a: { phonemes: "a]] [[" } }'),
    /error: these must be espeak-ng's phonemes/,
  ],
  [gameOf('words: [{ word: ant, drawing: aple }, bee]'), /did you mean "apple"/],
  [gameOf('round: 0'), /error: a round has/],
  [gameOf('', '[word, word, picture]\n    match: true'), /error: matching needs/],
])('is checked (%#)', (text, finding) =>
  expect(escape(['check', fileWith(text, 'a.yaml')]).stdout).toMatch(finding),
);
