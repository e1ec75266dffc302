// The bundled files as the menu lists them, the easiest first. docs/mazes.md has their figures.

export const CATALOGUE = [
  {
    file: 'tutorial.yaml',
    name: 'Guided tour',
    difficulty: 'first',
    blurb: 'Tells you what to do.',
  },
  { file: 'tutorial.txt', name: 'Tutorial', difficulty: 'short', blurb: 'One minute.' },
  { file: 'quad.txt', name: 'The Quad', difficulty: 'easy', blurb: 'Lawns and pillars.' },
  { file: 'campus.txt', name: 'Campus', difficulty: 'long', blurb: 'Larger than the screen.' },
  { file: 'maze.txt', name: 'CS 162', difficulty: 'fair', blurb: 'The classic.' },
  { file: 'recursion.txt', name: 'Recursion', difficulty: 'hard', blurb: 'Rings within rings.' },
  { file: 'finals.txt', name: 'Finals Week', difficulty: 'worst', blurb: 'No room to breathe.' },
  {
    file: 'cpp.csv',
    name: 'C++ quiz',
    difficulty: 'lesson',
    blurb: 'Model-written questions.',
  },
  {
    file: 'letters.yaml',
    name: 'Letters',
    difficulty: 'lesson',
    blurb: 'Names, sounds and words, for a young child.',
  },
  { file: 'letters-es.yaml', name: 'Letras', difficulty: 'lesson', blurb: 'The same in Spanish.' },
  { file: 'letters-ru.yaml', name: 'Буквы', difficulty: 'lesson', blurb: 'The same in Russian.' },
  {
    file: 'matching.yaml',
    name: 'Matching',
    difficulty: 'lesson',
    blurb: 'Each word to its picture.',
  },
] as const;
