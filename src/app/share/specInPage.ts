// Reading back the game that a shared page carries.
import * as v from 'valibot';
import { InputError } from '../../core/text/InputError.js';
import type { GameSpec } from '../../engine/Rules.js';
import { parseShared } from './Shared.js';

const CARRIED = /<script id="shared" type="application\/json">([^<]*)<\/script>/;
const schema = v.object({
  spec: v.object({
    mode: v.string(),
    title: v.string(),
    options: v.record(v.string(), v.unknown()),
    sources: v.record(v.string(), v.string()),
  }),
});

/** The game of a page, with an empty seed; nothing if the text is no page of ours. Throws an InputError if it has no one game. */
export function specInPage(html: string): GameSpec | undefined {
  const carried = CARRIED.exec(html)?.[1];
  try {
    return carried ? { ...v.parse(schema, parseShared(carried)).spec, seed: '' } : undefined;
  } catch (cause) {
    throw new InputError('this page is damaged, or holds no single game', { cause });
  }
}
