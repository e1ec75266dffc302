// The only list of modes: one line for each.
export { classic } from '../modes/classic/mode.js';
export { expedition } from '../modes/expedition/mode.js';
export { quiz } from '../modes/quiz/mode.js';
export { scenario } from '../modes/scenario/mode.js';
export { semester } from '../modes/semester/mode.js';
export { storm } from '../modes/storm/mode.js';
