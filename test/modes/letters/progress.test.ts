// What a child's tries come to: names and sounds apart, too few tries, and what to practise.
import { describe, expect, it } from 'vitest';
import { childNamed, readChildren, withTry } from '../../../src/modes/letters/progress/progress.js';
import { figuresApart, practiceOf } from '../../../src/modes/letters/progress/progressFigures.js';
import { ProgressLedger } from '../../../src/modes/letters/progress/ProgressLedger.js';
import { escape, fileWith, read } from '../../support/files.js';
import { MemoryFiles } from '../../support/MemoryFiles.js';
import { prepareScenario } from '../../support/scenarios.js';

const RESULTS = { u: 'unaided', h: 'helped', m: 'missed' };

/** The scores after some tries, each list written as "b name uum". */
function scoresAfter(...lists) {
  let { child } = childNamed([], 'Ann');
  for (const [letter, by, results] of lists.map((list) => list.split(' '))) {
    for (const result of results)
      child = withTry(child, 'en', {
        letter,
        by: by === 'other' ? undefined : by,
        result: RESULTS[result],
      });
  }
  return child.languages.en;
}

it.each(['letters', 'letters-es', 'letters-ru'])(
  'tells a child who knows every name and no sound, in %s',
  (name) => {
    const text = read(`mazes/${name}.yaml`).replace(/round: 9/, '');
    const [game, files] = [prepareScenario(text).start(), new MemoryFiles()];
    const ledger = new ProgressLedger(files, expect.fail, { player: 'Ann', language: 'xx' });
    for (let question = 0; question < 90; question++) {
      const { screen, target, elements } = game.state;
      const wrong = String(elements.findIndex(({ text }) => text !== target) + 1);
      for (const key of screen === 'sound' ? [wrong, target] : [target]) {
        game.step(key);
        ledger.note({ game });
      }
    }
    ledger.flush();
    const scores = readChildren(files)[0].languages.xx;
    const sum = (kind, result) =>
      Object.values(scores).reduce((total, score) => total + figuresApart(score)[kind][result], 0);
    expect(
      ['name', 'sound', 'other'].map((kind) => [sum(kind, 'unaided'), sum(kind, 'missed')]),
    ).toEqual([
      [30, 0],
      [0, 30],
      [30, 0],
    ]);
    expect(practiceOf(scores).map(({ weak }) => weak.includes('sound'))).toEqual([
      true,
      true,
      true,
    ]);
  },
);

it.each([
  ['letter', '[choose-target: b, say: "{target} says {sound}"]', 'name'],
  ['letter', '[say: "Not {target}", choose-target: b, say: "Find {sound}"]', 'sound'],
  ['letter', '[choose-target: b, say: "What does {word} begin with?"]', undefined],
  ['picture', '[choose-target: b, say: "What begins with {target}?"]', undefined],
])('takes a pick of a %s after %s for a try by %s', (kind, actions, by) => {
  const screen = `{ elements: [${kind}, ${kind}], on-show: ${actions} }`;
  const game = prepareScenario(`version: 2\nscreens: { a: ${screen} }`).start();
  game.step('1');
  expect(game.view.cues.firstTry).toMatchObject({ letter: 'b', by });
});

describe('the letters to practise', () => {
  it('are the three weakest, by the weaker of name and sound', () => {
    const scores = scoresAfter(
      'a name u',
      'b name uuuuuuuuuu',
      'b sound mmm',
      'c name mmmmm',
      'c sound mmmm',
      'd other mum',
      'e name hhhhhhhh',
    );
    expect(practiceOf(scores)).toEqual([
      { letter: 'c', weak: ['name', 'sound'] },
      { letter: 'b', weak: ['sound'] },
      { letter: 'd', weak: [] },
    ]);
  });

  it('leave out what is known now, however it began', () => {
    const scores = scoresAfter(`a sound ${'m'.repeat(30)}${'u'.repeat(16)}`, 'b name uuu');
    expect(practiceOf(scores)).toEqual([]);
  });
});

describe('the command', () => {
  const stored = (fixture, name = 'progress.json') =>
    fileWith(read(`test/fixtures/${fixture}`), name, process.env.ESCAPE_HOME);

  it("prints the manual's example, where one lucky key gets no bar", () => {
    stored('v2/progress.json');
    const [, example] = /```text\n(Ann[^`]*)```/.exec(read('docs/letters.md'));
    expect(escape(['progress']).stdout).toContain(example);
    expect(JSON.parse(escape(['progress', '--json']).stdout).players[0].languages).toMatchObject([
      {
        letters: [
          { share: 9 / 13, name: { share: 1 }, sound: { share: 0.25 }, other: { helped: 1 } },
          { tooFew: true, name: { tooFew: true }, sound: { share: null } },
        ],
        practise: [{ letter: 'b', weak: ['sound'] }, { letter: 'm' }],
      },
    ]);
  });

  it('goes on from version 1, whose tries are of no known kind', () => {
    stored('v1/progress.json');
    const asks = 'screens: { a: { elements: [letter], on-show: [choose-target, say: "{sound}"] } }';
    escape([fileWith(`language: es\nletters: ñ\n${asks}`, 'a.yaml'), '--player', 'Zoë'], 'ñ');
    expect(escape(['progress']).stdout).toMatch(
      /ñ {2}- +too few tries 1\/0\/0 {2}50% 4\/1\/3\n.*n and ñ[^]*counted: 2 of 3\n.*next: b\n/,
    );
  });
});
