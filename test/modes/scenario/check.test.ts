import fc from 'fast-check';
import { symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { ScenarioFile } from '../../../src/modes/scenario/file/readScenario.js';
import { escape, fileWith, read } from '../../support/files.js';
import { CORRIDOR, prepareScenario } from '../../support/scenarios.js';
import { runs } from '../../support/runs.js';

const findings = (text) =>
  new ScenarioFile(text)
    .check(undefined, { tas: 0, skills: 3 })
    .diagnostics.map(({ line, column, message }) => `${line}:${column} ${message}`);
const onShow = (action) => `screens:\n  quiz:\n    on-show:\n      - ${action}\n`;
const aliased = (uses) => `screens: { a: { on-show: [&w win${', *w'.repeat(uses)}] } }`;
const bomb = Array.from(
  { length: 9 },
  (_, n) => `k${n}: &a${n} [${Array(9).fill(n ? `*a${n - 1}` : 'x')}]`,
).join('\n');

it.each([
  ['screens: [a\n', /^2:1 broken YAML/],
  ['screens:\n  a: *nothing\n', /^2:6 broken YAML/],
  [bomb, /too many YAML aliases/],
  ['version: 3\nscreens: { a: {} }', /^1:10 .*newer release/],
  ['titel: x\nscreens: { a: {} }', /^1:1 unknown key "titel"; did you mean "title"/],
  ['screens: { [a]: {} }', /a name here must be plain text/],
  ['screens: { a: { shuffle: often } }', /must be true or false/],
  ['title: x', /nothing to play/],
  [onShow('sey: hi'), /^4:9 unknown action "sey"; did you mean "say"/],
  [onShow('sya: hi'), /did you mean "say"/],
  [onShow('say: Find: it'), /^4:14 .*put the text in quotes/],
  ['```yaml\ntitle: x\nscreens: { a: {} }\n', /^1:1 .*copied from; remove it/],
  [onShow('go: qiuz'), /^4:13 unknown screen "qiuz"; did you mean "quiz"/],
  [onShow('go: maze'), /^4:13 there is no maze/],
  [onShow('timer: soon'), /^4:16 "timer" needs a number of seconds/],
  [onShow('win: 3'), /takes no value/],
  [onShow('say: {target}'), /^4:14 this must be text; put it in quotes/],
  [
    `${CORRIDOR}rules:\n  - when: [pickup, pikup]\n    do: [win]`,
    /^5:20 unknown trigger "pikup"; did you mean "pickup"/,
  ],
  [`${CORRIDOR}rules:\n  - { when: enter, at: [1, 2, 1], do: [win] }`, /^5:24 .*outside the maze/],
  ['maze: |\n    1 1 9\n    @   x   %\n', /^3:9 unknown character "x"/],
  [
    'letters: ab\nscreens: { a: { elements: [letter, letter, letter], on-show: [choose-target] } }',
    /^2:44 .*3 letter elements, but only 2/,
  ],
  [
    'words: [ant]\nscreens: { a: { elements: [picture], on-show: [choose-target] } }',
    /only 0 letters in play have a word with a picture/,
  ],
  [
    `screens: { a: { elements: [${Array(10).fill('letter')}], on-show: [choose-target] } }`,
    /at most 9/,
  ],
  [
    'screens: { a: { on-show: [go: b] }, b: { on-show: [go: c] }, c: { on-show: [go: b] } }',
    /for ever: b -> c -> b/,
  ],
  [`screens: { ${Array.from({ length: 1001 }, (_, n) => `s${n}: {}`)} }`, /limit is 1,000/],
  [
    `screens:\n${Array.from({ length: 3000 }, (_, n) => ` s${n}: {}\n`).join('')}]`,
    /^1:1 .*"screens".* 1,000$/,
  ],
  [`rules:\n${'- when: timer\n'.repeat(10_002)}]`, /^10003:3 too many rules; the limit is 10,000/],
  [`screens: ${'['.repeat(10_000)}`, /^1:59 too many lists and maps inside each other/],
  [`screens:\n${'- '.repeat(10_000)}`, /^2:99 too many lists and maps inside each other/],
  [`words: [${'a,'.repeat(500_000)}]`, /too many names, values and marks; the limit is 1,000,000/],
  [`title: |\n a${'\n'.repeat(1_000_000)}`, /^1000001:1 too many lines/],
  [aliased(1001), /too many YAML aliases of "w"; the limit is 1,000/],
  ['screens: &s { a: *s }', /^1:18 broken YAML/],
  ['title: a\nTitle: b\nscreens: { a: {} }', /^2:1 "Title" is here twice/],
  ['start: QUIZ\nscreens: { quiz: {}, Quiz: {} }', /^1:8 unknown screen "QUIZ"/],
  ['clips: ../up\nscreens: { a: {} }', /own folder/],
])('reports mistake %# with its place', (text, error) => {
  expect(findings(text)).toEqual([expect.stringMatching(error)]);
});

it('takes exactly 1,000 aliases of each anchor, and 1,000 screens', () => {
  const screens = Array.from({ length: 1000 }, (_, n) => ` s${n}: {}\n`).join('');
  expect([aliased(1000), `screens:\n${screens} # the end\n`].flatMap(findings)).toEqual([]);
});

it.each([
  ['say: !Hola amigo', 'amigo', /^4:14 "!Hola" .* left out; put the whole text in quotes/],
  ['say: ! amigo', 'amigo', /^4:14 "!" .* left out/],
  ['say: &Hola amigo', 'amigo', /^4:14 "&Hola" .* left out/],
  ['say: You are #1 today', 'You are', /^4:22 "#1" .* left out/],
  ['say: hi\n---\n      - say: more', 'hi', /^5:1 nothing from here on is read.*remove that line/],
  ['say: hi\n...\nmy notes: [', 'hi', /^6:1 nothing from here on is read/],
])('warns of what YAML leaves out of %j, and plays the rest', (action, text, warning) => {
  expect(findings(onShow(action))).toEqual([expect.stringMatching(warning)]);
  expect(prepareScenario(onShow(action)).start().openingEvents).toEqual([{ type: 'say', text }]);
});

it.each(['---\n# nothing more\n', '...\n', 'title: !!int 5 # 1st\n'])(
  'has no warning for %j',
  (end) => {
    expect(findings(`---\n${onShow('win')}${end}`)).toEqual([]);
  },
);

it('reads names in any case', () => {
  const text = `case: upper\nstart: maze\n${CORRIDOR}rules: [{ when: pickup, do: [go: quiz] }]
screens: { quiz: { elements: [letter], on-show: [choose-target] } }`;
  const shouted = text.toUpperCase().replace('{ QUIZ', '{ quiz');
  expect(new ScenarioFile(shouted).scenario).toEqual(new ScenarioFile(text).scenario);
  expect(findings(shouted)).toEqual([]);
});

it('keeps words as they were written, whatever YAML might take them for', () => {
  const { scenario } = new ScenarioFile(
    '\ufeffwords: [no, "null"]\r\nscreens:\r\n  1:\r\n    on-show:\r\n      - say: 007\r\n',
  );
  expect(scenario).toMatchObject({
    words: [{ word: 'no' }, { word: 'null' }],
    screens: [{ name: '1', onShow: [{ value: '007' }] }],
  });
});

it('reads no file outside its own folder, even through a link', () => {
  const outside = fileWith('1 1 6\n@    %\n');
  const folder = dirname(fileWith('', 'inner/x', dirname(outside)));
  symlinkSync(outside, join(folder, 'link.txt'));
  for (const name of ['../file.txt', outside, 'link.txt']) {
    expect(escape(['check', fileWith(`maze: ${name}`, 'a.yaml', folder)])).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/:1:7: error: .*own folder/),
    });
  }
});

it('names the first few of very many stray brackets', () => {
  const found = findings(`screens: { a: {} }\n${'] '.repeat(200)}`);
  expect([found.length, found[0]]).toEqual([20, expect.stringMatching(/^2:1 broken YAML/)]);
});

it('gives placed findings, and never throws, however a file is damaged', () => {
  const sound = read('mazes/tutorial.yaml');
  fc.assert(
    fc.property(
      fc.nat(sound.length),
      fc.nat(30),
      fc.string({ unit: fc.constantFrom(...' \n:-[]{}*&|>!?#a1"'), maxLength: 4 }),
      (at, cut, added) =>
        findings(sound.slice(0, at) + added + sound.slice(at + cut)).every((finding) =>
          /^[1-9]\d*:[1-9]\d* /.test(finding),
        ),
    ),
    { numRuns: runs(150) },
  );
});
