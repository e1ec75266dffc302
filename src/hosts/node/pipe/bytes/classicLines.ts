// The commonest lines of all, the start and the turns of a classic game, written several times as fast as JSON.stringify would.
import type { StepResult } from '../../../../core/Game.js';
import type { Position } from '../../../../core/geometry.js';
import { cleanJson } from '../../../../core/text/clean.js';
import type { MazeGame } from '../../../../maze/view/MazeGame.js';
import type { PreparedGame } from '../../../../engine/Rules.js';
import { phraseOf, type Phrase } from './JsonWriter.js';
import type { Output } from '../Output.js';

const [LEVEL, STUDENT, HELD, APPEASED] = ['level', 'student', 'held', 'appeased'].map((name) =>
  phraseOf(`,"${name}":`),
);
const [TAS, SKILLS, END] = [',"tas":[', '],"skills":[', ']}'].map(phraseOf);
const BEFORE_TURN = ',"outcome":"playing","turn":';
const AFTER_LEVELS = phraseOf(BEFORE_TURN);
/** All that comes before the turn's number: by the code of the key, and then by the type of its event. */
const OPENINGS = Array.from({ length: 128 }, () => ({}) as Record<string, Phrase | undefined>);
/** A start's `levels` field, as JSON. Games that differ only in their seeds share it. */
const LEVELS = new WeakMap<PreparedGame['levels'], Buffer>();
/** How the last line ended. A floor gets a new list of skills whenever they change. */
let ending: { skills: readonly Position[]; phrase: Phrase } | undefined;

/** More than a turn can take, with a thousand TAs and a thousand skills. */
const LONGEST = 1 << 15;

/** Writes the start of a game that has just begun. `heading` has the fields that come before the levels. */
export function writeClassicStart(
  output: Output,
  heading: object,
  levels: PreparedGame['levels'],
  maze: MazeGame,
): void {
  if (!LEVELS.has(levels)) LEVELS.set(levels, Buffer.from(`,"levels":${cleanJson(levels)}`));
  output.text(cleanJson(heading).slice(0, -1));
  output.bytes(LEVELS.get(levels) as Buffer);
  writeFigures(output, AFTER_LEVELS, maze);
}

/** Writes a turn of a game that goes on, if its key is ASCII and it brought at most one plain event. Returns whether it did. */
export function writeClassicTurn(
  output: Output,
  key: string,
  { accepted, events }: StepResult,
  maze: MazeGame,
): boolean {
  const openings = key.length === 1 ? OPENINGS[key.charCodeAt(0)] : undefined;
  const event = events.length > 0 ? events[0] : undefined;
  if (!openings || events.length > 1 || event?.at || maze.outcome !== 'playing') return false;
  const opening = (openings[event?.type ?? 'none'] ??= phraseOf(
    cleanJson({ type: 'turn', key, accepted, events }).slice(0, -1) + BEFORE_TURN,
  ));
  writeFigures(output, opening, maze);
  return true;
}

/** Writes `opening`, and then the state from the turn's number on. */
function writeFigures(output: Output, opening: Phrase, { maze }: MazeGame): void {
  const { building, student, turn } = maze;
  const { floor, level } = building;
  const writer = output.open(LONGEST);
  writer.phrase(opening);
  writer.count(turn);
  writer.phrase(LEVEL);
  writer.count(level);
  writer.phrase(STUDENT);
  writer.cell(student.getRow(), student.getCol());
  writer.phrase(HELD);
  writer.count(student.getSkillCount());
  writer.phrase(APPEASED);
  writer.count(floor.safeTurns);
  writer.phrase(TAS);
  writer.people(floor.tas);
  if (ending?.skills === floor.skills) writer.phrase(ending.phrase);
  else {
    const start = writer.at;
    writer.phrase(SKILLS);
    writer.cells(floor.skills);
    writer.phrase(END);
    ending = { skills: floor.skills, phrase: writer.phraseSince(start) };
  }
  output.close(writer);
}
