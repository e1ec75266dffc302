// The games of one run: which was the last, and which one `--record` follows.
import { Autosave, type Mirror } from '../../recording/Autosave.js';
import type { Recorder } from '../../recording/Recorder.js';
import type { App } from '../../ui/App.js';
import type { PlayRoute } from '../Route.js';

/** Gives each game its save. `--record` follows the first, through restarts and Continue, to its end. */
export class PlayedGames {
  /** The game whose result line is printed at the end. */
  last: Recorder | undefined;
  /** The save of the game that is followed. */
  private followed: Autosave | undefined;

  /** `record` writes the followed game, if one is to be recorded. */
  constructor(
    private readonly app: App,
    private readonly record: Mirror | undefined,
  ) {}

  /** Takes note of a game that starts, and returns its save. */
  begin(recorder: Recorder, { predecessor, restarts, path }: PlayRoute): Autosave {
    const earlier = restarts ?? predecessor?.path;
    const isFollowed = !this.last || (earlier !== undefined && earlier === this.followed?.path);
    const autosave = new Autosave(
      this.app.host.files,
      recorder,
      { predecessor, path, mirror: isFollowed ? this.record : undefined },
      (message) => this.app.warn(message),
    );
    this.last = recorder;
    if (isFollowed) this.followed = autosave;
    return autosave;
  }
}
