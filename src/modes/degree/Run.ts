// A degree in play: its floors one after another, with the lives, the bell and the choices between them.
import {
  refusal,
  reseedOf,
  type CloneOptions,
  type Outcome,
  type RestorableGame,
  type StepResult,
} from '../../core/Game.js';
import { normalizeKey, QUIT_KEY } from '../../core/keys.js';
import type { GridView, QuestionView } from '../../core/view.js';
import { positionOf } from '../../maze/movement.js';
import { CLIMB_KEY } from '../../maze/rules.js';
import type { Moment } from '../rooms/Room.js';
import { FREE_MOVES } from '../rooms/Survey.js';
import { CardRoom } from './CardRoom.js';
import { cardNamed, type Card } from './cards.js';
import { DEPTHS, FEE, termOf, type Offer, type Place } from './FloorPlan.js';
import type { Campus } from './floors/Campus.js';
import { habitNamed, type Habit } from './habits.js';
import { FROM_YEAR, type Major } from './majors.js';
import { inputsOf, PLAYS, spelt } from './plays.js';
import { stateOf, viewOf, type DegreeState } from './runView.js';
import {
  GIVE_UP_KEY,
  LIVES,
  type DegreeEvent,
  type Loss,
  type Progress,
  type Standing,
} from './types.js';

const DOORS = [0, 1];

/** Every accepted input is a turn. Only those on a floor bring the bell nearer. */
export class Run implements RestorableGame, Standing {
  progress!: Progress;
  room!: CardRoom;
  /** The floor that the last input lost, if it lost one. */
  loss: Loss | undefined;
  /** Every accepted input. */
  inputs: string[] = [];
  readonly openingEvents: readonly DegreeEvent[];
  /** The positions of this floor, from its start to now. */
  private moments: Moment[] = [];

  constructor(
    readonly campus: Campus,
    readonly major: Major,
  ) {
    this.openingEvents = this.begin();
  }

  /** `defeated` once the last life is lost. */
  get outcome(): Outcome {
    const { lives, passed } = this.progress;
    return lives === 0 ? 'defeated' : passed === DEPTHS ? 'escaped' : 'playing';
  }

  /** How many inputs were accepted. */
  get turn(): number {
    return this.inputs.length;
  }

  /** The turns left on this floor. */
  get bell(): number {
    return this.progress.allowed + this.room.delay - this.floorTurn;
  }

  /** The turns played on this floor. */
  get floorTurn(): number {
    return this.moments.length - 1;
  }

  /** Whether the run is waiting for a move, and not for a choice. */
  get isOnFloor(): boolean {
    return this.outcome === 'playing' && this.choices.length === 0;
  }

  /** The two next floors, while one is to be chosen. */
  get offers(): Offer[] {
    const { passed, place } = this.progress;
    return passed > place.depth && passed < DEPTHS
      ? DOORS.map((door) => this.campus.offerAt(passed, door))
      : [];
  }

  /** The floors that may be needed next. */
  get placesAhead(): Place[] {
    const { place, lives, passed } = this.progress;
    const depth = place.depth + 1;
    return [
      ...(lives > 1 && passed < depth ? [{ ...place, retake: place.retake + 1 }] : []),
      ...(depth < DEPTHS ? DOORS.map((door) => ({ depth, door, retake: 0 })) : []),
    ];
  }

  /** `depth` is how many floors were passed. */
  get tally(): { catches: number; failures: number; depth: number; score: number } {
    const { losses, passed, score } = this.progress;
    const catches = losses.filter(({ cause }) => cause === 'caught').length;
    return { catches, failures: losses.length - catches, depth: passed, score };
  }

  /** A fresh copy. */
  get state(): DegreeState {
    return stateOf(this);
  }

  /** The floor, or a choice. */
  get view(): GridView | QuestionView {
    return viewOf(this);
  }

  /** Plays a key, the digit of a choice, or a card as in `{swap D}`. Letter case does not count. */
  step(given: string): StepResult<DegreeEvent> {
    if (this.outcome !== 'playing') return refusal('game-over');
    const input = spelt(given);
    const { choices } = this;
    this.loss = undefined;
    if (choices.length > 0 && !choices.includes(input)) return refusal('choose-first');
    const result = choices.length > 0 ? this.choose(Number(input) - 1) : this.playFloor(input);
    if (result.accepted) this.inputs.push(input);
    return result;
  }

  /** Those that get the student caught are among them. */
  legalKeys(): string[] {
    const { room, choices } = this;
    if (this.outcome !== 'playing' || choices.length > 0)
      return this.outcome === 'playing' ? choices : [];
    const tried = [...FREE_MOVES, ...[...new Set(room.hand)].flatMap(inputsOf)];
    return [
      ...tried.filter((input) => room.foresee(input) !== 'refused'),
      ...(room.isOnLadder ? [CLIMB_KEY] : []),
      GIVE_UP_KEY,
    ];
  }

  /** Nothing on a floor is left to chance. A new seed gives other floors from here on. */
  clone(options?: CloneOptions): Run {
    const seed = reseedOf(options);
    const { room } = this;
    const copy: Run = Object.assign(Object.create(Run.prototype), this, {
      campus: seed === undefined ? this.campus : this.campus.reseeded(seed, this.progress),
      room: new CardRoom(room.plan, [], room.habits),
      inputs: [...this.inputs],
      moments: [...this.moments],
    });
    copy.room.load(room.save());
    return copy;
  }

  /** `Q` always quits. */
  isQuit(key: string): boolean {
    return normalizeKey(key) === QUIT_KEY;
  }

  /** The inputs say it all, and none can make a position that the rules do not allow. */
  snapshot(): { outcome: Outcome; inputs: string[] } {
    return { outcome: this.outcome, inputs: [...this.inputs] };
  }

  /** The snapshot must come from a run on the same campus. */
  restore({ inputs }: { inputs: readonly string[] }): void {
    this.begin();
    for (const input of inputs) this.step(input);
  }

  /** The digits that are waited for: of a card to give, or of a door. */
  private get choices(): string[] {
    return (this.progress.owed > 0 ? this.room.hand : this.offers).map((_, index) =>
      String(index + 1),
    );
  }

  /** Starts at the first floor. */
  private begin(): DegreeEvent[] {
    const { hand, habit } = this.major;
    const place = { depth: 0, door: 0, retake: 0 };
    this.inputs = [];
    this.loss = undefined;
    this.progress = {
      place,
      passed: 0,
      lives: LIVES,
      score: 0,
      owed: 0,
      losses: [],
      habits: [habitNamed(habit)],
      brought: [],
      leftOver: 0,
      allowed: 0,
    };
    return this.enter(
      place,
      this.campus.enrolment.year >= FROM_YEAR.emptyHand ? [] : hand.map(cardNamed),
    );
  }

  /** Puts the student on a floor, with a hand. */
  private enter(place: Place, brought: readonly Card[]): DegreeEvent[] {
    const { habits, leftOver } = this.progress;
    const plan = this.campus.floorAt(place);
    const allowed = habits.reduce(
      (turns, habit) => turns + (habit.turnsFor?.(leftOver) ?? 0),
      plan.bell,
    );
    this.change({ place, brought, allowed });
    this.room = new CardRoom(plan, brought, habits);
    this.moments = [this.room.save()];
    return [{ type: 'floor', depth: place.depth, name: plan.name }];
  }

  /** One turn on a floor. */
  private playFloor(input: string): StepResult<DegreeEvent> {
    const { room } = this;
    if (input === GIVE_UP_KEY) return { accepted: true, events: this.lose({ type: 'gave-up' }) };
    if (input === CLIMB_KEY)
      return room.isOnLadder
        ? { accepted: true, events: this.pass({ type: 'climb' }) }
        : refusal('no-ladder');
    const card = PLAYS.get(input)?.card;
    if (!card && !FREE_MOVES.includes(input)) return refusal('unknown-key');
    if (card && !room.hand.includes(card)) return refusal('no-card');
    const kept = room.hand.length - (card ? 1 : 0);
    const result = room.play(input);
    if (result === 'refused') return refusal(card ? 'no-target' : 'blocked');
    this.moments.push(room.save());
    const events: DegreeEvent[] = [
      ...(card ? [{ type: 'card', card: card.name } as const] : []),
      ...room.hand.slice(kept).map(({ name }) => ({ type: 'pickup', card: name }) as const),
    ];
    const captor = result === 'caught' && room.captor;
    if (captor)
      events.push(
        ...this.lose({ type: 'caught', at: room.here, ta: positionOf(captor), kind: captor.kind }),
      );
    else if (room.hasPassed) {
      this.change({ owed: FEE });
      events.push({ type: 'office-hours' });
    } else if (this.bell === 0) events.push(...this.lose({ type: 'bell' }));
    return { accepted: true, events };
  }

  /** Takes a life. With one left, the depth begins again on a fresh floor. */
  private lose(event: DegreeEvent & { type: Loss['cause'] }): DegreeEvent[] {
    const { place, lives, losses, brought, allowed } = this.progress;
    const { plan, habits } = this.room;
    const cause = event.type;
    // The position in which the floor was given up has not been lost by a move.
    const moments = cause === 'gave-up' ? [...this.moments, this.room.save()] : this.moments;
    this.loss = { cause, plan, habits: habits.map(({ name }) => name), allowed, moments };
    this.change({ lives: lives - 1, losses: [...losses, { cause, depth: place.depth }] });
    return [
      event,
      ...(lives > 1
        ? this.enter({ ...place, retake: place.retake + 1 }, brought)
        : [{ type: 'defeated' } as const]),
    ];
  }

  /** Ends a floor that is won: each card in the hand scores, and the floor's habit is given. */
  private pass(event: DegreeEvent): DegreeEvent[] {
    const { place, habits, score } = this.progress;
    const { habit } = this.campus.offerAt(place.depth, place.door);
    const gained: Habit[] = habit ? [habitNamed(habit)] : [];
    const leftOver = Math.max(0, this.bell - (event.type === 'climb' ? 1 : 0));
    this.change({
      passed: place.depth + 1,
      score: score + this.room.hand.length,
      habits: [...habits, ...gained],
      leftOver,
    });
    return [
      event,
      ...gained.map(({ name }) => ({ type: 'habit', habit: name }) as const),
      ...(this.outcome === 'escaped' ? [{ type: 'escaped' } as const] : []),
    ];
  }

  /** Gives the Instructor the card with an index, or goes through that door. */
  private choose(index: number): StepResult<DegreeEvent> {
    const { room } = this;
    const { owed, passed, habits, place } = this.progress;
    if (owed === 0) {
      const gifts = habits.flatMap((habit) => habit.giftFor?.(room.hand.length) ?? []);
      const events = this.enter({ depth: passed, door: index, retake: 0 }, [
        ...room.hand,
        ...gifts.map(cardNamed),
      ]);
      return {
        accepted: true,
        events: [...events, ...gifts.map((card) => ({ type: 'pickup', card }) as const)],
      };
    }
    const events: DegreeEvent[] = [{ type: 'give', card: room.hand[index].name }];
    room.discard(index);
    this.change({ owed: owed - 1 });
    if (owed === 1)
      events.push(
        ...this.pass({ type: 'term', term: termOf(place.depth), scored: room.hand.length }),
      );
    return { accepted: true, events };
  }

  /** Progress is replaced and never changed, so a copy can share it. */
  private change(fields: Partial<Progress>): void {
    this.progress = { ...this.progress, ...fields };
  }
}
