// Whether a maze of the right shape can be played: its starts, its exits and its room.
import { isError, MAX_DIAGNOSTICS, type Diagnostic } from '../../core/files/Diagnostic.js';
import { stepsApart, type Position } from '../../core/geometry.js';
import { plural } from '../../core/text/phrases.js';
import type { MazeDefinition } from '../MazeDefinition.js';
import { Placement } from '../Placement.js';
import { SKILLS_TO_PASS, SYMBOLS, type Counts } from '../rules.js';
import { Terrain, UNREACHABLE } from '../search/Terrain.js';

/** A fault of one level and, where it has one, its cell. */
export interface Finding extends Pick<Diagnostic, 'severity' | 'message'> {
  readonly level: number;
  readonly at?: Position;
}

/** A symbol that a level has at most one of. */
interface Marker {
  readonly symbol: string;
  readonly name: string;
  /** Why it may not be on a level that has no need of it. */
  readonly misplaced?: string;
}

const START: Marker = { symbol: SYMBOLS.start, name: 'start' };
const LADDER: Marker = {
  symbol: SYMBOLS.ladder,
  name: 'ladder',
  misplaced: 'the last level cannot have a ladder; remove it, or add a level above',
};
const INSTRUCTOR: Marker = {
  symbol: SYMBOLS.instructor,
  name: 'Instructor',
  misplaced: 'the Instructor belongs on the last level; other levels end at a ladder "^"',
};

/** How a maze is to be played. With `hasOtherSkills`, those on the floor need not be enough. */
export interface Demands extends Counts {
  readonly hasOtherSkills?: boolean;
}

/** A level's faults, and the skills that it has room for. */
interface LevelReport {
  readonly level: number;
  readonly isLast: boolean;
  readonly findings: readonly Finding[];
  readonly skills: number;
}

/** Reports kept from earlier checks with the same counts, by the level's rows. */
export type LevelReports = WeakMap<readonly string[], LevelReport>;

/** Every fault of a draft. Without `demands`, the room for TAs and skills is not looked at. */
export function validateMaze(
  maze: MazeDefinition,
  demands?: Demands,
  kept?: LevelReports,
): Finding[] {
  const reports = maze.levels.map((rows, level) => {
    const isLast = level === maze.levels.length - 1;
    const known = kept?.get(rows);
    const report =
      known?.level === level && known.isLast === isLast
        ? known
        : checkLevel(rows, level, isLast, demands);
    kept?.set(rows, report);
    return report;
  });
  const findings = reports.flatMap((report) => report.findings);
  const skills = reports.reduce((sum, report) => sum + report.skills, 0);
  if (demands && !demands.hasOtherSkills && skills < SKILLS_TO_PASS && !findings.some(isError)) {
    const message = `nobody can pass: the whole maze has ${plural(skills, 'skill')} and the Instructor wants ${SKILLS_TO_PASS}; make more room or raise --skills`;
    findings.push({ severity: 'warning', level: 0, message });
  }
  return findings;
}

/** Checks the markers and, if they are right, the way out and the room. */
function checkLevel(
  rows: readonly string[],
  level: number,
  isLast: boolean,
  counts?: Counts,
): LevelReport {
  const [exit, unwanted] = isLast ? [INSTRUCTOR, LADDER] : [LADDER, INSTRUCTOR];
  const findings = [...checkOne(rows, level, START), ...checkOne(rows, level, exit)];
  for (const at of locate(rows, unwanted))
    findings.push(error(level, unwanted.misplaced ?? '', at));
  if (findings.length > 0) return { level, isLast, findings, skills: 0 };
  const terrain = Terrain.of(rows);
  findings.push(...checkWayOut(terrain, level, exit, locate(rows, exit)[0]));
  if (!counts) return { level, isLast, findings, skills: 0 };
  const { fitting } = new Placement(terrain, counts);
  findings.push(...checkRoom(level, fitting, counts));
  return { level, isLast, findings, skills: fitting.skills };
}

/** A marker must be there exactly once. */
function checkOne(rows: readonly string[], level: number, marker: Marker): Finding[] {
  const places = locate(rows, marker);
  const what = `${marker.name} "${marker.symbol}"`;
  if (places.length === 0) return [error(level, `level ${level + 1} has no ${what}; add one`)];
  return places
    .slice(1)
    .map((at) => error(level, `level ${level + 1} has a second ${what}; keep only one`, at));
}

/** The exit must be reachable, and the Instructor more than a step from the start. */
function checkWayOut(terrain: Terrain, level: number, exit: Marker, at: Position): Finding[] {
  const start = terrain.positionOf(terrain.start);
  if (exit === INSTRUCTOR && stepsApart(start, at) === 1) {
    return [error(level, 'the start is beside the Instructor; move them apart', start)];
  }
  if (terrain.walk[terrain.cellAt(...at)] !== UNREACHABLE) return [];
  const message = `the ${exit.name} of level ${level + 1} cannot be reached from the start; open a way through the walls`;
  return [error(level, message, at)];
}

/** Warns of a level that gets fewer TAs or skills than were asked for. */
function checkRoom(level: number, fitting: Counts, wanted: Counts): Finding[] {
  return (['tas', 'skills'] as const)
    .filter((kind) => fitting[kind] < wanted[kind])
    .map((kind) => ({
      severity: 'warning',
      level,
      message: `level ${level + 1} has room for only ${fitting[kind]} of its ${plural(wanted[kind], kind === 'tas' ? 'TA' : 'skill')}; open more cells, or lower --${kind}`,
    }));
}

/** Where a marker stands; no more places than can be reported. */
function locate(rows: readonly string[], { symbol }: Marker): Position[] {
  const places: Position[] = [];
  for (const [row, text] of rows.entries()) {
    for (let col = text.indexOf(symbol); col >= 0; col = text.indexOf(symbol, col + 1)) {
      if (places.push([row, col]) > MAX_DIAGNOSTICS) return places;
    }
  }
  return places;
}

/** A fault that stops play. */
function error(level: number, message: string, at?: Position): Finding {
  return { severity: 'error', level, at, message };
}
