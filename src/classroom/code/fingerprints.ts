// How a code names a question or a choice without holding its text. Codes are stored data, so
// nothing here may change what it gives.
import { sha256 } from '../../core/sha256.js';
import { idOfImage } from '../../questions/pictures/image.js';
import { isTyped, type Question } from '../../questions/Question.js';

/** A sum of words is taken modulo this. */
export const SUMS = 0x10000;
/** What a choice's fingerprint has after its tag is less than this. */
export const AFTER_TAG = 2 ** 24;
const TOKENS = /[\p{L}\p{M}]+|[^]/gu;

/**
 * Six bytes as one number: four of a text's hash, and two of the sum of its words. The hash says
 * whether a text is the same. The sum says which word a typo was in, if it is not.
 */
export type Fingerprint = number;

/** What a code says of a question's wording. None of it depends on the key. */
export interface Wording {
  readonly print: Fingerprint;
  /** One byte of a hash of what no typo changes: its digits, its code and its picture. */
  readonly fixed: number;
  /** Of its text, modulo 256. */
  readonly length: number;
  /** The tag of each choice, in ascending order. */
  readonly choices: readonly number[];
}

const wordings = new WeakMap<Question, Wording>();
const imageIds = new Map<string, string>();

/** That of a question's text with its exhibit. */
export function fingerprintOf(text: string, exhibit: string): Fingerprint {
  const plain = text.normalize();
  return hashOf([plain, exhibit.normalize()]) * SUMS + sumOf(plain);
}

/** That of a choice, which has only a few others to be told from, and so only 20 bits of the hash. */
export function choicePrintOf(choice: string): Fingerprint {
  const plain = choice.normalize();
  return (hashOf([plain, '']) >>> 12) * SUMS + sumOf(plain);
}

/** The first 12 bits of a choice's fingerprint. They are all that a code has of one that was not taken. */
export function tagOf(print: Fingerprint): number {
  return Math.floor(print / AFTER_TAG);
}

/** The sum of a hash of each word, and of each other character, so that one word's change moves it by a known amount. */
export function sumOf(text: string): number {
  let sum = 0;
  for (const token of text.match(TOKENS) ?? []) {
    // FNV-1a.
    let hash = 0x811c9dc5;
    for (let at = 0; at < token.length; at++)
      hash = Math.imul(hash ^ token.charCodeAt(at), 0x01000193);
    sum += (hash ^ (hash >>> 16)) & (SUMS - 1);
  }
  return sum % SUMS;
}

/** A question's, which is kept for the next time. */
export function wordingOf(question: Question): Wording {
  const { text } = question;
  const wording = wordings.get(question) ?? {
    print: fingerprintOf(text, exhibitOf(question)),
    fixed: byteOf(fixedPartOf(question)),
    length: text.normalize().length % 256,
    choices: choicesOf(question)
      .map((choice) => tagOf(choicePrintOf(choice)))
      .sort((a, b) => a - b),
  };
  wordings.set(question, wording);
  return wording;
}

/** What a question shows besides its text: its code, and which picture. */
export function exhibitOf({ code, image }: Question): string {
  if (!image) return code;
  const id = imageIds.get(image) ?? idOfImage(image);
  imageIds.set(image, id);
  return `${code}\n${id}`;
}

/** The part of a question that makes a new one if it changes. */
export function fixedPartOf(question: Question): string {
  return `${question.text.replace(/\P{N}+/gu, '')}\n${exhibitOf(question).normalize()}`;
}

/** What a student chooses from, in an order that says nothing of the key. */
export function choicesOf(question: Question): string[] {
  return isTyped(question) ? [] : [...question.answers, ...question.wrong].sort();
}

/** One byte of a text's hash. */
export function byteOf(text: string): number {
  return hashOf([text]) % 256;
}

/** Four bytes of the hash of some texts. */
function hashOf(texts: readonly string[]): number {
  return parseInt(sha256(JSON.stringify(texts)).slice(0, 8), 16);
}
