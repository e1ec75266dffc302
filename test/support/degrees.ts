// Degrees on floors that a test has drawn, and on those of a seed.
import { prepareGame } from '../../src/catalog/modes.js';
import { CardRoom } from '../../src/modes/degree/CardRoom.js';
import { cardNamed } from '../../src/modes/degree/cards.js';
import { DEPTHS, isExam } from '../../src/modes/degree/FloorPlan.js';
import { habitNamed } from '../../src/modes/degree/habits.js';
import { RoomGrid } from '../../src/modes/rooms/RoomGrid.js';

const words = (text) => text.split(' ').filter(Boolean);

/** A floor whose rows have spaces between them. A `%` is the Instructor, and each `$` by default a goto. */
export function planOf(map, { gait = 'pacing', facing = 'W', ...fields } = {}) {
  const rows = words(map);
  const row = rows.findIndex((text) => text.includes('%'));
  return {
    name: 'Lab',
    rows: rows.map((text) => text.replace('%', '.')),
    cards: [...map.matchAll(/\$/g)].map(() => 'goto'),
    ...(row >= 0 && { instructor: { at: [row, rows[row].indexOf('%')], gait, facing } }),
    bell: 30,
    proof: '',
    ...fields,
  };
}

export const roomOf = (map, hand = '', habits = '', fields = {}) =>
  new CardRoom(planOf(map, fields), words(hand).map(cardNamed), words(habits).map(habitNamed));

/** A room as `planOf` takes it. */
export function pictureOf(room) {
  const grid = new RoomGrid(room, false);
  return room.rows
    .map((text, row) => [...text].map((_, col) => grid.characterAt(row, col)).join(''))
    .join(' ');
}

export const inputsIn = (keys) => keys.match(/\{.*?\}|\S/g) ?? [];

export const EASY = planOf('@$^', { proof: 'DDU' });
export const EASY_EXAM = planOf('@$$$.%', { proof: 'DDDD' });

/** The spec of a degree that carries every floor. `floors` has some by place, as in `0.0.1`, and the rest are easy. */
export function specOn(floors = {}, { offers = {}, ...fields } = {}) {
  const carried = { offers: {}, floors: {} };
  for (let depth = 0; depth < DEPTHS; depth++) {
    for (const door of [0, 1]) {
      carried.offers[`${depth}.${door}`] = { tas: ['chaser'], cards: ['goto'] };
      for (const retake of [0, 1, 2])
        carried.floors[`${depth}.${door}.${retake}`] = isExam(depth) ? EASY_EXAM : EASY;
    }
  }
  Object.assign(carried.floors, floors);
  Object.assign(carried.offers, offers);
  const sources = { floors: JSON.stringify(carried) };
  return {
    mode: 'degree',
    seed: '7',
    title: 'The Degree',
    options: { year: 1 },
    sources,
    ...fields,
  };
}

export const degreeOf = (seed, options = {}) =>
  prepareGame({ mode: 'degree', seed, title: 'The Degree', options, sources: {} });
