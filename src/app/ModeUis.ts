// The UIs of all the modes, and what they add up to.
import { DIRECTIONS } from '../core/geometry.js';
import type { ModeUi } from '../engine/ModeUi.js';
import type { Mode } from '../engine/Mode.js';
import { modeNamed, MODES } from '../catalog/modes.js';
import type { PreparedGame } from '../engine/Rules.js';
import type { Host } from '../ui/Host.js';

const STEP_KEYS = Object.fromEntries(DIRECTIONS.map(({ key, name }) => [key, `step ${name}`]));
const AID_KEYS = {
  X: 'look',
  R: 'run',
  O: 'danger overlay',
  M: 'overview map',
  H: 'hint',
  V: 'tiles or characters',
  '?': 'help',
  Q: 'leave',
};

/** Some rules as a display needs them. A page has only tiles, and so no use for a piece's characters, as in "a TA (T)". */
export function rulesFor(display: Host['display'], rules: readonly string[]): readonly string[] {
  return 'showForm' in display ? rules.map((line) => line.replace(/ \(\S{1,2}\)/g, '')) : rules;
}

/** They are loaded together, before the first screen. */
export class ModeUis {
  private constructor(readonly all: ReadonlyMap<Mode, ModeUi>) {}

  /** Loads every mode's UI. */
  static async load(): Promise<ModeUis> {
    return new ModeUis(
      new Map(await Promise.all(MODES.map(async (mode) => [mode, await mode.ui()] as const))),
    );
  }

  /** Every key that can be rebound, with all that it does in any mode. */
  get keys(): Record<string, string> {
    const meanings = new Map<string, Set<string>>();
    for (const keys of [STEP_KEYS, ...[...this.all.values()].map((ui) => ui.keys), AID_KEYS]) {
      for (const [key, meaning] of Object.entries(keys))
        meanings.set(key, (meanings.get(key) ?? new Set<string>()).add(meaning));
    }
    return Object.fromEntries([...meanings].map(([key, all]) => [key, [...all].join(', or ')]));
  }

  /** Each mode's help, once, with an empty line after it. */
  get help(): string[] {
    const byHeading = new Map([...this.all.values()].map(({ help }) => [help[0], help]));
    return [...byHeading.values()].flatMap((paragraphs) => [...paragraphs, '']);
  }

  /** The UI of a game's mode. */
  of({ spec }: PreparedGame): ModeUi {
    return this.all.get(modeNamed(spec.mode)) as ModeUi;
  }
}
