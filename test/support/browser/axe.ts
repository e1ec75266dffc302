// axe-core's rules, in a page.
import { read } from '../files.js';

/** Runs before a page's script. `violations` resolves to each rule that is broken, with an element that breaks it. */
export const AXE = `${read('node_modules/axe-core/axe.min.js')};
  window.violations = () => axe.run({ resultTypes: ['violations'], selectors: false }).then(({ violations }) =>
    violations.map(({ id, nodes }) => id + ': ' + nodes[0].html))`;
