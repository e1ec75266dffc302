// A class's hand-ins, marked by the sheet as it is now. It reads no file and replays no game, so it
// can be made again after each change to the questions.
import type { Question } from '../../questions/Question.js';
import { placeOf, type HandIns, type Origin, type Refused } from '../inbox/Inbox.js';
import { identityOf } from '../people/Person.js';
import { labelOf, type Absentee } from '../people/Register.js';
import { changesOf, type Change } from './changes.js';
import { figuresOf, topicsOf, type Figures, type Topic } from './figures.js';
import { Marker, shownNameOf, type ReportOptions, type Student } from './Marker.js';
import { percentOf } from './Paper.js';

const { compare } = new Intl.Collator('en', { numeric: true });

/** A hand-in that does not count. Its `why` ends with whose it is, if that is known. */
export interface Rejection extends Origin {
  readonly why: string;
  readonly name?: string;
  readonly id?: string;
}

/** Plain data. Every hand-in is a student's game, or is rejected. */
export class Report {
  /** By name. */
  readonly students: readonly Student[];
  /** The hardest first. */
  readonly questions: readonly Figures[];
  /** The weakest first. */
  readonly topics: readonly Topic[];
  /** The mean of the students' percentages. */
  readonly average: number | null;
  readonly changes: readonly Change[];
  /** How many first answers they have marked otherwise than in play. */
  readonly moved: number;
  readonly missing: readonly Absentee[];
  readonly rejected: readonly Rejection[];

  /** With no `questions`, nothing counts. */
  constructor(handIns: HandIns, questions: readonly Question[], options: ReportOptions = {}) {
    const marker = new Marker(handIns, questions, options);
    const students = marker.counted.map(({ student }) => student);
    const percents = students.flatMap(({ percent }) => percent ?? []);
    this.students = students.sort(
      (a, b) =>
        compare(shownNameOf(a), shownNameOf(b)) || compare(labelOf(a.person), labelOf(b.person)),
    );
    this.questions = figuresOf(questions, students);
    this.topics = topicsOf(this.questions);
    this.average = percentOf(
      percents.reduce((sum, each) => sum + each, 0),
      100 * percents.length,
    );
    this.changes = changesOf(
      marker.counted.map(({ paper }) => paper),
      questions,
    );
    this.moved = this.changes.reduce((sum, { moved }) => sum + moved, 0);
    this.missing = marker.register.absent;
    this.rejected = marker.refused.map(rejectionOf).sort((a, b) => compare(placeOf(a), placeOf(b)));
  }
}

/** A refusal as a report tells it. */
function rejectionOf({ file, line, why, sender, name: typed }: Refused): Rejection {
  const [name, id] = [sender.name ?? (typed || undefined), identityOf(sender)];
  const whose = [name, id].filter(Boolean).join(', ');
  return { file, line, why: whose ? `${why} (${whose})` : why, name, id };
}
