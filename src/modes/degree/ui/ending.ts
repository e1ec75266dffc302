// The end of a run: how far it came, what it has opened, and the way on.
import { capitalized, plural } from '../../../core/text/phrases.js';
import type { PlaySession } from '../../../engine/GameRenderer.js';
import { Dialog } from '../../../ui/widgets/Dialog.js';
import type { Paragraph } from '../../../ui/widgets/paragraphs.js';
import { DEPTHS, FLOORS_IN_TERM } from '../FloorPlan.js';
import { MAJORS, YEARS } from '../majors.js';
import type { PreparedDegree } from '../rules.js';
import type { Run } from '../Run.js';
import { Career, isBetter, resultOf, type Result } from './Career.js';

/** A mark for each floor, by terms: `#` for one that was passed. */
function stripOf({ depth }: Result): string {
  const marks = '#'.repeat(depth).padEnd(DEPTHS, '-');
  return marks.replace(new RegExp(`.{${FLOORS_IN_TERM}}`, 'g'), '[$&]');
}

/** A run's figures. */
function figuresOf({ depth, score, turns }: Result): string {
  return `${depth}/${DEPTHS} floors, score ${score}, ${plural(turns, 'turn')}`;
}

/** A day's first run in one line, to paste to friends. */
function dayLine(day: string, first: Result): string {
  return `CS 162 degree ${day} ${stripOf(first)} score ${first.score}, ${plural(first.turns, 'turn')}${first.hinted ? ', hints' : ''}`;
}

/** What a run that is over has come to. `before` is the career without it, and `after` with it. */
export function endingText(
  run: Run,
  isHinted: boolean,
  isDaily: boolean,
  before: Career,
  after: Career,
): Paragraph[] {
  const [result, { seed }] = [resultOf(run, isHinted), run.campus.enrolment];
  const first = isDaily && after.firstOf(seed);
  const best = isHinted
    ? 'It had hints, so it is not ranked.'
    : before.best &&
      (isBetter(result, before.best)
        ? 'That is your best run yet.'
        : `Your best: ${figuresOf(before.best)}.`);
  return [
    `${stripOf(result)}  ${figuresOf(result)}`,
    ...(best ? [best] : []),
    ...openingLines(before, after),
    ...(first
      ? [
          '',
          after.isFirst(run) ? 'To paste to friends:' : "Only the day's first run counts:",
          { copy: dayLine(seed, first) },
        ]
      : []),
  ];
}

/** What has just been opened or, if nothing has, what a win would open. */
function openingLines(before: Career, after: Career): string[] {
  const isOpened = after.majors > before.majors || after.years > before.years;
  const major = isOpened
    ? after.majors > before.majors && MAJORS[after.majors - 1]
    : MAJORS.at(after.majors);
  const year = isOpened
    ? after.years > before.years && after.years
    : after.years < YEARS.length && after.years + 1;
  const lines = [
    major &&
      `  ${capitalized(major.name)} major: start with ${major.hand.join(', ')} and the habit ${major.habit}.`,
    year && `  Year ${year}: ${YEARS[year - 1]}`,
  ].filter((line) => typeof line === 'string');
  return lines.length > 0
    ? [
        '',
        isOpened ? 'Now open:' : `A win${after.years > 1 ? ` in year ${after.years}` : ''} opens:`,
        ...lines,
      ]
    : [];
}

/** Shows the ending. The first row starts another run. */
export function showEnding(
  session: PlaySession,
  { spec }: PreparedDegree,
  run: Run,
  before: Career,
): void {
  const { app, isHinted, isKept } = session;
  const isDaily = spec.generated?.isDaily === true;
  const after = isKept ? Career.of(app) : before;
  const first = isDaily && after.firstOf(spec.seed);
  const isWin = run.outcome === 'escaped';
  const show = (canBeKept: boolean): void => {
    const keep = {
      label: 'Keep it as a record',
      hotkey: 'K',
      run: () => session.offerRecord((isKept) => show(!isKept)),
    };
    const items = session.usualExits.toSpliced(1, 0, ...(canBeKept ? [keep] : []));
    app.push(
      new Dialog(app, {
        title: isWin ? `A degree in ${capitalized(run.major.name)}` : 'Out of lives',
        banner: isWin ? 'GRADUATED' : 'GAME OVER',
        ink: isWin ? 'prize' : 'enemy',
        width: 78,
        text: () => endingText(run, isHinted, isDaily, before, after),
        items: () => items,
        onCancel: false,
      }),
    );
  };
  session.discardSave();
  if (first) app.partingLines.add(dayLine(spec.seed, first));
  show(isKept && (!isDaily || after.isFirst(run)));
}
