// `escape progress`: how each child is doing at the letters.
import { clean, cleanJson } from '../../../../core/text/clean.js';
import { InputError } from '../../../../core/text/InputError.js';
import { unknownName } from '../../../../core/text/nearest.js';
import { tableLines } from '../../../../core/text/table.js';
import {
  childNamed,
  readChildren,
  type Child,
  type Score,
} from '../../../../modes/letters/progress/progress.js';
import {
  confusionsOf,
  describeConfusions,
  describePractice,
  figuresApart,
  figuresOf,
  LEAST_TRIES,
  practiceOf,
  type Figures,
  type Scores,
} from '../../../../modes/letters/progress/progressFigures.js';
import { disk } from '../../disk/disk.js';
import { chalkFor, print, STDOUT } from '../../cli/messages.js';

const BAR = 8;
const KEY = `Each question counts once, by its first try: unaided/helped/missed. The share is
of those that were right and unaided, and needs ${LEAST_TRIES} tries. Helped means that the
answer had been marked, narrowed down, said, or shown on the screen. Other is
words and pictures, and tries from before names and sounds were counted apart.`;

/** Prints every child's figures, or one child's. */
export async function progress(flags: { json?: boolean; player?: string }): Promise<void> {
  const all = readChildren(disk);
  const children =
    flags.player === undefined
      ? all
      : all.filter((each) => each === childNamed(all, flags.player).child);
  if (flags.player !== undefined && children.length === 0)
    throw new InputError(
      unknownName(
        'player',
        flags.player,
        all.map(({ name }) => name),
      ),
    );
  if (flags.json) return print(`${cleanJson({ players: children.map(dataOf) })}\n`);
  const tables = children.flatMap(({ name, languages }) =>
    Object.entries(languages).map(([language, scores]) => tableOf(`${name} (${language})`, scores)),
  );
  await print(
    `${tables.length > 0 ? [...tables, KEY].join('\n\n') : 'No progress yet. Play "escape letters.yaml" to make some.'}\n`,
  );
}

/** A language's letters in their order. */
function inOrder(scores: Scores): [string, Score][] {
  return Object.entries(scores).sort(([a], [b]) => a.localeCompare(b, 'en'));
}

/** One child, as `--json` prints it. */
function dataOf({ name, languages }: Child): object {
  const ofLetter = ([letter, score]: [string, Score]): object => ({
    letter,
    ...figuresOf(score),
    earlier: score.earlier ?? null,
    ...figuresApart(score),
  });
  return {
    name,
    languages: Object.entries(languages).map(([language, scores]) => ({
      language,
      letters: inOrder(scores).map(ofLetter),
      confused: confusionsOf(scores),
      practise: practiceOf(scores),
    })),
  };
}

/** One child's letters in one language. */
function tableOf(heading: string, scores: Scores): string {
  const { bold, dim } = chalkFor(STDOUT);
  const rowOf = ([letter, score]: [string, Score]): string[] => {
    const { name, sound, other } = figuresApart(score);
    const { earlier } = score;
    const before = earlier ? `before help was counted: ${earlier.right} of ${earlier.answers}` : '';
    // Only a name or a sound gets a bar, as the rest is a mixture.
    return [clean(letter), cellOf(name, BAR), cellOf(sound, BAR), cellOf(other, 0), before];
  };
  const rows = [['', 'Name', 'Sound', 'Other', ''], ...inOrder(scores).map(rowOf)];
  const [titles, ...lines] = tableLines(rows);
  const confused = describeConfusions(scores);
  const practice = describePractice(scores) || 'new letters, as all of these are known';
  return [
    bold(clean(heading)),
    dim(titles),
    ...lines,
    ...(confused ? [clean(`  Confused: ${confused}`)] : []),
    clean(`  Practise next: ${practice}`),
  ].join('\n');
}

/** A share, with a bar of some width, and then the counts and the trend. */
function cellOf({ unaided, helped, missed, share, trend, tooFew }: Figures, width: number): string {
  if (share === null || unaided + helped + missed === 0) return '-';
  const bar = '#'.repeat(Math.floor(width * share)).padEnd(width, '.');
  const percent = `${Math.round(100 * share)}%`;
  const verdict = tooFew ? 'too few tries' : width ? bar + percent.padStart(5) : percent;
  return `${verdict} ${unaided}/${helped}/${missed} ${trend ?? ''}`.trimEnd();
}
