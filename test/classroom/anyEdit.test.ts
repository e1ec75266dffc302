// Whatever is done to a sheet after the class has played, no answer goes to another question or
// another choice; and what a teacher is promised that they may do loses none.
import { expect, it } from 'vitest';
import { LOST_CHOICE } from '../../src/classroom/matching/Pairing.js';
import { Report } from '../../src/classroom/report/Report.js';
import { RandomStream } from '../../src/core/RandomStream.js';
import { questionOf } from '../../src/questions/Question.js';
import { codeFor, inboxOf } from '../support/classes.js';
import { runs } from '../support/runs.js';

const RUNS = runs(25);
const WORDS = `river mountain pointer capital element planet animal number colour season metal
  language ocean desert forest island bridge castle garden market engine window letter`.split(
  /\s+/,
);
/** Words that are one typo from each other. */
const TWINS = [
  ['Iran', 'Iraq'],
  ['Gambia', 'Zambia'],
  ['ethane', 'methane'],
  ['affect', 'effect'],
  ['desert', 'dessert'],
  ['form', 'from'],
];

/** A sheet whose rows and choices keep their identity through every edit, as the report must work out. */
class Sheet {
  rows = [];
  serial = 0;

  constructor(random) {
    this.random = random;
    for (let count = 12; count > 0; count--) this.add();
    for (const each of this.rows.flatMap((row) => [row, ...row.choices]))
      [each.mended, each.text] = [each.text, this.slipped(each.text)];
    for (const pair of random.sample(TWINS, 2)) {
      const [stem, like] = [this.phrase(3), this.add()];
      like.text = `Which ${stem} has ${pair[0]}?`;
      this.rows.push(this.twinOf(like, `Which ${stem} has ${pair[1]}?`));
    }
    for (const digit of [3, 4]) this.add().text = `What is the value of ${digit} + x here?`;
    for (const operator of '+-') this.add().text = `What does a ${operator} b give?`;
    for (const code of ['i++;', '++i;']) Object.assign(this.add(), { text: 'What prints?', code });
    for (let count = 2; count > 0; count--) this.add('choice').text = 'Which is true?';
  }

  phrase(words) {
    return this.random.sample(WORDS, words).join(' ');
  }

  choice(isRight, text = `${this.random.pick(WORDS)} ${++this.serial}`) {
    return { id: ++this.serial, text, isRight };
  }

  add(kind = this.random.pick(['typed', 'choice', 'choice', 'all'])) {
    const rights = { typed: [true], choice: [true, false], all: [true, true] }[kind];
    const twins = kind === 'typed' ? [] : this.random.pick(TWINS);
    const choices = [
      ...rights.map((isRight) => this.choice(isRight)),
      ...twins.map((word) => this.choice(false, word)),
    ];
    this.rows.push({ id: ++this.serial, kind, text: `Name the ${this.phrase(4)}.`, choices });
    return this.rows.at(-1);
  }

  /** Another question, with the same choices if it has any, and another answer. */
  twinOf({ kind, choices }, text) {
    const others = choices.map((each, at) => this.choice(at === choices.length - 1, each.text));
    return {
      id: ++this.serial,
      kind,
      text,
      choices: kind === 'typed' ? [this.choice(true)] : others,
    };
  }

  /** A text with two letters of one long word swapped, or one of them doubled or left out. */
  slipped(text) {
    const words = [...text.matchAll(/[a-z]{6,}/g)].filter(
      ([word]) => WORDS.includes(word) && word !== 'desert',
    );
    if (words.length === 0) return text;
    const { 0: word, index } = this.random.pick(words);
    const at = index + 1 + this.random.below(word.length - 3);
    const [a, b] = text.slice(at);
    return text.slice(0, at) + this.random.pick([b + a, a + a + b, b]) + text.slice(at + 2);
  }

  get questions() {
    return this.rows.map(({ kind, text, code, choices }) => {
      const texts = (isRight) =>
        choices.flatMap((each) => (each.isRight === isRight ? each.text : []));
      return questionOf({
        text,
        code,
        answers: texts(true),
        wrong: texts(false),
        kind: kind === 'all' ? kind : undefined,
      });
    });
  }
}

/** Each is given a sheet and a row that no other edit has had. */
const PROMISED = {
  sort: (sheet) => (sheet.rows = sheet.random.sample(sheet.rows, Infinity)),
  add: (sheet) => sheet.add(),
  remove: (sheet, row) => sheet.rows.splice(sheet.rows.indexOf(row), 1),
  typo: (sheet, row) => (row.text = row.mended ?? row.text),
  choiceTypo(sheet, row) {
    const choice = sheet.random.pick(row.choices);
    if (row.kind === 'choice') choice.text = choice.mended ?? choice.text;
  },
  key(sheet, { kind, choices }) {
    if (kind === 'typed') choices.push(sheet.choice(true, 'no idea'));
    else choices.forEach((choice, at) => (choice.isRight = at === 1));
  },
};
const HOSTILE = {
  ...PROMISED,
  digit: (sheet, row) =>
    Object.assign(row, { id: ++sheet.serial, text: `${row.text} ${sheet.serial}` }),
  code: (sheet, row) => Object.assign(row, { id: ++sheet.serial, code: `${row.code ?? ''}\nf();` }),
  /** A question makes way for one that is a letter from it, and has another answer. */
  twin(sheet, row) {
    // Had most of the class chosen that answer, nothing could tell it from a typo.
    const isFavoured =
      2 * row.takers?.filter((id) => id === row.choices.at(-1).id).length > row.takers?.length;
    if (row.text.startsWith('Name') && (row.kind === 'typed' || !isFavoured))
      Object.assign(row, sheet.twinOf(row, `T${row.text.slice(1)}`));
  },
  typoAndKey: (sheet, row) => [PROMISED.typo(sheet, row), PROMISED.key(sheet, row)],
  bothTypos: (sheet, row) => [PROMISED.typo(sheet, row), PROMISED.choiceTypo(sheet, row)],
  addChoice: (sheet, { kind, choices }) =>
    kind !== 'typed' && choices.push(sheet.choice(sheet.random.below(2) > 0)),
  removeChoice(sheet, { kind, choices }) {
    if (kind !== 'typed') choices.splice(2 + sheet.random.below(2), 1);
  },
  /** One of two choices that are a letter apart goes, and the other becomes right. */
  removeTwinChoice: (sheet, { kind, choices }) =>
    kind !== 'typed' && choices.pop() && (choices[2].isRight = true),
  replaceChoice(sheet, { kind, choices }) {
    const at = sheet.random.below(choices.length);
    if (kind !== 'typed') choices[at] = sheet.choice(choices[at].isRight);
  },
};

/** Plays a class, edits its sheet, and gives each student's report beside what they really answered. */
async function afterEdits(seed, edits, { students, count }) {
  const random = RandomStream.named('edits', seed);
  const sheet = new Sheet(random);
  const [questions, truths, exam] = [sheet.questions, {}, random.below(2) > 0];
  const codes = Array.from({ length: students }, (_, student) => {
    const truth = (truths[`S${student}`] = new Map());
    const reply = (_, id) => {
      const { kind, choices, id: row } = sheet.rows[id - 1];
      const rights = choices.filter(({ isRight }) => isRight);
      const knows = student === 0 || random.below(3) > 0;
      const taken = knows ? rights : random.sample(choices, kind === 'all' ? 2 : 1);
      (sheet.rows[id - 1].takers ??= []).push(taken[0].id);
      const typed = kind === 'typed' && (knows ? rights[0].text : 'no idea');
      truth.set(row, {
        typed,
        taken: taken.map((each) => each.id),
        offered: choices.map((each) => each.id),
      });
      return typed || (kind === 'all' ? taken.map(({ text }) => text) : taken[0].text);
    };
    return codeFor(questions, {
      name: `S${student}`,
      seed: `${seed} ${student}`,
      reply,
      exam,
      count: count ?? 99,
    });
  });
  const done = random.sample(sheet.rows, 8).flatMap((row) => {
    const name = random.pick(Object.keys(edits));
    return sheet.rows.includes(row) && (edits[name](sheet, row), true) ? name : [];
  });
  const report = new Report(await inboxOf(codes.join('\n')), sheet.questions);
  return { sheet, truths, report, about: `seed ${seed}, ${exam ? 'exam' : 'practice'}: ${done}` };
}

/** Checks that each answer in a report is one that its student gave to that very row, with its mark by the row's key. */
function expectNoneAstray({ sheet, truths, report, about }) {
  for (const { name, answers } of report.students)
    for (const { question, given, ticks, right } of answers) {
      const { id, kind, choices, text } = sheet.rows[question - 1];
      const [truth, where] = [truths[name].get(id), `${about}; ${name} on "${text}"`];
      expect(truth, where).toBeDefined();
      const taken = truth.taken.map((each) => choices.find((choice) => choice.id === each));
      const rights = choices.filter(
        (each) => each.isRight && (kind === 'typed' || truth.offered.includes(each.id)),
      );
      if (kind === 'typed')
        expect([given, right], where).toEqual([
          truth.typed,
          rights.some((each) => each.text === given),
        ]);
      else {
        const named = (ticks ?? [given]).filter((each) => each !== LOST_CHOICE);
        expect(
          taken.map((each) => each?.text),
          where,
        ).toEqual(expect.arrayContaining(named));
        const kept = taken.filter(Boolean);
        const isRight =
          kept.every((each) => each.isRight) &&
          (kind === 'all' ? kept.length === rights.length : kept.length > 0);
        expect(right, where).toBe(isRight);
      }
    }
}

it('marks every answer after sorting, typos, new keys, and rows added and deleted', async () => {
  for (let seed = 0; seed < RUNS; seed++) {
    const outcome = await afterEdits(seed, PROMISED, { students: 4 });
    const { sheet, truths, report, about } = outcome;
    expectNoneAstray(outcome);
    const kept = sheet.rows.filter(({ id }) => truths.S0.has(id)).length;
    const counts = report.students.map(({ answers, outOf }) => [answers.length, outOf]);
    expect(counts, `${about}\n${report.changes.map(({ text }) => text).join('\n')}`).toEqual(
      Array(4).fill([kept, kept]),
    );
  }
});

it.each([
  ['a class that met every question', { students: 5 }],
  ['two students who drew a few', { students: 2, count: 9 }],
])(
  'gives no answer to another question or choice, and tells of each that it leaves out, for %s',
  async (_, size) => {
    for (let seed = 0; seed < RUNS; seed++) {
      const outcome = await afterEdits(seed, HOSTILE, size);
      const { truths, report, about } = outcome;
      expectNoneAstray(outcome);
      const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
      expect(
        sum(report.students.map(({ name, answers }) => truths[name].size - answers.length)),
        about,
      ).toBe(sum(report.changes.map(({ dropped }) => dropped)));
      expect(report.students.length, about).toBeGreaterThan(0);
    }
  },
);
