// `escape progress`: how each child is doing at the letters.
import { clean, cleanJson } from '../../../../core/text/clean.js';
import { InputError } from '../../../../core/text/InputError.js';
import { unknownName } from '../../../../core/text/nearest.js';
import { childNamed, readChildren, type Child, type Score } from '../../../../store/progress.js';
import {
  confusionsOf,
  describeConfusions,
  shareOf,
  trendOf,
  type Scores,
} from '../../../../store/progressFigures.js';
import { disk } from '../../disk/disk.js';
import { chalkFor, print, STDOUT } from '../messages.js';

const BAR = 10;
const KEY = `Each question counts once, by its first try. The share is of those that were right and unaided.
Helped means that the answer had been marked, narrowed down, said, or shown on the screen.`;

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
  const ofLetter = ([letter, score]: [string, Score]): object => {
    const { unaided, helped, missed, earlier = null } = score;
    return {
      letter,
      unaided,
      helped,
      missed,
      share: shareOf(score) ?? null,
      trend: trendOf(score) ?? null,
      earlier,
    };
  };
  return {
    name,
    languages: Object.entries(languages).map(([language, scores]) => ({
      language,
      letters: inOrder(scores).map(ofLetter),
      confused: confusionsOf(scores),
    })),
  };
}

/** One child's letters in one language. */
function tableOf(heading: string, scores: Scores): string {
  const { bold, dim } = chalkFor(STDOUT);
  const lineOf = ([letter, score]: [string, Score]): string => {
    const { unaided, helped, missed, earlier } = score;
    const share = shareOf(score) ?? 0;
    const counts = [unaided, helped, missed].map((count) => String(count).padStart(8)).join('');
    const before = earlier ? `before help was counted: ${earlier.right} of ${earlier.answers}` : '';
    const bar = '#'.repeat(Math.round(BAR * share)).padEnd(BAR, '.');
    return clean(
      `  ${letter}  ${bar} ${`${Math.round(100 * share)}%`.padStart(4)}${counts}  ${[trendOf(score), before].filter(Boolean).join('; ')}`,
    ).trimEnd();
  };
  const confused = describeConfusions(scores);
  return [
    bold(clean(heading)),
    dim(`${'Share'.padStart(20)} Unaided  Helped  Missed  Trend`),
    ...inOrder(scores).map(lineOf),
    ...(confused ? [clean(`  Confused: ${confused}`)] : []),
  ].join('\n');
}
