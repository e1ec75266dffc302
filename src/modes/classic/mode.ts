// The classic game. Its rules are the nine classes in maze/; this folder adds a solver and a bot.
//
// solver/: the TAs ignore the student, so a set-up's whole future is known. `LegSearch` finds the
// quickest way from a set-up's start to one of its endings: a climb, a catch or a grading.
// `RouteSearch` is an A* over set-ups that runs those searches only when they might matter. Every
// answer is played through `Maze` before it is given out.
//
// bot/: `FairBot` plans which skills to fetch, and `Lookahead` weighs each step over all that the
// near TAs could do in two turns.
import { CLAIM, type Mode } from '../../engine/Mode.js';
import { COUNT_OPTIONS } from './options.js';

const HEADER = /^\d+[ \t,;]+\d+[ \t,;]+\d+[ \t,;]*$/m;
/** A sheet of questions may have a line of three numbers too, but no row of a maze. */
const ROW = /^["\t,;\xa0 ]*([#@^%][#@^%"\t,;\xa0 ]*| {80})$/m;

export const classic: Mode = {
  name: 'classic',
  noun: 'a classic maze',
  options: COUNT_OPTIONS,
  file: {
    source: 'maze',
    // By its content first, as the editor writes a plain maze whatever the file is called.
    claim: (_name, opening) =>
      HEADER.test(opening) && ROW.test(opening) ? CLAIM.certain : CLAIM.byDefault,
  },
  rules: async () => (await import('./rules.js')).classicRules,
  ui: async () => new (await import('./ui/ClassicUi.js')).ClassicUi(),
};
