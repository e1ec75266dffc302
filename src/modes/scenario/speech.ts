// What `say` makes of its text: a caption, what the voice is given, and the pieces that can each have a recorded clip.
import { clipNameOf } from '../../core/text/clipName.js';
import type { Speech, Voiced } from '../../core/view.js';
import { rewardOf } from '../letters/LetterGame.js';
import { actionListsOf, type Scenario } from './Scenario.js';
import { upperOf, Vocabulary } from '../letters/Vocabulary.js';

const BLANK = /\{(target|typed|word|sound)\}/;

/** What fills the blanks. The letters are as they are shown, and any may be empty. */
export interface Blanks {
  readonly target: string;
  readonly typed: string;
  readonly word: string;
}

/** Fills a text's blanks in. Other braces stay. */
export function speechOf(
  template: string,
  { target, typed, word }: Blanks,
  vocabulary: Vocabulary,
): Speech {
  const named = (letter: string): Voiced => {
    const { name } = vocabulary.pronunciationOf(vocabulary.letterOf(letter));
    return letter ? { ...name, text: letter, spelling: name.spelling ?? name.text } : { text: '' };
  };
  const values: Record<string, Voiced & { piece?: string }> = {
    target: named(target),
    typed: named(typed),
    // A word in capitals might be spelt out.
    word: { text: vocabulary.cased(word), spelling: word },
    sound: (target && vocabulary.pronunciationOf(vocabulary.letterOf(target)).sound) || {
      text: '',
    },
  };
  const split = template
    .trim()
    .replace(/\s+/g, (gap) => (gap.includes('\n') ? ' ' : gap))
    .split(BLANK);
  const parts = split
    .map((text, index): (typeof values)[string] => (index % 2 === 0 ? { text } : values[text]))
    .map((part) => ({ ...part, piece: part.piece ?? pieceOf(part.text) }));
  return {
    text: parts.map(({ text }) => text).join(''),
    secretText: parts
      .map(({ text }, index) => (index % 2 === 0 || split[index] === 'typed' ? text : '...'))
      .join(''),
    pieces: parts.map(({ piece }) => piece).filter(Boolean),
    parts,
  };
}

/** Every piece that a scenario can say, each once, the fixed words first, with what the voice says for it. */
export function piecesOf(scenario: Scenario): Map<string, Speech> {
  const vocabulary = new Vocabulary(scenario);
  const actions = actionListsOf(scenario).flatMap((list) => list.actions);
  const fixedTargets = actions.flatMap(({ type, value }) =>
    type === 'choose-target' && value ? [vocabulary.letterOf(value)] : [],
  );
  const letters = [...vocabulary.letters, ...fixedTargets];
  const say = (text: string, blanks?: Partial<Blanks>): Speech =>
    speechOf(text, { target: '', typed: '', word: '', ...blanks }, vocabulary);
  const values: Record<string, () => Speech[]> = {
    target: () => letters.map((letter) => say('{target}', { target: upperOf(letter) })),
    typed: () => vocabulary.alphabet.map((letter) => say('{typed}', { typed: upperOf(letter) })),
    word: () =>
      letters
        .flatMap((letter) => vocabulary.wordsOf(letter))
        .map(({ word }) => say('{word}', { word })),
    sound: () => letters.map((target) => say('{sound}', { target })),
  };
  const said = [
    ...actions.flatMap(({ type, value = '' }) => (type === 'say' ? [value] : [])),
    ...(scenario.round ? [rewardOf(scenario)] : []),
  ];
  const parts = said.map((text) => text.split(BLANK));
  const fixed = parts
    .flatMap((each) => each.filter((_, index) => index % 2 === 0))
    .map((text) => say(pieceOf(text)));
  const blanks = new Set(parts.flatMap((each) => each.filter((_, index) => index % 2 === 1)));
  const lines = [...fixed, ...[...blanks].flatMap((blank) => values[blank]())].filter(
    ({ pieces }) => pieces.length > 0,
  );
  const byClip = new Map(lines.map((line) => [clipNameOf(line.pieces[0]), line]));
  return new Map([...byClip.values()].map((line) => [line.pieces[0], line]));
}

/** A part of a line without the punctuation that joined it to the part before; empty if that is all. */
function pieceOf(part: string): string {
  return part
    .replace(/^[^\p{L}\p{N}]+/u, '')
    .replace(/\s+/g, ' ')
    .trim();
}
