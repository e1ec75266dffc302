// One floor as a game: a Room, with its turn number, its climb, undo and restart.
import {
  refusal,
  reseedOf,
  type CloneOptions,
  type Outcome,
  type RestorableGame,
  type StepResult,
} from '../../core/Game.js';
import type { Position } from '../../core/geometry.js';
import { normalizeKey, QUIT_KEY } from '../../core/keys.js';
import type { GridView } from '../../core/view.js';
import { positionOf } from '../../maze/movement.js';
import { CLIMB_KEY, DEMONSTRATE_KEY } from '../../maze/rules.js';
import { nameOfFloor, type PlacedFloor } from './file/Semester.js';
import { floorView } from './floorView.js';
import { Room } from '../rooms/Room.js';
import { stateOfRoom, type RoomState } from '../rooms/roomState.js';
import type { Stand } from './solver/advise.js';
import { MOVES } from '../rooms/Survey.js';

export const UNDO_KEY = 'Z';
export const RESTART_KEY = 'R';
const KEYS = [...MOVES, CLIMB_KEY, UNDO_KEY, RESTART_KEY];

/** What can happen on a floor. */
export type SemesterEvent =
  | {
      readonly type:
        | 'blocked'
        | 'no-skill'
        | 'no-ladder'
        | 'no-undo'
        | 'still-caught'
        | 'unknown-key'
        | 'game-over';
    }
  | { readonly type: 'pickup' | 'demonstrate' | 'escaped' | 'undo' | 'restart' }
  | { readonly type: 'caught'; readonly at: Position; readonly ta: Position; readonly kind: string }
  | { readonly type: 'note'; readonly text: string };

/** The start, or how things stood after a key that has not been taken back. */
interface Step extends Stand {
  readonly key: string;
  readonly turn: number;
}

/** Undo is a step back in the list of positions, so nothing needs an inverse. */
export class Attempt implements RestorableGame {
  readonly room: Room;
  readonly tally = { catches: 0, failures: 0 };
  readonly openingEvents: readonly SemesterEvent[];
  private steps: Step[];

  /** `floor` must be sound. */
  constructor(readonly floor: PlacedFloor) {
    this.room = new Room(floor.rows);
    this.steps = [{ key: '', turn: 0, moment: this.room.save(), isCaught: false }];
    this.openingEvents = [
      { type: 'note', text: `${nameOfFloor(floor)}. ${floor.note ?? ''}`.trim() },
    ];
  }

  /** `escaped` after the climb. A catch is no end, as it can be taken back. */
  get outcome(): Outcome {
    return this.last.key === CLIMB_KEY ? 'escaped' : 'playing';
  }

  /** Whether only undo and restart are accepted. */
  get isCaught(): boolean {
    return this.last.isCaught;
  }

  /** The positions since the last restart, with the key that led to each. */
  get path(): readonly Step[] {
    return this.steps.slice(-1 - this.last.turn);
  }

  /** The keys of that path, which play it with no undo. */
  get keys(): string {
    return this.path
      .slice(1)
      .map(({ key }) => key)
      .join('');
  }

  /** A fresh copy. */
  get state(): RoomState {
    const { room, outcome, isCaught: caught } = this;
    return stateOfRoom(room, {
      outcome,
      turn: this.last.turn,
      level: 0,
      held: room.student.getSkillCount(),
      caught,
    });
  }

  /** The whole floor. */
  get view(): GridView {
    return floorView(this.room, this.floor, this.last);
  }

  /** Plays one key, in either case. */
  step(input: string): StepResult<SemesterEvent> {
    if (this.outcome !== 'playing') return refusal('game-over');
    const key = normalizeKey(input);
    if (!KEYS.includes(key)) return refusal('unknown-key');
    if (key === UNDO_KEY) return this.undo();
    if (key === RESTART_KEY) {
      this.room.load(this.steps[0].moment);
      return this.keep({ key, turn: 0, isCaught: false }, [{ type: 'restart' }]);
    }
    if (this.isCaught) return refusal('still-caught');
    if (key !== CLIMB_KEY) return this.playTurn(key);
    if (!this.room.isOnLadder) return refusal('no-ladder');
    return this.keep({ key, turn: this.last.turn + 1, isCaught: false }, [{ type: 'escaped' }]);
  }

  /** Those that get the student caught are among them. */
  legalKeys(): string[] {
    if (this.outcome !== 'playing') return [];
    return [
      ...(this.isCaught ? [] : MOVES.filter((key) => this.room.foresee(key) !== 'refused')),
      ...(!this.isCaught && this.room.isOnLadder ? [CLIMB_KEY] : []),
      ...(this.steps.length > 1 ? [UNDO_KEY] : []),
      RESTART_KEY,
    ];
  }

  /** Nothing here is left to chance, so a new seed changes nothing. */
  clone(options?: CloneOptions): Attempt {
    reseedOf(options);
    const copy = new Attempt(this.floor);
    copy.steps = [...this.steps];
    copy.room.load(this.last.moment);
    copy.tally.catches = this.tally.catches;
    return copy;
  }

  /** `Q` always quits. */
  isQuit(key: string): boolean {
    return normalizeKey(key) === QUIT_KEY;
  }

  /** The keys that stand say it all, and no keys can make a position that the rules do not allow. */
  snapshot(): { outcome: Outcome; keys: string; catches: number } {
    return {
      outcome: this.outcome,
      keys: this.steps.map(({ key }) => key).join(''),
      catches: this.tally.catches,
    };
  }

  /** The snapshot must come from a game on the same floor. */
  restore({ keys, catches }: { keys: string; catches: number }): void {
    this.steps.length = 1;
    this.room.load(this.last.moment);
    for (const key of keys) this.step(key);
    this.tally.catches = catches;
  }

  /** How things stand now. */
  private get last(): Step {
    return this.steps[this.steps.length - 1];
  }

  /** A step, a wait or a demonstration. */
  private playTurn(key: string): StepResult<SemesterEvent> {
    const { room } = this;
    const held = room.student.getSkillCount();
    const result = room.play(key);
    if (result === 'refused') return refusal(key === DEMONSTRATE_KEY ? 'no-skill' : 'blocked');
    const events: SemesterEvent[] = [];
    if (room.student.getSkillCount() !== held)
      events.push({ type: key === DEMONSTRATE_KEY ? 'demonstrate' : 'pickup' });
    const captor = result === 'caught' && room.captor;
    if (captor) {
      events.push({
        type: 'caught',
        at: positionOf(room.student),
        ta: positionOf(captor),
        kind: captor.kind,
      });
      this.tally.catches++;
    }
    return this.keep({ key, turn: this.last.turn + 1, isCaught: Boolean(captor) }, events);
  }

  /** Takes back the last key that stands. */
  private undo(): StepResult<SemesterEvent> {
    if (this.steps.length === 1) return refusal('no-undo');
    this.steps.pop();
    this.room.load(this.last.moment);
    return { accepted: true, events: [{ type: 'undo' }] };
  }

  /** Adds the present position to the list. */
  private keep(step: Omit<Step, 'moment'>, events: SemesterEvent[]): StepResult<SemesterEvent> {
    this.steps.push({ ...step, moment: this.room.save() });
    return { accepted: true, events };
  }
}
