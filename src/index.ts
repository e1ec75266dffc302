// The library. Later releases keep what docs/scripting.md and docs/extending.md show of it.
import type { GameEvent, StepResult as AnyStepResult } from './core/Game.js';
import type { Position } from './core/geometry.js';

export {
  MazeLocation,
  type LocationEvent,
  type LocationMakers,
} from './maze/locations/MazeLocation.js';
export { OpenSpace } from './maze/locations/OpenSpace.js';
export { Wall } from './maze/locations/Wall.js';
export { Maze } from './maze/Maze.js';
export { MazeLevel } from './maze/MazeLevel.js';
export { Instructor } from './maze/people/Instructor.js';
export { IntrepidStudent, type InputSource } from './maze/people/IntrepidStudent.js';
export { MazePerson } from './maze/people/MazePerson.js';
export { TA } from './maze/people/TA.js';
export { MazeFileError } from './core/files/MazeFileError.js';
export { parseMaze, type ParsedMaze, type ParseOptions } from './maze/format/parseMaze.js';

export type { CloneOptions, Game, GameEvent, GameState } from './core/Game.js';
export type { Position } from './core/geometry.js';
export type { MazeDefinition } from './maze/MazeDefinition.js';
export type { MazeEvent, MazeOptions, MazeState, TAContext } from './maze/mazeTypes.js';
export type { Diagnostic } from './core/files/Diagnostic.js';

export { solve, type Solution, type SolveOptions } from './modes/classic/solver/solve.js';
export { generate, type GenerateOptions } from './maze/generate/generate.js';
export type { MazeStyle } from './maze/generate/styles.js';
export { createGame, type GameRequest } from './catalog/createGame.js';

/** What came of one key. By default its events may have the `ta` of a classic catch. */
export type StepResult<Event extends GameEvent = GameEvent & { readonly ta?: Position }> =
  AnyStepResult<Event>;
