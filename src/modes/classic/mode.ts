// The classic game, as the registry lists it.
import { CLAIM, type Mode } from '../Mode.js';
import { COUNT_OPTIONS } from './options.js';

export const classic: Mode = {
  name: 'classic',
  noun: 'a classic maze',
  options: COUNT_OPTIONS,
  file: {
    source: 'maze',
    // By its content first, as the editor writes a plain maze whatever the file is called.
    claim: (_name, opening) =>
      /^\d+[ \t,;]+\d+[ \t,;]+\d+[ \t,;]*$/m.test(opening) ? CLAIM.certain : CLAIM.byDefault,
  },
  rules: async () => (await import('./rules.js')).classicRules,
  face: async () => new (await import('./face/ClassicFace.js')).ClassicFace(),
};
