// The player's settings, kept between runs.
import * as v from 'valibot';
import { HomeFile } from './HomeFile.js';

const schema = v.object({
  /** For a standard key, the key that the player presses in its place. */
  bindings: v.optional(v.record(v.string(), v.string()), {}),
  palette: v.optional(v.picklist(['standard', 'colour-blind']), 'standard'),
  /** How games on a grid are drawn. As usual, the classic game is in characters and the rest are in tiles. */
  board: v.optional(v.picklist(['usual', 'tiles', 'characters']), 'usual'),
  animation: v.optional(v.boolean(), true),
  sound: v.optional(v.boolean(), true),
  /** Whether captions leave the answer out while it can be heard. */
  hidesAnswer: v.optional(v.boolean(), false),
  /** The path of the file edited last, and whether a bare `escape` goes straight to playing it. */
  lastEdited: v.optional(v.string()),
  opensLastEdited: v.optional(v.boolean(), false),
});

export type Settings = v.InferOutput<typeof schema>;

export const settingsFile = new HomeFile<Settings>(
  'settings.json',
  { format: 'escape-settings', version: 1, noun: 'a settings file', schema },
  v.parse(schema, {}),
);
