// Whether a semester of the right shape can be played.
import type { Position } from '../../../core/geometry.js';
import { clean } from '../../../core/text/clean.js';
import { plural, withCommas } from '../../../core/text/phrases.js';
import type { Complaint, Path } from '../../../core/yaml/YamlFile.js';
import { positionOf } from '../../../maze/movement.js';
import { cellsOf, LADDER, POINTERS, SKILL, START, SYMBOLS, type Rows } from '../../rooms/pieces.js';
import { Room } from '../../rooms/Room.js';
import { floorsOf, type PlacedFloor, type Semester } from './Semester.js';

export const MAX_SIDE = 64;
const MAX_FLOORS = 1000;

/** A mistake at a path or, in a floor's map, at a cell of it. */
export interface Flaw extends Complaint {
  /** The floor's number, from 1. */
  readonly floor?: number;
  readonly at?: Position;
}

/** What is wrong with a map, and where. */
type MapFault = { readonly message: string; readonly at?: Position };

/** Every mistake but those that take a search to find, which are `auditSemester`'s. */
export function checkSemester(semester: Semester): Flaw[] {
  const floors = floorsOf(semester);
  const error = (path: Path, message: string): Flaw => ({ path, message, severity: 'error' });
  if (semester.weeks.length === 0)
    return [error(['weeks'], 'there is nothing to play; add a week with a floor')];
  if (floors.length > MAX_FLOORS)
    return [error(['weeks'], `too many floors; the limit is ${withCommas(MAX_FLOORS)}`)];
  return [
    ...semester.weeks.flatMap(({ floors: own }, week) =>
      own.length === 0 ? [error(['weeks', week], `week ${week + 1} has no floors; add one`)] : [],
    ),
    ...shutWeeks(semester, 'have', ({ rows }) => rows.join('').split(SKILL).length - 1),
    ...floors.flatMap((floor) => checkMap(floor.rows).map((fault) => flawOf(floor, fault))),
  ];
}

/** A warning for each week that needs more skills than the floors before it have, or give. `skillsOn` is asked only while that is in doubt. */
export function shutWeeks(
  semester: Semester,
  verb: 'have' | 'can give',
  skillsOn: (floor: PlacedFloor) => number,
): Flaw[] {
  const floors = floorsOf(semester);
  let [counted, skills] = [0, 0];
  return semester.weeks.flatMap(({ needs = 0 }, week): Flaw[] => {
    while (skills < needs && floors[counted]?.week < week) skills += skillsOn(floors[counted++]);
    if (needs <= skills) return [];
    const message = `week ${week + 1} needs ${plural(needs, 'skill')}, and the floors before it ${verb} only ${skills}, so it never opens`;
    return [{ path: ['weeks', week, 'needs'], message, severity: 'warning' }];
  });
}

/** An error in a floor's map. */
export function flawOf({ week, index, number }: PlacedFloor, { message, at }: MapFault): Flaw {
  return {
    path: ['weeks', week, 'floors', index, 'map'],
    floor: number,
    at,
    severity: 'error',
    message: `floor ${number} ${message}`,
  };
}

/** The faults that stop a map from being drawn as a grid of pieces. Each message goes on from "floor 3". */
export function checkGrid(rows: Rows): MapFault[] {
  if (rows.length === 0)
    return [{ message: 'has no map; write "map: |" and draw the rows under it' }];
  const width = rows[0].length;
  if (Math.max(rows.length, width) > MAX_SIDE)
    return [{ message: `is too large; the limit is ${MAX_SIDE}x${MAX_SIDE}` }];
  return rows.flatMap((text, row): MapFault[] => {
    const col = text.split('', MAX_SIDE + 1).findIndex((symbol) => !SYMBOLS.includes(symbol));
    if (col >= 0) {
      const symbol = String.fromCodePoint(text.codePointAt(col) ?? 0);
      const mend = SYMBOLS.includes(symbol.toUpperCase())
        ? `did you mean "${symbol.toUpperCase()}"?`
        : `a map holds only ${[...SYMBOLS.replace(' ', '').replace(POINTERS, '')].join(' ')}, and pairs of digits for pointers`;
      return [{ message: `has the unknown symbol "${clean(symbol)}"; ${mend}`, at: [row, col] }];
    }
    if (text.length === width && width > 0) return [];
    const message = `has a row of ${text.length} cells, and its first has ${width}; make them one length, with "." for floor`;
    return [{ message, at: [row, Math.min(width, text.length)] }];
  });
}

/** All that is wrong with a map. With none, a Room can be made of it. */
export function checkMap(rows: Rows): MapFault[] {
  const faults = checkGrid(rows);
  if (faults.length > 0) return faults;
  for (const [symbol, name] of [
    [START, 'start'],
    [LADDER, 'ladder'],
  ]) {
    const cells = cellsOf(rows, symbol);
    if (cells.length === 0) faults.push({ message: `has no ${name} "${symbol}"; add one` });
    if (cells.length > 1)
      faults.push({ message: `has a second ${name} "${symbol}"; keep only one`, at: cells[1] });
  }
  const all = rows.join('');
  for (const digit of [...POINTERS].filter((each) => all.includes(each))) {
    const cells = cellsOf(rows, digit);
    if (cells.length !== 2)
      faults.push({
        message: `has ${plural(cells.length, 'pointer')} "${digit}"; each digit stands twice or not at all`,
        at: cells.at(-1),
      });
  }
  const captor = faults.length > 0 ? undefined : new Room(rows).captor;
  if (captor)
    faults.push({
      message: `starts with the student caught by this ${captor.kind}; move one of them`,
      at: positionOf(captor),
    });
  return faults;
}
