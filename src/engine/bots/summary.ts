// The figures of many bot games.
import type { Position } from '../../core/geometry.js';
import type { BotGame } from './playBot.js';

const MOST_BARS = 12;

/** What `simulate --json` prints. Turns are those of the games that escaped, null if none did. */
export interface Summary {
  readonly games: number;
  readonly escaped: number;
  readonly defeated: number;
  readonly escapedUncaught: number;
  readonly medianTurns: number | null;
  readonly p90Turns: number | null;
  readonly meanCatches: number;
  readonly meanFailures: number;
  /** Each bar counts the escapes that took `from` to `to` turns, both included. */
  readonly histogram: readonly { from: number; to: number; games: number }[];
  /** The cells where the student was caught, the worst first. */
  readonly catchMap: readonly { level: number; at: Position; catches: number }[];
}

/** Sums up at least one game. */
export function summarize(games: readonly BotGame[]): Summary {
  const escapes = games.filter(({ outcome }) => outcome === 'escaped');
  const turns = escapes.map((game) => game.turns).sort((a, b) => a - b);
  const mean = (of: (game: BotGame) => number): number =>
    games.reduce((sum, game) => sum + of(game), 0) / games.length;
  return {
    games: games.length,
    escaped: escapes.length,
    defeated: games.filter(({ outcome }) => outcome === 'defeated').length,
    escapedUncaught: escapes.filter(({ catches }) => catches.length === 0).length,
    medianTurns: percentile(turns, 0.5),
    p90Turns: percentile(turns, 0.9),
    meanCatches: mean((game) => game.catches.length),
    meanFailures: mean((game) => game.failures),
    histogram: histogramOf(turns),
    catchMap: catchMapOf(games),
  };
}

/** By nearest rank, so that it is a number of turns that some game really took. */
function percentile(sorted: readonly number[], share: number): number | null {
  return sorted[Math.ceil(share * sorted.length) - 1] ?? null;
}

/** Bars of a round width. The last takes in the long tail, which would else squeeze the rest. */
function histogramOf(sorted: readonly number[]): Summary['histogram'] {
  if (sorted.length === 0) return [];
  const bulk = percentile(sorted, 0.97) ?? 0;
  const rough = Math.max(1, (bulk - sorted[0]) / (MOST_BARS - 1));
  const unit = 10 ** Math.floor(Math.log10(rough));
  const width = unit * ([1, 2, 5].find((factor) => factor * unit >= rough) ?? 10);
  const bars = [];
  for (let from = sorted[0] - (sorted[0] % width); from <= bulk; from += width) {
    const to = Math.max(from + width - 1, from + width > bulk ? sorted[sorted.length - 1] : 0);
    bars.push({ from, to, games: sorted.filter((turns) => turns >= from && turns <= to).length });
  }
  return bars;
}

/** Counts the catches on each cell. */
function catchMapOf(games: readonly BotGame[]): Summary['catchMap'] {
  const cells = new Map<string, { level: number; at: Position; catches: number }>();
  for (const place of games.flatMap((game) => game.catches)) {
    const [level, ...at] = place;
    cells.set(place.join(), { level, at, catches: (cells.get(place.join())?.catches ?? 0) + 1 });
  }
  return [...cells.values()].sort((a, b) => b.catches - a.catches);
}
