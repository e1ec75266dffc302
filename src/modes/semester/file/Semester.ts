// A semester as plain data, and the text of its file.
import { stringify } from 'yaml';
import { mapOf } from '../../../core/yaml/ShapeReader.js';
import type { Data } from '../../../core/yaml/YamlFile.js';
import type { Rows } from '../../rooms/pieces.js';

export const SEMESTER_VERSION = 1;

/** One puzzle. */
export interface Puzzle {
  readonly name?: string;
  readonly note?: string;
  readonly rows: Rows;
}

/** Floors that open together. */
export interface Week {
  readonly name?: string;
  /** The skills that must have been kept on earlier floors. */
  readonly needs?: number;
  readonly floors: readonly Puzzle[];
}

/** It may be unfinished: checkSemester.ts says whether it can be played. */
export interface Semester {
  readonly title?: string;
  readonly weeks: readonly Week[];
}

/** A floor with its place. `number` counts from 1 through the whole file; `week` and `index` from 0. */
export interface PlacedFloor extends Puzzle {
  readonly number: number;
  readonly week: number;
  readonly index: number;
}

/** Every floor, in order. */
export function floorsOf({ weeks }: Semester): PlacedFloor[] {
  return weeks
    .flatMap(({ floors }, week) => floors.map((floor, index) => ({ ...floor, week, index })))
    .map((floor, before) => ({ ...floor, number: before + 1 }));
}

/** What to call a floor. */
export function nameOfFloor({ name, number }: PlacedFloor): string {
  return name ?? `Floor ${number}`;
}

/** A semester as the lists, maps and texts of its file. */
export function semesterData({ title, weeks }: Semester): Data {
  const floorData = ({ name, note, rows }: Puzzle): Data =>
    mapOf({ name, note, map: `${rows.join('\n')}\n` });
  // Even with no weeks that key stays, as it is what makes the file a semester.
  return mapOf({ version: SEMESTER_VERSION, title }).set(
    'weeks',
    weeks.map(({ name, needs, floors }) => mapOf({ name, needs, floors: floors.map(floorData) })),
  );
}

/** The text of a new file. */
export function formatSemester(semester: Semester): string {
  return stringify(semesterData(semester), { schema: 'failsafe', lineWidth: 0 });
}
