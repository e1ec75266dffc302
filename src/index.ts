// The library's face. Whatever is exported here is kept in every later release.
export { MazeLocation } from './engine/locations/MazeLocation.js';
export { OpenSpace } from './engine/locations/OpenSpace.js';
export { Wall } from './engine/locations/Wall.js';
export { Maze } from './engine/Maze.js';
export { MazeLevel } from './engine/MazeLevel.js';
export { Instructor } from './engine/people/Instructor.js';
export { IntrepidStudent, type InputSource } from './engine/people/IntrepidStudent.js';
export { MazePerson } from './engine/people/MazePerson.js';
export { TA } from './engine/people/TA.js';
export { MazeFileError, parseMaze, type ParsedMaze } from './format/parseMaze.js';

export type { StepResult } from './engine/Game.js';
export type { Position } from './engine/geometry.js';
export type { MazeDefinition } from './engine/MazeDefinition.js';
export type { MazeEvent, MazeOptions, MazeState } from './engine/mazeTypes.js';
export type { Diagnostic } from './format/Diagnostic.js';

export { solve, type Solution, type SolveOptions } from './analysis/solver/solve.js';
export { generate, type GenerateOptions } from './generate/generate.js';
export type { MazeStyle } from './generate/styles.js';
