// The only list of modes: one line for each.
export { classic } from './classic/mode.js';
export { expedition } from './expedition/mode.js';
export { quiz } from './quiz/mode.js';
export { scenario } from './scenario/mode.js';
export { semester } from './semester/mode.js';
export { storm } from './storm/mode.js';
