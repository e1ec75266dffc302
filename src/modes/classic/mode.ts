// The classic game, as the registry lists it.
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
