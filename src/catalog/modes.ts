// Finding a mode by its name or by a file, and asking it for a game.
import { InputError } from '../core/text/InputError.js';
import { minutesAndSeconds, plural } from '../core/text/phrases.js';
import type { Pace } from '../core/Workers.js';
import { CLAIM, type Mode } from '../engine/Mode.js';
import * as registry from './registry.js';
import type { GameSpec, Generative, PreparedGame } from '../engine/Rules.js';

/** The classic game comes first, and stands for "no mode was asked for". */
export const MODES: readonly Mode[] = Object.values(registry).sort(
  (a, b) => Number(b.name === 'classic') - Number(a.name === 'classic'),
);

/** The styles that the modes add to `escape generate`. */
export const GENERATORS = new Map(
  MODES.flatMap(({ file }) => Object.entries(file?.generators ?? {})),
);

/** How much of a file the modes look at to claim it. */
const OPENING_LENGTH = 1 << 16;

/** Throws an InputError if there is no such mode. */
export function modeNamed(name: string): Mode {
  const mode = MODES.find((each) => each.name === name);
  if (!mode) throw new InputError(`this version has no mode "${name}"; a newer one may`);
  return mode;
}

/** The mode that is surest of a file. */
export function modeOfFile(name: string, text: string): Mode {
  const claims: number[] = [];
  for (const mode of MODES) {
    const claim = mode.file?.claim(name, text.slice(0, OPENING_LENGTH)) ?? CLAIM.none;
    if (claim === CLAIM.certain) return mode;
    claims.push(claim);
  }
  return MODES[claims.indexOf(Math.max(...claims))];
}

/** The mode to play in, of the one asked for and the one that claims the file. Throws an InputError if they clash. */
export function chooseMode(asked: string | undefined, owner: Mode | undefined): Mode {
  const mode = asked === undefined ? MODES[0] : modeNamed(asked);
  if (!owner || mode.file?.source === owner.file?.source) return mode;
  if (mode === MODES[0]) return owner;
  throw new InputError(
    mode.file
      ? `${mode.noun} needs a ${mode.file.source} file, not ${owner.noun}`
      : `${mode.noun} takes no file`,
  );
}

/** Reads a spec in its mode. Throws an InputError if it cannot be played. `pace` hears of slow work. */
export async function prepareGame(spec: GameSpec, pace?: Pace): Promise<PreparedGame> {
  const rules = await modeNamed(spec.mode).rules();
  return rules.prepare(
    pace && 'generate' in rules ? await (rules as Generative).generate(spec, pace) : spec,
  );
}

/** As `prepareGame`, for a game that was stored under a version of its mode's rules. */
export async function prepareStored(spec: GameSpec, rulesVersion: number): Promise<PreparedGame> {
  return (await modeNamed(spec.mode).rules()).prepare(spec, rulesVersion);
}

/** The options of a spec that a flag can set, but for those that have their default. A switch has no value. */
export function chosenOptions({ mode, options }: GameSpec): [name: string, value?: string][] {
  return (MODES.find(({ name }) => name === mode)?.options ?? []).flatMap(({ name, fallback }) => {
    const value = options[name] ?? fallback;
    const isChosen = value !== fallback && typeof value !== 'object';
    const option: [string, string?] = value === true ? [name] : [name, String(value)];
    return isChosen ? [option] : [];
  });
}

/** Whether a game's seed means nothing: it has no chance in it, and was not made from one. */
export function isSeedless({ mode, generated }: GameSpec): boolean {
  return !generated && MODES.some((each) => each.name === mode && each.isSeedless);
}

/** The ticks in a second, if a game is played in real time. */
export function tickRateOf({ mode }: GameSpec): number | undefined {
  return MODES.find(({ name }) => name === mode)?.realTime?.ticksPerSecond;
}

/** How long so many turns of a game are: "12 turns", or in real time "4:05". */
export function spanOf(spec: GameSpec, turns: number): string {
  const rate = tickRateOf(spec);
  return rate ? minutesAndSeconds(turns / rate) : plural(turns, 'turn');
}
