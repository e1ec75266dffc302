// Which of a student's hand-ins are games of their own, and in what order they came.
import type { Sitting } from '../code/Sitting.js';
import type { Entry } from '../inbox/Inbox.js';

/** One game, which may have been handed in more than once. */
export interface Attempt {
  /** The hand-in that goes furthest. */
  readonly entry: Entry;
  readonly repeats: readonly Entry[];
}

/** The clocks by which hand-ins are ordered, the most trusted first. */
const CLOCKS: ((entry: Entry) => number | undefined)[] = [
  ({ sender }) => sender.time,
  ({ sitting }) => sitting.began,
  // A hand-in with no time of its own is of an earlier version than one that has.
  ({ sitting }) => Number(sitting.began !== undefined),
  ({ sender, sitting, modified }) => sender.time ?? sitting.began ?? modified,
];

/** A student's games, the first first. One that was given up and then played on is one game. */
export function attemptsOf(entries: readonly Entry[]): Attempt[] {
  const clocks = CLOCKS.filter((timeOf) => entries.every((entry) => timeOf(entry) !== undefined));
  const inOrder = entries.toSorted(
    (a, b) => clocks.map((timeOf) => Number(timeOf(a)) - Number(timeOf(b))).find(Boolean) ?? 0,
  );
  const attempts: { entry: Entry; repeats: Entry[] }[] = [];
  for (const entry of inOrder) {
    const { sitting } = entry;
    const known = attempts.find(
      ({ entry: { sitting: other } }) => leadsTo(other, sitting) || leadsTo(sitting, other),
    );
    if (!known) attempts.push({ entry, repeats: [] });
    else if (leadsTo(sitting, known.entry.sitting)) known.repeats.push(entry);
    else {
      known.repeats.push(known.entry);
      known.entry = entry;
    }
  }
  return attempts;
}

/** Whether a game is the start, or the whole, of another. */
function leadsTo(early: Sitting, late: Sitting): boolean {
  const startOf = ({ seed, edition, settings, questions, tries }: Sitting): string =>
    JSON.stringify([
      [seed, edition, settings.count, settings.isExam],
      tries.slice(0, early.tries.length).map(({ at, given }) => [questions[at].id, given]),
    ]);
  return (
    early.seed === late.seed &&
    (late.isEscaped || !early.isEscaped) &&
    startOf(early) === startOf(late)
  );
}
