// How each child is doing at each letter of each language, kept between runs.
import * as v from 'valibot';
import type { FirstTry } from '../../../core/view.js';
import type { Files } from '../../../store/Files.js';
import { HomeFile } from '../../../store/HomeFile.js';

/** So many of a letter's last first tries are kept in order, for its trend and its weight. */
const RECENT = 20;
/** What the scores of the first release go by, until a child is named. */
const UNNAMED = 'Player 1';
const PORTRAITS = [
  'cat',
  'duck',
  'fish',
  'bear',
  'robot',
  'owl',
  'pig',
  'koala',
  'whale',
  'octopus',
  'giraffe',
  'star',
];

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const earlier = v.object({ right: count, answers: count });
const tally = v.object({
  unaided: count,
  helped: count,
  missed: count,
  /** The first letter of each result, the newest last. */
  recent: v.string(),
});
/** Its own tally is of every try at the letter, however that was asked for. */
const score = v.object({
  ...tally.entries,
  /** Since version 2: of those, the tries at the letter's name and at its sound. */
  name: v.optional(tally),
  sound: v.optional(tally),
  /** How often each other letter was given in its place. */
  confused: v.record(v.string(), count),
  /** The first release's counts, which did not tell help apart. */
  earlier: v.optional(earlier),
});
const child = v.object({
  name: v.string(),
  /** The name of a drawing. */
  picture: v.string(),
  isUnnamed: v.optional(v.boolean()),
  languages: v.record(v.string(), v.record(v.string(), score)),
});
export type Tally = v.InferOutput<typeof tally>;
export type Score = v.InferOutput<typeof score>;
export type Child = v.InferOutput<typeof child>;
export const NO_TRIES: Tally = { unaided: 0, helped: 0, missed: 0, recent: '' };
const NO_SCORE: Score = { ...NO_TRIES, confused: {} };

export const progressFile = new HomeFile<{ children: Child[] }>(
  'progress.json',
  {
    format: 'escape-progress',
    version: 2,
    noun: 'a file of progress',
    schema: v.object({ children: v.array(child) }),
  },
  { children: [] },
);
/** The first release's file. It is read while there is no child, and never written. */
export const letterScoresFile = new HomeFile<{
  letters: Record<string, v.InferOutput<typeof earlier>>;
}>(
  'letters.json',
  {
    format: 'escape-letters',
    version: 1,
    noun: 'a file of letter scores',
    schema: v.object({ letters: v.record(v.string(), earlier) }),
  },
  { letters: {} },
);

/** Every child, in the order in which they came. Throws an InputError if a file is unreadable. */
export function readChildren(files: Files): Child[] {
  return orEarlier(files, progressFile.read(files).children);
}

/** The child with a name, in any case; one who is new takes over what was scored before anyone had a name. With no name, the first child. */
export function childNamed(
  children: readonly Child[],
  name: string | undefined,
): { child: Child; index: number } {
  const same = (text: string): string => text.trim().normalize().toLowerCase();
  const known =
    name === undefined ? 0 : children.findIndex((each) => same(each.name) === same(name));
  if (children[known]) return { child: children[known], index: known };
  const index = children[0]?.isUnnamed ? 0 : children.length;
  const { picture = PORTRAITS[index % PORTRAITS.length], languages = {} } = children[index] ?? {};
  return {
    child: {
      name: name?.trim() ?? UNNAMED,
      picture,
      languages,
      ...(name === undefined && { isUnnamed: true }),
    },
    index,
  };
}

/** Changes a child, who is added if new. Throws an InputError. */
export function updateChild(
  files: Files,
  name: string | undefined,
  change: (child: Child) => Child,
): void {
  progressFile.update(files, (stored) => {
    const children = orEarlier(files, stored.children);
    const { child, index } = childNamed(children, name);
    return { children: children.toSpliced(index, 1, change(child)) };
  });
}

/** A child after one more first try in a language. */
export function withTry(
  child: Child,
  language: string,
  { letter, result, given, by }: FirstTry,
): Child {
  const old = child.languages[language]?.[letter] ?? NO_SCORE;
  const confused = given
    ? { ...old.confused, [given]: (old.confused[given] ?? 0) + 1 }
    : old.confused;
  const counted = <Some extends Tally>(some: Some): Some => ({
    ...some,
    [result]: some[result] + 1,
    recent: (some.recent + result[0]).slice(-RECENT),
  });
  const next = { ...counted(old), ...(by && { [by]: counted(old[by] ?? NO_TRIES) }), confused };
  return {
    ...child,
    languages: { ...child.languages, [language]: { ...child.languages[language], [letter]: next } },
  };
}

/** The drawings that a child may choose to be known by. */
export function freePortraits(children: readonly Child[]): string[] {
  const free = PORTRAITS.filter(
    (name) => !children.some(({ picture, isUnnamed }) => picture === name && !isUnnamed),
  );
  return free.length > 0 ? free : PORTRAITS;
}

/** Some children or, if there are none, the one whose scores the first release kept. */
function orEarlier(files: Files, children: Child[]): Child[] {
  const scores = children.length > 0 ? [] : Object.entries(letterScoresFile.read(files).letters);
  const en = Object.fromEntries(
    scores.map(([letter, counts]) => [letter, { ...NO_SCORE, earlier: counts }]),
  );
  return scores.length > 0 ? [{ ...childNamed([], undefined).child, languages: { en } }] : children;
}
