// Making a floor: drafts are drawn and staffed until one is proven fair, and found worth playing. No clock bounds it.
import { RandomStream } from '../../../core/RandomStream.js';
import { FEE, FULL_HAND, type FloorPlan, type Place, type TaKind } from '../FloorPlan.js';
import { FROM_YEAR } from '../majors.js';
import { Errand } from './Errand.js';
import { FloorDraft } from './FloorDraft.js';
import { Staffing } from './Staffing.js';
import { lessonAt, offerAt, type Enrolment, type Lesson } from './syllabus.js';

/** A bell that is brought forward, so as to leave no time for every card, still spares so many turns. */
const LEAST_SLACK = 3;
/** What a hard year takes off, which is no more than any floor spares. */
const EARLY_BELL = 2;
/** The most turns that TAs add to the way of a student who brings the Instructor's fee along. */
const STRETCH_WITH_FEE = 3;
/** After so many drafts, one may leave time for every card. */
const PICKY_DRAFTS = 30;
/** After so many that were staffed, which takes far longer, one that is fair need not be interesting. */
const PICKY_STAFFINGS = 5;

/** The floor that a place of a run has. Its offer is the seed's own, as one from a file might be impossible. */
export function makeFloor(enrolment: Enrolment, { depth, door, retake }: Place): FloorPlan {
  const { seed, year } = enrolment;
  const { tas, cards } = offerAt(enrolment, depth, door);
  const lesson = lessonAt(depth);
  const random = RandomStream.named('floor', seed, depth, door, retake);
  const early = year >= FROM_YEAR.earlyBell ? EARLY_BELL : 0;
  for (let [drafts, failures] = [0, 0]; ; drafts++) {
    const draft = new FloorDraft(random, depth, cards).finish();
    const slack = draft && slackOn(draft, lesson.slack, drafts < PICKY_DRAFTS);
    if (!draft || !slack) continue;
    const plan = proven(draft, tas, { ...lesson, slack }, random, failures++);
    if (plan) return { ...plan, bell: plan.bell - early };
  }
}

/** To leave at once, with any fee in hand; to leave by the cards that the bell allows; and by every card. */
function errandsOn({ instructor, cards }: FloorPlan): Record<'direct' | 'detour' | 'all', Errand> {
  return {
    direct: new Errand(instructor ? FEE : 0, 0),
    detour: new Errand(0, instructor ? FEE : Math.min(1, cards.length)),
    all: new Errand(0, cards.length),
  };
}

/** Whether the bell should make a student choose among a floor's cards. */
function isChoice({ instructor, cards }: FloorPlan): boolean {
  return !instructor && cards.length > 1;
}

/** The turns that a draft can spare, up to the usual, and yet leave no time for every card. Nothing, if it is of no use. */
function slackOn(draft: FloorPlan, usual: number, isPicky: boolean): number | undefined {
  const { detour, all } = errandsOn(draft);
  const most =
    isPicky && isChoice(draft) ? all.turnsOn(draft) - detour.turnsOn(draft) - 1 : Infinity;
  // A door has promised each card, so no wall or gate may shut one off.
  return most >= LEAST_SLACK && all.wayThrough(draft, Infinity) ? Math.min(usual, most) : undefined;
}

/** A draft with its TAs, its proof and its bell. The more have failed, the less is asked of it. */
function proven(
  draft: FloorPlan,
  tas: readonly TaKind[],
  { stretch, slack }: Lesson,
  random: RandomStream,
  failures: number,
): FloorPlan | undefined {
  const { direct, detour, all } = errandsOn(draft);
  const mostIdle = Math.floor((tas.length * (failures + 1)) / PICKY_STAFFINGS);
  const stretches = [draft.instructor ? STRETCH_WITH_FEE : stretch, stretch];
  const staffed = new Staffing(draft, [direct, detour], stretches, random).post(tas, mostIdle);
  if (!staffed) return undefined;
  const { plan, ways } = staffed;
  const bell = ways[1].length + slack;
  const proof = !plan.instructor && ways[0].length < ways[1].length ? ways[0] : ways[1];
  // A floor is dull if a shortest walk is safe, or if there is time for every card.
  const isDull =
    failures < PICKY_STAFFINGS &&
    (direct.wayThrough(plan, direct.turnsOn(plan), [...'WASD']) ??
      (isChoice(plan) && all.wayThrough(plan, bell)));
  if (isDull) return undefined;
  // A full hand leaves the cards lying, and one of them may bar the way of a box.
  return new Errand(FULL_HAND, 0).isDoneBy(plan, proof) ? { ...plan, bell, proof } : undefined;
}
