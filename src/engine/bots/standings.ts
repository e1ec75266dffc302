// Ranking the bots of a contest, and telling whether the ranking means anything.

export const RESULTS = ['escaped', 'defeated', 'limit', 'timeout', 'crash'] as const;
export type Result = (typeof RESULTS)[number];

/** A gap counts if equal bots would show one as wide less often than this. */
const DOUBT = 0.05;

/** How one bot's game went. */
export interface Bout {
  readonly bot: string;
  readonly seed: string;
  readonly result: Result;
  readonly turns: number;
}

/** A bot's line of the table. */
export interface Standing {
  readonly name: string;
  /** In the order of the seeds. */
  readonly bouts: readonly Bout[];
  readonly counts: Readonly<Record<Result, number>>;
  /** The means over its escapes, if it has any: of its turns, and of its turns over par where that is known. */
  readonly turns?: number;
  readonly overPar?: number;
}

/** The best first: by escapes, then by turns against par, or with no par by turns. `pars` are by seed. */
export function rank(bouts: readonly Bout[], pars: ReadonlyMap<string, number>): Standing[] {
  const standings = [...new Set(bouts.map(({ bot }) => bot))].map((name): Standing => {
    const own = bouts.filter(({ bot }) => bot === name);
    const having = (wanted: Result): Bout[] => own.filter(({ result }) => result === wanted);
    const escapes = having('escaped');
    const counts = Object.fromEntries(RESULTS.map((result) => [result, having(result).length]));
    return {
      name,
      bouts: own,
      counts: counts as Standing['counts'],
      turns: meanOf(escapes.map(({ turns }) => turns)),
      overPar: meanOf(escapes.map(({ seed, turns }) => turns / (pars.get(seed) ?? NaN))),
    };
  });
  return standings.sort(
    (a, b) =>
      b.counts.escaped - a.counts.escaped ||
      (a.overPar && b.overPar ? a.overPar - b.overPar : (a.turns ?? 0) - (b.turns ?? 0)),
  );
}

/**
 * Whether luck could have put one bot above another. Seed by seed, neither its lead in escapes nor
 * its lead in turns where both escaped passes a sign test.
 */
export function isTooClose(above: Standing, below: Standing): boolean {
  const pairs = above.bouts.map((bout, index) => [bout, below.bouts[index]]);
  const escapes = pairs.map(
    ([a, b]) => Number(a.result === 'escaped') - Number(b.result === 'escaped'),
  );
  const speeds = pairs
    .filter((pair) => pair.every(({ result }) => result === 'escaped'))
    .map(([a, b]) => b.turns - a.turns);
  return !isClearLead(escapes) && !isClearLead(speeds);
}

/** Whether so many more margins are above 0 than below that a fair coin would seldom be as lopsided. */
function isClearLead(margins: readonly number[]): boolean {
  const [wins, losses] = [1, -1].map((sign) => margins.filter((each) => each * sign > 0).length);
  const tosses = wins + losses;
  // In logarithms, since 2^-tosses is too small for a number from about a thousand on.
  let [tail, logChance] = [0, -tosses * Math.LN2];
  for (let tails = 0; tails <= losses; tails++) {
    tail += Math.exp(logChance);
    logChance += Math.log((tosses - tails) / (tails + 1));
  }
  return 2 * tail < DOUBT;
}

/** Of the values that are finite; nothing if none is. */
function meanOf(values: readonly number[]): number | undefined {
  const known = values.filter(Number.isFinite);
  return known.length > 0 ? known.reduce((a, b) => a + b) / known.length : undefined;
}
