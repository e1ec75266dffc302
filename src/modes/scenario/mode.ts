// Scenarios: a YAML file of screens and rules, with or without a maze. See docs/scenarios.md.
//
// `ScenarioGame` holds a `MazeGame` or a `QuizGame`, and `RuleRunner` does what the rules say. The
// letter game is a scenario too: its words, answers and progress are in ../letters.
//
// To add an action, define it in actions.ts; the reader, the runner and the editor follow.
import { COUNT_OPTIONS } from '../classic/options.js';
import { CLAIM, type Mode } from '../../engine/Mode.js';
import { DRAW_OPTION, EXAM_OPTION } from '../quiz/options.js';

export const scenario: Mode = {
  name: 'scenario',
  noun: 'a scenario',
  options: [
    ...COUNT_OPTIONS,
    DRAW_OPTION,
    EXAM_OPTION,
    { name: 'category', help: "ask only for a scenario's words of this category" },
    { name: 'player', help: 'the child who plays a letter game, whose weak letters come up more' },
  ],
  file: {
    source: 'scenario',
    claim: (name, opening) =>
      /\.ya?ml$/i.test(name) || /^(screens|rules|maze|words|questions):/m.test(opening)
        ? CLAIM.byName
        : CLAIM.none,
    read: async ({ text }, beside) =>
      (await import('./file/companions.js')).companionsOf(text, beside),
  },
  rules: async () => (await import('./rules.js')).scenarioRules,
  ui: async () => new (await import('./ui/ScenarioUi.js')).ScenarioUi(),
};
