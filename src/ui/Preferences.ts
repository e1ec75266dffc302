// The settings in force: the stored ones, under the flags of this run.
import { messageOf } from '../core/text/InputError.js';
import type { Files } from '../store/Files.js';
import { settingsFile, type Settings } from '../store/settings.js';
import { Keymap } from './Keymap.js';

/** What the command line asked for. */
export interface ScreenFlags {
  readonly animation: boolean;
  readonly sound: boolean;
}

/** Settings that take effect at once, whether or not they can be stored. */
export class Preferences {
  settings = settingsFile.defaults;
  keymap: Keymap;

  /** `keys` are those that can be rebound. `warn` hears of a file that cannot be read or written. */
  constructor(
    private readonly files: Files,
    private readonly flags: ScreenFlags,
    keys: Keymap['meanings'],
    private readonly warn: (message: string) => void,
  ) {
    try {
      this.settings = settingsFile.read(files);
    } catch (error) {
      warn(`Using the default settings: ${messageOf(error)}`);
    }
    this.keymap = new Keymap(keys, this.settings.bindings);
  }

  /** Whether anything may move by itself. */
  get isAnimated(): boolean {
    return this.flags.animation && this.settings.animation;
  }

  /** Whether scenarios are spoken. */
  get hasSound(): boolean {
    return this.flags.sound && this.settings.sound;
  }

  /** Changes some settings, now and for later runs. */
  change(changes: Partial<Settings>): void {
    this.settings = { ...this.settings, ...changes };
    this.keymap = new Keymap(this.keymap.meanings, this.settings.bindings);
    try {
      settingsFile.update(this.files, (stored) => ({ ...stored, ...changes }));
    } catch (error) {
      this.warn(`Settings not kept: ${messageOf(error)}`);
    }
  }
}
