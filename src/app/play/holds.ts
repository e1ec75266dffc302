// What holds up a game in turns, and its ending too: a mode's interlude, a question's card, or a setback.
import { capitalized } from '../../core/text/phrases.js';
import type { Keymap } from '../../ui/Keymap.js';
import { dispatch, type Command } from '../../ui/widgets/commands.js';
import type { Item } from '../../ui/widgets/List.js';
import type { QuestionCard } from '../../ui/widgets/QuestionCard.js';

export const GO_ON_KEYS = [' ', 'enter', 'escape'];

/** It takes the keys in place of the game. */
export interface Hold {
  /** The keys in force. */
  readonly commands: readonly Command[];
  /** Returns whether the key was its own. */
  onKey(key: string): boolean;
  /** Set if a click, or any other key that is not held down, ends it. */
  readonly dismiss?: () => void;
}

/** A mode's own pause. Its commands are also found by the keys that the player has bound to theirs. */
export function interludeHold(commands: readonly Command[], keymap: Keymap): Hold {
  return {
    commands,
    onKey: (key) => dispatch(commands, key) || dispatch(commands, keymap.standardFor(key) ?? ''),
  };
}

/** A question, or its marking. `exits` are the keys that lead out of the game. */
export function cardHold(card: QuestionCard, exits: readonly Command[]): Hold {
  return {
    commands: [...card.commands(), ...exits],
    onKey: (key) => dispatch(exits, key) || card.onKey(key),
  };
}

/** The picture of a catch or a failing grade. */
export function setbackHold(dismiss: () => void): Hold {
  const commands = [{ keys: GO_ON_KEYS, label: 'try again', run: dismiss }];
  return { commands, onKey: (key) => dispatch(commands, key), dismiss };
}

/** A hold's commands as rows by a page's board. Each shows its letter, as a line of the game may name that. */
export function rowsOf({ commands }: Hold): Item[] {
  return commands.flatMap(({ keys: [key], label, shown, run }) =>
    label && !shown
      ? { label: capitalized(label), detail: /^\S$/.exec(key)?.[0], run: () => run(key) }
      : [],
  );
}
