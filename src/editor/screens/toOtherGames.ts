// Copying a screen or a rule to another game that is open in the editor.
import { append } from '../../core/listEdits.js';
import { InputError } from '../../core/text/InputError.js';
import { askChoice } from '../../ui/widgets/ask.js';
import type { Command } from '../../ui/widgets/commands.js';
import type { ScenarioBench } from '../scenario/Draft.js';
import { addScreen, changeRules, type Owner } from '../scenario/scenarioEdits.js';
import type { Rule, Screen } from '../../modes/letters/LetterGame.js';
import { MAZE } from '../../modes/scenario/Scenario.js';

/** The key that copies a screen. Where its name is taken it gets a number, and its rules that led to itself follow. */
export function givingScreen(bench: ScenarioBench, screen: Screen): Command {
  return giving(bench, 'screen', (other) => {
    const taken = new Set(other.draft.scenario.screens.map(({ name }) => name));
    let name = screen.name;
    for (let copy = 2; taken.has(name); copy++) name = `${screen.name}-${copy}`;
    const follow = (rule: Rule): Rule => ({
      ...rule,
      do: rule.do.map((action) =>
        action.type === 'go' && action.value === screen.name ? { ...action, value: name } : action,
      ),
    });
    other.edit('add a screen', addScreen(name, { ...screen, rules: screen.rules.map(follow) }));
    bench.tell(`Copied to ${other.name}, as "${name}".`);
  });
}

/** The key that copies a rule: one of the maze to the other game's maze, and one of a screen to a screen that is chosen. */
export function givingRule(bench: ScenarioBench, rule: Rule, owner: Owner): Command {
  return giving(bench, 'rule', (other) => {
    const copyTo = (place: Owner): void => {
      other.edit('add a rule', changeRules(place, append(rule)));
      bench.tell(`Copied to ${other.name}.`);
    };
    const { screens } = other.draft.scenario;
    if (owner === MAZE) return copyTo(MAZE);
    if (screens.length === 0) throw new InputError(`${other.name} has no screen for this rule`);
    askChoice(
      bench.app,
      'To which screen?',
      screens.map(({ name }, index) => ({ label: name, run: () => copyTo(index) })),
    );
  });
}

/** The key that gives something to the only other game, or to one that is chosen. It is among the hints once there is one. */
function giving(bench: ScenarioBench, noun: string, give: (other: ScenarioBench) => void): Command {
  const { others } = bench;
  const run = (): void => {
    if (others.length === 0) throw new InputError('open the other game first, with Ctrl-O');
    if (others.length === 1) give(others[0]);
    else
      askChoice(
        bench.app,
        'To which game?',
        others.map((other) => ({ label: other.name, run: () => give(other) })),
      );
  };
  return {
    keys: ['G'],
    label: others.length > 0 ? 'give' : undefined,
    help: `Give another open game a copy of the ${noun}`,
    run,
  };
}
