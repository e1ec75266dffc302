// The faces of all the modes, and what they add up to.
import { DIRECTIONS } from '../core/geometry.js';
import type { Face } from '../engine/ModeUi.js';
import type { Mode } from '../engine/Mode.js';
import { modeNamed, MODES } from '../catalog/modes.js';
import type { PreparedGame } from '../engine/Rules.js';

const STEP_KEYS = Object.fromEntries(DIRECTIONS.map(({ key, name }) => [key, `step ${name}`]));
const AID_KEYS = {
  X: 'look',
  R: 'run',
  O: 'danger overlay',
  M: 'overview map',
  H: 'hint',
  '?': 'help',
  Q: 'quit',
};

/** They are loaded together, before the first screen. */
export class Faces {
  private constructor(readonly all: ReadonlyMap<Mode, Face>) {}

  /** Loads every mode's face. */
  static async load(): Promise<Faces> {
    return new Faces(
      new Map(await Promise.all(MODES.map(async (mode) => [mode, await mode.face()] as const))),
    );
  }

  /** Every key that can be rebound, with all that it does in any mode. */
  get keys(): Record<string, string> {
    const meanings = new Map<string, Set<string>>();
    for (const keys of [STEP_KEYS, ...[...this.all.values()].map((face) => face.keys), AID_KEYS]) {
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

  /** The face of a game's mode. */
  of({ spec }: PreparedGame): Face {
    return this.all.get(modeNamed(spec.mode)) as Face;
  }
}
