// Finding a seed's par: the fewest turns in which its game can be won.
import { Maze } from '../../../maze/Maze.js';
import type { MazeDefinition } from '../../../maze/MazeDefinition.js';
import type { MazeOptions } from '../../../maze/mazeTypes.js';
import { Placement } from '../../../maze/Placement.js';
import { resolveCounts, SKILLS_TO_PASS, type Counts } from '../../../maze/rules.js';
import { Terrain } from '../../../maze/search/Terrain.js';
import { Budget } from './Budget.js';
import { RouteSearch, type Strategy } from './RouteSearch.js';
import type { SurveyedLevel } from './Stage.js';

/** A win. */
export interface Solution {
  readonly keys: string;
  readonly turns: number;
  /** Whether it is proven that no win is shorter. */
  readonly optimal: boolean;
  readonly seed: string;
}

/** The game to solve. */
export interface SolveOptions extends MazeOptions {
  /** Told now and then what share, from 0 to 1, of the most work allowed has been done. */
  readonly onProgress?: (share: number) => void;
}

const EXACT: Strategy = { legHaste: 1, routeHaste: 1, resets: true, mostWanted: Infinity };

/** Tried in turn, each hastier than the last. */
const STRATEGIES: readonly Strategy[] = [
  EXACT,
  { legHaste: 1.5, routeHaste: 1, resets: false, mostWanted: SKILLS_TO_PASS + 2 },
  { legHaste: 3, routeHaste: 3, resets: false, mostWanted: SKILLS_TO_PASS + 2 },
  { legHaste: 3, routeHaste: 3, resets: true, mostWanted: SKILLS_TO_PASS + 5 },
];

/** The work allowed to each strategy; the largest levels need more, for their distance tables. */
const UNITS = 1_000_000;
const UNITS_PER_CELL = 0.25;

/** The shortest win, or past the bound on work a good one, or null if none was found. */
export function solve(maze: MazeDefinition, options: SolveOptions): Solution | null {
  if (maze?.locations || options?.createTA)
    throw new TypeError(
      'solve knows only the classic rules, so it cannot solve a game with locations or TAs of your own',
    );
  const game = new Maze(maze, options);
  const counts = resolveCounts(options);
  const levels = maze.levels.map((rows, index) => survey(rows, index, counts));
  const skills = levels.reduce((sum, level) => sum + level.placement.fitting.skills, 0);
  if (skills < SKILLS_TO_PASS) return null;

  const units = UNITS + UNITS_PER_CELL * maze.levels.length * maze.height * maze.width;
  for (const [attempt, strategy] of STRATEGIES.entries()) {
    const budget = new Budget(units, (share) =>
      options.onProgress?.((attempt + share) / STRATEGIES.length),
    );
    const keys = new RouteSearch(levels, options.seed, strategy, budget).run();
    if (keys === undefined) continue;
    if (![...keys].every((key) => game.step(key).accepted) || game.outcome !== 'escaped') {
      throw new Error('the solver and the engine disagree about a turn');
    }
    return { keys, turns: keys.length, optimal: strategy === EXACT, seed: options.seed };
  }
  return null;
}

/** Works out what every set-up of a level has in common. */
function survey(rows: readonly string[], index: number, counts: Counts): SurveyedLevel {
  const terrain = Terrain.of(rows);
  return {
    index,
    placement: new Placement(terrain, counts),
    toExit: terrain.distancesFrom(terrain.exits, terrain.free),
  };
}
