// Sound through the system's own programs.
import type { Sound } from '../../../ui/Host.js';
import { findPlayer } from './programs.js';
import { ProgramTake } from './ProgramTake.js';
import { Speaker } from './Speaker.js';

export const systemSound: Sound = {
  voice: (clips, onFailure) => new Speaker(clips, onFailure),
  canPlay: (file) => findPlayer(file) !== undefined,
  record: () => new ProgramTake(),
};
