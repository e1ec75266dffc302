// Scenarios from a few lines of YAML.
import { scenarioRules } from '../../src/modes/scenario/rules.js';

export const CORRIDOR = 'maze: |\n  1 1 9\n  @       %\n';

export const prepareScenario = (text, options = {}, seed = '1') =>
  scenarioRules.prepare({
    mode: 'scenario',
    seed,
    options: { tas: 0, ...options },
    sources: { scenario: text },
    title: 'test.yaml',
  });

/** Plays keys, and returns what was said. */
export const said = (game, keys) =>
  [...keys].flatMap((key) => game.step(key).events.flatMap(({ text }) => text ?? []));
