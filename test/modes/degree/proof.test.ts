// Every floor can be passed, and whatever is said of a way out has been played through.
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { prepareGame } from '../../../src/catalog/modes.js';
import { RandomStream } from '../../../src/core/RandomStream.js';
import { sha256 } from '../../../src/core/sha256.js';
import { CardRoom } from '../../../src/modes/degree/CardRoom.js';
import { CARDS } from '../../../src/modes/degree/cards.js';
import { DEPTHS, FEE } from '../../../src/modes/degree/FloorPlan.js';
import { Campus } from '../../../src/modes/degree/floors/Campus.js';
import { Errand } from '../../../src/modes/degree/floors/Errand.js';
import { offerAt } from '../../../src/modes/degree/floors/syllabus.js';
import { HABITS } from '../../../src/modes/degree/habits.js';
import { isDoomed, lastWayOut } from '../../../src/modes/degree/search/wayOut.js';
import { degreeOf, inputsIn, planOf, specOn } from '../../support/degrees.js';
import { escape, jsonLines, read, scratch } from '../../support/files.js';

const floorsOf = (seed, year, door) => {
  const campus = new Campus({ seed, year, habit: 'punctual' });
  return Array.from({ length: DEPTHS }, (_, depth) => campus.floorAt({ depth, door, retake: 0 }));
};

describe('the floors of a seed', () => {
  const plans = [...floorsOf('7', 1, 0), ...floorsOf('8', 6, 1)];

  it('are passed by their proofs before the bell, with any hand and under any habits', () => {
    const random = RandomStream.named('proofs');
    for (const plan of plans) {
      for (const habits of [[], HABITS, ...HABITS.map((habit) => [habit])]) {
        for (const held of [0, 1 + random.below(4), 5]) {
          const room = new CardRoom(plan, random.sample(CARDS, held), habits);
          const results = [...plan.proof.replace(/U$/, '')].map((key) =>
            room.hasPassed ? 'safe' : room.play(key),
          );
          const isPassed =
            results.every((result) => result === 'safe') && (room.hasPassed || room.isOnLadder);
          expect(
            isPassed && plan.proof.length <= plan.bell,
            JSON.stringify([plan, habits, held]),
          ).toBe(true);
        }
      }
    }
  });

  it('grow, and bring each piece where its tip is given', () => {
    const sizes = plans.map(({ rows }) => `${rows[0].length}x${rows.length}`);
    expect([sizes[0], sizes[DEPTHS - 1]]).toEqual(['8x6', '15x10']);
    const firstWith = (symbols) => plans.findIndex(({ rows }) => symbols.test(rows.join('')));
    expect([/[<>AV]/, /C/, /O/, /[NESW]/, /1/, /~/, /M/, /=/].map(firstWith)).toEqual([
      0, 1, 2, 5, 6, 7, 10, 11,
    ]);
    expect(plans.slice(0, DEPTHS).flatMap(({ instructor }) => instructor?.gait ?? [])).toEqual([
      'pacing',
      'circling',
      'shy',
    ]);
  });

  it('ring two turns sooner in the second year, whose first term has every kind of TA', () => {
    const campus = new Campus({ seed: '7', year: 2, habit: 'punctual' });
    expect(campus.floorAt({ depth: 0, door: 0, retake: 0 }).bell).toBe(plans[0].bell - 2);
    const kindsIn = (year) =>
      new Set([...'12345'].flatMap((seed) => offerAt({ seed, year, habit: '' }, 3, 1).tas)).size;
    expect([kindsIn(1), kindsIn(2)]).toEqual([2, 4]);
  });

  it('shut no card off, though some are behind gates', () => {
    const gated = [...'12345'].map((seed) =>
      new Campus({ seed, year: 1, habit: 'punctual' }).floorAt({ depth: 11, door: 0, retake: 0 }),
    );
    for (const plan of gated) {
      const rows = plan.rows.map((row) => row.replace(/[<>AVCNESWM]/g, '.'));
      expect(rows.join('')).toContain('=');
      expect(
        new Errand(0, plan.cards.length).wayThrough({ ...plan, rows }, Infinity),
      ).toBeDefined();
    }
  });

  it('have TAs who are in the way: the quickest walk by a card is seldom safe', () => {
    const areSafe = plans.slice(0, DEPTHS).map((plan) => {
      const errand = new Errand(0, plan.instructor ? FEE : 1);
      return errand.wayThrough(plan, errand.turnsOn(plan)) !== undefined;
    });
    expect(areSafe.filter(Boolean).length).toBeLessThan(3);
  });

  // A change here unranks every record that users hold, though each still replays.
  it('are the same on every machine', () => {
    expect(sha256(JSON.stringify(plans)).slice(0, 16)).toBe('70a7b19316edb45b');
  });
});

it('solves the last year of a major that starts with nothing, by keys that lose no life and that replay on the floors which are recorded with them', () => {
  const hardest = ['--mode', 'degree', '--seed', '9', '--major', 'theory', '--year', '6'];
  const record = join(scratch(), 'run.json');
  const lines = jsonLines(
    escape([...hardest, '--json', '--record', record], escape(['solve', ...hardest]).stdout).stdout,
  );
  expect(lines.at(-1)).toMatchObject({ outcome: 'escaped', lives: 3, level: 14, depth: 15 });
  const { floors } = JSON.parse(JSON.parse(read(record)).spec.sources.floors);
  expect(Object.keys(floors)).toHaveLength(15);
  expect(escape(['replay', record, '--quiet'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('escaped'),
  });
});

it('stops a proof at the Instructor, whom a student with cards may meet before its end', async () => {
  const prepared = await prepareGame(specOn({ '4.0.0': planOf('$$$@.%', { proof: 'DAAAADDDD' }) }));
  expect(prepared.solve().keys).toMatch(/^(DDU1){4}D1111DDU/);
});

it('claims no win on floors whose proof is false', async () => {
  const prepared = await prepareGame(specOn({ '1.0.0': planOf('@.C^', { proof: 'DDDU' }) }));
  expect(() => prepared.solve()).toThrow('false proof');
});

describe('after a loss', () => {
  const lose = async (plan, keys, options = { year: 6 }) => {
    const run = (await prepareGame(specOn({ '0.0.0': plan }, { options }))).start();
    const dooms = inputsIn(keys).map((input) => [isDoomed(run), run.step(input)][0]);
    return { way: lastWayOut(run.loss), dooms };
  };

  it('shows the last turn that had a way out, and knows from then on that there is none', async () => {
    const { way, dooms } = await lose(planOf('....@^ ####.# ####.# ####.# ####C#'), 'AAAA...');
    expect(way).toEqual({ turn: 1, inputs: [...'DDU'], isLast: true });
    expect(dooms.indexOf(true)).toBe(2);
  });

  it('uses the cards that were held', async () => {
    const { way, dooms } = await lose(planOf('@...C.^'), 'DD', { year: 1 });
    expect([way.turn, way.inputs.some((input) => input.length > 1), dooms]).toEqual([
      1,
      true,
      [false, false],
    ]);
  });

  it('goes back to when there was still time', async () => {
    const { way } = await lose(planOf('@..^', { bell: 2 }), '......');
    expect(way).toEqual({ turn: 2, inputs: [...'DDDU'], isLast: true });
  });

  it('finds, on real floors, only ways that the run itself accepts', async () => {
    const prepared = await degreeOf('7');
    const random = RandomStream.named('losses');
    for (let losses = 0; losses < 6; losses++) {
      const run = prepared.start();
      for (let floor = 0; floor < losses % 3; floor++)
        for (const key of `${run.room.plan.proof}1`) run.step(key);
      const begun = run.turn;
      while (!run.loss) run.step(random.pick(run.legalKeys().filter((key) => !'RU'.includes(key))));
      const { turn, inputs } = lastWayOut(run.loss);
      const again = prepared.start();
      for (const input of [...run.inputs.slice(0, begun + turn), ...inputs])
        expect(again.step(input).accepted).toBe(true);
      expect([again.progress.lives, again.progress.passed]).toEqual([3, 1 + (losses % 3)]);
    }
  });
});
