// Everything that a game in the terminal leaves on disk.
import { LetterScorer } from '../../modes/scenario/face/letterScores.js';
import { Autosave } from '../../recording/Autosave.js';
import type { Recorder } from '../../recording/Recorder.js';
import type { App } from '../../ui/App.js';
import type { PlayRoute } from '../../ui/Scene.js';

/** A game's save, its `--record` file, and its answers to letters. */
export class Keeper {
  /** `--record` follows the first game of a run, through restarts and the menu's Continue, to its end. */
  readonly recordTo: string | undefined;
  private readonly autosave: Autosave;
  private readonly scorer: LetterScorer;

  /** Makes this the game whose result line is printed at the end. */
  constructor(
    app: App,
    private readonly recorder: Recorder,
    route: PlayRoute,
  ) {
    const warn = (message: string): void => app.warn(message);
    const isFollowed =
      !app.lastGame || (route.predecessor && route.predecessor.path === app.recordedSave);
    this.recordTo = route.recordTo ?? (isFollowed ? app.preferences.flags.recordTo : undefined);
    this.autosave = new Autosave(
      recorder,
      { predecessor: route.predecessor, path: route.path, recordTo: this.recordTo },
      warn,
    );
    this.scorer = new LetterScorer(warn);
    app.lastGame = recorder;
    if (this.recordTo) app.recordedSave = this.autosave.path;
  }

  /** Whether the last try at saving failed. */
  get hasFailed(): boolean {
    return this.autosave.hasFailed;
  }

  /** Call it after each input. */
  changed(): void {
    this.autosave.changed();
    this.scorer.count(this.recorder.view.cues);
  }

  /** Writes everything now. Never rejects. */
  flush(): Promise<void> {
    this.scorer.flush();
    return this.autosave.flush();
  }

  /** Removes the save of a game that is over and dealt with. */
  discard(): void {
    void this.autosave.discard();
  }
}
