// What has changed in the sheet since the class played, and what that did to its marks.
import { grouped } from '../../core/grouped.js';
import { listed, plural } from '../../core/text/phrases.js';
import { shortened } from '../../core/text/width.js';
import type { Question } from '../../questions/Question.js';
import type { Edition, Loss, Reason } from '../matching/Edition.js';
import { Pairing, type Heard } from '../matching/Pairing.js';
import type { Typo } from '../matching/Slips.js';
import type { FirstTry, Paper } from './Paper.js';

/** The last version of the rules whose verdicts are not today's. */
const FIRST_RULES = 1;
const LONGEST_QUOTE = 40;
const RESTORE = 'If it is the same question, put its old wording back; the new key may stay.';
const RESTORE_ALL = 'To settle it, put back as they were played the rows that are like it.';
/** Why a question is lost, given what the one that it may have become is called. */
const WHY: Record<Reason, (suspect: string) => string> = {
  deleted: () => 'is no longer in the sheet',
  reworded: (it) => `is no longer in the sheet, and ${it} differs from it by more than a typo`,
  'other figures': (it) => `is no longer in the sheet, and ${it} has other digits, code or picture`,
  'other choices': (it) => `has the words of ${it}, but most of its choices are others`,
  'right choice': (it) => `has the words of ${it}, but not its right choice, even with a typo`,
  'other word': (it) => `is a letter or two from ${it}, which may well ask something else`,
  twins: (it) => `may be ${it}, but cannot be told from another that is much like it`,
};

/** One thing that is not as it was played. */
export interface Change {
  readonly kind: 'key' | 'afresh' | 'doubt' | 'deleted' | 'typo' | 'choices' | 'added' | 'sorted';
  /** The question's id in the sheet now, and as it was played. */
  readonly question?: number;
  readonly was?: number;
  /** How many first answers are marked otherwise than they were in play. */
  readonly moved: number;
  /** How many count for nobody. */
  readonly dropped: number;
  /** In a sentence or two. It may hold the teacher's text. */
  readonly text: string;
}

/** The changes that some papers show, those that bear on marks first. An exam's hold no key, and so show no change of it. */
export function changesOf(papers: readonly Paper[], questions: readonly Question[]): Change[] {
  const tries = grouped(
    papers.flatMap(({ firstTries }) => firstTries),
    ({ heard }) => heard,
  );
  const editions = [...new Set(papers.map(({ edition }) => edition))];
  const fates = editions.flatMap((edition) => [...edition.fates].sort(([a], [b]) => a.id - b.id));
  const pairings = fates.flatMap(([, fate]) => (fate instanceof Pairing ? [fate] : []));
  const changes = [
    ...movesOf(papers, pairings, questions),
    ...fates.flatMap(([heard, fate]) =>
      fate instanceof Pairing
        ? doubtsOf(fate, tries.get(heard))
        : lossOf(heard, fate, tries.get(heard)),
    ),
    ...pairings.flatMap(rewordingsOf),
    ...editions.flatMap((edition) => layoutOf(edition, questions)),
  ];
  // Two editions of the sheet may have had the same change made since.
  return [
    ...grouped(changes, (change) => (change.dropped > 0 ? change : change.text)).values(),
  ].map(([first]) => first);
}

/** A change for each question on which marks have moved. */
function movesOf(
  papers: readonly Paper[],
  pairings: readonly Pairing[],
  questions: readonly Question[],
): Change[] {
  const ids = new Map(pairings.map(({ heard, id }) => [heard, id]));
  const moved = papers.flatMap(({ firstTries, entry }) =>
    firstTries
      .filter(({ wasRight, right }) => right !== undefined && wasRight === !right)
      .map((each) => ({
        ...each,
        id: ids.get(each.heard) as number,
        isOld: entry.sitting.rules <= FIRST_RULES,
      })),
  );
  return [...grouped(moved, ({ id }) => id)]
    .sort(([a], [b]) => a - b)
    .map(([id, all]) => {
      const [gained, isOld] = [
        all.filter(({ right }) => right).length,
        all.every((each) => each.isOld),
      ];
      const what = isOld
        ? 'is marked afresh, and not as an earlier version did in play'
        : 'has another key';
      const words = shortened(questions[id - 1].text.replace(/\s+/g, ' '), LONGEST_QUOTE);
      const text = `Q${id}, "${words}", ${what}: ${plural(gained, 'mark')} gained, ${all.length - gained} lost.`;
      return {
        ...changeOf(isOld ? 'afresh' : 'key', text, id, all[0].heard.id),
        moved: all.length,
      };
    });
}

/** The change of a question that counts for nobody. */
function lossOf(
  { id }: Heard,
  { reason, suspect, was }: Loss,
  { length }: readonly FirstTry[] = [],
): Change[] {
  const isGone = ['deleted', 'reworded', 'other figures'].includes(reason);
  const text = [
    `Question ${id} as it was played${was ? `, "${was}",` : ''} ${WHY[reason](`Q${suspect}`)}.`,
    ...(length > 0
      ? [`Its ${plural(length, 'answer')} count${length > 1 ? '' : 's'} for nobody.`]
      : []),
    ...(length > 0 && suspect ? [reason === 'twins' ? RESTORE_ALL : RESTORE] : []),
  ].join(' ');
  return [{ ...changeOf(isGone ? 'deleted' : 'doubt', text, suspect, id), dropped: length }];
}

/** The change of a question some of whose answers cannot be told. */
function doubtsOf({ id, heard }: Pairing, tries: readonly FirstTry[] = []): Change[] {
  const dropped = tries.filter(({ right }) => right === undefined).length;
  const text = `Q${id} has lost a choice on which ${plural(dropped, 'answer')} hung, so it does not count for those students. If it is the same choice, put its old wording back; the new key may stay.`;
  return dropped > 0 ? [{ ...changeOf('doubt', text, id, heard.id), dropped }] : [];
}

/** What has been mended in a question's text and its choices. */
function rewordingsOf({ id, heard, typo, mended, fresh, lost }: Pairing): Change[] {
  const told = ({ mends }: Typo): string =>
    listed(mends.map(([was, now]) => `"${was}" is now "${now}"`));
  const others = [
    ...fresh.map((choice) => `"${choice}" is new`),
    ...(lost > 0 ? [`${lost} of the old ${lost > 1 ? 'are' : 'is'} gone`] : []),
  ];
  return [
    ...(typo ? [changeOf('typo', `Q${id} had a typo: ${told(typo)}.`, id, heard.id)] : []),
    ...[...mended.values()].map((each) =>
      changeOf('typo', `Q${id} had a typo in a choice: ${told(each)}.`, id, heard.id),
    ),
    ...(others.length > 0
      ? [changeOf('choices', `Q${id} has other choices: ${listed(others)}.`, id, heard.id)]
      : []),
  ];
}

/** The rows that have been added or moved. Where the class did not meet every question, only their number tells. */
function layoutOf(edition: Edition, { length }: readonly Question[]): Change[] {
  const fates = [...edition.fates.values()];
  const gone = fates.filter((fate) => 'reason' in fate && fate.reason === 'deleted').length;
  const more = edition.isAllHeard ? 0 : length - (edition.size - gone);
  const resized = `The sheet had ${plural(edition.size, 'question')}, and now has ${length}.`;
  return [
    ...edition.added.map((id) =>
      changeOf('added', `Q${id} is new, and does not count for those who played without it.`, id),
    ),
    ...(more !== 0 ? [changeOf(more > 0 ? 'added' : 'deleted', resized)] : []),
    ...(edition.isSorted
      ? [
          changeOf(
            'sorted',
            'The rows are in another order. The numbers here are those of the sheet as it is now.',
          ),
        ]
      : []),
  ];
}

/** A change that bears on no mark. */
function changeOf(kind: Change['kind'], text: string, question?: number, was?: number): Change {
  return { kind, question, was, moved: 0, dropped: 0, text };
}
