// The player's key bindings. They only rename keys: games and recordings see the standard ones.
import { normalizeKey } from '../core/keys.js';

/** For a standard key, the key that is pressed in its place. */
export type Bindings = Readonly<Record<string, string>>;

export const PRESETS: Readonly<Record<string, Bindings>> = {
  WASD: {},
  AZERTY: { W: 'Z', A: 'Q', Q: 'A', Z: 'W' },
  vi: { W: 'K', A: 'H', S: 'J', D: 'L', I: 'W', J: 'A', K: 'S', L: 'D', H: 'N' },
};

/** The arrows, and the digits that bear arrows on a keypad. */
const ARROWS = new Map(
  Object.entries({ up: 'W', left: 'A', down: 'S', right: 'D', 8: 'W', 4: 'A', 2: 'S', 6: 'D' }),
);

/** A one-to-one map between standard keys and pressed keys, so that no mode can have a clash. */
export class Keymap {
  private readonly pressed: Map<string, string>;

  /**
   * `meanings` has each standard key that can be rebound, with what it does. Bindings that would
   * clash, as in a file edited by hand, swap keys with their rivals.
   */
  constructor(
    readonly meanings: Readonly<Record<string, string>>,
    bindings: Bindings,
  ) {
    this.pressed = new Map(Object.keys(meanings).map((key) => [key, key]));
    for (const [standard, key] of Object.entries(bindings)) {
      if (!this.pressed.has(standard) || !Keymap.canBind(key)) continue;
      const rival = this.boundTo(key);
      if (rival) this.pressed.set(rival, this.pressedFor(standard));
      this.pressed.set(standard, normalizeKey(key));
    }
  }

  /** Whether a key may be bound: any one visible character. */
  static canBind(key: string): boolean {
    return /^[^\s\p{C}]$/u.test(key);
  }

  /** The standard key that a pressed key, in either case, or an arrow stands for. One that cannot be rebound is itself, as is a digit that the game `uses`. */
  standardFor(key: string, uses: readonly string[] = []): string | undefined {
    const itself = this.pressed.has(normalizeKey(key)) ? undefined : normalizeKey(key);
    return this.boundTo(key) ?? (uses.includes(key) ? itself : ARROWS.get(key)) ?? itself;
  }

  /** What the player presses for some standard keys, one character each. */
  pressedFor(keys: string): string {
    return [...keys].map((key) => this.pressed.get(key) ?? key).join('');
  }

  /** The bindings after one change. Whatever had that key gets the one that is set free. */
  rebound(standard: string, key: string): Bindings {
    const others = [...this.pressed].filter(([each]) => each !== standard);
    const freed = this.pressedFor(standard);
    const swapped = others.map(([each, pressed]) => [
      each,
      pressed === normalizeKey(key) ? freed : pressed,
    ]);
    return Object.fromEntries(
      [...swapped, [standard, normalizeKey(key)]].filter(([each, pressed]) => each !== pressed),
    );
  }

  /** The standard key that a pressed key is bound to. */
  private boundTo(key: string): string | undefined {
    return [...this.pressed].find(([, each]) => each === normalizeKey(key))?.[0];
  }

  /** The name of the preset that this is, if it is one. */
  get preset(): string | undefined {
    const all = Object.keys(this.meanings).join('');
    return Object.keys(PRESETS).find(
      (name) => new Keymap(this.meanings, PRESETS[name]).pressedFor(all) === this.pressedFor(all),
    );
  }
}
