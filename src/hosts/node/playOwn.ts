// Playing a Maze that a program has made, with locations and TAs of its own.
import type { GameEvent } from '../../core/Game.js';
import { Maze } from '../../maze/Maze.js';
import { MazeGame } from '../../maze/view/MazeGame.js';
import type { MazeState } from '../../maze/mazeTypes.js';
import { mazeSnapshotShape } from '../../maze/snapshotShapes.js';
import { classic } from '../../modes/classic/mode.js';
import { classicRules } from '../../modes/classic/rules.js';
import type { PreparedGame } from '../../engine/Rules.js';
import { Recorder } from '../../recording/Recorder.js';
import { chooseDriver, driveScript } from './drivers/drivers.js';
import { driveScreen } from './drivers/driveScreen.js';

/** How to show it. */
export interface PlayOptions {
  /** For the title bar. */
  readonly title?: string;
}

/**
 * Puts a game on the full screen or, without a terminal, plays standard input as a script. Nothing
 * is saved, hinted or ranked. Resolves to the state in which the player left it.
 */
export async function play(
  maze: Maze<GameEvent>,
  { title = 'Your maze' }: PlayOptions = {},
): Promise<MazeState> {
  if (!(maze instanceof Maze))
    throw new TypeError('play takes a Maze, as in play(new Maze(definition, { seed }))');
  const beginning = maze.clone();
  const { definition, options } = maze.building;
  let game: MazeGame | undefined;
  const prepared: PreparedGame = {
    rules: classicRules,
    spec: { mode: classic.name, seed: options.seed, options: {}, sources: {}, title },
    levels: definition.levels,
    facts: {},
    warnings: [],
    start: () => (game = new MazeGame(game ? beginning.clone() : maze)),
    snapshotShape: () => mazeSnapshotShape(definition),
  };
  const flags = { animation: true };
  if (chooseDriver(flags) === 'screen')
    await driveScreen(flags, {
      scene: 'play',
      kind: 'guest',
      load: async () => new Recorder(prepared),
    });
  else await driveScript(prepared, prepared.start(), flags);
  return (game ?? maze).state;
}
