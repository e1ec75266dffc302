// What the solver says of the floor in hand, kept up to date while it is drawn.
import type { Position } from '../../core/geometry.js';
import { listed } from '../../core/text/phrases.js';
import type { Workbench } from '../Workbench.js';
import { checkMap } from '../../modes/semester/file/checkSemester.js';
import type { Semester } from '../../modes/semester/file/Semester.js';
import type { Rows } from '../../modes/rooms/pieces.js';
import type { Answer } from '../../modes/semester/solver/solveFloor.js';
import { runTask } from '../../modes/semester/tasks.js';
import { spriteOf } from '../../modes/rooms/ui/sprites.js';

/** A drag paints many cells, and only the last of its maps is worth a search. */
const DELAY_MS = 120;

/** Searches on a worker: first for the best escape, then for the pieces that do not matter. */
export class FloorAnalysis {
  best: Answer | undefined;
  /** Missing until they are known. */
  idle: readonly Position[] | undefined;
  private rows: Rows = [];
  private isSound = false;
  private search: AbortController | undefined;

  constructor(private readonly bench: Workbench<Semester>) {
    bench.signal.addEventListener('abort', () => this.search?.abort());
  }

  /** Starts on a map, unless it is the one in hand. One with faults is not searched. */
  follow(rows: Rows): void {
    if (rows === this.rows) return;
    this.search?.abort();
    [this.rows, this.best, this.idle] = [rows, undefined, undefined];
    this.isSound = checkMap(rows).length === 0;
    const { signal } = (this.search = new AbortController());
    // A search that was called off has nothing to say, and one that failed does not know.
    const giveUp = (): void => void (signal.aborted || (this.best ??= 'unknown'));
    if (this.isSound) setTimeout(() => void this.appraise(rows, signal).catch(giveUp), DELAY_MS);
  }

  /** One line on the floor. */
  get summary(): string {
    const { best, idle, rows } = this;
    if (!this.isSound) return 'Mend the map to see its par.';
    if (!best) return 'Solving...';
    if (best === 'none') return 'There is no escape.';
    if (best === 'unknown') return 'The solver does not know: too many positions.';
    const par = `Par ${best.turns} with ${best.kept} kept.`;
    if (!idle) return par;
    const names = [...new Set(idle.map(([row, col]) => spriteOf(rows[row][col])?.name ?? ''))];
    return `${par} ${idle.length > 0 ? `Does not matter (?): ${listed(names)}.` : 'Every piece matters.'}`;
  }

  /** The two searches. */
  private async appraise(rows: Rows, signal: AbortSignal): Promise<void> {
    const { app } = this.bench;
    signal.throwIfAborted();
    const [best] = await runTask(app.host.workers, 'solve', [rows], { signal });
    signal.throwIfAborted();
    this.best = best;
    app.requestFrame(0);
    if (typeof best === 'string') return;
    const idle = await runTask(app.host.workers, 'findIdle', { rows, best }, { signal });
    signal.throwIfAborted();
    this.idle = idle;
    app.requestFrame(0);
  }
}
