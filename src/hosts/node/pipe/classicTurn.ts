// The commonest line of all, a turn of a classic game, written several times as fast as JSON.stringify would.
import type { StepResult } from '../../../core/Game.js';
import { cleanJson } from '../../../core/text/clean.js';
import type { Maze } from '../../../maze/Maze.js';
import { Phrase } from './JsonWriter.js';
import type { Output } from './Output.js';

const [LEVEL, STUDENT, HELD, APPEASED] = ['level', 'student', 'held', 'appeased'].map(
  (name) => new Phrase(`,"${name}":`),
);
const [TAS, SKILLS, END] = [',"tas":[', '],"skills":[', ']}'].map((text) => new Phrase(text));
/** All that comes before the turn's number: by the code of the key, and then by the type of its event. */
const OPENINGS = Array.from({ length: 128 }, () => ({}) as Record<string, Phrase | undefined>);

/** More than such a line can take, with a thousand TAs and a thousand skills. */
const LONGEST = 1 << 15;

/** Writes a turn of a game that goes on, if its key is ASCII and it brought at most one plain event. Returns whether it did. */
export function writeClassicTurn(
  output: Output,
  key: string,
  { accepted, events }: StepResult,
  maze: Maze,
): boolean {
  const openings = key.length === 1 ? OPENINGS[key.charCodeAt(0)] : undefined;
  const event = events.length > 0 ? events[0] : undefined;
  if (!openings || events.length > 1 || event?.at || maze.outcome !== 'playing') return false;
  const opening = (openings[event?.type ?? 'none'] ??= new Phrase(
    `${cleanJson({ type: 'turn', key, accepted, events }).slice(0, -1)},"outcome":"playing","turn":`,
  ));
  const { turn, level, student, held, appeased, tas, skills } = maze.figures;
  const writer = output.open(LONGEST);
  writer.phrase(opening);
  writer.count(turn);
  writer.phrase(LEVEL);
  writer.count(level);
  writer.phrase(STUDENT);
  writer.cell(student[0], student[1]);
  writer.phrase(HELD);
  writer.count(held);
  writer.phrase(APPEASED);
  writer.count(appeased);
  writer.phrase(TAS);
  writer.people(tas);
  writer.phrase(SKILLS);
  writer.cells(skills);
  writer.phrase(END);
  output.close(writer);
  return true;
}
