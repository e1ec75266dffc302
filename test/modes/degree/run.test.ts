// A run: lives, the bell, doors, the Instructor's fee, and what a recording of it carries.
import { expect, it, vi } from 'vitest';
import { prepareGame } from '../../../src/catalog/modes.js';
import { Campus } from '../../../src/modes/degree/floors/Campus.js';
import { Survey } from '../../../src/modes/rooms/Survey.js';
import { readStandings, keepRecord } from '../../../src/recording/records.js';
import { recordLines } from '../../../src/recording/recordText.js';
import { degreeRules } from '../../../src/modes/degree/rules.js';
import { Recorder } from '../../../src/recording/Recorder.js';
import { resume } from '../../../src/recording/resume.js';
import { degreeOf, inputsIn, planOf, specOn } from '../../support/degrees.js';
import { inlineWorkers } from '../../support/Headless.js';
import { MemoryFiles } from '../../support/MemoryFiles.js';

const runOn = async (...spec) => (await prepareGame(specOn(...spec))).start();
const play = (game, keys) => inputsIn(keys).flatMap((input) => game.step(input).events);
const typesOf = (events) => events.map(({ type }) => type);

it('retakes a depth on a fresh floor in the turn of a catch, with the hand that it came with', async () => {
  const run = await runOn({ '0.0.0': planOf('@$......C^') });
  play(run, 'D{sleep}');
  expect(run.state).toMatchObject({ hand: ['swap', 'goto'], lives: 3 });
  expect(typesOf(play(run, '....DDD')).slice(-2)).toEqual(['caught', 'floor']);
  expect(run.state).toMatchObject({
    lives: 2,
    level: 0,
    map: ['@$^'],
    hand: ['sleep', 'swap'],
    student: [0, 0],
  });
});

it('rings the bell when no turn is left, and lets the last turn climb', async () => {
  const floors = { '0.0.0': planOf('@^', { bell: 1 }) };
  const [late, timely] = [await runOn(floors), await runOn(floors)];
  expect(late.state.bell).toBe(5);
  expect(typesOf(play(late, '....D'))).toEqual(['bell', 'floor']);
  expect(typesOf(play(timely, '...DU'))).toEqual(['climb']);
});

it('ends after three lives', async () => {
  const run = await runOn();
  expect(typesOf(play(run, 'RRRR'))).toEqual([
    'gave-up',
    'floor',
    'gave-up',
    'floor',
    'gave-up',
    'defeated',
    'game-over',
  ]);
  expect([run.outcome, run.state.legal]).toEqual(['defeated', []]);
});

it('takes only a digit at the doors, and gives a habit at the ladder behind its door', async () => {
  const run = await runOn({}, { offers: { 1.1: { tas: [], cards: [], habit: 'thrifty' } } });
  expect(typesOf(play(run, 'DDU D 3'))).toEqual([
    'pickup',
    'climb',
    'choose-first',
    'choose-first',
  ]);
  expect(run.state).toMatchObject({
    legal: ['1', '2'],
    offers: [{ tas: ['chaser'] }, { habit: 'thrifty' }],
  });
  play(run, '2');
  expect(run.state).toMatchObject({ level: 1, habits: ['punctual'], bell: 34 });
  play(run, 'DDU1');
  expect(run.state).toMatchObject({ level: 2, habits: ['punctual', 'thrifty'], bell: 44 });
});

it('deals a scavenger a card, once', async () => {
  const run = await runOn(
    { '0.0.0': planOf('@^') },
    { options: { year: 6 }, offers: { '0.0': { tas: [], cards: [], habit: 'scavenger' } } },
  );
  play(run, 'DU1R');
  expect(run.state.hand).toEqual(['goto']);
});

it('scores each card in the hand at each ladder, and none on a floor that is lost', async () => {
  const run = await runOn();
  const floors = ['DR', 'DDU1', '{sleep}DDU1', 'DDU1'];
  expect(floors.map((keys) => play(run, keys) && run.state.score)).toEqual([0, 3, 6, 10]);
});

it('gives the Instructor three cards by choice, and scores the rest', async () => {
  const run = await runOn();
  expect(typesOf(play(run, `${'DDU1'.repeat(4)}DDDD`)).at(-1)).toBe('office-hours');
  expect(run.state).toMatchObject({ level: 4, owed: 3, instructor: [0, 5], legal: [...'12345'] });
  expect(play(run, '531').at(-1)).toEqual({ type: 'term', term: 0, scored: 2 });
  expect([run.state.hand, run.tally]).toEqual([
    ['swap', 'goto'],
    { catches: 0, failures: 0, depth: 5, score: 19 },
  ]);
});

it.each([
  ['Z', 'unknown-key'],
  ['P', 'unknown-key'],
  ['{swap}', 'unknown-key'],
  ['{goto D}', 'no-card'],
  ['{swap D}', 'no-target'],
  ['U', 'no-ladder'],
  ['W', 'blocked'],
])('refuses %s, and takes no turn', async (input, type) => {
  const run = await runOn();
  expect([run.step(input), run.turn]).toEqual([{ accepted: false, events: [{ type }] }, 0]);
});

it.each(['{swap D}', '{SWAP d}', '{ Swap  right }', '{swap, D}'])(
  'reads %s as one card',
  async (input) => {
    const run = await runOn({ '0.0.0': planOf('@..C^') });
    expect([run.step(input).accepted, run.inputs]).toEqual([true, ['{swap D}']]);
  },
);

it('replays the floors that a recording carries, and runs no search', async () => {
  const recorder = new Recorder(await degreeOf('7'));
  play(
    recorder,
    `R${recorder.prepared.start().campus.floorAt({ depth: 0, door: 0, retake: 1 }).proof}2.`,
  );
  const searching = vi.spyOn(Survey.prototype, 'bestFrom');
  const again = await resume(JSON.parse(JSON.stringify(recorder.toRecording())));
  expect([again.state, again.state.level, searching.mock.calls]).toEqual([recorder.state, 1, []]);
  searching.mockRestore();
});

it.each([
  ['no JSON', '{'],
  [
    'an unknown card',
    JSON.stringify({ offers: {}, floors: { '0.0.0': planOf('@$^', { cards: ['jump'] }) } }),
  ],
  ['no start', JSON.stringify({ offers: {}, floors: { '0.0.0': planOf('..^') } })],
  ['no rows', JSON.stringify({ offers: {}, floors: { '0.0.0': planOf('') } })],
  ['ragged rows', JSON.stringify({ offers: {}, floors: { '0.0.0': planOf('@.^ .. ....') } })],
])('refuses carried floors with %s', (_, source) => {
  expect(() => new Campus({ seed: '7', year: 1, habit: 'punctual' }, source)).toThrow(
    'its floors are damaged',
  );
});

it("makes a missing floor by its seed's own offer, and not by an impossible one from a file", () => {
  const [enrolment, place] = [
    { seed: '7', year: 1, habit: 'punctual' },
    { depth: 4, door: 0, retake: 0 },
  ];
  const source = JSON.stringify({ offers: { '4.0': { tas: [], cards: [] } }, floors: {} });
  expect(new Campus(enrolment, source).floorAt(place)).toEqual(
    new Campus(enrolment).floorAt(place),
  );
});

it("ranks runs by depth, score and turns, and only on their seed's floors", async () => {
  const files = new MemoryFiles();
  const keep = async (name, prepared, keysOf) => {
    const recorder = new Recorder(await prepared);
    play(recorder, keysOf(recorder.game.room.plan.proof));
    keepRecord(files, recorder.toRecording(), name);
  };
  await keep('slow', degreeOf('7'), () => '.RRR');
  await keep('deep', degreeOf('8'), (proof) => `${proof}1RRR`);
  await keep('quick', degreeOf('9'), () => 'RRR');
  await keep('forged', prepareGame(specOn()), () => 'DDU1DDU1RRR');
  await keep('unfinished', degreeOf('8'), (proof) => `${proof}1`);
  const { tables } = await readStandings({ files, workers: inlineWorkers });
  expect(tables).toMatchObject([
    [
      { rank: 1, recording: { name: 'deep' } },
      { rank: 2, recording: { name: 'quick' } },
      { rank: 3, recording: { name: 'slow' } },
      { rank: undefined, unranked: "not its seed's floors" },
      { rank: undefined, unranked: 'fails verification' },
    ],
  ]);
  expect(recordLines(tables[0]).slice(0, 3).join('\n')).toMatch(
    /Depth Score Turns.*\n.*\n 2 +quick +0 +0 +3 /,
  );
});

it('says that a proctor sees, that a chaser is stuck, and where the Instructor is next', async () => {
  const seen = await runOn({ '0.0.0': planOf('@.^ ... ... .N.') });
  expect(play(seen, 'D').map(degreeRules.describe)).toContain('Caught: the proctor sees you.');
  const walled = await runOn({ '0.0.0': planOf('@.^#C') });
  expect(walled.view.grid.landmarks().at(-1).detail()).toBe('stuck while you stay here');
  const easy = await runOn();
  play(easy, `${'DDU1'.repeat(3)}DDU`);
  expect(JSON.stringify(easy.view)).toContain('The Instructor waits behind both doors');
});
