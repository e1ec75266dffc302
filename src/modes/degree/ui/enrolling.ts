// Starting a run: the day's, or a fresh one with a major and a year from those that are open.
import { capitalized } from '../../../core/text/phrases.js';
import type { Launcher } from '../../../engine/Launcher.js';
import type { GameSpec } from '../../../engine/Rules.js';
import { daySeed, drawSeed } from '../../../store/seeds.js';
import type { App } from '../../../ui/App.js';
import { Dialog } from '../../../ui/widgets/Dialog.js';
import type { Item } from '../../../ui/widgets/List.js';
import { DEPTHS, FEE, FLOORS_IN_TERM } from '../FloorPlan.js';
import { habitNamed } from '../habits.js';
import { MAJORS, YEARS } from '../majors.js';
import { LIVES } from '../types.js';
import type { Career } from './Career.js';

const WELCOME = [
  `Climb ${DEPTHS} floors with ${LIVES} lives. Nothing is left to chance: each TA follows a rule, and shows its step if you wait.`,
  '',
  `Cards get you out of trouble, once each. But each that you keep scores on every floor, and on every ${FLOORS_IN_TERM}th the Instructor takes ${FEE}.`,
  '',
  'Every floor can be passed before its bell. If you lose a life, one key shows how you could have kept it.',
];

/** The spec of a run. */
export function degreeSpec(seed: string, options: GameSpec['options']): GameSpec {
  return { mode: 'degree', seed, title: 'The Degree', options, sources: {} };
}

/** Starts a run on a fresh seed, by way of the choices. */
export function startDegree(launcher: Launcher): void {
  launcher.start(() => degreeSpec(drawSeed(), {}));
}

/** Starts or resumes the run that is the same for everyone, all day long in UTC. */
export function startDailyDegree(launcher: Launcher): void {
  const day = daySeed();
  launcher.startOrResume(() => ({
    ...degreeSpec(day, { major: MAJORS[0].name, year: 1 }),
    title: `Degree of ${day}`,
    generated: { style: 'degree', isDaily: true },
  }));
}

/** What a player who has never ended a run is told first. */
export function welcome(app: App, begin: () => void, onCancel: () => void): Dialog {
  const items = [{ label: 'Begin', run: begin }];
  return new Dialog(app, {
    title: 'The Degree',
    width: 64,
    text: () => WELCOME,
    items: () => items,
    onCancel,
  });
}

/** Asks for a major, and then for a year. Those that are not open are listed too. */
export function chooseCourse(
  app: App,
  career: Career,
  begin: (options: GameSpec['options']) => void,
  onCancel: () => void,
): Dialog {
  const askYear = (major: string): void => {
    const labels = YEARS.map((rule, index) => `Year ${index + 1}: ${rule}`);
    const years = labels.slice(0, career.years).map((label, index): Item => {
      const isAchieved = index < career.hardestYearWon(major);
      return {
        label,
        detail: isAchieved ? 'WON' : '',
        isAchieved,
        run: () => begin({ major, year: index + 1 }),
      };
    });
    const items = [...years, ...notOpen(labels.slice(career.years))];
    app.push(
      new Dialog(app, {
        title: 'Which year?',
        width: 76,
        text: () => ['Each year adds its rule to those before it. A win opens the next.'],
        items: () => items,
        selected: career.years - 1,
        onCancel: () => app.push(chooseCourse(app, career, begin, onCancel)),
      }),
    );
  };
  const majors = MAJORS.slice(0, career.majors).flatMap(({ name, hand, habit }): Item[] => {
    const won = career.hardestYearWon(name);
    return [
      {
        label: `${capitalized(name)}: ${hand.join(', ')}`,
        detail: won > 0 ? `year ${won} won` : '',
        isAchieved: won > 0,
        run: () => askYear(name),
      },
      { label: `    ${habitNamed(habit).rule}`, isNote: true },
    ];
  });
  const items = [
    ...majors,
    ...notOpen(MAJORS.slice(career.majors).map(({ name }) => capitalized(name))),
  ];
  const text = (): string[] => [
    'A major gives your first cards, and a habit. Each win opens another.',
  ];
  return new Dialog(app, { title: 'Which major?', width: 76, text, items: () => items, onCancel });
}

/** Some choices that cannot be made yet, under a heading that sets them apart from the notes on the last that can. */
function notOpen(labels: readonly string[]): Item[] {
  const notes = labels.map((label) => ({ label: `  ${label}`, isNote: true }));
  return notes.length > 0 ? [{ label: 'Not open yet' }, ...notes] : [];
}
