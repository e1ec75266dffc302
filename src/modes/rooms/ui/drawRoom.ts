// A floor in play, with what every TA is about to do.
import { moved, turned, type Direction, type Position } from '../../../core/geometry.js';
import { positionOf } from '../../../maze/movement.js';
import type { Style } from '../../../ui/draw/Canvas.js';
import type { Ink } from '../../../ui/draw/palette.js';
import type { Motion } from '../../../ui/grid/Motion.js';
import type { Mark, Piece } from '../../../ui/grid/Viewport.js';
import type { Assistant } from '../people/Assistant.js';
import { Proctor } from '../people/Proctor.js';
import { BOX, SKILL, STUDENT, symbolOf } from '../pieces.js';
import type { Room } from '../Room.js';
import { RoomGrid } from '../RoomGrid.js';
import { arrowOf, type FloorBoard, type Look, type Tint } from './FloorBoard.js';
import { spriteOf } from './sprites.js';

const SEEN = ['beam', ':'] as const;
const SEEN_NEXT = ['dusk', "'", 'hatch'] as const;
const CAUGHT = ['certain', '!'] as const;

/** What to draw besides the room itself. */
export interface Marks {
  readonly isCaught?: boolean;
  readonly showsDanger?: boolean;
  /** The step that a hint gives. */
  readonly hint?: Direction;
  /** With it, people face the way that they went, and slide. */
  readonly motion?: Motion;
  /** Changes a cell's usual look. */
  readonly dress?: (look: Look, at: Position) => Look;
}

/** Proctors' present and next lines of sight tint the floor. */
export function drawRoom(
  board: FloorBoard,
  room: Room,
  { isCaught = false, showsDanger, hint, motion, dress = (look) => look }: Marks,
): void {
  const isFrozen = room.appeased > 0;
  const captor = isCaught ? room.captor : undefined;
  const tints = new Map<string, Tint>();
  const tint = (cells: readonly Position[], colour: Tint): void =>
    cells.forEach((at) => tints.set(at.join(), colour));
  const proctors = isFrozen ? [] : room.tas.filter((ta) => ta instanceof Proctor);
  if (!isCaught)
    for (const ta of proctors) tint(ta.sight(turned(ta.facing as Direction, 1)), SEEN_NEXT);
  for (const ta of proctors) tint(ta.sight(), SEEN);
  if (captor instanceof Proctor && captor.seesStudent()) tint(captor.sight(), CAUGHT);
  if (captor) tint([positionOf(captor), positionOf(room.student)], CAUGHT);
  const dangers = showsDanger ? new RoomGrid(room, isCaught).dangers().map(({ at }) => at) : [];
  tint(dangers, ['certain', 'x', 'warning']);

  const standing = new Map<string, string>();
  const stand = (at: Position, symbol: string): void =>
    void standing.set(at.join(), (standing.get(at.join()) ?? '') + symbol);
  for (const at of room.skills) stand(at, SKILL);
  for (const at of room.boxes) stand(at, BOX);
  for (const ta of room.tas) stand(positionOf(ta), symbolOf(ta));
  stand(positionOf(room.student), STUDENT);
  const forecast = isFrozen || isCaught ? undefined : room.forecast();
  const steps = room.tas.flatMap((ta) =>
    stepOf(positionOf(ta), forecast?.get(ta), spriteOf(symbolOf(ta))?.ink),
  );
  const tas = new Map(room.tas.map((ta) => [positionOf(ta).join(), ta]));
  const lookAt = (at: Position): Look => {
    const symbols = room.getLocation(...at).getDisplayCharacter() + (standing.get(at.join()) ?? '');
    const ta = tas.get(at.join());
    const changes: Record<string, Partial<Piece>> = symbols[0] === '_'
      ? { [BOX]: { ink: 'plate' } }
      : {};
    if (ta?.facing) changes[symbolOf(ta)] = { facing: ta.facing };
    if (ta && isFrozen) changes[symbolOf(ta)] = { ...changes[symbolOf(ta)], ink: 'soft' };
    return dress({ symbols, tint: tints.get(at.join()), changes }, at);
  };
  board.draw(lookAt, [...steps, ...stepOf(positionOf(room.student), hint, 'calm')], motion);

  for (const ta of room.tas) {
    if (ta === captor)
      board.label(positionOf(ta), '!', { fg: 'bright', bg: 'certain', bold: true });
    else if (isFrozen)
      board.label(positionOf(ta), `${board.cellRows > 1 ? 'z' : ''}${room.appeased}`, {
        fg: 'ground',
        bg: 'calm',
        bold: true,
      });
    else if (forecast && !forecast.has(ta)) drawStandstill(board, ta);
  }
}

/** The arrow of a step that someone is about to take, on the cell that it leads to. */
function stepOf(from: Position, direction: Direction | undefined, ink: Ink = 'enemy'): Mark[] {
  return direction
    ? [{ at: moved(from, direction), ink, face: arrowOf(direction), shape: direction }]
    : [];
}

/** What a TA that takes no step will do. One that is held up shows in grey how it will turn. */
function drawStandstill(board: FloorBoard, ta: Assistant): void {
  const at = positionOf(ta);
  const idle: Style = { fg: 'bright', bg: 'faint' };
  if (ta instanceof Proctor) board.point(at, ta.facing as Direction);
  else if (ta.facing && ta.quarters === 1)
    board.label(at, arrowOf(turned(ta.facing, 1)), idle, ta.facing);
  else if (ta.facing) board.label(at, ta.facing.cols === 0 ? '↕' : '↔', idle, ta.facing);
  else if (ta.kind === 'chaser') board.label(at, '?', idle);
}
