// Scenarios, as the registry lists them.
import { COUNT_OPTIONS } from '../classic/options.js';
import { CLAIM, type Mode } from '../Mode.js';

export const scenario: Mode = {
  name: 'scenario',
  noun: 'a scenario',
  options: [
    ...COUNT_OPTIONS,
    { name: 'category', help: "ask only for a scenario's words of this category" },
  ],
  file: {
    source: 'scenario',
    claim: (name, opening) =>
      /\.ya?ml$/i.test(name) || /^(screens|rules|maze|words):/m.test(opening)
        ? CLAIM.byName
        : CLAIM.none,
    companionsOf: async (text, beside) =>
      (await import('./readScenario.js')).mazeBeside(text, beside),
  },
  rules: async () => (await import('./rules.js')).scenarioRules,
  face: async () => new (await import('./face/ScenarioFace.js')).ScenarioFace(),
};
