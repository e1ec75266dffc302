// The commonest line of all, a turn of a classic game, written several times as fast as JSON.stringify would.
import type { StepResult } from '../../../core/Game.js';
import { cleanJson } from '../../../core/text/clean.js';
import type { MazeState } from '../../../maze/mazeTypes.js';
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
  state: MazeState,
): boolean {
  const openings = key.length === 1 ? OPENINGS[key.charCodeAt(0)] : undefined;
  const event = events.length > 0 ? events[0] : undefined;
  if (!openings || events.length > 1 || event?.at || state.outcome !== 'playing') return false;
  const opening = (openings[event?.type ?? 'none'] ??= new Phrase(
    `${cleanJson({ type: 'turn', key, accepted, events }).slice(0, -1)},"outcome":"playing","turn":`,
  ));
  const writer = output.open(LONGEST);
  writer.phrase(opening);
  writer.count(state.turn);
  writer.phrase(LEVEL);
  writer.count(state.level);
  writer.phrase(STUDENT);
  writer.position(state.student);
  writer.phrase(HELD);
  writer.count(state.held);
  writer.phrase(APPEASED);
  writer.count(state.appeased);
  writer.phrase(TAS);
  writer.positions(state.tas);
  writer.phrase(SKILLS);
  writer.positions(state.skills);
  writer.phrase(END);
  output.close(writer);
  return true;
}
