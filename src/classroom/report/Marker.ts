// Which of a class's hand-ins count, for whom, and with what mark and flags.
import { grouped } from '../../core/grouped.js';
import { listed } from '../../core/text/phrases.js';
import { asInExam, type Question } from '../../questions/Question.js';
import type { Sitting } from '../code/Sitting.js';
import {
  NEEDS_QUIZ,
  placeOf,
  type Entry,
  type HandIns,
  type Origin,
  type Refused,
} from '../inbox/Inbox.js';
import { Edition } from '../matching/Edition.js';
import { attemptsOf } from '../people/attempts.js';
import { identityOf, type Person } from '../people/Person.js';
import { labelOf, Register, type Pupil } from '../people/Register.js';
import { Norm } from './Norm.js';
import { Paper, percentOf, type MarkedAnswer } from './Paper.js';

/** So many of those with the same moves are named in each one's flag. */
const MOST_NAMED = 3;

/** What a teacher may choose. */
export interface ReportOptions {
  readonly roster?: readonly Person[];
  /** Which of a student's games counts; by default the first. */
  readonly attempt?: 'first' | 'latest' | 'best';
  /** How many questions the teacher had each game draw; by default as many as most drew, unless that is one. */
  readonly count?: number;
  /** That of the teacher's own scenario, as `stageOf` gives it. */
  readonly stage?: string;
}

/** One student, and the game of theirs that counts. */
export interface Student extends Origin {
  /** As it was typed in the game. */
  readonly name: string;
  /** What the form and the roster say. */
  readonly person: Person;
  /** An exam with every answer given is `answered`, though its maze was not left. */
  readonly outcome: 'escaped' | 'answered' | 'unfinished';
  readonly answers: readonly MarkedAnswer[];
  /** How many questions that count the game drew. */
  readonly drawn: number;
  /** In points. */
  readonly score: number;
  readonly outOf: number;
  readonly percent: number | null;
  /** How many games with an answer in them they handed in. */
  readonly attempts: number;
  /** What the teacher should look into. Each goes on from the student's name. */
  readonly flags: readonly string[];
}

/** The name by which the teacher knows a student. */
export function shownNameOf({ name, person }: Student): string {
  return person.name ?? name;
}

/** A student, with the paper of the game that counts. */
interface Counted {
  readonly student: Student;
  readonly paper: Paper;
}

/** It does all its work as it is made. */
export class Marker {
  readonly refused: Refused[];
  readonly register: Register;
  readonly counted: readonly Counted[];
  private readonly papers = new Map<Entry, Paper>();

  constructor(
    { entries, refused }: HandIns,
    private readonly questions: readonly Question[],
    private readonly options: ReportOptions,
  ) {
    this.refused = [...refused];
    this.mark(entries);
    this.register = new Register(
      entries.filter((entry) => this.papers.has(entry)),
      options.roster,
    );
    this.counted = this.count(this.register.pupils);
  }

  /** Gives each entry its paper, or refuses it. */
  private mark(entries: readonly Entry[]): void {
    const { questions, options } = this;
    const stages = grouped(entries, ({ sitting }) => sitting.settings.stage);
    const isKnown = (stage: string): boolean =>
      stage === options.stage ||
      (stages.get(stage) ?? []).some(
        ({ sitting }, _, [first]) => sitting.name !== first.sitting.name,
      );
    for (const same of grouped(entries, ({ sitting }) => sitting.edition + sitting.size).values()) {
      const edition = new Edition(
        same.map(({ sitting }) => sitting),
        same[0].sitting.settings.isExam ? questions.map(asInExam) : questions,
      );
      const objection =
        questions.length === 0 ? NEEDS_QUIZ : !edition.isSameQuiz && 'from another quiz';
      for (const entry of same) {
        const { settings, tries } = entry.sitting;
        if (objection) this.refuse(entry, objection);
        else if (settings.mode === 'scenario' && !isKnown(settings.stage))
          this.refuse(
            entry,
            'these questions were played from another file; name that one with --quiz',
          );
        else if (tries.length === 0) this.refuse(entry, 'it has no answer in it');
        else this.papers.set(entry, new Paper(entry, edition, questions));
      }
    }
  }

  /** Each student with the game that counts. Their other hand-ins are refused. */
  private count(pupils: readonly Pupil[]): Counted[] {
    if (pupils.length === 0) return [];
    const norm = new Norm(
      pupils.map(({ entries }) => entries.map(({ sitting }) => sitting)),
      this.questions.length,
      this.options.count,
    );
    const inPlay = new Set([...this.papers.values()].flatMap(({ drawn }) => [...drawn]));
    if (!norm.isPlayed) this.questions.forEach((_, index) => inPlay.add(index + 1));
    const games = grouped(
      pupils.flatMap((pupil) => pupil.entries.map((entry) => ({ pupil, entry }))),
      ({ entry }) => entry.sitting.moves,
    );
    return pupils.map((pupil) => {
      const { student, paper } = this.choose(pupil, norm, inPlay);
      const flags = [...copiesFlag(pupil, games), ...student.flags, ...pupil.flags];
      return { student: { ...student, flags }, paper };
    });
  }

  /** A student as the one of their games that counts shows them. `inPlay` are the ids that anybody drew. */
  private choose({ entries, person }: Pupil, norm: Norm, inPlay: ReadonlySet<number>): Counted {
    const { attempt = 'first' } = this.options;
    const sittings = entries.map(({ sitting }) => sitting);
    const rehearsals = entries.filter(({ sitting }) => norm.isRehearsal(sitting, sittings));
    for (const rehearsal of rehearsals)
      this.refuse(rehearsal, 'it is practice, and the exam counts');
    const games = attemptsOf(entries.filter((entry) => !rehearsals.includes(entry))).map(
      ({ entry, repeats }) => {
        const paper = this.papers.get(entry) as Paper;
        const [score, outOf] = [paper.score, paper.outOf(norm.shortfallOf(entry.sitting), inPlay)];
        return { entry, repeats, paper, score, outOf, percent: percentOf(score, outOf) };
      },
    );
    const best = games.reduce((most, game) =>
      (game.percent ?? 0) > (most.percent ?? 0) ? game : most,
    );
    const chosen = { first: games[0], latest: games[games.length - 1], best }[attempt];
    const { entry, paper, score, outOf, percent } = chosen;
    for (const game of games) {
      for (const repeat of game.repeats)
        this.refuse(repeat, `repeated: the same game is at ${placeOf(game.entry)}`);
      if (game !== chosen)
        this.refuse(
          game.entry,
          `repeated: this game has ${game.score} of ${game.outOf}, and the ${attempt} counts, from ${placeOf(entry)}`,
        );
    }
    const { file, line, sitting } = entry;
    const untold = [...paper.untold].map((id) => `Q${id}`);
    const student: Student = {
      name: nameOf(entry),
      person,
      file,
      line,
      outcome: outcomeOf(sitting),
      answers: paper.answers,
      drawn: paper.drawn.size,
      score,
      outOf,
      percent,
      attempts: games.length,
      flags: [
        ...norm.flagsOf(sitting),
        ...(untold.length > 0
          ? [`is not marked on ${listed(untold)}, whose choices have changed`]
          : []),
      ],
    };
    return { student, paper };
  }

  /** Notes why an entry does not count. */
  private refuse(entry: Entry, why: string): void {
    this.refused.push({ ...entry, name: entry.sitting.name, why });
  }
}

/** The flag of a student whose moves others have too. `games` are everybody's, by their moves. */
function copiesFlag(
  pupil: Pupil,
  games: ReadonlyMap<string, { pupil: Pupil; entry: Entry }[]>,
): string[] {
  const others = pupil.entries
    .flatMap(
      ({ sitting }) => games.get(sitting.moves)?.slice(0, MOST_NAMED + pupil.entries.length) ?? [],
    )
    .filter((other) => other.pupil !== pupil)
    .map(({ pupil: { person }, entry }) =>
      labelOf({ ...person, name: person.name ?? nameOf(entry) }),
    );
  const named = [...new Set(others)].slice(0, MOST_NAMED);
  return named.length > 0 ? [`has the same seed and moves as ${listed(named)}`] : [];
}

/** As in `Student`. An exam asks each question once. */
function outcomeOf({ isEscaped, settings, questions, tries }: Sitting): Student['outcome'] {
  if (isEscaped) return 'escaped';
  return settings.isExam && tries.length >= questions.length ? 'answered' : 'unfinished';
}

/** The name in a game or, with none, what else says whose it is. */
function nameOf(entry: Entry): string {
  return (
    entry.sitting.name || (entry.sender.name ?? identityOf(entry.sender) ?? `(${placeOf(entry)})`)
  );
}
