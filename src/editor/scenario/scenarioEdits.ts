// Every edit of screens, rules, words and settings.
import { amendAt, append, changeAt, type Change, type ListEdit } from '../../core/listEdits.js';
import { InputError } from '../../core/text/InputError.js';
import type { Box } from '../../core/view.js';
import { actionTypeOf } from '../../modes/scenario/actions.js';
import { boxesOf, ELEMENTS } from '../../modes/letters/elements.js';
import type { Action, Element, Rule, Screen, Word } from '../../modes/letters/LetterGame.js';
import { MAX_ELEMENTS, MAZE, type Scenario } from '../../modes/scenario/Scenario.js';
import { Vocabulary } from '../../modes/letters/Vocabulary.js';
import type { Edit } from './Draft.js';

/** Whose rules are meant: a screen's, by its index, or the maze's. */
export type Owner = number | typeof MAZE;

/** Changes some top-level values; undefined removes one. */
export function setFields(fields: Partial<Scenario>): Edit {
  return (draft) => ({ ...draft, scenario: { ...draft.scenario, ...fields } });
}

/** Changes the list of screens. */
export function changeScreens(change: ListEdit<Screen>): Edit {
  return (draft) => {
    const screens = change(draft.scenario.screens);
    return screens === draft.scenario.screens ? draft : setFields({ screens })(draft);
  };
}

/** Adds a screen that asks for one of two letters, or a copy of `model`. Throws if the name is taken. */
export function addScreen(name: string, model?: Screen): Edit {
  const question: Omit<Screen, 'name'> = {
    elements: [{ show: 'letter' }, { show: 'letter' }],
    onShow: [{ type: 'choose-target' }, { type: 'say', value: 'Find the letter {target}' }],
    rules: [],
  };
  return (draft) => {
    checkName(draft.scenario, name);
    return changeScreens(append({ ...(model ?? question), name }))(draft);
  };
}

/** Renames a screen, and everything that names it. Throws if the name is taken. */
export function renameScreen(index: number, name: string): Edit {
  return (draft) => {
    const { scenario } = draft;
    const old = scenario.screens[index]?.name;
    if (old === undefined || old === name) return draft;
    checkName(scenario, name);
    const { rules, screens } = withActions(scenario, (action) =>
      actionTypeOf(action)?.value?.isPlace && action.value === old
        ? { ...action, value: name }
        : action,
    );
    return setFields({
      start: scenario.start === old ? name : scenario.start,
      rules,
      screens: screens.map((screen) => (screen.name === old ? { ...screen, name } : screen)),
    })(draft);
  };
}

/** A scenario's rules and screens, with every action in them changed. */
export function withActions(
  { rules, screens }: Scenario,
  change: Change<Action>,
): Pick<Scenario, 'rules' | 'screens'> {
  const inRule = (rule: Rule): Rule => ({ ...rule, do: rule.do.map(change) });
  return {
    rules: rules.map(inRule),
    screens: screens.map((screen) => ({
      ...screen,
      onShow: screen.onShow.map(change),
      rules: screen.rules.map(inRule),
    })),
  };
}

/** Changes a screen's elements. Throws if they would be too many. */
export function changeElements(screen: number, change: ListEdit<Element>): Edit {
  return changeScreens(
    changeAt(screen, (old) => {
      const elements = change(old.elements);
      if (elements.length > Math.max(MAX_ELEMENTS, old.elements.length))
        throw new InputError(`a screen has at most ${MAX_ELEMENTS} elements`);
      return { ...old, elements };
    }),
  );
}

/** Moves or resizes an element. The others keep the places that the even layout had given them. */
export function placeElement(screen: number, index: number, box: Box): Edit {
  return changeElements(screen, (elements) => {
    const boxes = boxesOf(elements);
    return elements.map((element, each) => ({
      ...element,
      ...(each === index ? box : boxes[each]),
    }));
  });
}

/** An owner's rules; nothing if that screen has gone. */
export function rulesOf({ rules, screens }: Scenario, owner: Owner): readonly Rule[] | undefined {
  return owner === MAZE ? rules : screens[owner]?.rules;
}

/** Changes an owner's list of rules. */
export function changeRules(owner: Owner, change: ListEdit<Rule>): Edit {
  return (draft) => {
    const before = rulesOf(draft.scenario, owner);
    const rules = before && change(before);
    if (!rules || rules === before) return draft;
    if (owner === MAZE) return setFields({ rules })(draft);
    return changeScreens(amendAt(owner, { rules }))(draft);
  };
}

/** Changes the actions of a rule or, with no `rule`, a screen's `on-show`. */
export function changeActions(
  owner: Owner,
  rule: number | undefined,
  change: ListEdit<Action>,
): Edit {
  if (rule !== undefined)
    return changeRules(
      owner,
      changeAt(rule, (old) => ({ ...old, do: change(old.do) })),
    );
  return changeScreens(
    changeAt(Number(owner), (screen) => ({ ...screen, onShow: change(screen.onShow) })),
  );
}

/** Changes the words. A scenario that relied on the bundled ones gets its own copy of them first. */
export function changeWords(change: ListEdit<Word>): Edit {
  return (draft) => setFields({ words: change(new Vocabulary(draft.scenario).words) })(draft);
}

/** Puts a letter in play or takes it out. Throws rather than leave none. */
export function toggleLetter(letter: string): Edit {
  return (draft) => {
    const { letters, alphabet } = new Vocabulary(draft.scenario);
    const next = letters.includes(letter)
      ? letters.filter((each) => each !== letter)
      : alphabet.filter((each) => each === letter || letters.includes(each));
    if (next.length === 0) throw new InputError('at least one letter must stay in play');
    return setFields({ letters: next.join('') })(draft);
  };
}

/** Leaves in play only this letter, and as few of those after it as fill every screen. */
export function startFromLetter(letter: string): Edit {
  return (draft) => {
    const { scenario } = draft;
    const fillsScreens = (letters: string): boolean => {
      const vocabulary = new Vocabulary({ ...scenario, letters });
      return ELEMENTS.every((type) => {
        const available = vocabulary.lettersFor([type]).length;
        return scenario.screens.every(
          ({ elements }) => elements.filter(({ show }) => show === type.name).length <= available,
        );
      });
    };
    const { alphabet } = new Vocabulary(scenario);
    const from = alphabet.indexOf(letter);
    const first = (count: number): string =>
      alphabet
        .filter((_, index) => (index - from + alphabet.length) % alphabet.length < count)
        .join('');
    let count = 1;
    while (count < alphabet.length && !fillsScreens(first(count))) count++;
    return setFields({ letters: first(count) })(draft);
  };
}

/** Gives a letter a name and a sound of its own; an empty one is the usual. */
export function pronounce(letter: string, name: string, sound: string): Edit {
  return (draft) => {
    const all = draft.scenario.pronounce ?? [];
    const old = all.find((each) => each.letter === letter);
    const phonemes = sound === (old?.sound ?? '') ? old?.phonemes : undefined;
    const own =
      name || sound || phonemes
        ? [{ letter, name: name || undefined, sound: sound || undefined, phonemes }]
        : [];
    const next = [...all.filter((each) => each !== old), ...own];
    return setFields({ pronounce: next.length > 0 ? next : undefined })(draft);
  };
}

/** Throws an InputError unless a new screen can have this name. */
function checkName({ screens }: Scenario, name: string): void {
  if (name === '') throw new InputError('a screen needs a name');
  if (name === MAZE || screens.some((screen) => screen.name === name))
    throw new InputError(`the name "${name}" is taken`);
}
