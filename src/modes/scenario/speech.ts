// What `say` makes of its text: a caption, and the pieces that can each have a recorded clip.
import { clipNameOf } from '../../core/text/clipName.js';
import type { Speech } from '../../core/view.js';
import { actionListsOf, ALPHABET, type Scenario } from './Scenario.js';
import { soundOf, Vocabulary } from './Vocabulary.js';

const BLANK = /\{(target|typed|word|sound)\}/;

export type Blank = 'target' | 'typed' | 'word' | 'sound';

/** Fills a text's blanks in. Other braces stay. */
export function speechOf(template: string, values: Readonly<Record<Blank, string>>): Speech {
  const parts = template
    .trim()
    .replace(/\s+/g, (gap) => (gap.includes('\n') ? ' ' : gap))
    .split(BLANK);
  const filled = (isSecret: boolean): string[] =>
    parts.map((part, index) =>
      index % 2 === 0 ? part : isSecret && part !== 'typed' ? '...' : values[part as Blank],
    );
  return {
    text: filled(false).join(''),
    secretText: filled(true).join(''),
    pieces: filled(false).map(pieceOf).filter(Boolean),
  };
}

/** Every piece that a scenario can say, each once, the fixed words first. */
export function piecesOf(scenario: Scenario): string[] {
  const vocabulary = new Vocabulary(scenario);
  const actions = actionListsOf(scenario).flatMap((list) => list.actions);
  const fixedTargets = actions.flatMap(({ type, value }) =>
    type === 'choose-target' && value ? [value.toLowerCase()] : [],
  );
  const letters = [...vocabulary.letters, ...fixedTargets];
  const values: Record<string, readonly string[]> = {
    target: letters.map((letter) => letter.toUpperCase()),
    typed: [...ALPHABET.toUpperCase()],
    word: letters.flatMap((letter) => vocabulary.wordsOf(letter)).map(({ word }) => word),
    sound: letters.map(soundOf),
  };
  const parts = actions.flatMap(({ type, value = '' }) =>
    type === 'say' ? [value.split(BLANK)] : [],
  );
  const fixed = parts.flatMap((each) => each.filter((_, index) => index % 2 === 0));
  const blanks = new Set(parts.flatMap((each) => each.filter((_, index) => index % 2 === 1)));
  const pieces = [...fixed, ...[...blanks].flatMap((blank) => values[blank])]
    .map(pieceOf)
    .filter(Boolean);
  return [...new Map(pieces.map((piece) => [clipNameOf(piece), piece])).values()];
}

/** A part of a line without the punctuation that joined it to the part before; empty if that is all. */
function pieceOf(part: string): string {
  return part
    .replace(/^[^\p{L}\p{N}]+/u, '')
    .replace(/\s+/g, ' ')
    .trim();
}
