// What follows an escape: the grade, the way on, and at the end the Instructor's word.
import { plural } from '../../../core/text/phrases.js';
import type { App } from '../../../ui/App.js';
import type { Ink } from '../../../ui/draw/palette.js';
import { Dialog } from '../../../ui/widgets/Dialog.js';
import type { Item } from '../../../ui/widgets/List.js';
import type { PlaySession } from '../../../engine/GameRenderer.js';
import type { Paragraph } from '../../../ui/widgets/paragraphs.js';
import type { Attempt } from '../Attempt.js';
import { nameOfFloor, type PlacedFloor } from '../file/Semester.js';
import { describeNextGrade, gradeOf, type Standing, type Grade, type Mark } from '../grades.js';
import type { PreparedSemester } from '../rules.js';
import type { Answer } from '../solver/solveFloor.js';
import { FinaleScene } from './FinaleScene.js';
import { isTour, leadOn } from './tour.js';
import { Transcript, type Result } from './Transcript.js';

export const GRADE_INKS: Readonly<Record<Grade, Ink>> = { A: 'calm', B: 'accent', C: 'warning' };

const TOO_SOON = [
  'The Instructor turns your transcript over, in search of the rest.',
  '"The final, before the course? Pass every week, and I shall open this door."',
];

/** An escape, and what is known round it. */
interface Escaped {
  readonly prepared: PreparedSemester;
  readonly attempt: Attempt;
  /** How the player stood before it. */
  readonly before: Standing<Result>;
  readonly par: () => Answer | undefined;
  readonly parFound: Promise<void>;
  readonly exits: readonly Item[];
}

/** The player's transcript. */
export function transcriptOf(app: App): Transcript {
  return Transcript.open(app.host.files, (message) => app.warn(message));
}

/** A grade, with a star if it had hints. */
export function describeGrade(result: Mark & Pick<Result, 'par' | 'hinted'>): string {
  return gradeOf(result, result.par) + (result.hinted ? '*' : '');
}

/** A floor's standing grade. It has no star if a game without hints has earned it too. */
export function describeBest(best: Result): string {
  const { par, unhinted } = best;
  const isEarned = unhinted && gradeOf(unhinted, par) === gradeOf(best, par);
  return describeGrade({ ...best, hinted: best.hinted && !isEarned });
}

/** An escape's figures, and what the next grade takes. */
export function reportLines(mark: Mark, par: Answer | undefined, isHinted: boolean): string[] {
  return [
    `You escaped in ${plural(mark.turns, 'turn')}, and kept ${plural(mark.kept, 'skill')}.`,
    typeof par === 'object'
      ? describeNextGrade(mark, par)
      : par
        ? 'The best escape is not known, so this counts as a C.'
        : 'Grading...',
    ...(isHinted ? ['The star marks a grade that had hints.'] : []),
  ];
}

/** What an escape has opened, or what still bars the way. */
export function progressLines(before: Standing, after: Standing, { week }: PlacedFloor): string[] {
  const next = after.semester.weeks[week + 1];
  if (!next || !before.barrierTo(week + 1) || after.barrierTo(week)) return [];
  return [
    after.barrierTo(week + 1) ?? `Week ${week + 2} is open${next.name ? `: ${next.name}` : ''}!`,
  ];
}

/** A day's result in one line, to paste to friends. */
function shareLine(day: string, mark: Mark, par: Mark, hinted: boolean, streak: number): string {
  return `Escape from CS 162, ${day}: ${describeGrade({ ...mark, par, hinted })} in ${mark.turns}/${par.turns} turns, ${mark.kept}/${par.kept} skills, streak ${streak}`;
}

/** Shows the grade. The first row goes on. */
export function showReport(session: PlaySession, escaped: Escaped): void {
  const { app, isHinted } = session;
  const { prepared, attempt, before, par, parFound, exits } = escaped;
  if (isTour(session)) return leadOn(session, prepared);
  const { floor, semester, spec } = prepared;
  const mark = { kept: attempt.state.held, turns: attempt.state.turn };
  const transcript = transcriptOf(app);
  const standing = (): Standing<Result> => transcript.standingIn(semester);
  const after = standing();
  const more: Paragraph[] = progressLines(before, after, floor);
  const grade = (): string => {
    const known = par();
    return known
      ? describeGrade({
          ...mark,
          par: typeof known === 'object' ? known : undefined,
          hinted: isHinted,
        })
      : '';
  };
  void parFound.then(() => {
    const known = par();
    if (typeof known !== 'object') return;
    if (transcript.resultOf(floor.rows)) transcript.keepPar(floor.rows, known);
    // The ending has been drawn by now, with neither this grade in its GPA nor the day's line.
    app.requestFrame(0);
    if (!spec.generated?.isDaily) return;
    const line = shareLine(spec.seed, mark, known, isHinted, transcript.streakTo(spec.seed));
    const again = app.host.staysOpen ? '' : ', and printed again when you quit';
    more.push(`To paste to friends${again}:`, { copy: line });
    app.partingLines.add(line);
  });
  session.discardSave();

  const next = after.nextAfter(floor.number);
  const navigator = [
    ...(next
      ? [{ label: `Next: ${nameOfFloor(next)}`, run: () => session.goOn({ floor: next.number }) }]
      : []),
    ...exits,
    ...session.usualExits,
  ];
  const isLast = floor.number === after.floors.length;
  const signsOff = after.floors.length > 1 && after.hasGraduated && (!before.hasGraduated || !next);
  const text = (): string[] => {
    const [figures, ...rest] = reportLines(mark, par(), isHinted);
    return [`${grade() && `Grade ${grade()}. `}${figures}`, ...rest];
  };
  const ways = session.isKept ? navigator : session.usualExits;
  const lead = (): string[] => [text()[0], text().slice(1).join(' ')];
  if (isLast && after.floors.length > 1) return showDiploma(app, standing, ways, lead);
  const items = signsOff
    ? [{ label: 'See the Instructor', run: () => showDiploma(app, standing, navigator) }]
    : ways;
  app.push(
    new Dialog(app, {
      title: 'You escaped!',
      get banner() {
        return `GRADE ${grade()[0] ?? ''}`.trim();
      },
      get ink() {
        return GRADE_INKS[(grade()[0] ?? 'B') as Grade];
      },
      width: spec.generated?.isDaily ? 78 : 58,
      text: () => [...text(), ...more],
      items: () => items,
      onCancel: false,
    }),
  );
}

/** The Instructor's last words, by how the semester went. */
export function diplomaLines(standing: Standing): string[] {
  const { passes, floors, gpa } = standing;
  const remark =
    passes < floors.length
      ? `"You left ${plural(floors.length - passes, 'floor')} undone. I shall call that lazy evaluation. The door stays open."`
      : gpa === '4.00'
        ? '"Not one wasted step. I have looked for a counterexample all night, and there is none. Would you like to be a TA?"'
        : '"Every floor. Some of it even elegantly. First make it work, then make it fast: come back for the rest of the As."';
  return [
    'The Instructor reads your transcript twice, uncaps a red pen, and finds no use for it.',
    '',
    remark,
    '',
    `${passes} of ${plural(floors.length, 'floor')} passed, ${plural(standing.keptBefore(), 'skill')} kept, GPA ${gpa}. Signed: the Instructor.`,
    'Outside it is summer, and nobody is following you.',
  ];
}

/** The end of a semester, with the Instructor on the board. `lead` comes before the Instructor's words. */
export function showDiploma(
  app: App,
  standing: () => Standing,
  items: readonly Item[],
  lead = (): string[] => [],
): void {
  const hasPassed = standing().hasGraduated;
  const words = (): string[] => (hasPassed ? diplomaLines(standing()).filter(Boolean) : TOO_SOON);
  app.push(new FinaleScene(app, { hasPassed, text: () => [...lead(), ...words()], items }));
}
