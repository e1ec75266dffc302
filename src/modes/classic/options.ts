// The options of any game that holds a classic maze.
import { DEFAULT_COUNTS, MAX_COUNT } from '../../maze/rules.js';
import type { OptionSpec } from '../../engine/Mode.js';

export const COUNT_OPTIONS: readonly OptionSpec[] = [
  { name: 'tas', help: 'TAs on each level', fallback: DEFAULT_COUNTS.tas, range: [0, MAX_COUNT] },
  {
    name: 'skills',
    help: 'skills on each level',
    fallback: DEFAULT_COUNTS.skills,
    range: [0, MAX_COUNT],
  },
];
