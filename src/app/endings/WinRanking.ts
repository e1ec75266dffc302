// How a won game compares with par and with the records. Both are found while the player reads on.
import { minutesAndSeconds } from '../../core/text/phrases.js';
import type { ModeUi } from '../../engine/ModeUi.js';
import { spanOf, tickRateOf } from '../../catalog/modes.js';
import { isSolvable, type Par } from '../../engine/Rules.js';
import { runJob } from '../../engine/runJob.js';
import { contestOf, unrankedReason, type JudgedRecord } from '../../recording/ranking.js';
import type { Recorder } from '../../recording/Recorder.js';
import { readStandings } from '../../recording/records.js';
import { overPar } from '../../recording/recordText.js';
import { giveWay } from '../../ui/timers.js';
import type { GameApp } from '../GameApp.js';

const PENDING = 'working it out...';

/** The lines of the result screen. */
export class WinRanking {
  private par: Par | null | undefined;
  private readonly ui: ModeUi;
  private best: JudgedRecord | null | undefined;

  /** Starts the searches. `onChange` is called as each ends, unless `signal` has called it off. */
  constructor(
    { host, modeUis }: GameApp,
    private readonly recorder: Recorder,
    signal: AbortSignal,
    onChange: () => void,
  ) {
    const { prepared } = recorder;
    const { spec } = prepared;
    this.ui = modeUis.of(prepared);
    if (isSolvable(prepared)) {
      runJob(host.workers, 'solve', [spec], { signal })
        .then(
          ([solution]) => (this.par = solution),
          () => (this.par = null),
        )
        .finally(onChange);
    }
    const contest = contestOf(prepared);
    readStandings(host, { signal, contest, pace: giveWay })
      .then(
        ({ tables }) => (this.best = tables[0]?.[0].rank ? tables[0][0] : null),
        () => (this.best = null),
      )
      .finally(onChange);
  }

  /** The turns against par, in a sentence. */
  get headline(): string {
    const { state, prepared } = this.recorder;
    return `You escaped in ${spanOf(prepared.spec, state.turn)}.${this.par ? ` Par is ${this.par.optimal ? '' : 'at most '}${this.par.turns}.` : ''}`;
  }

  /** Every figure, a line each, and what par means. */
  get lines(): string[] {
    const { state, notes, prepared, seconds } = this.recorder;
    const time = `  Time     ${minutesAndSeconds(seconds)}`;
    const isTimed = tickRateOf(prepared.spec) !== undefined;
    const unranked = unrankedReason({ ...notes, base: this.recorder.base });
    return [
      `${isTimed ? time : `  Turns    ${state.turn}`}${unranked ? ` (${unranked}, so not ranked)` : ''}`,
      ...(isSolvable(prepared) ? [`  Par      ${this.parLine()}`] : []),
      `  Best     ${this.bestLine()}`,
      ...figureLines(this.ui, this.recorder),
      ...(isTimed ? [] : [time]),
      ...(this.ui.parNote ? ['', this.ui.parNote] : []),
    ];
  }

  /** Par, and the player's turns against it. */
  private parLine(): string {
    const { par } = this;
    if (!par) return par === null ? 'none was found' : PENDING;
    return `${par.optimal ? '' : 'at most '}${par.turns} (you: ${overPar(this.recorder.state.turn, par.turns)})`;
  }

  /** The best record of this maze, mode and options. */
  private bestLine(): string {
    const { best } = this;
    if (!best) return best === null ? 'no record yet' : PENDING;
    return `${spanOf(best.recording.spec, best.turns)}${best.par === undefined ? '' : ` (${overPar(best.turns, best.par)})`} by ${best.recording.name}`;
  }
}

/** A mode's own figures of a game that is over, a line each. */
export function figureLines(ui: ModeUi, { game }: Recorder): string[] {
  return Object.entries(ui.figuresOf(game)).map(
    ([label, figure]) => `  ${label.padEnd(7)}  ${figure}`,
  );
}
