// Making a floor: drafts are drawn until one is proven fair, and found worth playing. No clock bounds it.
import { RandomStream } from '../../../core/RandomStream.js';
import { FREE_MOVES, Survey, type Escape } from '../../rooms/Survey.js';
import { CardRoom } from '../CardRoom.js';
import { CARDS } from '../cards.js';
import { FEE, FULL_HAND, termOf, type FloorPlan, type Place } from '../FloorPlan.js';
import { FROM_YEAR } from '../majors.js';
import { Compass } from '../search/Compass.js';
import { FloorDraft } from './FloorDraft.js';
import { offerAt, type Enrolment } from './syllabus.js';

/** The most positions of one search. A floor that needs more would be too hard for a person, too. */
const BUDGET = 600;
/** Above 1 a search is far quicker, and its way a turn or two longer than the shortest. */
const EAGERNESS = 1.75;
/** By term, the turns to spare on the proven way: that by one card on a floor with a ladder, and by three on the Instructor's. */
const SLACK = [7, 5, 4];
/** A bell that is brought forward, so as to leave no time for every card, still spares so many. */
const LEAST_SLACK = 3;
/** What a hard year takes off, which is less than that. */
const EARLY_BELL = 2;
/** After so many drafts, one that is fair need not be interesting. */
const PICKY_DRAFTS = 30;

/** The floor that a place of a run has. Its offer is the seed's own, as one from a file might be impossible. */
export function makeFloor(enrolment: Enrolment, { depth, door, retake }: Place): FloorPlan {
  const { seed, year } = enrolment;
  const offer = offerAt(enrolment, depth, door);
  const random = RandomStream.named('floor', seed, depth, door, retake);
  const early = year >= FROM_YEAR.earlyBell ? EARLY_BELL : 0;
  for (let drafts = 0; ; drafts++) {
    const isPicky = drafts < PICKY_DRAFTS;
    const draft = new FloorDraft(random, depth, offer, !isPicky).finish();
    const plan = draft && proven(draft, SLACK[termOf(depth)], isPicky);
    if (plan) return { ...plan, bell: plan.bell - early };
  }
}

/** A draft with its proof and its bell, if it has a proof. `isPicky` refuses one that is plain sailing, or leaves time for everything. */
function proven(draft: FloorPlan, slack: number, isPicky: boolean): FloorPlan | undefined {
  const room = new CardRoom(draft, [], []);
  if (room.captor) return undefined;
  const compass = new Compass(room);
  const forAll =
    !draft.instructor && draft.cards.length > 1 && isPicky
      ? compass.turnsToLeave(draft.cards.length)
      : Infinity;
  if (isPicky && (forAll <= compass.turnsToLeave(1) + LEAST_SLACK || isPlainSailing(room, compass)))
    return undefined;
  const detour = wayOf(room, compass, draft.instructor ? FEE : Math.min(1, draft.cards.length));
  if (!detour || forAll <= detour.turns + LEAST_SLACK) return undefined;
  const direct = draft.instructor ? undefined : wayOf(room, compass, 0);
  const { keys } = direct && direct.turns < detour.turns ? direct : detour;
  const bell = Math.min(detour.turns + slack, forAll - 1);
  return holdsWithFullHand(draft, keys) ? { ...draft, bell, proof: keys } : undefined;
}

/** Whether any of the shortest walks to the exit is safe, with no wait. */
function isPlainSailing(room: CardRoom, compass: Compass): boolean {
  const shortest = compass.turnsToLeave();
  const isLate = (turns: number): boolean => turns + compass.turnsToLeave() > shortest;
  const estimate = (): number => compass.turnsToLeave();
  return (
    new Survey(room, {
      budget: BUDGET,
      moves: [...'WASD'],
      enough: 0,
      isLate,
      estimate,
    }).bestFrom() !== undefined
  );
}

/** A quick way out for an empty hand, with so many cards picked up and none played. */
function wayOf(room: CardRoom, compass: Compass, cards: number): Escape | undefined {
  const estimate = (): number => EAGERNESS * compass.turnsToLeave(cards - room.hand.length);
  const way = new Survey(room, {
    budget: BUDGET,
    moves: FREE_MOVES,
    enough: cards,
    estimate,
  }).bestFrom();
  return way && way.kept >= cards ? way : undefined;
}

/** Whether some keys still work where the cards are left lying, and so bar the way of a box. */
function holdsWithFullHand(plan: FloorPlan, keys: string): boolean {
  const room = new CardRoom(plan, CARDS.slice(0, FULL_HAND), []);
  return [...keys].every((key) => room.exit?.keys === key || room.play(key) === 'safe');
}
