// Sound through the system's own programs.
import type { Sound } from '../../../ui/Host.js';
import { findPlayer, findRecorder } from './programs.js';
import { NO_RECORDER, ProgramTake } from './ProgramTake.js';
import { Speaker } from './Speaker.js';

export const systemSound: Sound = {
  voice: (options) => new Speaker(options),
  get whyNoRecording() {
    return findRecorder('') ? undefined : NO_RECORDER;
  },
  canPlay: (file) => findPlayer(file) !== undefined,
  record: () => new ProgramTake(),
};
