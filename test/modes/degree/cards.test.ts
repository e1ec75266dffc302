// What each card, habit and gait does on a floor.
import { expect, it } from 'vitest';
import { CARDS } from '../../../src/modes/degree/cards.js';
import { HABITS } from '../../../src/modes/degree/habits.js';
import { inputsIn, pictureOf, roomOf } from '../../support/degrees.js';

const play = (room, keys) => inputsIn(keys).map((input) => room.play(input));

const PLAYS = [
  ['sleep', '@.C..', '{sleep}DDDD', '..C.*'],
  ['swap', '@..C.', '{swap D}', '.C.*.'],
  ['goto', '@##O.', '{goto D}', '.##O*'],
  ['malloc', 'C.@..', '{malloc D}', '.CO*.'],
  ['free', '@#C.', '{free D}', '*#x.'],
  ['fork', 'C..@...', '{fork D}...', '..C.*..'],
  ['break', '@##', '{break D}', '.*#'],
  ['while', '@$..#.', '{while D}', '.$.*#.'],
  ['return', '@#.#^', '{return}', '.#.#*'],
  ['push', '@.C...#', '{push D}', '.*..C.#'],
  ['cast', '@.C.', '{cast D}', '*.O.'],
  ['realloc', '@.', '{realloc}', '*.'],
];

it('has a case for each card', () => {
  expect(PLAYS.map(([name]) => name)).toEqual(CARDS.map(({ name }) => name));
});

it.each(PLAYS)('plays %s once, and can be taken back to before it', (card, map, keys, after) => {
  const room = roomOf(map, card);
  const [moment, before] = [room.save(), pictureOf(room)];
  expect(new Set(play(room, keys))).toEqual(new Set(['safe']));
  expect([pictureOf(room), room.hand, room.delay]).toEqual([
    after,
    [],
    card === 'realloc' ? 12 : 0,
  ]);
  const played = room.save();
  room.load(moment);
  expect([pictureOf(room), room.hand.length, room.delay]).toEqual([before, 1, 0]);
  room.load(played);
  expect(pictureOf(room)).toBe(after);
});

it.each([
  ['swap', '@.#C', '{swap D}'],
  ['swap', '@..%', '{swap D}'],
  ['goto', '@..', '{goto D}'],
  ['goto', '@#', '{goto D}'],
  ['malloc', '@#', '{malloc D}'],
  ['free', '@.^', '{free D}'],
  ['free', '@.%', '{free D}'],
  ['break', '@.', '{break A}'],
  ['while', '@#', '{while D}'],
  ['return', '@....^', '{return}'],
  ['return', '@.%', '{return}'],
  ['push', '@.C#', '{push D}'],
  ['goto', '@.C', '{cast D}'],
])('keeps %s where it can do nothing: %s', (card, map, input) => {
  const room = roomOf(map, card);
  const before = room.save();
  expect([room.play(input), room.save()]).toEqual(['refused', before]);
});

it('leaves a card lying for a full hand', () => {
  const room = roomOf('@$$', 'swap swap swap swap');
  play(room, 'DD');
  expect([room.hand.length, room.skills]).toEqual([5, [[0, 2]]]);
});

it.each([
  ['long-arm', '@.$', 'D', (room) => room.hand.length, 1, 2],
  ['bookworm', '@$', 'D', (room) => room.delay, 0, 4],
  ['threads', '@...C', '{realloc}', pictureOf, '*..C.', '*...C'],
  ['tiptoe', '@... .>..', 'D', (room) => room.captor?.kind, 'patroller', undefined],
  ['hoodie', '@..S', '.', (room) => room.captor?.kind, 'proctor', undefined],
  ['overflow', '@#.', 'A', pictureOf, '*#.', '.#*'],
])('changes play by the habit %s', (habit, map, keys, look, without, withIt) => {
  const seen = ['', habit].map((habits) => {
    const room = roomOf(map, 'realloc', habits);
    play(room, keys);
    return look(room);
  });
  expect([seen, HABITS.length >= 8]).toEqual([[without, withIt], true]);
});

it.each([
  ['pacing', '@#%. .#..', '...', '*#%. .#..'],
  ['circling', '@#%. .#..', '...', '*#.. .#.%'],
  ['shy', '@.%.. .....', '...', '*...% .....'],
  ['shy', '@.... ..%..', '...', '*.... ..%..'],
])('walks a %s Instructor', (gait, map, keys, after) => {
  const room = roomOf(map, '', '', { gait, facing: 'D' });
  play(room, keys);
  expect(pictureOf(room)).toBe(after);
});

it.each([
  ['goto goto', '@.%', 'caught'],
  ['goto goto goto', '@.%', 'safe'],
  ['goto goto goto', '@.% .A.', 'safe'],
])('meets the Instructor with "%s" on %s: %s', (hand, map, result) => {
  const room = roomOf(map, hand);
  expect([room.play('D'), room.hasPassed]).toEqual([result, result === 'safe']);
});

it('forecasts the step of a chaser whose way a patroller is about to clear', () => {
  const room = roomOf('...<C ..... @....');
  const steps = [...room.forecast().values()].map(({ name }) => name);
  expect([steps, pictureOf(room)]).toEqual([['left', 'left'], '...<C ..... *....']);
  room.play('.');
  expect(pictureOf(room)).toBe('..<C. ..... *....');
});
