// Taking in what a class has handed in, and marking it.
import { codeOf, sittingIn } from '../../../../classroom/code/handInCode.js';
import type { Sitting } from '../../../../classroom/code/Sitting.js';
import type { NamedFile } from '../../../../classroom/inbox/archives.js';
import { codesIn, unpack } from '../../../../classroom/inbox/findCodes.js';
import { Inbox, type Entry, type Refused } from '../../../../classroom/inbox/Inbox.js';
import { Report } from '../../../../classroom/report/Report.js';
import { largestFirst } from '../../../../core/grouped.js';
import { InputError, messageOf } from '../../../../core/text/InputError.js';
import type { Progress } from '../../../../core/Workers.js';
import { questionsOf, type Batch, type Quiz } from '../quiz.js';
import { prepare } from './handingOut.js';

/** By their codes, as the marks are made again after each change. */
const sittings = new Map<string, Sitting>();

/** Reads some files for a quiz. Throws an InputError, with the commonest reason, if nothing in them counts. */
export async function collect(
  quiz: Quiz,
  name: string,
  files: readonly NamedFile[],
  progress: Progress,
): Promise<Batch> {
  const inbox = new Inbox(await prepare({ ...quiz, isExam: false }));
  for (const [index, file] of files.entries()) {
    await inbox.add(file, (share) => progress((index + share) / files.length));
    progress((index + 1) / files.length);
  }
  const games = inbox.entries.map(({ sitting, ...place }) => ({ ...place, code: codeOf(sitting) }));
  const batch = { name, games, refused: inbox.refused };
  const { students, rejected } = reportOn({ ...quiz, batches: [batch] });
  if (students.length > 0) return batch;
  const reasons = (games.length > 0 ? rejected : inbox.refused).map(
    ({ why }) => why.split(' (')[0],
  );
  const [[reason] = ['there is no hand-in in it']] = largestFirst(reasons, (why) => why);
  // The desk opens at last week's marks, so this week's sheet is often dropped there.
  const advice = reason.includes('no code')
    ? '. For questions press "New quiz", and for a class list "Add a roster"'
    : '';
  throw new InputError(`no hand-in was taken from ${name}: ${reason}${advice}`);
}

/** A form is often downloaded again once more have answered, so a row that comes in two batches is taken from the later. */
export function reportOn(quiz: Quiz): Report {
  const [entries, refused]: [Entry[], Refused[]] = [[], []];
  const later = new Set<string>();
  for (const batch of quiz.batches.toReversed()) {
    const isNew = (each: Batch['games'][number] | Refused): boolean => !later.has(keyOf(each));
    const own = batch.games.filter(isNew).flatMap(({ code, ...place }) => {
      try {
        return { ...place, sitting: sittingOfCode(code) };
      } catch (error) {
        refused.push({ ...place, why: messageOf(error) });
        return [];
      }
    });
    entries.unshift(...own);
    refused.push(...batch.refused.filter(isNew));
    for (const each of [...batch.games, ...batch.refused]) later.add(keyOf(each));
  }
  const { roster, attempt } = quiz;
  // The teacher may have changed the number since the page went out.
  const count = entries.find(({ sitting }) => sitting.settings.count === quiz.count) && quiz.count;
  return new Report({ entries, refused }, questionsOf(quiz), {
    roster: roster?.people,
    attempt,
    count,
  });
}

/** A text that a hand-in shares with itself in another download. */
function keyOf(each: Batch['games'][number] | Refused): string {
  const { email, id, account, name, group, time } = each.sender;
  const content = 'code' in each ? each.code : [each.why, email ?? id ?? name ?? each.file];
  return JSON.stringify([email, id, account, name, group, time, content]);
}

/** Throws an InputError if the code is damaged. */
function sittingOfCode(code: string): Sitting {
  const sitting =
    sittings.get(code) ?? unpack(codesIn(code)[0] ?? { line: 1, digits: '' }, sittingIn);
  sittings.set(code, sitting);
  return sitting;
}
