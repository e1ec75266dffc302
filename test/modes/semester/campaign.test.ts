// The measures of the bundled campaign that are numbers.
import { expect, it } from 'vitest';
import {
  cellsOf,
  FLOOR,
  PATROLLERS,
  POINTERS,
  PROCTORS,
  TAS,
  withSymbol,
} from '../../../src/modes/rooms/pieces.js';
import { Room } from '../../../src/modes/rooms/Room.js';
import {
  bestOf,
  changesBest,
  pacingOf,
  without,
} from '../../../src/modes/semester/solver/measures.js';
import { anyEscape, BUDGET } from '../../../src/modes/semester/solver/solveFloor.js';
import { FREE_MOVES, Survey } from '../../../src/modes/rooms/Survey.js';
import { fewestSteps, isObvious } from './obvious.js';
import { everyBest, ploysOf } from './ploys.js';
import { attempt, CAMPAIGN, FLOORS } from '../../support/semesters.js';

const BRINGS = [PATROLLERS, 'C', POINTERS, 'O', '', '_=', '~', PROCTORS, 'M', ''];
const floors = FLOORS.map((floor) => ({ ...floor, best: bestOf(floor.rows) }));
const count = (isSo) => floors.filter(isSo).length;

/** The best escape that spends nothing. With `enough` 0, the quickest. */
const thrifty = (rows, enough?) =>
  new Survey(new Room(rows), { budget: BUDGET, moves: FREE_MOVES, enough }).bestFrom();

it('has ten weeks of five floors, each with a name and a note of its own', () => {
  expect(CAMPAIGN.weeks.map((week) => week.floors.length)).toEqual(Array(10).fill(5));
  for (const field of ['name', 'note', 'rows'])
    expect(new Set(floors.map((floor) => floor[field]?.toString()).filter(Boolean)).size).toBe(50);
});

it.each(floors)('floor $number, $name, is a puzzle', ({ rows, best, week, note }) => {
  expect([rows.length <= 10, rows[0].length <= 15, note.length <= 78]).toEqual([true, true, true]);
  expect(attempt(rows.join(' '), best.keys).state).toMatchObject({
    outcome: 'escaped',
    turn: best.turns,
    held: best.kept,
  });
  expect(best.kept).toBeGreaterThan(0);
  expect(best.turns).toBeLessThanOrEqual(60);
  expect(pacingOf(rows, best)).toBeLessThanOrEqual(best.turns / 4);
  // No free walk: without the TAs, the quickest way to the ladder would be another.
  const walk = fewestSteps(without(rows, TAS), 0);
  expect(walk === Infinity || (thrifty(rows, 0)?.turns ?? Infinity) > walk + 1).toBe(true);
  if (BRINGS[week]) expect(changesBest(without(rows, BRINGS[week]), best)).toBe(true);
  expect(without(rows, BRINGS.slice(week + 1).join(''))).toEqual(rows);
  for (const at of cellsOf(rows, TAS))
    expect(changesBest(withSymbol(rows, at, FLOOR), best), `the TA at ${at}`).toBe(true);
});

/** Each floor's trick, a week to a paragraph, in the words of support/ploys.ts. */
const TRICKS = `
  patroller stopped by wall; freeze patroller; pass the ladder by; patroller stopped by patroller;
  wait for patroller;

  chaser stopped by wall; feint at chaser; run a lap; walk through chaser;
  patroller stopped by chaser;

  you through a pointer; a pointer both ways; patroller across a jammed pointer;
  you across a jammed pointer; two pairs of pointers;

  patroller stopped by box; push from 2 sides; chaser stopped by box; push while they are frozen;
  chaser stopped by patroller;

  chaser stopped by chaser; push from 3 sides; spend twice; leave a skill; put a box back;

  you through a gate held by box; you through a gate held by patroller;
  you through a gate held by chaser; you through a gate held by a frozen patroller;
  push a box off a plate;

  you on a leak; chaser stopped by hole; patroller on a leak; you on a shared leak;
  chaser across a jammed pointer;

  behind a proctor's back; hide behind patroller; hide behind box; hide behind chaser;
  freeze proctor;

  mirror stopped by wall; feint at mirror; you through a gate held by mirror;
  mirror stopped by mirror; mirror across a jammed pointer;

  chaser through a gate held by you; mirror stopped by hole; walk through proctor;
  mirror stopped by gate; mirror through a pointer`
  .split(';')
  .map((trick) => trick.trim());

it('gives each floor a trick that every A of it uses, and that no floor before it called for', () => {
  const calledFor = floors.map(({ rows, best }) =>
    everyBest(rows, best)
      .map((keys) => [...ploysOf(rows, keys)])
      .reduce((shared, ploys) => shared.filter((ploy) => ploys.includes(ploy))),
  );
  expect(
    TRICKS.map((trick) => [trick, calledFor.findIndex((ploys) => ploys.includes(trick)) + 1]),
  ).toEqual(floors.map(({ number }) => [TRICKS[number - 1], number]));
});

it('grows half as long again', () => {
  const median = (some) =>
    some.map(({ best }) => best.turns).sort((a, b) => a - b)[some.length >> 1];
  expect(median(floors.slice(35))).toBeGreaterThanOrEqual(1.5 * median(floors.slice(0, 10)));
});

it('is seldom obvious', () => {
  expect([isObvious(['@$..^']), isObvious(floors[0].rows)]).toEqual([true, false]);
  expect(count(({ rows }) => isObvious(rows))).toBeLessThanOrEqual(15);
});

it('needs P on eight floors, and tempts to it on fifteen others', () => {
  expect(count(({ rows, best }) => (thrifty(rows)?.kept ?? 0) < best.kept)).toBeGreaterThanOrEqual(
    8,
  );
  expect(
    count(
      ({ rows, best }) =>
        !best.keys.includes('P') && anyEscape(new Room(rows)).turns < thrifty(rows, 0).turns,
    ),
  ).toBeGreaterThanOrEqual(15);
});

it('admits to each exam those who keep less than two thirds of what can be kept', () => {
  for (const week of [4, 9]) {
    const most = floors.slice(0, 5 * week).reduce((sum, { best }) => sum + best.kept, 0);
    expect(CAMPAIGN.weeks[week].needs).toBeLessThan((2 * most) / 3);
  }
});
