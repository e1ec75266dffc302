// The bundled files as the menu lists them, the easiest first, and what to call any game's file.
// docs/mazes.md has their figures.
import { capitalized } from '../core/text/phrases.js';

/** A bundled file, and what the menu says of it. */
export interface Listed {
  readonly file: string;
  readonly name: string;
  readonly line: string;
  readonly difficulty?: string;
  /** For a game with no maze: what stands for it, as big letters and a bundled drawing. */
  readonly emblem?: { readonly text: string; readonly drawing: string };
}

export const TOUR: Listed = {
  file: 'tour.yaml',
  name: 'The tour',
  line: 'Two minutes that teach you the game.',
};

export const MAZES: readonly Listed[] = [
  {
    file: 'tutorial.yaml',
    name: 'First maze',
    difficulty: 'first',
    line: 'A small maze, with a guide to the classic rules.',
  },
  {
    file: 'quad.txt',
    name: 'The Quad',
    difficulty: 'easy',
    line: 'Lawns and pillars, with room to dodge.',
  },
  {
    file: 'campus.txt',
    name: 'Campus',
    difficulty: 'long',
    line: 'A long walk across a wide map.',
  },
  {
    file: 'maze.txt',
    name: 'The classic',
    difficulty: 'fair',
    line: 'The original maze, on three levels.',
  },
  { file: 'recursion.txt', name: 'Recursion', difficulty: 'hard', line: 'Rings within rings.' },
  { file: 'finals.txt', name: 'Finals Week', difficulty: 'worst', line: 'No room to breathe.' },
];

export const LESSONS: readonly Listed[] = [
  {
    file: 'cpp.csv',
    name: 'C++ quiz',
    line: 'Earn your skills by answering questions on C++. They are model-written.',
  },
  {
    file: 'letters.yaml',
    name: 'Letters',
    line: 'Names, sounds and words, for a young child.',
    emblem: { text: 'Aa', drawing: 'apple' },
  },
  {
    file: 'letters-es.yaml',
    name: 'Letras',
    line: 'The letter game in Spanish.',
    emblem: { text: 'Gg', drawing: 'cat' },
  },
  {
    file: 'letters-ru.yaml',
    name: 'Буквы',
    line: 'The letter game in Russian.',
    emblem: { text: 'Рр', drawing: 'fish' },
  },
  {
    file: 'matching.yaml',
    name: 'Matching',
    line: 'Join each word to its picture.',
    emblem: { text: 'sun', drawing: 'sun' },
  },
];

/** What a screen calls a game: a bundled file's name in the menu, or else its own without the marks of a file's. */
export function titleOf({ title }: { readonly title: string }): string {
  const listed = [TOUR, ...MAZES, ...LESSONS].find(({ file }) => file === title);
  const [, stem] = /^(.+)\.[a-z]{2,4}$/i.exec(title) ?? [];
  return (
    listed?.name ?? (stem ? capitalized(stem.replace(/_+|(?<gap>\D)-/g, '$<gap> ').trim()) : title)
  );
}
