// The bundled files as the menu lists them, the easiest first. docs/mazes.md has their figures.

/** A bundled file, and what the menu says of it. */
export interface Listed {
  readonly file: string;
  readonly name: string;
  readonly line: string;
  readonly difficulty?: string;
  /** For a game with no maze: what stands for it, as big letters and a bundled drawing. */
  readonly emblem?: { readonly text: string; readonly drawing: string };
}

export const MAZES: readonly Listed[] = [
  {
    file: 'tutorial.yaml',
    name: 'Guided tour',
    difficulty: 'first',
    line: 'Two minutes that teach you the game.',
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
  { file: 'maze.txt', name: 'CS 162', difficulty: 'fair', line: 'The classic, on three levels.' },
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
