// The only list of modes: one line for each, under the mode's name. The build makes a shared page's
// script from each line, so a mode that runs another's games or tasks exports that one too.
export { classic } from '../modes/classic/mode.js';
export { degree } from '../modes/degree/mode.js';
export { expedition } from '../modes/expedition/mode.js';
export { quiz } from '../modes/quiz/mode.js';
export { scenario } from '../modes/scenario/mode.js';
export { semester } from '../modes/semester/mode.js';
export { storm } from '../modes/storm/mode.js';
