// What the parts of a scenario that a recording stores as JSON must look like.
import * as v from 'valibot';
import { InputError } from '../../core/text/InputError.js';
import { listOf, streamShape, whole } from '../../maze/snapshotShapes.js';
import { LONGEST_TIMER } from './actions.js';
import type { Word } from '../letters/LetterGame.js';
import { MAX_ELEMENTS, MAZE, type Scenario } from './Scenario.js';

const text = v.string();
const flag = v.optional(v.boolean());
const word = v.object({
  word: text,
  category: v.optional(text),
  picture: v.optional(text),
  drawing: v.optional(text),
  image: v.optional(text),
});
const choice = { letter: v.pipe(text, v.regex(/^\p{L}$/u)), word: v.optional(word) };

const part = v.object({
  text,
  piece: text,
  spelling: v.optional(text),
  phonemes: v.optional(text),
});
const lines = v.array(
  v.object({ text, secretText: text, pieces: v.array(text), parts: v.optional(v.array(part)) }),
);

/** The weights of a spec's options. Throws an InputError if they are there and are no weights. */
export function parseWeights(option: unknown): Record<string, number> | undefined {
  if (v.is(v.optional(v.record(text, whole(1, 100))), option)) return option;
  throw new InputError('its weights of the letters are damaged');
}

/** The words that a recording carries. Throws an InputError if they are no list of words. */
export function parseWords(json: string): Word[] {
  try {
    return v.parse(v.array(word), JSON.parse(json));
  } catch (cause) {
    throw new InputError('its list of words is damaged', { cause });
  }
}

/** A snapshot of this scenario, whose maze's own snapshot has the shape `maze`. */
export function scenarioSnapshotShape(
  { screens }: Scenario,
  maze?: v.GenericSchema,
): v.GenericSchema {
  const seconds = v.pipe(v.number(), v.gtValue(0), v.maxValue(LONGEST_TIMER));
  const fill = v.object({
    ...choice,
    isTarget: v.boolean(),
    isMarked: flag,
    isHidden: flag,
    isQuestion: flag,
    isPicked: flag,
    isMatched: flag,
  });
  return v.object({
    turn: whole(),
    situation: v.object({
      place: v.picklist([...screens.map(({ name }) => name), ...(maze ? [MAZE] : [])]),
      target: v.optional(v.object(choice)),
      fills: listOf(fill, MAX_ELEMENTS),
      typed: text,
      timer: v.optional(v.object({ seconds, id: whole() })),
      timersStarted: whole(),
      spent: v.array(text),
      isWon: v.boolean(),
      asked: v.optional(whole()),
      firstTry: v.optional(v.picklist(['unaided', 'helped'])),
      askedBy: v.optional(v.picklist(['name', 'sound'])),
    }),
    captions: lines,
    question: v.optional(lines),
    random: streamShape(),
    maze: maze ?? v.optional(v.never()),
  });
}
