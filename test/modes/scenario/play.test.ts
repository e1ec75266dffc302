import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BUNDLED_WORDS } from '../../../src/modes/letters/bundledWords.js';
import { readChildren } from '../../../src/modes/letters/progress/progress.js';
import { escape, fileWith, jsonLines, read } from '../../support/files.js';
import { Headless } from '../../support/Headless.js';
import { anyKeys, play } from '../../support/mazes.js';
import { CORRIDOR, prepareScenario, said } from '../../support/scenarios.js';

const QUIZ = `${CORRIDOR}
letters: abq
rules:
  - { when: enter, at: [1, 1, 2], do: [go: quiz, say: Stop] }
screens:
  quiz:
    elements: [letter, letter, letter]
    on-show: [choose-target: q, "say": "Find {target}, {sound}, {word}, {other}", timer: 10]
    rules:
      - { when: [target-key, target-click], do: [go: maze, say: Well done, give-skill: 3, appease: 4] }
      - { when: [wrong-key, wrong-click], do: ["say": "That was {typed}"] }
      - { when: wrong-key, once: true, do: [say: Look closely] }
      - { when: timer, do: [highlight-target, hide-wrong] }
`;

function atQuiz() {
  const game = prepareScenario(QUIZ, { skills: 0 }).start();
  return Object.assign(game, { opening: said(game, 'D') });
}

describe('a screen', () => {
  it('is shown after the other actions of its rule, with its blanks filled in', () => {
    const game = atQuiz();
    expect(game.opening).toEqual(['Stop', 'Find Q, kw, queen, {other}']);
    expect(game.state).toMatchObject({ screen: 'quiz', target: 'Q', student: [0, 1] });
    expect(game.state.elements.map(({ text }) => text).sort()).toEqual(['A', 'B', 'Q']);
  });

  it('takes every letter as an answer, Q too, and holds the maze still', () => {
    const game = atQuiz();
    expect([game.isQuit('Q'), said(game, 'dd')]).toEqual([
      false,
      ['That was D', 'Look closely', 'That was D'],
    ]);
    expect(said(game, 'q')).toEqual(['Well done']);
    expect(game.state).toMatchObject({
      screen: 'maze',
      elements: [],
      student: [0, 1],
      held: 3,
      appeased: 4,
      target: 'Q',
    });
    expect([game.isQuit('Q'), play(game, '~DDDDDD')]).toEqual([true, ['no-timer', 'escaped']]);
  });

  it('takes a number as a click, and gives hints when its timer runs out', () => {
    const game = atQuiz();
    expect(play(game, '~~4')).toEqual(['no-timer', 'unknown-key']);
    const { elements } = game.state;
    const numberOf = (test) => String(elements.findIndex(test) + 1);
    expect(game.step(numberOf(({ hidden }) => hidden)).accepted).toBe(false);
    const wrong = numberOf(({ text }) => /[AB]/.test(text));
    expect(said(game, wrong + numberOf(({ highlighted }) => highlighted))).toEqual([
      `That was ${elements[wrong - 1].text}`,
      'Well done',
    ]);
  });

  it.each([
    [false, 1],
    [true, 2],
  ])('matches the nth word and picture, unless shuffle is %s', (shuffle, kinds) => {
    const text = `screens: { a: { shuffle: ${shuffle}, elements: [word, word, word, picture, picture, picture], on-show: [choose-target] } }`;
    const matches = Array.from({ length: 30 }, (_, seed) => {
      const { elements, target } = prepareScenario(text, {}, `${seed}`).start().state;
      const [words, pictures] = [elements.slice(0, 3), elements.slice(3)].map((row) =>
        row.map((element) => element.text),
      );
      expect(words.toSorted()).toEqual(pictures.toSorted());
      expect([
        new Set(words).size,
        words.filter((word) => word[0] === target.toLowerCase()).length,
      ]).toEqual([3, 1]);
      return words.join() === pictures.join();
    });
    expect([matches.includes(true), new Set(matches).size]).toEqual([true, kinds]);
  });
});

it('keeps the target from screen to screen, in the chosen case, and can be won without a maze', () => {
  const game = prepareScenario(
    'case: lower\nscreens: { a: { on-show: [choose-target: B, go: b] }, b: { elements: [picture], rules: [{ when: target-key, do: [win] }] } }',
  ).start();
  expect(game.state).toMatchObject({
    level: null,
    student: null,
    screen: 'b',
    target: 'b',
    elements: [{ show: 'picture', text: 'boat' }],
  });
  expect([play(game, 'xB'), game.outcome]).toEqual([['escaped'], 'escaped']);
});

it('asks for all 26 letters in letters.yaml, or for those of one category', () => {
  const targets = (options) => {
    const game = prepareScenario(
      read('mazes/letters.yaml').replace('round: 9', ''),
      options,
    ).start();
    return [
      ...new Set(
        Array.from({ length: 400 }, () => (game.step(game.state.target), game.state.target)),
      ),
    ]
      .sort()
      .join('');
  };
  expect([targets({}), targets({ category: 'food' })]).toEqual([
    'ABCDEFGHIJKLMNOPQRSTUVWXYZ',
    'AEGJ',
  ]);
  expect(BUNDLED_WORDS.filter(({ picture }) => /^[ -~\n]{40,}$/.test(picture))).toHaveLength(26);
});

it('leaves the chance of its maze as the classic game has it, and goes on from any snapshot', () => {
  const opening = (args) => jsonLines(escape([...args, '--seed', '7', '--json']).stdout)[0];
  expect(opening(['pop-quiz.yaml']).tas).toEqual(opening(['quad.txt']).tas);
  const prepared = prepareScenario(read('mazes/pop-quiz.yaml'), { tas: 2, skills: 60 });
  fc.assert(
    fc.property(anyKeys('WWADD123~B', 60), anyKeys('WASD123~', 60), (first, rest) => {
      const [original, restored] = [prepared.start(), prepared.start()];
      play(original, first);
      restored.restore(JSON.parse(JSON.stringify(original.snapshot())));
      expect([said(restored, rest), restored.snapshot()]).toEqual([
        said(original, rest),
        original.snapshot(),
      ]);
    }),
  );
});

it('plays over a pipe, and is recorded whole, with the maze that it names', () => {
  const file = fileWith(
    'maze: sub/halls.txt\nstart: a\nscreens: { a: { elements: [picture], on-show: [choose-target: c, say: "Hi\\e[2J"], rules: [{ when: target-click, do: [go: maze] }] } }',
    'quiz.yaml',
  );
  const maze = fileWith('1 1 6\n@    %\n', 'sub/halls.txt', file.replace(/quiz.yaml$/, ''));
  const { stdout } = escape(
    [file, '--tas', '0', '--seed', '1', '--record', `${file}.json`],
    'q1dddd',
  );
  expect(stdout).toMatch(
    /^1\. picture\n[^]+=\( {2}Y {2}\)=[^]+\nScreen a {2}Turn 0\nHi\\x1b\[2J\n\n[^]+Result: escaped after 6 turns/,
  );
  expect(jsonLines(escape([file, '--json']).stdout)[0]).toMatchObject({
    mode: 'scenario',
    events: [{ type: 'say', text: 'Hi\x1b[2J' }],
  });
  fileWith('changed', 'halls.txt', maze.replace(/halls.txt$/, ''));
  expect(escape(['replay', `${file}.json`])).toMatchObject({ status: 0, stdout });
});

it('runs its timer by the clock in a terminal, takes clicks, and keeps the letter scores', async () => {
  const ui = await Headless.playing(
    prepareScenario(QUIZ.replace('timer: 10', 'timer: 0.05'), { skills: 0, player: 'Ann' }),
  );
  ui.type('d');
  ui.press('escape');
  await new Promise((resolve) => setTimeout(resolve, 150));
  expect(ui.game.toRecording().keys).toBe('D');
  ui.press('escape');
  await ui.shows('>>');
  ui.squeeze();
  ui.type('a');
  ui.click('>>');
  expect(ui.text).toContain('Well done');
  await ui.app.save();
  expect(readChildren(ui.files)[0].languages.en.q).toMatchObject({
    unaided: 0,
    helped: 0,
    missed: 1,
  });
});
