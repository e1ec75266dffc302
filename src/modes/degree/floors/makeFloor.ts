// Making a floor: drafts are drawn and staffed until one is proven fair, and found worth playing. No clock bounds it.
import { RandomStream } from '../../../core/RandomStream.js';
import { FEE, FULL_HAND, type FloorPlan, type Offer, type Place } from '../FloorPlan.js';
import { FROM_YEAR } from '../majors.js';
import { Errand } from './Errand.js';
import { FloorDraft } from './FloorDraft.js';
import { Staffing } from './Staffing.js';
import { lessonAt, offerAt, type Enrolment, type Lesson } from './syllabus.js';

/** A bell that is brought forward, so as to leave no time for every card, still spares so many turns. */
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
  for (let failures = 0; ; failures++) {
    const draft = new FloorDraft(random, depth, offer.cards).finish();
    const plan = draft && proven(draft, offer, lessonAt(depth), random, failures);
    if (plan) return { ...plan, bell: plan.bell - early };
  }
}

/** A draft with its TAs, its proof and its bell. The more drafts have failed, the less is asked of it. */
function proven(
  draft: FloorPlan,
  { tas, cards }: Offer,
  { stretch, slack }: Lesson,
  random: RandomStream,
  failures: number,
): FloorPlan | undefined {
  const isPicky = failures < PICKY_DRAFTS;
  const direct = new Errand(draft.instructor ? FEE : 0, 0);
  const detour = new Errand(0, draft.instructor ? FEE : Math.min(1, cards.length));
  const all = new Errand(0, cards.length);
  const isChoice = !draft.instructor && cards.length > 1 && isPicky;
  const spare = isChoice ? Math.min(slack, all.turnsOn(draft) - detour.turnsOn(draft) - 1) : slack;
  // A door has promised each card, so no wall or gate may shut one off.
  if (spare < LEAST_SLACK || !all.wayThrough(draft, Infinity)) return undefined;
  const mostIdle = Math.floor((tas.length * (failures + 2)) / 8);
  const staffed = new Staffing(draft, [direct, detour], stretch, random).post(tas, mostIdle);
  if (!staffed) return undefined;
  const { plan, ways } = staffed;
  const bell = ways[1].length + spare;
  const proof = !plan.instructor && ways[0].length < ways[1].length ? ways[0] : ways[1];
  const isPlainSailing = direct.wayThrough(plan, direct.turnsOn(plan), [...'WASD']);
  if (isPicky && (isPlainSailing || (isChoice && all.wayThrough(plan, bell)))) return undefined;
  // A full hand leaves the cards lying, and one of them may bar the way of a box.
  return new Errand(FULL_HAND, 0).isDoneBy(plan, proof) ? { ...plan, bell, proof } : undefined;
}
