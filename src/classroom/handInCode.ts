// The code that a student pastes into a form: a game's moves, packed. docs/quizzes.md has its format.
import { base32nopad } from '@scure/base';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { sha256 } from '../core/sha256.js';
import { InputError } from '../core/text/InputError.js';
import { idOf } from '../questions/bank.js';
import type { PreparedQuiz } from '../engine/Rules.js';
import type { Recording } from '../recording/Recording.js';

export const LONGEST_CODE = 2000;
const VERSION = 1;
const [START, END] = ['[ESCAPE', ':END]'];
const CHECK_DIGITS = 8;
/** What wrapping, padding and quoting in a reply may put anywhere in a code. */
const FILLER = String.raw`[\s>\u200b\xad]`;
const loosely = (mark: string): string =>
  [...mark].map((each) => each.replace(/\W/, '\\$&')).join(`${FILLER}*`);

const text = v.string();
const schema = v.object({
  quiz: text,
  name: text,
  rules: v.number(),
  mode: text,
  seed: text,
  options: v.record(text, v.union([text, v.number()])),
  /** The names of the sources that the teacher's file gives, and the maze if that does not. */
  needs: v.array(text),
  maze: v.optional(text),
  keys: text,
  keyTable: v.optional(v.array(text)),
  /** Of the last state. */
  hash: text,
});

/** What a code holds. It claims no mark. */
export type Packed = v.InferOutput<typeof schema>;

/** A code in a text. */
export interface Found {
  readonly line: number;
  /** What lies between its marks; nothing if it has lost one of them. */
  readonly body: string | undefined;
}

/** The code of a game, unless that would be too long, or the game did not begin at its start. */
export function codeOf(recording: Recording, { exam }: PreparedQuiz): string | undefined {
  const { spec, keys, keyTable, hashes, name = '', rulesVersion: rules } = recording;
  const { mode, seed, options, sources } = spec;
  const needs = Object.keys(sources).filter((source) => !(source in exam.carried));
  const hash = hashes[hashes.length - 1].hash;
  const packed = {
    quiz: idOf(exam.questions),
    name,
    rules,
    mode,
    seed,
    options,
    needs,
    ...exam.carried,
    keys,
    keyTable,
    hash,
  };
  const digits = base32nopad.encode(deflateSync(strToU8(JSON.stringify(packed)), { level: 9 }));
  const code = `${START}${VERSION}:${digits}${checkOf(digits)}${END}`;
  return code.length <= LONGEST_CODE && !recording.base ? code : undefined;
}

/** Every code in a text, and every piece of one that has a mark. */
export function codesIn(source: string): Found[] {
  const marks = new RegExp(`(${loosely(START)})(?=${FILLER}*\\d)|${loosely(END)}`, 'gi');
  const found: Found[] = [];
  let [line, counted] = [1, 0];
  let from: number | undefined;
  for (const { 0: mark, 1: isStart, index } of source.matchAll(marks)) {
    for (; counted < index; counted++) line += Number(source[counted] === '\n');
    if (!isStart && from !== undefined)
      found[found.length - 1] = { ...found[found.length - 1], body: source.slice(from, index) };
    else found.push({ line, body: undefined });
    from = isStart ? index + mark.length : undefined;
  }
  return found;
}

/** The inverse of `codeOf`. Throws an InputError that says what is wrong with the code. */
export function unpack({ body }: Found): Packed {
  if (body === undefined) throw new InputError('damaged: the code has lost its start or its end');
  const [, version, all = ''] =
    /^(\d+):(.*)$/.exec(body.replace(new RegExp(FILLER, 'g'), '').toUpperCase()) ?? [];
  if (Number(version) > VERSION)
    throw new InputError('the code is from a newer version of the game; upgrade to read it');
  const digits = all.slice(0, -CHECK_DIGITS);
  try {
    if (all.length > LONGEST_CODE || all !== digits + checkOf(digits))
      throw new Error('its check fails');
    return v.parse(schema, JSON.parse(strFromU8(inflateSync(base32nopad.decode(digits)))));
  } catch (cause) {
    throw new InputError('damaged: a part of the code is missing or changed', { cause });
  }
}

/** Shows whether some digits came through as they were sent. */
function checkOf(digits: string): string {
  return sha256(digits).slice(0, CHECK_DIGITS).toUpperCase();
}
