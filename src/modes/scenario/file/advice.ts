// Warnings for whoever makes a scenario, which `check` and the editor give and play does not.
import { listed } from '../../../core/text/phrases.js';
import type { Complaint, Path } from '../../../core/yaml/YamlFile.js';
import { destinationOf } from '../actions.js';
import { languageOf } from '../../letters/languages.js';
import { hasNewRules, type Rule } from '../../letters/LetterGame.js';
import { actionListsOf, type Scenario } from '../Scenario.js';
import { lettersIn, Vocabulary } from '../../letters/Vocabulary.js';

/** Every such warning, but none of words that begin with one of the `resting` letters. */
export function adviceOn(scenario: Scenario, resting: readonly string[] = []): Complaint[] {
  const vocabulary = new Vocabulary(scenario);
  return [
    ...clashesIn(scenario.rules, ['rules']),
    ...scenario.screens.flatMap(({ name, rules }) => clashesIn(rules, ['screens', name, 'rules'])),
    ...unknownSounds(scenario, vocabulary),
    ...(scenario.words ?? []).flatMap((word, index) => {
      const initial = vocabulary.initialOf(word);
      // The first rules have a warning of their own for a letter past z.
      if (
        !word.word.trim() ||
        [...vocabulary.letters, ...resting].includes(initial) ||
        !(hasNewRules(scenario) || /[a-z]/.test(initial))
      )
        return [];
      return [
        warning(
          ['words', index],
          `"${word.word}" begins with "${initial}", which is not in play, so it is never shown`,
        ),
      ];
    }),
  ];
}

/** Rules of one place that a later one always overrules, as both go somewhere on one trigger. */
function clashesIn(rules: readonly Rule[], path: Path): Complaint[] {
  const later = new Map<string, string>();
  const found: Complaint[] = [];
  for (const [index, { when, at, once, do: actions }] of [...rules.entries()].reverse()) {
    const place = destinationOf(actions);
    for (const trigger of place === undefined ? [] : when) {
      const name = trigger === 'enter' ? `${trigger} ${at}` : trigger;
      const last = later.get(name);
      if (last !== undefined && last !== place)
        found.unshift(
          warning(
            [...path, index],
            `on "${trigger}" this rule goes to the screen "${place}", and a later one to "${last}"; only the last is ever seen`,
          ),
        );
      else if (!once && place !== undefined) later.set(name, place);
    }
  }
  return found;
}

/** A warning if `{sound}` is said of letters whose sound is not known, as the voice would say their names. */
function unknownSounds(scenario: Scenario, { letters }: Vocabulary): Complaint[] {
  const own = new Set(
    scenario.pronounce?.flatMap(({ letter, sound, phonemes }) =>
      (sound ?? phonemes) ? lettersIn(letter) : [],
    ),
  );
  const unknown = letters.filter(
    (letter) => !own.has(letter) && !languageOf(scenario.language).letters.has(letter),
  );
  const list = actionListsOf(scenario).find(({ actions }) =>
    actions.some(({ value }) => value?.includes('{sound}')),
  );
  if (!list || unknown.length === 0) return [];
  const message = `the sound of ${listed(unknown.slice(0, 8))} is not known, so the name is said; set "language", or give it under "pronounce"`;
  return [warning(list.path, message)];
}

/** A warning at a path. */
function warning(path: Path, message: string): Complaint {
  return { path, message, severity: 'warning' };
}
