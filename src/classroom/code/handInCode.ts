// The code that a student pastes into a form: a sitting, packed. docs/reports.md has its format.
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { base32nopad } from '@scure/base';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { sha256 } from '../../core/sha256.js';
import { AFTER_TAG, tagOf, type Fingerprint } from './fingerprints.js';
import type { Played, Sitting, Try } from './Sitting.js';

export const CODE_VERSION = 2;
export const CHECK_DIGITS = 8;
/** How many hexadecimal digits each field has. */
const WIDTH = { size: 8, print: 12, byte: 2, tag: 3, afterTag: 6 };
/** Of the JSON in a code. No game comes near it. */
const MOST_UNPACKED = 1 << 26;
/** A verdict's digit is its place here. */
const VERDICTS = [false, true, undefined];

/** All that compresses, as lists of like things. The fingerprints, which do not, follow it. */
type Outline = [
  about: [
    name: string,
    began: number,
    isEscaped: boolean,
    rules: number,
    seed: string,
    moves: string,
    edition: string,
    size: number,
  ],
  settings: [
    mode: string,
    stage: string,
    count: number,
    tas: number,
    skills: number,
    isExam: boolean,
  ],
  // For each question: its id less the one before, how many choices it had, and its clearance.
  steps: number[],
  widths: number[],
  clearances: number[],
  twins: [at: number, topic: number, count: number][],
  // For each try: its question's place, a digit for the game's verdict, and a text or the places of choices.
  places: number[],
  verdicts: string,
  replies: (string | number | number[])[],
];

/** Shows whether some digits came through as they were sent. */
export function checkOf(digits: string): string {
  return sha256(digits).slice(0, CHECK_DIGITS).toUpperCase();
}

/** It is as long as the answers need. */
export function codeOf({ questions, tries, settings, ...sitting }: Sitting): string {
  const { name, began, isEscaped, rules, seed, moves, edition, size } = sitting;
  const { mode, stage, count, tas, skills, isExam } = settings;
  const fields = questions.flatMap(({ print, fixed, length, choices }) => [
    ...[hexOf(print, 'print'), hexOf(fixed, 'byte'), hexOf(length, 'byte')],
    ...choices.map((tag) => hexOf(tag, 'tag')),
  ]);
  const given = tries.map(({ at, given }) => {
    const placeOf = (print: Fingerprint): number => {
      fields.push(hexOf(print % AFTER_TAG, 'afterTag'));
      return questions[at].choices.indexOf(tagOf(print));
    };
    if (typeof given === 'string') return given;
    return typeof given === 'number' ? placeOf(given) : given.map(placeOf);
  });
  const outline: Outline = [
    [name, began ?? 0, isEscaped, rules, seed, moves, edition, size],
    [mode, stage, count, tas, skills, isExam],
    questions.map(({ id }, at) => id - (questions[at - 1]?.id ?? 0)),
    questions.map(({ choices }) => choices.length),
    questions.map(({ clearance }) => clearance),
    questions.flatMap(({ twins }, at) => (twins ? [[at, twins.topic, twins.count]] : [])),
    tries.map(({ at }) => at),
    tries.map(({ wasRight }) => VERDICTS.indexOf(wasRight)).join(''),
    given,
  ];
  const json = strToU8(JSON.stringify(outline));
  const deflated = deflateSync(json, { level: 9 });
  const sizes = hexOf(json.length, 'size') + hexOf(deflated.length, 'size');
  const hex = sizes + bytesToHex(deflated) + fields.join('');
  const digits = base32nopad.encode(hexToBytes(hex.length % 2 ? `${hex}0` : hex));
  return `[ESCAPE${CODE_VERSION}:${digits}${checkOf(digits)}:END]`;
}

/** The inverse of `codeOf`, from the bytes of a code's digits. Throws if they hold no sitting. */
export function sittingIn(bytes: Uint8Array): Sitting {
  const fields = new Fields(bytesToHex(bytes));
  const [unpacked, packed] = [fields.number('size'), fields.number('size')];
  if (unpacked > MOST_UNPACKED) throw new RangeError('it is too large');
  const json = inflateSync(hexToBytes(fields.take(2 * packed)), { out: new Uint8Array(unpacked) });
  const [about, setUp, steps, widths, clearances, alike, places, verdicts, replies] = v.parse(
    outlineShape(),
    JSON.parse(strFromU8(json)),
  );
  const [name, began, isEscaped, rules, seed, moves, edition, size] = about;
  const [mode, stage, count, tas, skills, isExam] = setUp;
  const twins = new Map(alike.map(([at, topic, count]) => [at, { twins: { topic, count } }]));
  let id = 0;
  const questions = steps.map((step, at): Played => ({
    id: (id += step),
    print: fields.number('print'),
    fixed: fields.number('byte'),
    length: fields.number('byte'),
    choices: Array.from({ length: widths[at] }, () => fields.number('tag')),
    clearance: clearances[at] ?? 0,
    ...twins.get(at),
  }));
  const tries = replies.map((reply, index): Try => {
    const at = places[index];
    const { choices } = questions[at];
    const printOf = (place: number): Fingerprint =>
      choices[place] * AFTER_TAG + fields.number('afterTag');
    const given =
      typeof reply === 'object'
        ? reply.map(printOf)
        : typeof reply === 'number'
          ? printOf(reply)
          : reply;
    return { at, given, wasRight: VERDICTS[Number(verdicts[index])] };
  });
  const settings = { mode, stage, count, tas, skills, isExam };
  const sitting = { name, isEscaped, rules, seed, moves, edition, size };
  return { ...sitting, began: began || undefined, settings, questions, tries };
}

/** What an outline must look like. */
function outlineShape(): v.GenericSchema<Outline> {
  const [text, flag] = [v.string(), v.boolean()];
  const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
  const wholes = v.array(whole);
  return v.tuple([
    v.tuple([text, v.number(), flag, whole, text, text, text, whole]),
    v.tuple([text, text, whole, whole, whole, flag]),
    v.array(v.pipe(whole, v.minValue(1))),
    wholes,
    wholes,
    v.array(v.tuple([whole, whole, whole])),
    wholes,
    text,
    v.array(v.union([text, whole, wholes])),
  ]);
}

/** A number as the digits of a field. */
function hexOf(value: number, field: keyof typeof WIDTH): string {
  return value.toString(16).padStart(WIDTH[field], '0');
}

/** Reads one field after another from some hexadecimal digits. */
class Fields {
  private at = 0;

  constructor(private readonly hex: string) {}

  /** The next so many. Throws a RangeError if there are fewer. */
  take(count: number): string {
    if (this.at + count > this.hex.length) throw new RangeError('it is cut off');
    return this.hex.slice(this.at, (this.at += count));
  }

  /** The number in the next field. */
  number(field: keyof typeof WIDTH): number {
    return parseInt(this.take(WIDTH[field]), 16);
  }
}
