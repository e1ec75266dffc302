// How far things are on a floor, if no TA were in the way.
import { stepsApart, type Position } from '../../../core/geometry.js';
import { positionOf } from '../../../maze/movement.js';
import { cellsOf, SYMBOLS } from '../../rooms/pieces.js';
import { Gate } from '../../rooms/spots/Gate.js';
import { Pointer } from '../../rooms/spots/Pointer.js';
import type { CardRoom } from '../CardRoom.js';
import { FEE } from '../FloorPlan.js';

/** Added to the plain distance of a cell that only a push or a card can reach. */
export const OUT_OF_THE_WAY = 40;
/** The turns to an exit that the cards which are left cannot pay for. */
const NEVER = 1000;

/** It keeps the walls, holes and boxes as they were when it was made, and takes every gate to be open. */
export class Compass {
  /** For each cell, and for a rim of wall round them, where a step on to it ends; -1 if none can be taken. */
  private readonly landings: Int16Array;
  private readonly distances: Int16Array[] = [];

  constructor(private readonly room: CardRoom) {
    this.landings = new Int16Array(this.cellAt([room.height, room.width]) + 1).fill(-1);
    for (const at of cellsOf(room.rows, SYMBOLS)) {
      const spot = room.getLocation(...at);
      if (spot.isOccupiable() || spot instanceof Gate)
        this.landings[this.cellAt(at)] = this.cellAt(spot instanceof Pointer ? spot.twin : at);
    }
    for (const at of room.boxes) this.landings[this.cellAt(at)] = -1;
  }

  /** The fewest steps from one cell to another. */
  steps(from: Position, to: Position): number {
    const steps = (this.distances[this.cellAt(from)] ??= this.distancesFrom(this.cellAt(from)))[
      this.cellAt(to)
    ];
    return steps < 0 ? OUT_OF_THE_WAY + stepsApart(from, to) : steps;
  }

  /** The turns in which the room, as it now stands, could be left with so many more cards, or with the Instructor's fee. */
  turnsToLeave(more = 0): number {
    const { room } = this;
    const wanted = room.instructor ? Math.max(more, FEE - room.hand.length) : more;
    return this.tour(room.here, wanted > 0 ? room.skills : [], wanted);
  }

  /** The turns from a cell to the exit, by way of so many of some cards. */
  private tour(from: Position, cards: readonly Position[], wanted: number): number {
    const { instructor, ladder } = this.room;
    if (wanted <= 0)
      return instructor
        ? this.steps(from, positionOf(instructor)) - 1
        : this.steps(from, ladder as Position) + 1;
    return cards.reduce(
      (least, card) =>
        Math.min(
          least,
          this.steps(from, card) +
            this.tour(
              card,
              cards.filter((each) => each !== card),
              wanted - 1,
            ),
        ),
      NEVER,
    );
  }

  /** For each cell, the steps from one, or -1. */
  private distancesFrom(first: number): Int16Array {
    const distances = new Int16Array(this.landings.length).fill(-1);
    const stride = this.room.width + 2;
    const steps = [-stride, -1, stride, 1];
    const queue = [first];
    distances[first] = 0;
    for (const cell of queue) {
      for (const step of steps) {
        const next = this.landings[cell + step];
        if (next < 0 || distances[next] >= 0) continue;
        distances[next] = distances[cell] + 1;
        queue.push(next);
      }
    }
    return distances;
  }

  /** A cell as one number. */
  private cellAt([row, col]: Position): number {
    return (row + 1) * (this.room.width + 2) + col + 1;
  }
}
