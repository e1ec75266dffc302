// The rules of docs/semester.md, a drawn case for each.
import { describe, expect, it } from 'vitest';
import { attempt, pictureOf } from '../../support/semesters.js';

it.each([
  ['a patroller steps ahead', '@...>.^', '.', '*....>^'],
  ['it spends a turn on turning round', '@..^..>', '.', '*..^..<'],
  ['a box turns it round', '@.^>O', '.', '*.^<O'],
  ['TAs act in the reading order of their starts', '@.^.>.<', '.', '*.^..>>'],
  ['a chaser takes the column first', '@..^ .... ...C', '.', '*..^ .... ..C.'],
  ['it takes the row if it cannot', '@..^ .... ..#C', '.', '*..^ ...C ..#.'],
  ['it never goes round', '@.#C ...^', '..', '*.#C ...^'],
  ['a proctor turns clockwise', '@.^ ..N', '.', '*.^ ..E'],
  ['a mirror exchanges left and right', '@.....M ^......', 'DS', '....... ^*...M.'],
  ['it stays on a wait', '@..^M.', '.', '*..^M.'],
  ['a pointer sends the student on', '@1#1^', 'D', '.1#*^'],
  ['and a TA', '@.^#1#1<', '.', '*.^#<#1.'],
  ['but not on to a twin that is taken', '^1#.. ####. @1..<', 'D..', '^*#.. ####. .<...'],
  ['a box is pushed', '@O.^', 'D', '.*O^'],
  ['a box holds a gate open', '@O_ =.^', 'D', '.*O -.^'],
  ['so does a TA', '@=^#_<', '.', '*-^#<.'],
  ['so does the student, as the step is tried', '@_=^', 'DD', '._*^'],
  ['a gate can always be left', '@_=^', 'DDD', '._=*'],
  ['a leak becomes a hole behind the student', '@~.^', 'DD', '.x*^'],
  ['and behind a TA', '@^#.~<', '..', '*^#<x.'],
  ['but not under someone who waits', '@~.^', 'D.', '.*.^'],
  ['appeased TAs stand still for four moves', '@$.....<^', 'DP....', '.*....<.^'],
])('%s', (_, map, keys, picture) => {
  expect(pictureOf(attempt(map, keys))).toBe(picture);
});

it.each([
  ['a wall', '@#^', 'D'],
  ['the edge', '@.^', 'W'],
  ['a shut gate', '@=^_', 'D'],
  ['a hole', '@~.^', 'DDA'],
  ['two boxes', '@OO.^', 'D'],
  ['a box on to a skill', '@O$^', 'D'],
  ['a box on to the ladder', '@O^', 'D'],
  ['a box on to a pointer', '@O1^1', 'D'],
  ['a box on to a leak', '@O~^', 'D'],
  ['a box into an open gate', '@_O=^', 'DD'],
  ['a box on to a TA', '@OM^', 'D'],
  ['P with no skill', '@$^', 'P'],
  ['U off the ladder', '@$^', 'U'],
  ['Z at the start', '@$^', 'Z'],
  ['a step after a catch', '@..<^', 'DA'],
])('refuses %s, and takes no turn', (_, map, keys) => {
  const game = attempt(map, keys.slice(0, -1));
  const before = game.state;
  expect([game.step(keys.at(-1)).accepted, game.state]).toEqual([false, before]);
});

it.each([
  ['beside a TA, before it steps away', '@.>..^', 'D', true],
  ['beside a TA, after it steps', '@.<^', '.', true],
  ['on a diagonal', '@.^ .#M', 'D', false],
  ['as a proctor turns', '@.^S', '.', true],
  ['by stepping into its sight', '..^W @...', 'W', true],
  ['behind a box', '@O^S', '.', false],
  ['behind a TA', '@.M^S', '.', false],
  ['behind a shut gate', '@=^S_', '.', false],
  ['across a hole', '.~.N ^@##', 'WA.', true],
  ['inside a shut gate', '@_# .=^ #.# #S#', 'DS', true],
  ['while a skill is spent', '@$..C.^', 'DPDDDD', false],
  ['as soon as that is over', '@$..C.^', 'DPDDD..', true],
])('judges a catch %s', (_, map, keys, caught) => {
  expect(attempt(map, keys).state.caught).toBe(caught);
});

describe('undo and restart', () => {
  const MAP = '@$~.^ ##### >....';

  it('takes back each key, with its turn, its skill and its hole', () => {
    const game = attempt(MAP);
    const states = [...'DDDP'].map((key) => [game.state, game.step(key)][0]);
    for (const state of states.toReversed()) expect([game.step('Z'), game.state][1]).toEqual(state);
  });

  it('restarts at turn 0, and takes that back too', () => {
    expect(attempt(MAP, 'DDR').state).toEqual(attempt(MAP).state);
    expect(attempt(MAP, 'DDRZ').state).toEqual(attempt(MAP, 'DD').state);
    expect(attempt(MAP, 'DDRDADDDDU').keys).toBe('DADDDDU');
  });

  it('ends at the climb', () => {
    const game = attempt(MAP, 'DDDDU');
    expect(game.state).toMatchObject({ outcome: 'escaped', turn: 5, held: 1 });
    expect(game.step('Z').accepted).toBe(false);
  });
});
