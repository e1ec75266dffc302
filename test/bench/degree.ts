// How the degree is balanced, and how long its searches take. SEEDS=40 runs fewer, and PREFIX other ones.
import { CLIMB_KEY } from '../../src/maze/rules.js';
import { CardRoom } from '../../src/modes/degree/CardRoom.js';
import { PLAYS } from '../../src/modes/degree/plays.js';
import { CARDS } from '../../src/modes/degree/cards.js';
import { FEE, FULL_HAND } from '../../src/modes/degree/FloorPlan.js';
import { Campus } from '../../src/modes/degree/floors/Campus.js';
import { MAJORS } from '../../src/modes/degree/majors.js';
import { Run } from '../../src/modes/degree/Run.js';
import { Compass } from '../../src/modes/degree/search/Compass.js';
import { Planner, VALUES } from '../../src/modes/degree/search/Planner.js';
import { lastWayOut } from '../../src/modes/degree/search/wayOut.js';
import { DIRECTIONS } from '../../src/core/geometry.js';
import { median, report } from './measure.js';

const { SEEDS = 200, PREFIX = 'unseen', YEAR = 1, MAJOR = 0 } = process.env;
const major = MAJORS[MAJOR];

/** A player who takes the step that leaves the shortest way. `isWary` keeps out of a catch on the next turn, and fetches cards. */
const walker = (isWary) => (run) => ({
  nextKey() {
    const { room, bell } = run;
    if (run.progress.owed > 0 || run.offers.length > 0) return '1';
    const [compass, now, held] = [new Compass(room), room.save(), room.hand.length];
    const more = Number(
      isWary && held < (room.instructor ? FEE : FULL_HAND) && compass.turnsToLeave(1) + 2 <= bell,
    );
    if (room.isOnLadder && !more) return CLIMB_KEY;
    const costs = [...'WASD.'].map((key) => {
      const result = room.play(key);
      const cost =
        result === 'refused'
          ? Infinity
          : compass.turnsToLeave(more + held - room.hand.length) +
            (isWary && result === 'caught' ? 1e4 : 0);
      room.load(now);
      return cost;
    });
    return 'WASD.'[costs.indexOf(Math.min(...costs))];
  },
});
const planner = (values) => (run) => new Planner(run, { ...VALUES, ...values });
const PLAYERS = [
  ['a walker that ignores TAs', walker(false), 'under 1'],
  ['one that avoids a catch on the next turn', walker(true), 'under 10'],
  ['the planner', planner({}), '40 to 75'],
  ['  never playing a card', planner({ spare: Infinity, needed: Infinity }), '25 fewer'],
  ["  fetching no card until an Instructor's floor", planner({ card: 0 }), '20 fewer'],
  ['  keeping none back', planner({ needed: VALUES.spare }), '10 fewer'],
];

const [making, plans] = [[], []];
/** A campus that notes each floor that it makes, and how long that took. */
class TimedCampus extends Campus {
  floorAt(place) {
    const [isNew, started] = [!this.has(place), performance.now()];
    const plan = super.floorAt(place);
    if (isNew) making.push(performance.now() - started);
    if (isNew) plans.push(plan);
    return plan;
  }
}

/** Whether any of the shortest walks to the exit, with no wait, is safe. On the Instructor's floor it is by way of three cards. */
function isPlainSailing(plan) {
  const room = new CardRoom(plan, [], []);
  const compass = new Compass(room);
  let moments = new Set([room.save()]);
  for (let left = compass.turnsToLeave(); left > 0 && moments.size > 0; left--) {
    const next = new Set();
    for (const moment of moments) {
      for (const { key } of DIRECTIONS) {
        room.load(moment);
        if (room.play(key) !== 'safe' || compass.turnsToLeave() >= left) continue;
        if (room.exit) return true;
        next.add(room.save());
      }
    }
    moments = next;
  }
  return false;
}

const campuses = Array.from(
  { length: SEEDS },
  (_, seed) =>
    new TimedCampus({ seed: `${PREFIX}-${seed}`, year: Number(YEAR), habit: major.habit }),
);
const [plays, losses, turns] = [[], [], []];
for (const [name, playerOf, target] of PLAYERS) {
  const runs = campuses.map((campus) => {
    const run = new Run(campus, major);
    for (const player = playerOf(run); run.outcome === 'playing';) {
      if (!run.step(player.nextKey()).accepted)
        throw new Error(`${name} pressed a key that was refused`);
      if (run.loss && name === 'the planner') losses.push(run.loss);
    }
    return run;
  });
  const won = runs.filter(({ outcome }) => outcome === 'escaped');
  report(
    `wins of ${name.trim()}`.padStart(name.length + 8),
    (100 * won.length) / runs.length,
    '%',
    target,
  );
  if (name !== 'the planner') continue;
  plays.push(
    ...runs.flatMap(({ inputs }) => inputs.flatMap((input) => PLAYS.get(input)?.card ?? [])),
  );
  turns.push(...won.map(({ turn }) => turn));
}
report("turns of the planner's median win", median(turns), 'turns');
report('cards that it plays in a run', plays.length / SEEDS, 'cards');
for (const card of CARDS)
  report(
    `  ${card.name}`,
    (100 * plays.filter((each) => each === card).length) / plays.length,
    '%',
    '2 to 25',
  );
report(
  'floors on which a shortest walk is safe',
  (100 * plans.filter(isPlainSailing).length) / plans.length,
  '%',
  'under 15',
);
report(`making a floor, median of ${making.length}`, median(making), 'ms', '200');
report('  slowest', Math.max(...making), 'ms', '2,000');

const searches = losses.map((loss) => {
  const started = performance.now();
  return { isLast: lastWayOut(loss).isLast, ms: performance.now() - started };
});
report(
  `the way out after a loss, slowest of ${searches.length}`,
  Math.max(...searches.map(({ ms }) => ms)),
  'ms',
  '1,000',
);
report(
  '  shown from the last turn that had one',
  (100 * searches.filter(({ isLast }) => isLast).length) / searches.length,
  '%',
);
report('  peak memory of this whole benchmark', process.resourceUsage().maxRSS / 1024, 'MB', '300');
